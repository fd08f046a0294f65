//! A run changes every file that it planned to, or none, and loses nobody's edit.

use std::io::Write;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::{Child, Stdio};

use crate::support::repo::TARGETS;
use crate::support::{Folder, Run};

const OS: &str = "nodeSelector: {beta.kubernetes.io/os: a}\n";
const ARCH: &str = "nodeSelector: {beta.kubernetes.io/arch: a}\n";

#[test]
fn a_key_that_one_file_cannot_take_is_changed_in_no_file() {
    type Spoiler = fn(&Folder);
    let spoilers: [(&str, Spoiler); 2] = [
        ("not valid UTF-8", |folder| _ = folder.write("in/0.yaml", [b"# caf\xe9\n", OS.as_bytes()].concat())),
        ("it is read-only", |folder| {
            std::fs::set_permissions(folder.path("in/0.yaml"), PermissionsExt::from_mode(0o444)).unwrap()
        }),
    ];
    for (cause, spoil) in spoilers {
        let folder = Folder::with_texts([OS, OS, ARCH]);
        spoil(&folder);
        let before = std::fs::read(folder.path("in/0.yaml")).unwrap();
        folder.fix("in").exits(2).says(cause).says("in/0.yaml uses it too, and cannot be changed");
        assert_eq!(std::fs::read(folder.path("in/0.yaml")).unwrap(), before);
        assert_eq!([folder.read("in/1.yaml"), folder.read("in/2.yaml")], [OS.into(), ARCH.replace("beta.", "")]);
    }
}

#[test]
fn a_patch_leaves_out_every_use_of_a_key_that_it_cannot_hold_in_one_file() {
    let folder = Folder::with_texts([OS, ARCH]);
    folder.write("in/wide.yaml", crate::support::repo::utf16(OS, u16::to_le_bytes));
    let patch = folder.fix("in --diff").exits(2).out;
    assert!(patch.contains("in/1.yaml") && !patch.contains("in/0.yaml"), "{patch}");
}

#[test]
fn nothing_changes_while_a_file_cannot_be_read() {
    let folder = Folder::with_texts([OS, "a\0b\0"]);
    folder.fix("in").exits(2).says("a file that may use it could not be read");
    assert_eq!(folder.read("in/0.yaml"), OS);
}

/// Only root can make files of several owners. Anyone else checks that a file keeps theirs.
#[test]
fn a_file_keeps_its_owner_or_is_left_alone() {
    let folder = Folder::with_texts([OS]);
    let (file, owner) =
        (folder.path("in/0.yaml"), |path: &std::path::Path| path.metadata().map(|it| (it.uid(), it.gid())).unwrap());
    if std::os::unix::fs::chown(&file, Some(4001), Some(4002)).is_ok() {
        std::fs::copy(env!("CARGO_BIN_EXE_keygrace"), folder.path("keygrace")).unwrap();
        for (name, mode) in [("", 0o755), ("in", 0o777), ("in/0.yaml", 0o660)] {
            std::fs::set_permissions(folder.path(name), PermissionsExt::from_mode(mode)).unwrap();
        }
        // `sh` keeps the copy from being busy, as it is while another test's child has inherited its descriptor.
        let script = "for try in 1 2 3 4 5; do ./keygrace fix in -t k8s@1.30; code=$?; [ $code = 126 ] || exit $code; sleep 1; done";
        Run::of(folder.program("sh").args(["-c", script]).uid(4003).gid(4002), b"")
            .exits(2)
            .says("would change its owner");
        assert_eq!(folder.read("in/0.yaml"), OS);
    }
    let before = owner(&file);
    folder.fix("in").exits(0).says("Fixed 1 finding");
    assert_eq!(owner(&file), before);
}

fn temporary_files(folder: &Folder) -> usize {
    let names = std::fs::read_dir(folder.path("in")).unwrap().map(|entry| entry.unwrap().file_name());
    names.filter(|name| name.to_string_lossy().starts_with('.')).count()
}

fn signal(child: &Child, name: &str) {
    assert!(
        std::process::Command::new("sh")
            .args(["-c", &format!("kill -{name} {}", child.id())])
            .status()
            .unwrap()
            .success()
    );
}

const FILES: usize = 400;

fn fixed_files(folder: &Folder) -> usize {
    (0..FILES).filter(|index| !folder.read(&format!("in/{index}.yaml")).contains("beta.")).count()
}

/// A run that is stopped while it has temporary files, and has not yet replaced the file that comes last.
fn stopped_while_writing() -> (Folder, Child) {
    let attempts = std::iter::repeat_with(|| {
        let folder = Folder::with_texts([OS; FILES]);
        let mut command = folder.command();
        let mut child = command
            .args(format!("fix in {TARGETS}").split(' '))
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        while temporary_files(&folder) == 0 && child.try_wait().unwrap().is_none() {}
        if child.try_wait().unwrap().is_none() {
            signal(&child, "STOP");
            if temporary_files(&folder) > 0 && fixed_files(&folder) < FILES / 2 {
                return Some((folder, child));
            }
            signal(&child, "CONT");
        }
        child.wait().map(|_| None).unwrap()
    });
    attempts.take(50).flatten().next().expect("no run could be stopped in time")
}

#[test]
fn an_edit_that_is_saved_during_a_run_is_kept_and_no_file_is_fixed() {
    let (folder, child) = stopped_while_writing();
    std::fs::File::options().append(true).open(folder.path("in/99.yaml")).unwrap().write_all(b"mine: 1\n").unwrap();
    signal(&child, "CONT");
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("it changed while it was being fixed"));
    assert_eq!(folder.read("in/99.yaml"), format!("{OS}mine: 1\n"));
    assert_eq!((fixed_files(&folder), temporary_files(&folder)), (0, 0));
}

#[test]
fn an_interrupted_run_fixes_all_files_or_none_and_leaves_no_temporary_file() {
    for name in ["INT", "TERM", "HUP"] {
        let (folder, mut child) = stopped_while_writing();
        signal(&child, name);
        signal(&child, "CONT");
        child.wait().unwrap();
        assert!([0, FILES].contains(&fixed_files(&folder)), "{name}");
        assert_eq!(temporary_files(&folder), 0, "{name}");
    }
}

//! Only the bytes concerned change.

use crate::support::repo::utf16;
use crate::support::{Folder, Run};

const OLD: &str =
    "# café\ntolerations:\n  - key: node-role.kubernetes.io/master\nnodeSelector: {beta.kubernetes.io/os: a}";
const NEW: &str = "# café\ntolerations:\n  - key: node-role.kubernetes.io/master\n  - key: node-role.kubernetes.io/control-plane\nnodeSelector: {kubernetes.io/os: a}";

#[test]
fn line_ends_and_the_encoding_stay() {
    let forms: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replace('\n', "\r").into(),
        |text| format!("\u{feff}{text}").into(),
        |text| utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes),
        |text| utf16(text, u16::to_be_bytes),
    ];
    let folder = Folder::with_inputs(&[]);
    forms
        .iter()
        .enumerate()
        .fold(&folder, |folder, (index, form)| folder.write(&format!("in/{index}.yaml"), form(OLD)))
        .fix("in")
        .exits(0);
    for (index, form) in forms.iter().enumerate() {
        assert_eq!(std::fs::read(folder.path(&format!("in/{index}.yaml"))).unwrap(), form(NEW), "{index}");
    }
}

#[test]
fn a_file_that_is_not_utf8_is_left_as_it_is() {
    let (folder, latin) = (Folder::with_inputs(&[]), OLD.chars().map(|c| c as u8).collect::<Vec<u8>>());
    folder.write("a.yaml", &latin).fix("a.yaml").exits(2).says("not valid UTF-8");
    assert_eq!(std::fs::read(folder.path("a.yaml")).unwrap(), latin);
}

#[cfg(unix)]
#[test]
fn the_mode_stays_and_a_link_stays_a_link() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::with_texts([OLD]);
    std::fs::set_permissions(folder.path("in/0.yaml"), std::fs::Permissions::from_mode(0o754)).unwrap();
    std::os::unix::fs::symlink("in/0.yaml", folder.path("link.yaml")).unwrap();
    folder.fix("link.yaml").exits(0);
    assert_eq!(folder.read("in/0.yaml"), NEW);
    assert!(folder.path("link.yaml").is_symlink());
    assert_eq!(folder.path("in/0.yaml").metadata().unwrap().permissions().mode() & 0o777, 0o754);
    assert_eq!(std::fs::read_dir(folder.path("in")).unwrap().count(), 1);
}

#[test]
#[ignore = "needs git"]
fn a_diff_writes_nothing_and_git_applies_it() {
    let secret =
        |key: &str| format!("kind: Secret\nmetadata:\n  annotations:\n    {key}: a\ndata:\n  password: aHVudGVyMg==\n");
    let files = [
        ("in/plain.yaml", OLD.to_owned(), NEW.to_owned()),
        (
            "in/a b é.yaml",
            format!("\u{feff}{OLD}\n").replace('\n', "\r\n"),
            format!("\u{feff}{NEW}\n").replace('\n', "\r\n"),
        ),
        ("in/secret.yaml", secret("acme.test/source"), secret("internal.acme.test/source")),
    ];
    let folder = Folder::with_inputs(&[]);
    let patch =
        files.iter().fold(&folder, |folder, (name, old, _)| folder.write(name, old)).fix("./in --diff").exits(0).out;
    assert!(files.iter().all(|(name, old, _)| folder.read(name) == *old) && !patch.contains("aHVud"));
    Run::of(folder.program("git").arg("apply"), patch.as_bytes()).exits(0);
    files.iter().for_each(|(name, _, new)| assert_eq!(folder.read(name), *new));
}

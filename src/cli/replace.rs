//! Replaces files: each in one step, all of them or none, and never over someone else's edit.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, bail};
use rayon::prelude::*;
use tempfile::TempPath;

/// A file's real path, the bytes that it must still have, and those that it gets.
pub(super) struct Replacement<'a> {
    pub path: &'a Path,
    pub old: &'a [u8],
    pub new: &'a [u8],
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Gives `new` the owner, group and mode of the file at `path`.
fn copy_access(path: &Path, new: &File) -> io::Result<()> {
    let old = path.metadata()?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        fchown(new, Some(old.uid()), Some(old.gid()))
            .map_err(|_| io::Error::other("replacing it would change its owner or group; run as its owner"))?;
    }
    new.set_permissions(old.permissions())
}

/// Checks that a file can be replaced and keep its owner. It leaves nothing behind, even if it is killed.
pub(super) fn check_writable(path: &Path) -> io::Result<()> {
    // Root may write to any file, but read-only still means that the file should not change.
    if path.metadata()?.permissions().readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    copy_access(path, &tempfile::tempfile_in(folder_of(path))?)
}

/// Writes the next content of `path` to a temporary file beside it, which is removed when it is dropped.
fn stage(path: &Path, bytes: &[u8]) -> io::Result<TempPath> {
    let mut new = tempfile::Builder::new().prefix(".keygrace").tempfile_in(folder_of(path))?;
    new.write_all(bytes)?;
    copy_access(path, new.as_file())?;
    new.as_file().sync_data()?;
    Ok(new.into_temp_path())
}

/// Puts `bytes` in a file's place, whatever it holds. A link keeps pointing at it.
pub(super) fn overwrite(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = match path.canonicalize().ok().filter(|real| real.is_file()) {
        Some(real) => stage(&real, bytes).and_then(|staged| std::fs::rename(&staged, real)),
        None => std::fs::write(path, bytes),
    };
    written.with_context(|| format!("cannot write {}", path.display()))
}

impl Replacement<'_> {
    fn commit(&self, staged: &Path) -> Result<()> {
        let mut old = File::open(self.path)?;
        let mut read_old = || {
            let mut bytes = Vec::with_capacity(self.old.len() + 1);
            old.rewind().and_then(|()| old.read_to_end(&mut bytes)).map(|_| bytes)
        };
        if read_old()? == self.old {
            std::fs::rename(staged, self.path)?;
            // An edit between the check and the rename went into the old file, which is still open here.
            match read_old()? {
                now if now == self.old => return Ok(()),
                now => overwrite(self.path, &now)?,
            }
        }
        bail!("it changed while it was being fixed; run again")
    }

    fn undo(&self) -> Result<()> {
        Self { path: self.path, old: self.new, new: self.old }.commit(&stage(self.path, self.old)?)
    }
}

/// Holds back Ctrl-C and the like while it lives, so that they leave no temporary file and no half-done run.
struct Interrupts {
    received: Arc<AtomicBool>,
    released: Arc<AtomicBool>,
}

impl Interrupts {
    fn hold() -> io::Result<Self> {
        let it = Self { received: Arc::default(), released: Arc::default() };
        let signals = signal_hook::consts::TERM_SIGNALS.iter().copied();
        #[cfg(unix)]
        let signals = signals.chain([signal_hook::consts::SIGHUP]);
        for signal in signals {
            signal_hook::flag::register(signal, it.received.clone())?;
            signal_hook::flag::register_conditional_default(signal, it.released.clone())?;
        }
        Ok(it)
    }
}

impl Drop for Interrupts {
    fn drop(&mut self) {
        self.released.store(true, Ordering::SeqCst);
    }
}

/// Replaces every file, or none. All new content is on disk before the first file changes.
pub(super) fn replace_all(files: &[Replacement<'_>]) -> Result<()> {
    let interrupts = Interrupts::hold()?;
    let cannot_write = |it: &Replacement<'_>| format!("no file was changed: cannot write {}", it.path.display());
    let staged = files.par_iter().map(|it| {
        if interrupts.received.load(Ordering::SeqCst) {
            bail!("no file was changed: interrupted");
        }
        stage(it.path, it.new).with_context(|| cannot_write(it))
    });
    for (done, staged) in staged.collect::<Result<Vec<_>>>()?.iter().enumerate() {
        if let Err(error) = files[done].commit(staged) {
            let kept = files[..done].iter().filter(|it| it.undo().is_err()).map(|it| it.path.display().to_string());
            match kept.collect::<Vec<_>>().join(", ") {
                kept if kept.is_empty() => return Err(error.context(cannot_write(&files[done]))),
                kept => {
                    bail!("cannot write {}: {error}; these files keep their fixes: {kept}", files[done].path.display())
                }
            }
        }
    }
    Ok(())
}

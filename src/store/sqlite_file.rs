//! The file of a SQLite database: its mode when it is created, and whether it is still the one that was opened.

use std::fs::OpenOptions;
use std::path::{Path, PathBuf};

use super::{Database, StoreError};

/// Creates an empty file that only its owner can read, unless one exists. SQLite would let everyone read it, and
/// gives its write-ahead log the same mode.
pub(super) fn create_private(path: &Path) {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    // If it cannot be created, SQLite cannot create it either, and reports that.
    drop(options.write(true).create_new(true).open(path));
}

/// An open database file. SQLite goes on writing to one that was deleted or replaced, and those writes are lost.
pub(super) struct SqliteFile {
    path: PathBuf,
    identity: Option<(u64, u64)>,
    /// The write-ahead log, if the database uses one.
    log: Option<PathBuf>,
}

impl SqliteFile {
    /// `None` for PostgreSQL.
    pub fn of(database: &Database) -> Option<Self> {
        let Database::Sqlite(pool) = database else { return None };
        // SQLite keeps the log beside the target of a symbolic link.
        let path = pool.connect_options().get_filename().to_owned();
        let mut log = path.canonicalize().unwrap_or_else(|_| path.clone()).into_os_string();
        log.push("-wal");
        Some(Self { identity: identity(&path), path, log: Some(PathBuf::from(log)).filter(|log| log.exists()) })
    }

    /// Fails if the path no longer leads to the file that was opened.
    pub fn check(&self) -> Result<(), StoreError> {
        if identity(&self.path) == self.identity { Ok(()) } else { Err(StoreError::FileGone(self.path.clone())) }
    }

    /// Also fails if the log is gone. Call it within a transaction: with no connection open, there is rightly no log.
    pub fn check_with_log(&self) -> Result<(), StoreError> {
        self.check()?;
        self.log.as_ref().filter(|log| !log.exists()).map_or(Ok(()), |log| Err(StoreError::FileGone(log.clone())))
    }
}

/// The device and inode. It must not open the file, since closing it would release SQLite's locks.
#[cfg(unix)]
fn identity(path: &Path) -> Option<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    path.metadata().ok().map(|file| (file.dev(), file.ino()))
}

/// Windows does not let an open database be deleted or replaced.
#[cfg(not(unix))]
fn identity(path: &Path) -> Option<(u64, u64)> {
    path.exists().then_some((0, 0))
}

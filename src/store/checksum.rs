//! The checksum of a backup: a last line after the SQLite database, with the SHA-256 of all the bytes before it.
//!
//! SQLite ignores the line, and removes it when it next writes to the file. So a backup is still a database.

use std::fs::File;
use std::io::{self, Read, Seek, Write};

use sha2::{Digest, Sha256};

/// The size of a SQLite database is a multiple of this, and the checksum line is shorter.
const MIN_PAGE_BYTES: u64 = 512;
const SQLITE_HEADER: &[u8; 16] = b"SQLite format 3\0";

/// What the checksum says about a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Checksum {
    Valid,
    /// There is none, as in a backup by keygrace 0.1.0 or a file that is no backup at all.
    Absent,
    Invalid,
}

impl Checksum {
    /// Appends the checksum to a closed database, and waits for the disk.
    pub fn append(file: &mut File) -> io::Result<()> {
        let line = line_for(file, file.metadata()?.len())?;
        file.write_all(line.as_bytes())?;
        file.sync_all()
    }

    pub fn verify(file: &mut File) -> io::Result<Self> {
        let length = file.metadata()?.len();
        let expected = line_for(file, length - length % MIN_PAGE_BYTES)?;
        let (mut line, mut header) = (Vec::new(), Vec::new());
        file.read_to_end(&mut line)?;
        file.rewind()?;
        file.take(SQLITE_HEADER.len() as u64).read_to_end(&mut header)?;
        Ok(if line == expected.as_bytes() {
            Self::Valid
        } else if line.is_empty() || header != SQLITE_HEADER {
            Self::Absent
        } else {
            Self::Invalid
        })
    }
}

/// The checksum line for the first `length` bytes. It leaves the file's position there.
fn line_for(file: &mut File, length: u64) -> io::Result<String> {
    file.rewind()?;
    let (mut content, mut hash, mut buffer) = (file.take(length), Sha256::new(), vec![0; 1 << 16]);
    loop {
        match content.read(&mut buffer)? {
            0 => return Ok(format!("\nkeygrace backup sha256 {}\n", hex::encode(hash.finalize()))),
            count => hash.update(&buffer[..count]),
        }
    }
}

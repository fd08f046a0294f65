//! Reads the files that the user names.

use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::formats::Source;

/// The largest file that is read.
pub(super) const MAX_FILE_BYTES: u64 = 256 << 20;

pub(super) fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The real path of the working folder. On Windows, `current_dir` lacks the prefix `\\?\` that real paths start with.
pub(super) fn working_folder() -> std::io::Result<PathBuf> {
    Path::new(".").canonicalize()
}

/// The root of the git repository that a path is in.
pub(super) fn repository_root(path: &Path) -> Option<&Path> {
    path.ancestors().find(|folder| folder.join(".git").exists())
}

/// A path as reports, baselines and patches have it on every system.
pub(super) fn with_slashes(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

/// A file's bytes, or those of standard input for `-`.
pub(super) fn read(path: &Path) -> Result<Vec<u8>> {
    let bytes = || {
        let (input, size): (Box<dyn Read>, u64) = match is_stdin(path) {
            true => (Box::new(std::io::stdin().lock()), 0),
            false => std::fs::File::open(path)
                .and_then(|file| Ok((file.metadata()?.len(), file)))
                .map(|(size, file)| (Box::new(file) as _, size))?,
        };
        let mut bytes = Vec::new();
        if size <= MAX_FILE_BYTES {
            bytes.reserve_exact(size as usize + 1);
            input.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
        }
        if size.max(bytes.len() as u64) > MAX_FILE_BYTES {
            bail!("it is over the limit of 256 MiB");
        }
        Ok(bytes)
    };
    bytes().with_context(|| format!("cannot read {}", path.display()))
}

pub(super) fn source(path: &Path) -> Result<Source> {
    Ok(Source::new(with_slashes(path), &read(path)?))
}

/// Whether a file's name ends in one of `endings`, in any letter case.
pub(super) fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|own| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
}

/// The named files, and the YAML and JSON files below the named folders, apart from hidden ones.
pub(super) fn sources(paths: &[PathBuf]) -> Result<Vec<Source>> {
    let mut all = Vec::new();
    for path in paths {
        if !path.is_dir() {
            all.push(source(path)?);
            continue;
        }
        let before = all.len();
        let mut walk = ignore::WalkBuilder::new(path);
        for found in walk.standard_filters(false).hidden(true).follow_links(true).sort_by_file_name(Ord::cmp).build() {
            let found = found?.into_path();
            if has_ending(&found, &["yaml", "yml", "json"]) && found.is_file() {
                all.push(source(&found)?);
            }
        }
        if all.len() == before {
            bail!("{} has no YAML or JSON files", path.display());
        }
    }
    Ok(all)
}

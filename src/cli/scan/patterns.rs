//! Patterns for paths, written as in a `.gitignore`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use ignore::gitignore::{Gitignore, GitignoreBuilder};

/// Patterns, and the folders that they are relative to.
pub(super) struct Patterns {
    matcher: Gitignore,
    folders: Vec<PathBuf>,
}

impl Patterns {
    pub fn new<'p>(patterns: impl IntoIterator<Item = &'p String>, folders: &[PathBuf]) -> Result<Self> {
        let mut builder = GitignoreBuilder::new(".");
        for pattern in patterns {
            let line = pattern.strip_prefix("./").map_or(pattern.clone(), |rest| format!("/{rest}"));
            builder
                .allow_unclosed_class(false)
                .add_line(None, &line)
                .with_context(|| format!("`{pattern}` is not a path pattern"))?;
        }
        Ok(Self { matcher: builder.build()?, folders: folders.to_vec() })
    }

    /// Whether an absolute path, or a folder above it, matches.
    pub fn matches(&self, path: &Path, is_folder: bool) -> bool {
        let mut relative = self.folders.iter().filter_map(|folder| path.strip_prefix(folder).ok());
        !self.matcher.is_empty()
            && relative.any(|path| self.matcher.matched_path_or_any_parents(path, is_folder).is_ignore())
    }
}

//! The data that ships inside the binary.

use include_dir::{Dir, include_dir};
use rayon::prelude::*;

use super::{FileFault, FileFaults, ProjectFiles, Source};
use crate::model::{Day, ProjectDocument};

static DATA: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/data");

/// A set of projects that a server loads at start-up.
#[derive(Clone, Debug)]
pub struct Bundle {
    /// The day of its last change. A server ignores a bundle that is older than one it has already loaded.
    pub edition: Day,
    pub projects: Vec<ProjectDocument>,
}

impl Bundle {
    /// The projects under `data/`.
    pub fn built_in() -> Result<Self, FileFaults> {
        let folders: Vec<&Dir<'_>> = DATA.dirs().collect();
        let read = folders.par_iter().map(|folder| {
            let files = folder.files().filter(|file| file.path().extension().is_some_and(|ending| ending == "yaml"));
            let sources: Vec<Source> =
                files.map(|file| Source::new(file.path().to_string_lossy(), file.contents())).collect();
            ProjectFiles::read(&sources).checked().map(|files| files.projects)
        });
        let projects = read.collect::<Result<Vec<_>, _>>()?.concat();
        Self::new(&Source::new("edition", DATA.get_file("edition").map_or(&[], |file| file.contents())), projects)
    }

    /// A bundle of `projects`, whose `edition` file holds a date.
    pub fn new(edition: &Source, projects: Vec<ProjectDocument>) -> Result<Self, FileFaults> {
        let fault = |message| FileFaults(vec![FileFault { file: edition.name.clone(), line: 1, column: 1, message }]);
        Ok(Self { edition: edition.text.parse::<Day>().map_err(|error| fault(error.0))?, projects })
    }
}

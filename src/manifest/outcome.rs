//! The result of a scan, for one file and for all.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Finding, Pins};
use crate::rules::{FailOn, Level};

/// How far a file had to be read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reading {
    /// It has no sought name in any spelling, so it needed no parse.
    #[default]
    Searched,
    Parsed,
    /// It is not YAML or JSON, or one of its documents does not parse.
    AsText,
}

/// The result for one file.
#[derive(Clone, Debug, Default)]
pub struct FileScan {
    pub reading: Reading,
    /// In the order of the text.
    pub findings: Vec<Finding>,
    /// Findings that a comment or a waiver took out.
    pub waived: usize,
    /// What fixes in other files must leave for its sake.
    pub pins: Pins,
    /// Each starts with the file and the line.
    pub notices: Vec<String>,
}

/// How many files were read, and how.
#[derive(Clone, Copy, Debug, Default, Serialize, ToSchema)]
pub struct FileCounts {
    /// All that were read.
    pub read: usize,
    /// Those that were parsed as YAML or JSON.
    pub parsed: usize,
    /// Those that were read, in whole or in part, as plain text.
    pub as_text: usize,
    /// Those that were searched and needed no parse, having no sought name in any spelling.
    pub searched: usize,
}

/// The files and folders that were not read. A folder counts once.
#[derive(Clone, Debug, Default, Serialize, ToSchema)]
pub struct Ignored {
    /// Manifests and folders that a `.gitignore` names.
    pub gitignored: Vec<String>,
    /// Manifests and folders that an `exclude` names.
    pub excluded: Vec<String>,
    /// How many files are of other types.
    pub other_files: usize,
}

/// A scan in numbers.
#[derive(Clone, Debug, Default, Serialize, ToSchema)]
pub struct ScanSummary {
    /// Findings that fail the scan.
    pub errors: usize,
    /// Findings to act on, which do not fail it.
    pub warnings: usize,
    /// Findings that only inform.
    pub notes: usize,
    /// The findings that `keygrace fix` would mend.
    pub fixable: usize,
    /// Findings that a comment or a waiver took out.
    pub waived: usize,
    /// Findings that the baseline took out.
    pub baselined: usize,
    pub files: FileCounts,
    pub ignored: Ignored,
}

/// The result of a scan.
#[derive(Clone, Debug, Default, Serialize, ToSchema)]
#[schema(as = ScanReport)]
pub struct Report {
    /// The revision of the registry that answered; 0 if the table is from no server.
    pub revision: u64,
    /// False if a finding is at the failing level, or a file could not be read.
    pub passed: bool,
    pub summary: ScanSummary,
    /// By file, and then in the order of the text.
    pub findings: Vec<Finding>,
    /// What the caller should know about this answer.
    pub notices: Vec<String>,
    /// Why each file that could not be read was not.
    pub failures: Vec<String>,
}

impl Report {
    /// Takes in one file's result.
    pub fn add(&mut self, file: FileScan) {
        let files = &mut self.summary.files;
        files.read += 1;
        *match file.reading {
            Reading::Searched => &mut files.searched,
            Reading::Parsed => &mut files.parsed,
            Reading::AsText => &mut files.as_text,
        } += 1;
        self.summary.waived += file.waived;
        self.findings.extend(file.findings);
        self.notices.extend(file.notices);
    }

    /// Counts the findings, and decides whether they pass.
    pub fn conclude(&mut self, fail_on: FailOn) {
        let count = |level| self.findings.iter().filter(|finding| finding.level == level).count();
        (self.summary.errors, self.summary.warnings, self.summary.notes) =
            (count(Level::Error), count(Level::Warning), count(Level::Note));
        self.summary.fixable = self.findings.iter().filter(|finding| finding.fix.is_some()).count();
        let guessed =
            self.findings.iter().filter(|it| !it.is_stated).map(|it| (&it.standing.project, it.standing.version));
        for (project, version) in guessed.collect::<std::collections::BTreeSet<_>>() {
            self.notices.push(format!(
                "{project} has no target, so it is judged at {version}; give yours as {project}@VERSION"
            ));
        }
        self.passed = fail_on.passes(self.summary.errors) && self.failures.is_empty();
    }
}

impl AsRef<FileScan> for FileScan {
    fn as_ref(&self) -> &Self {
        self
    }
}

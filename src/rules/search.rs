//! Picks and counts a project's entries.

use std::sync::Arc;

use aho_corasick::AhoCorasick;

use super::{At, Level, Status, Summary, Tally};
use crate::model::{Entry, Kind, Stage};

/// What an entry must be, at the target, to be listed.
#[derive(Clone, Debug, Default)]
pub struct EntryFilter {
    /// Text in its key or a successor's, in any letter case.
    pub text: Option<String>,
    pub kind: Option<Kind>,
    pub stage: Option<Stage>,
    pub status: Option<Status>,
}

impl EntryFilter {
    /// The entries that pass, ordered by key.
    pub fn entries<'t>(&self, at: At<'t>) -> impl Iterator<Item = &'t Arc<Entry>> {
        let text = self.text.as_deref().map(str::trim).filter(|text| !text.is_empty());
        let finder = text.map(|text| AhoCorasick::builder().ascii_case_insensitive(true).build([text]));
        at.project.entries().filter(move |entry| {
            let mut names = entry.replaced_by.iter().filter_map(|next| next.key.as_ref()).chain([&entry.key]);
            self.kind.as_ref().is_none_or(|kind| *kind == entry.kind)
                && self.status.is_none_or(|status| status == at.status(entry))
                && self.stage.is_none_or(|stage| stage == at.stage(entry))
                && finder.as_ref().is_none_or(|it| it.as_ref().is_ok_and(|it| names.any(|key| it.is_match(&**key))))
        })
    }
}

/// How many of a project's entries have each status.
pub fn counts(at: At<'_>) -> Summary {
    let mut tally = Tally::default();
    at.project.entries().for_each(|entry| tally.add(at.status(entry), Level::Note));
    tally.summary
}

//! Filters and counts a project's entries.

use std::sync::Arc;

use super::{ProjectView, Status, Summary};
use crate::model::{Entry, Kind, Stage};

/// The conditions that an entry must meet, at the target, to be listed.
#[derive(Clone, Debug, Default)]
pub struct EntryFilter {
    /// Text in its key or a successor's, in any letter case.
    pub text: Option<String>,
    pub kind: Option<Kind>,
    pub stage: Option<Stage>,
    pub status: Option<Status>,
}

impl<'t> ProjectView<'t> {
    /// The entries that pass `filter`, ordered by key.
    pub fn entries(self, filter: &EntryFilter) -> impl Iterator<Item = &'t Arc<Entry>> {
        let text = filter.text.as_deref().unwrap_or_default().trim().to_ascii_lowercase();
        self.project.entries().filter(move |entry| {
            filter.kind.as_ref().is_none_or(|kind| *kind == entry.kind)
                && filter.status.is_none_or(|status| status == self.status(entry))
                && filter.stage.is_none_or(|stage| stage == self.stage(entry))
                && (text.is_empty() || entry.names().any(|(_, key)| key.to_ascii_lowercase().contains(&text)))
        })
    }

    /// How many of the project's entries have each status.
    pub fn counts(self) -> Summary {
        let mut summary = Summary::default();
        self.project.entries().for_each(|entry| summary.add(self.status(entry)));
        summary
    }
}

//! The part of the history that concerns one project or key.

use std::borrow::Cow;

use super::{Revision, Snapshot};
use crate::model::{Change, Key, Kind, ProjectName, RecordId, RecordKey};

/// Which changes to list. Projects go by their own name, not an alias.
#[derive(Clone, Debug, Default)]
pub struct HistoryFilter {
    pub project: Option<ProjectName>,
    pub kind: Option<Kind>,
    pub key: Option<Key>,
}

impl HistoryFilter {
    fn changes<'r>(&self, revision: &'r Revision) -> Cow<'r, [Change]> {
        let within = self.project.as_ref().map_or(&revision.changes[..], |project| revision.changes_in(project));
        match (&self.project, &self.kind, &self.key) {
            (.., None) => within.into(),
            _ if within.is_empty() => within.into(),
            (Some(project), Some(kind), Some(key)) if within.len() > 1 => {
                let id = RecordId { project: project.clone(), key: RecordKey::Entry(kind.clone(), key.clone()) };
                revision.change_of(&id).map_or(&[][..], std::slice::from_ref).into()
            }
            (_, kind, Some(key)) => {
                let is_wanted = |it: &&Change| matches!(&it.id.key, RecordKey::Entry(own, name) if name == key && kind.as_ref().is_none_or(|kind| kind == own));
                within.iter().filter(is_wanted).cloned().collect()
            }
        }
    }
}

impl Snapshot {
    /// The revisions after `since` that have changes that pass `filter`, oldest first, each with those changes.
    pub fn history<'s>(
        &'s self,
        filter: &HistoryFilter,
        since: u64,
    ) -> impl DoubleEndedIterator<Item = (&'s Revision, Cow<'s, [Change]>)> {
        self.since(since)
            .map(|revision| (&**revision, filter.changes(revision)))
            .filter(|(_, changes)| !changes.is_empty())
    }
}

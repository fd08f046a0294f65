//! One key of one kind in one project.

use std::sync::Arc;

use crate::model::{Entry, Key, Kind, Project, Table, Version};
use crate::rules::chain::{earliest, exact_links};
use crate::rules::{Match, ProjectView};

/// A key that a project has, in an entry or only as an exact successor.
#[derive(Clone)]
pub struct Name {
    pub key: Key,
    pub kind: Kind,
    pub(super) origin: Origin,
}

#[derive(Clone)]
pub(super) enum Origin {
    Entry(Arc<Entry>),
    /// With the release in which it is known to appear, unless a wildcard entry decides about it.
    Successor(Option<Version>),
}

/// A name's identity within its project, which also orders it.
pub(super) type Id<'a> = (&'a Key, &'a Kind);

impl Name {
    pub(super) fn find(table: &Table, project: &Project, (key, kind): Id<'_>) -> Option<Self> {
        let origin = match table.entry_for(&project.name, kind, key) {
            Some(entry) if entry.key == *key => Origin::Entry(entry.clone()),
            _ if key.wildcard().is_some() => return None,
            wildcard => {
                let since = earliest(exact_links(table, project, kind, key))?;
                Origin::Successor(since.filter(|_| wildcard.is_none()))
            }
        };
        Some(Self { key: key.clone(), kind: kind.clone(), origin })
    }

    pub(super) fn id(&self) -> Id<'_> {
        (&self.key, &self.kind)
    }

    /// Its own entry, if it has one.
    pub fn entry(&self) -> Option<&Arc<Entry>> {
        match &self.origin {
            Origin::Entry(entry) => Some(entry),
            Origin::Successor(_) => None,
        }
    }

    /// Its standing by its own entry, or else by the one that is implied.
    pub fn standing(&self, at: ProjectView<'_>) -> Option<Match> {
        match self.entry() {
            Some(entry) => Some(at.standing(entry, &self.key)),
            None => at.implied(&self.kind, &self.key).map(|implied| at.standing(&implied, &self.key)),
        }
    }
}

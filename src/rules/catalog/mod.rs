//! Every name of every project, laid out for questions about all of them at once.
//!
//! A walk over a table's entries waits on memory at each one. The catalog copies what such a walk needs into flat
//! lists, on shelves of a few hundred names in the order of their keys. A write rebuilds only the shelves that it
//! touches, and shares the rest with the revision before it.

mod lines;
mod name;
mod ranks;
mod shelf;
mod stale;
mod words;

use std::collections::BTreeMap;
use std::sync::Arc;

use imbl::OrdMap;

pub(super) use lines::Query;
pub use name::Name;
pub(super) use ranks::{Moment, Rank};
pub(super) use shelf::{Card, Shelf, Terms};
pub(super) use words::words_of;

use crate::model::{Change, Project, ProjectName, Table};
use stale::Stale;

/// The catalog of one table. Its methods take that table's projects. A clone shares its content.
#[derive(Clone, Default)]
pub struct Catalog(OrdMap<ProjectName, Arc<[Arc<Shelf>]>>);

impl Catalog {
    /// The catalog of some projects of `table`.
    pub fn of<'t>(table: &'t Table, projects: impl IntoIterator<Item = &'t Project>) -> Self {
        let shelves = |project: &'t Project| {
            let mut stale = Stale::default();
            project.entries().for_each(|entry| stale.add(entry));
            (project.name.clone(), stale.mend(table, project, &[]))
        };
        Self(projects.into_iter().map(shelves).collect())
    }

    /// Makes this the catalog of `table`, which differs from the last one by `changes`, made or undone.
    pub fn update<'c>(&mut self, table: &Table, changes: impl IntoIterator<Item = &'c Change>) {
        let mut stale: BTreeMap<&ProjectName, Stale<'_>> = BTreeMap::new();
        for change in changes {
            stale.entry(&change.id.project).or_default().add_change(change);
        }
        for (name, stale) in stale {
            let old = self.0.remove(name).unwrap_or_default();
            if let Some(project) = table.get(name) {
                self.0.insert(name.clone(), stale.mend(table, project, &old));
            }
        }
    }

    pub(super) fn shelves(&self, project: &Project) -> &[Arc<Shelf>] {
        self.0.get(&project.name).map_or(&[], |shelves| shelves)
    }

    /// Every shelf, by project.
    pub(super) fn all(&self) -> impl Iterator<Item = (&ProjectName, &Shelf)> {
        self.0.iter().flat_map(|(project, shelves)| shelves.iter().map(move |shelf| (project, &**shelf)))
    }
}

//! Brings one project's shelves up to date.

use std::sync::Arc;

use super::name::Id;
use super::{Name, Shelf};
use crate::model::{Change, Entry, Key, Project, Record, Slot, Table};

/// The most names on one shelf.
const SHELF: usize = 256;
/// Looking a name up again takes less time than trying more wildcards than this on it.
const MAX_TRIED: usize = 32;

/// What changes may have outdated in one project.
#[derive(Default)]
pub(super) struct Stale<'a> {
    names: Vec<Id<'a>>,
    /// The wildcard entries that came or went. Each may now decide, or no longer decide, about any successor.
    wildcards: Vec<&'a Key>,
    /// The policy or the calendar, on which every shelf's terms depend.
    terms: bool,
}

impl<'a> Stale<'a> {
    pub fn add(&mut self, entry: &'a Entry) {
        self.names.extend(entry.names().map(|(kind, key)| (key, kind)));
    }

    pub fn add_change(&mut self, Change { id, before, after }: &'a Change) {
        before.iter().chain(after).filter_map(Record::entry).for_each(|entry| self.add(entry));
        match &id.slot {
            Slot::Entry(_, key) if before.is_some() != after.is_some() => {
                self.wildcards.extend(key.wildcard().map(|_| key));
            }
            Slot::Entry(..) => {}
            Slot::Settings | Slot::Release(_) => self.terms = true,
        }
    }

    /// Adds the successors that the wildcards may match.
    fn add_captured(&mut self, old: &'a [Arc<Shelf>]) {
        let mut covered = vec![false; old.len()];
        for (prefix, _) in self.wildcards.iter().filter_map(|key| key.wildcard()) {
            let end = old.partition_point(|it| *it.first().key < *prefix || it.first().key.starts_with(prefix));
            covered[old[..end].partition_point(|it| *it.last().key < *prefix)..end].fill(true);
        }
        let covered = old.iter().zip(covered).filter(|(_, is_covered)| *is_covered).flat_map(|(shelf, _)| &shelf.names);
        let may_match = |name: &&Name| {
            self.wildcards.len() > MAX_TRIED || self.wildcards.iter().any(|key| key.capture(&name.key).is_some())
        };
        self.names.extend(covered.filter(|name| name.entry().is_none()).filter(may_match).map(Name::id));
    }

    /// `old`, with each outdated shelf made anew.
    pub fn mend(mut self, table: &Table, project: &Project, old: &'a [Arc<Shelf>]) -> Arc<[Arc<Shelf>]> {
        self.add_captured(old);
        self.names.sort_unstable();
        self.names.dedup();

        let (mut shelves, mut rest) = (Vec::with_capacity(old.len()), &self.names[..]);
        for (index, shelf) in old.iter().enumerate() {
            let is_last = index + 1 == old.len();
            let own;
            (own, rest) = rest.split_at(rest.partition_point(|id| is_last || *id <= shelf.last().id()));
            match own.is_empty() && !self.terms {
                true => shelves.push(shelf.clone()),
                false => shelves.extend(restocked(table, project, &shelf.names, own)),
            }
        }
        shelves.extend(restocked(table, project, &[], rest));
        shelves.into()
    }
}

/// Shelves of even size for the `old` names, with the `stale` ones looked up again. Both are sorted.
fn restocked(table: &Table, project: &Project, mut old: &[Name], stale: &[Id<'_>]) -> Vec<Arc<Shelf>> {
    let mut names = Vec::with_capacity(old.len() + stale.len());
    for id in stale {
        let (before, rest) = old.split_at(old.partition_point(|name| name.id() < *id));
        names.extend_from_slice(before);
        names.extend(Name::find(table, project, *id));
        old = &rest[usize::from(rest.first().is_some_and(|name| name.id() == *id))..];
    }
    names.extend_from_slice(old);
    let (count, mut names) = (names.len().div_ceil(SHELF), names.into_iter());
    let shelf = |left: usize| {
        let size = names.len() / left;
        Arc::new(Shelf::new(project, names.by_ref().take(size).collect()))
    };
    (1..=count).rev().map(shelf).collect()
}

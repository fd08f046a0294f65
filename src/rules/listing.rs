//! Picks and counts a project's entries.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::catalog::{Card, Moment, Query, Shelf};
use super::{Catalog, Name, ProjectView, Status, Summary};
use crate::model::{Entry, Kind, Project, Stage};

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
    fn admits(&self, at: Moment, shelf: &Shelf, card: &Card) -> bool {
        let status = || at.status(&card.life);
        self.kind.as_ref().is_none_or(|kind| *kind == shelf.kinds[usize::from(card.kind)])
            && self.status.is_none_or(|wanted| wanted == status())
            && self.stage.is_none_or(|stage| stage == status().stage_or(|| shelf.stage_at(card, at.now)))
    }
}

impl Catalog {
    /// The names of the entries that pass `filter`, ordered by key.
    pub fn entries<'c>(&'c self, at: ProjectView<'c>, filter: &'c EntryFilter) -> impl Iterator<Item = &'c Name> {
        let text = filter.text.as_deref().map(str::trim).filter(|text| !text.is_empty());
        let shelves = if text.is_some_and(|text| text.contains(' ')) { &[] } else { self.shelves(at.project) };
        let query = Query::new(text);
        shelves.iter().flat_map(move |shelf| {
            let at = shelf.ranks.moment(at);
            let cards = shelf.card_lines.holding(&query).into_iter().map(|line| &shelf.cards[usize::from(line)]);
            cards.filter(move |card| filter.admits(at, shelf, card)).map(|card| shelf.name(card.name))
        })
    }

    /// The entries with a name that a text does not hold as one word: an API, a field, or a key with other characters
    /// than a word has. Ordered by key.
    pub fn unusual_entries(&self, project: &Project) -> impl Iterator<Item = &Arc<Entry>> {
        self.shelves(project).iter().flat_map(|shelf| &shelf.unusual)
    }

    /// How many of a project's entries have each status.
    pub fn counts(&self, at: ProjectView<'_>) -> Summary {
        let mut counts = [0; Status::ALL.len()];
        for shelf in self.shelves(at.project) {
            let now = shelf.ranks.of(at.version);
            shelf.cards.iter().for_each(|card| counts[card.life.status(now) as usize] += 1);
        }
        let mut summary = Summary::default();
        Status::ALL.iter().for_each(|status| summary.add(*status, counts[*status as usize]));
        summary
    }

    /// The kinds of a project's entries.
    pub fn kinds(&self, project: &Project) -> BTreeSet<&Kind> {
        let mut kinds = BTreeSet::new();
        kinds.extend(self.shelves(project).iter().flat_map(|shelf| &shelf.kinds));
        kinds
    }
}

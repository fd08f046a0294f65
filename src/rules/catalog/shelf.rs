//! A few hundred neighbouring names, with all that a question about them needs in flat lists.

use std::ops::Range;
use std::sync::Arc;

use super::lines::Lines;
use super::name::{Name, Origin};
use super::ranks::{Rank, Ranks};
use super::words::Words;
use crate::model::{Day, Entry, Key, Kind, Project, Stage, is_word};
use crate::rules::GraceEnd;
use crate::rules::life::Life;

/// It is never empty. Its lists point into each other by position, for which two bytes are plenty.
#[derive(Default)]
pub(in crate::rules) struct Shelf {
    pub names: Vec<Name>,
    /// A line for each name.
    pub name_lines: Lines,
    pub words: Words,
    pub ranks: Ranks,
    /// The first release of each name that is only a successor, where that is known.
    pub arrivals: Vec<(Rank, u16)>,
    /// One for each entry.
    pub cards: Vec<Card>,
    /// A line for each card, with the keys of its successors too.
    pub card_lines: Lines,
    /// The kinds of the cards.
    pub kinds: Vec<Kind>,
    promotions: Vec<(Stage, Rank)>,
    /// One for each entry with a deprecation.
    pub terms: Vec<Terms>,
    /// The entries with a name that a text does not hold as one word.
    pub unusual: Vec<Arc<Entry>>,
}

/// An entry in brief.
pub(in crate::rules) struct Card {
    pub life: Life<Rank>,
    pub name: u16,
    pub kind: u16,
    stage: Stage,
    promotions: Range<u16>,
}

/// What the policy and the calendar make of a deprecation.
pub(in crate::rules) struct Terms {
    pub card: u16,
    pub grace: Option<GraceTerms>,
    pub removal_day: Option<Day>,
}

/// The end of a grace that has some length.
pub(in crate::rules) struct GraceTerms {
    /// Without a release of its own, that of the deprecation.
    pub release: Rank,
    pub release_day: Option<Day>,
    pub timed: bool,
    pub until_date: Option<Day>,
}

fn is_unusual((kind, key): (&Kind, &Key)) -> bool {
    matches!(kind.as_str(), "api" | "field") || !key.fixed_parts().all(is_word)
}

impl Shelf {
    pub(super) fn new(project: &Project, names: Vec<Name>) -> Self {
        let places = || names.iter().zip(0..);
        let entries = places().filter_map(|(name, place)| Some((name.entry()?, place)));
        let entries: Vec<_> = entries.map(|(entry, place)| (entry, place, GraceEnd::of(project, entry))).collect();
        let arrivals = places().filter_map(|(name, place)| match name.origin {
            Origin::Successor(since) => Some((since?, place)),
            Origin::Entry(_) => None,
        });
        let events = entries.iter().flat_map(|(entry, _, grace)| {
            let Life { introduced, deprecated, reinstated, removal_planned, removed } = Life::of(entry);
            let own =
                [introduced, deprecated, reinstated, removal_planned, removed, grace.and_then(|it| it.until_release)];
            own.into_iter().flatten().chain(entry.promoted.values().copied())
        });
        let ranks = Ranks::new(events.chain(arrivals.clone().map(|(since, _)| since)));
        let name_lines = Lines::new(names.iter().map(|name| [&name.key]));
        let mut shelf = Self {
            words: Words::of(&name_lines),
            name_lines,
            arrivals: arrivals.map(|(since, place)| (ranks.of(since), place)).collect(),
            ranks,
            cards: Vec::with_capacity(entries.len()),
            card_lines: Lines::new(entries.iter().map(|(entry, ..)| entry.names().map(|(_, key)| key))),
            ..Self::default()
        };
        for (entry, place, grace) in entries {
            shelf.terms.extend(grace.map(|grace| shelf.terms_of(project, entry, grace)));
            shelf.add_card(entry, place);
            shelf.unusual.extend(entry.names().any(is_unusual).then(|| entry.clone()));
        }
        Self { names, ..shelf }
    }

    /// The terms of the next card.
    fn terms_of(&self, project: &Project, entry: &Entry, grace: GraceEnd) -> Terms {
        let GraceEnd { until_release, until_date, timed, .. } = grace;
        let [release_day, removal_day] = [until_release, Life::of(entry).removal()].map(|it| project.date_of(it?));
        let release = until_release.or(entry.deprecated).filter(|_| timed || until_release != entry.deprecated);
        let grace = release.map(|it| GraceTerms { release: self.ranks.of(it), release_day, timed, until_date });
        Terms { card: self.cards.len() as u16, grace, removal_day }
    }

    fn add_card(&mut self, entry: &Entry, name: u16) {
        let kind = self.kinds.iter().position(|kind| *kind == entry.kind).unwrap_or_else(|| {
            self.kinds.push(entry.kind.clone());
            self.kinds.len() - 1
        });
        let first = self.promotions.len() as u16;
        self.promotions.extend(entry.promoted.iter().map(|(stage, at)| (*stage, self.ranks.of(*at))));
        self.cards.push(Card {
            life: Life::mapped(entry, |version| self.ranks.of(version)),
            name,
            kind: kind as u16,
            stage: entry.stage,
            promotions: first..self.promotions.len() as u16,
        });
    }

    pub fn name(&self, place: u16) -> &Name {
        &self.names[usize::from(place)]
    }

    pub(super) fn first(&self) -> &Name {
        &self.names[0]
    }

    pub(super) fn last(&self) -> &Name {
        &self.names[self.names.len() - 1]
    }

    /// The stage that a card has reached by `now`, leaving removal aside.
    pub fn stage_at(&self, card: &Card, now: Rank) -> Stage {
        let promotions = &self.promotions[card.promotions.start.into()..card.promotions.end.into()];
        card.stage.promoted(promotions.iter().copied(), now)
    }
}

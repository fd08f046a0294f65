//! What is coming up, and what is late.

use std::ops::Range;

use serde::Serialize;
use utoipa::ToSchema;

use super::catalog::{Moment, Rank, Terms};
use super::life::Life;
use super::sieve::Sieve;
use super::{Catalog, GraceEnd, ProjectView, Status};
use crate::model::{Day, Key, Kind, ProjectName, Timeline, Version, words};

words! {
    /// What a deadline marks.
    DeadlineKind, "a kind of deadline" {
        RemovalOverdue = "removal_overdue",
        RemovalPlanned = "removal_planned",
        GraceEnds = "grace_ends",
    }
}

/// A grace that ends, or a removal that is planned or overdue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Deadline {
    pub event: DeadlineKind,
    pub project: ProjectName,
    pub kind: Kind,
    pub key: Key,
    /// The release in which it falls; null for a project on dates.
    #[schema(required)]
    pub release: Option<Version>,
    /// Its day; null while the calendar lacks it.
    #[schema(required)]
    pub date: Option<Day>,
}

/// A deadline in brief. Its fields sort it: by date, and then those without one by release.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Mark<'c> {
    /// [`Day::number`], or more than any for no day.
    day: u32,
    project: u32,
    release: Option<&'c Version>,
    event: DeadlineKind,
    /// Where its entry stands, which is in the order of the keys.
    shelf: u32,
    name: u16,
}

/// A part of a list of deadlines.
pub struct Excerpt {
    pub deadlines: Vec<Deadline>,
    /// How many the whole list has.
    pub total: usize,
}

/// A part of each of the two lists of open deadlines.
pub struct Agenda {
    pub overdue: Excerpt,
    pub ahead: Excerpt,
}

impl Catalog {
    /// The open deadlines of these projects: by date, and then those without one by release.
    pub fn deadlines(&self, projects: &[ProjectView<'_>]) -> Vec<Deadline> {
        let mut all = Sieve::new(0..usize::MAX);
        self.mark(projects, |mark| all.add(mark));
        self.excerpt(projects, all).deadlines
    }

    /// The same as two lists, of which only the given ranges are made.
    pub fn agenda(&self, projects: &[ProjectView<'_>], overdue: Range<usize>, ahead: Range<usize>) -> Agenda {
        let mut lists = [ahead, overdue].map(Sieve::new);
        self.mark(projects, |mark| lists[usize::from(mark.event == DeadlineKind::RemovalOverdue)].add(mark));
        let [ahead, overdue] = lists.map(|list| self.excerpt(projects, list));
        Agenda { overdue, ahead }
    }

    fn mark<'c>(&'c self, projects: &[ProjectView<'_>], mut add: impl FnMut(Mark<'c>)) {
        for (at, project) in projects.iter().zip(0..) {
            let has_releases = at.project.timeline() == Timeline::Releases;
            for (own, shelf) in self.shelves(at.project).iter().zip(0..) {
                let moment = own.ranks.moment(*at);
                for terms in &own.terms {
                    let card = &own.cards[usize::from(terms.card)];
                    open_deadlines(*at, moment, &card.life, terms, |event, release, date| {
                        let release = has_releases.then(|| own.ranks.version(release));
                        add(Mark {
                            day: date.map_or(u32::MAX, Day::number),
                            project,
                            release,
                            event,
                            shelf,
                            name: card.name,
                        });
                    });
                }
            }
        }
    }

    fn excerpt(&self, projects: &[ProjectView<'_>], mut list: Sieve<Mark<'_>>) -> Excerpt {
        let in_full = |&Mark { day, project, release, event, shelf, name, .. }| {
            let project = projects[project as usize].project;
            let entry = self.shelves(project)[shelf as usize].name(name).entry()?;
            // As the entry spells it, which a shelf does not keep.
            let release = release.and_then(|_| match event {
                DeadlineKind::GraceEnds => GraceEnd::of(project, entry)?.until_release,
                _ => Life::of(entry).removal(),
            });
            let (project, kind, key) = (project.name.clone(), entry.kind.clone(), entry.key.clone());
            Some(Deadline { event, project, kind, key, release, date: Day::from_number(day) })
        };
        Excerpt { deadlines: list.sorted().iter().filter_map(in_full).collect(), total: list.total }
    }
}

/// Gives `add` the event, the version and the day of each open deadline of one entry.
fn open_deadlines(
    at: ProjectView<'_>,
    moment: Moment,
    life: &Life<Rank>,
    terms: &Terms,
    mut add: impl FnMut(DeadlineKind, Rank, Option<Day>),
) {
    let status = moment.status(life);
    if status == Status::Removed || (life.reinstated.is_some() && status == Status::Current) {
        return;
    }
    if let Some(grace) = &terms.grace
        && !(moment.now >= grace.release && at.has_waited(grace.timed, grace.until_date))
    {
        // Months that have passed say nothing of a release that has no day yet.
        let months = grace.until_date.filter(|day| grace.timed && (grace.release_day.is_some() || *day > at.date));
        add(DeadlineKind::GraceEnds, grace.release, grace.release_day.max(months));
    }
    if let Some(removal) = life.removal() {
        let is_late = life.removed.is_none() & moment.lateness(life).0;
        let event = if is_late { DeadlineKind::RemovalOverdue } else { DeadlineKind::RemovalPlanned };
        add(event, removal, terms.removal_day);
    }
}

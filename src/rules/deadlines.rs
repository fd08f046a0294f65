//! What is coming up, and what is late.

use serde::Serialize;
use utoipa::ToSchema;

use super::{At, Status};
use crate::model::{Day, Key, Kind, ProjectName, Version, words};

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

/// The open deadlines of these projects: by date, and then those without one by release.
pub fn deadlines(projects: &[At<'_>]) -> Vec<Deadline> {
    let mut all = Vec::new();
    for at in projects {
        for entry in at.project.entries().filter(|entry| entry.deprecated.is_some()) {
            let status = at.status(entry);
            if status == Status::Removed || (status == Status::Current && entry.reinstated.is_some()) {
                continue;
            }
            let mut add = |event, release: Option<Version>, date| {
                let (project, kind, key) = (at.project.name.clone(), entry.kind.clone(), entry.key.clone());
                all.push(Deadline {
                    event,
                    project,
                    kind,
                    key,
                    release: release.filter(|it| it.day().is_none()),
                    date,
                });
            };
            if let Some(grace) =
                at.grace(entry).filter(|it| !it.expired && (it.timed || it.until_release != entry.deprecated))
            {
                let release_day = grace.until_release.and_then(|it| at.project.date_of(it));
                // Months that have passed say nothing of a release that has no day yet.
                let months = grace.until_date.filter(|day| grace.timed && (release_day.is_some() || *day > at.date));
                add(DeadlineKind::GraceEnds, grace.until_release, release_day.max(months));
            }
            if let Some(plan) = entry.removed.or(entry.removal_planned) {
                let is_late = entry.removed.is_none() && at.lateness(entry).0;
                let event = if is_late { DeadlineKind::RemovalOverdue } else { DeadlineKind::RemovalPlanned };
                add(event, Some(plan), at.project.date_of(plan));
            }
        }
    }
    // The sort is stable, so keys stay in order.
    all.sort_by(|a, b| {
        let order = |it: &'_ Deadline| (it.date.is_none(), it.date);
        order(a).cmp(&order(b)).then_with(|| (&a.project, a.release, a.event).cmp(&(&b.project, b.release, b.event)))
    });
    all
}

//! What is coming up and what is late, with the feed to subscribe to.

use std::sync::Arc;

use askama::Template;
use axum::Extension;
use axum::extract::State;
use serde::Deserialize;

use super::frame::{Page, Visit};
use super::links;
use super::memo::{Weighed, once};
use super::pager::{PageNumber, Pager, paged};
use crate::http::App;
use crate::http::extract::Read;
use crate::http::problem::Problem;
use crate::model::{Day, Project, ProjectName};
use crate::report::count;
use crate::rules::{Deadline, DeadlineKind, deadlines};

#[derive(Deserialize)]
pub(super) struct Parameters {
    project: Option<ProjectName>,
    show: Option<Show>,
    page: PageNumber,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Show {
    Ahead,
    Overdue,
}

/// The open deadlines, by date.
pub(super) struct Agenda {
    pub overdue: Vec<Deadline>,
    pub ahead: Vec<Deadline>,
}

impl Weighed for Agenda {
    fn bytes(&self) -> usize {
        size_of_val(&self.overdue[..]) + size_of_val(&self.ahead[..])
    }
}

impl Agenda {
    pub async fn of<Q>(app: &App, read: &Read<Q>, project: Option<ProjectName>) -> Result<Arc<Self>, Problem> {
        once(app, read, format!("{project:?}"), move |view| {
            let all = deadlines(&view.select(project.as_ref())?);
            let (overdue, ahead) = all.into_iter().partition(|it| it.event == DeadlineKind::RemovalOverdue);
            Ok(Self { overdue, ahead })
        })
        .await
    }
}

/// A deadline in words.
pub(super) struct Due<'a> {
    pub deadline: &'a Deadline,
    pub href: String,
    pub what: &'static str,
    /// The status whose look it takes.
    pub look: &'static str,
    /// How far it is from today.
    pub distance: String,
}

impl<'a> Due<'a> {
    pub fn new(deadline: &'a Deadline, today: Day) -> Self {
        let (what, look) = match deadline.event {
            DeadlineKind::RemovalOverdue => ("removal overdue", "late"),
            DeadlineKind::RemovalPlanned => ("removal planned", "deprecated"),
            DeadlineKind::GraceEnds => ("grace ends", "unavailable"),
        };
        let href = links::entry(&deadline.project, &deadline.kind, &deadline.key, None);
        let distance = deadline.date.map_or("no date yet".into(), |day| distance(today, day));
        Self { deadline, href, what, look, distance }
    }
}

/// "in 3 months", "2 years ago".
pub(super) fn distance(today: Day, day: Day) -> String {
    let days = day.date().duration_since(today.date()).as_hours() / 24;
    let span = match days.unsigned_abs() as usize {
        0 => return "today".into(),
        days @ ..60 => count(days, "day"),
        days @ ..730 => count(days / 30, "month"),
        days => count(days / 365, "year"),
    };
    if days > 0 { format!("in {span}") } else { format!("{span} ago") }
}

#[derive(Template)]
#[template(path = "deadlines.html")]
struct Deadlines<'a> {
    visit: &'a Visit,
    project: Option<&'a Project>,
    agenda: &'a Agenda,
    is_overdue: bool,
    rows: Vec<Due<'a>>,
    pager: Pager,
    feed: String,
}

pub(super) async fn list_deadlines(
    State(app): State<Arc<App>>,
    Extension(visit): Extension<Visit>,
    read: Read<Parameters>,
) -> Result<Page, Problem> {
    let project = read.query.project.as_ref().map(|name| read.project(name)).transpose()?;
    let agenda = Agenda::of(&app, &read, project.map(|project| project.name.clone())).await?;
    let only_overdue = agenda.ahead.is_empty() && !agenda.overdue.is_empty();
    let is_overdue = read.query.show.map_or(only_overdue, |show| show == Show::Overdue);
    let list = if is_overdue { &agenda.overdue } else { &agenda.ahead };
    let (rows, pager) = paged(list.iter(), read.query.page, &visit.uri);
    let rows = rows.into_iter().map(|deadline| Due::new(deadline, read.date)).collect();
    let only = project.map(|project| format!("&project={}", project.name)).unwrap_or_default();
    let feed = format!("/v1/deadlines?format=ics{only}");
    Page::new("Deadlines", &Deadlines { visit: &visit, project, agenda: &agenda, is_overdue, rows, pager, feed })
}

//! What is coming up and what is late, with the feed to subscribe to.

use std::sync::Arc;

use askama::Template;
use axum::Extension;
use axum::extract::State;
use serde::Deserialize;

use super::frame::{Page, Visit};
use super::links;
use super::pager::{PageNumber, Pager, paged, range};
use crate::http::App;
use crate::http::extract::Read;
use crate::http::problem::Problem;
use crate::model::{Day, Project, ProjectName};
use crate::report::count;
use crate::rules::{Agenda, Deadline, DeadlineKind};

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
    app.offload(move || page(&visit, &read)).await
}

fn page(visit: &Visit, read: &Read<Parameters>) -> Result<Page, Problem> {
    let project = read.query.project.as_ref().map(|name| read.project(name)).transpose()?;
    let view = read.view(&[])?;
    let projects = view.select(project.map(|project| &project.name))?;
    let agenda_showing = |show| match show {
        Show::Overdue => read.catalog().agenda(&projects, range(read.query.page), 0..0),
        Show::Ahead => read.catalog().agenda(&projects, 0..0, range(read.query.page)),
    };
    let mut show = read.query.show.unwrap_or(Show::Ahead);
    let mut agenda = agenda_showing(show);
    if read.query.show.is_none() && agenda.ahead.total == 0 && agenda.overdue.total > 0 {
        (show, agenda) = (Show::Overdue, agenda_showing(Show::Overdue));
    }
    let (agenda, is_overdue) = (&agenda, show == Show::Overdue);
    let list = if is_overdue { &agenda.overdue } else { &agenda.ahead };
    let (_, pager) = paged(0..list.total, read.query.page, &visit.uri);
    let rows = list.deadlines.iter().map(|deadline| Due::new(deadline, read.date)).collect();
    let only = project.map(|project| format!("&project={}", project.name)).unwrap_or_default();
    let feed = format!("/v1/deadlines?format=ics{only}");
    Page::new("Deadlines", &Deadlines { visit, project, agenda, is_overdue, rows, pager, feed })
}

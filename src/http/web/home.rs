//! The first page: search, the projects, and what is due.

use std::sync::Arc;

use askama::Template;
use axum::Extension;
use axum::extract::State;
use serde::Deserialize;

use super::deadlines::Due;
use super::frame::{Page, Visit};
use super::pager::{PageNumber, Pager, paged};
use crate::http::App;
use crate::http::extract::Read;
use crate::http::problem::Problem;
use crate::model::Key;
use crate::rules::{Agenda, ProjectView, Summary};

/// How many deadlines each list shows.
const SHOWN: usize = 5;

#[derive(Deserialize)]
pub(super) struct Parameters {
    page: PageNumber,
}

#[derive(Template)]
#[template(path = "home.html")]
struct Home<'a> {
    projects: Vec<(ProjectView<'a>, Summary)>,
    pager: Pager,
    agenda: &'a Agenda,
    overdue: Vec<Due<'a>>,
    ahead: Vec<Due<'a>>,
    example: Option<&'a Key>,
}

pub(super) async fn show_home(
    State(app): State<Arc<App>>,
    Extension(visit): Extension<Visit>,
    read: Read<Parameters>,
) -> Result<Page, Problem> {
    app.offload(move || page(&visit, &read)).await
}

fn page(visit: &Visit, read: &Read<Parameters>) -> Result<Page, Problem> {
    let (view, catalog) = (read.view(&[])?, read.catalog());
    let all = view.select(None)?;
    let (projects, pager) = paged(all.iter(), read.query.page, &visit.uri);
    let projects = projects.into_iter().map(|at| (*at, catalog.counts(*at))).collect();
    let agenda = &catalog.agenda(&all, 0..SHOWN, 0..SHOWN);
    let lists = [&agenda.overdue.deadlines, &agenda.ahead.deadlines];
    let [overdue, ahead] = lists.map(|list| list.iter().map(|it| Due::new(it, read.date)).collect());
    let example = lists.into_iter().flatten().next().map(|deadline| &deadline.key);
    Page::new("Is this key still right?", &Home { projects, pager, agenda, overdue, ahead, example })
}

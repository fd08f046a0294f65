//! The first page: search, the projects, and what is due.

use std::sync::Arc;

use askama::Template;
use axum::Extension;
use axum::extract::State;
use serde::Deserialize;

use super::deadlines::{DeadlineRow, overdue_and_upcoming};
use super::frame::{Page, Visit};
use super::pager::{PageNumber, Pager, paged};
use crate::http::App;
use crate::http::extract::Read;
use crate::http::problem::Problem;
use crate::model::Key;
use crate::rules::{ProjectView, Summary};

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
    overdue: Vec<DeadlineRow<'a>>,
    overdue_total: usize,
    upcoming: Vec<DeadlineRow<'a>>,
    upcoming_total: usize,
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
    let view = read.view(&[])?;
    let all = view.select(None)?;
    let (projects, pager) = paged(all.iter(), read.query.page, &visit.uri);
    let (overdue, upcoming) = overdue_and_upcoming(&all);
    let [overdue_rows, upcoming_rows] =
        [&overdue, &upcoming].map(|list| list.iter().take(SHOWN).map(|it| DeadlineRow::new(it, read.date)).collect());
    let home = Home {
        projects: projects.into_iter().map(|at| (*at, at.counts())).collect(),
        pager,
        overdue: overdue_rows,
        overdue_total: overdue.len(),
        upcoming: upcoming_rows,
        upcoming_total: upcoming.len(),
        example: overdue.first().or(upcoming.first()).map(|deadline| &deadline.key),
    };
    Page::new("Is this key still right?", &home)
}

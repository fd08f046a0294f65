//! The first page: search, the projects, and what is due.

use std::sync::Arc;

use askama::Template;
use axum::Extension;
use axum::extract::State;
use serde::Deserialize;

use super::deadlines::{Agenda, Due};
use super::frame::{Page, Visit};
use super::memo::{Weighed, once};
use super::pager::{PageNumber, Pager, paged};
use crate::http::App;
use crate::http::extract::Read;
use crate::http::problem::Problem;
use crate::model::Key;
use crate::rules::{At, Summary, counts};

/// How many deadlines each list shows.
const SHOWN: usize = 5;

#[derive(Deserialize)]
pub(super) struct Parameters {
    page: PageNumber,
}

/// Each project's entries by status, in the table's order.
struct Census(Vec<Summary>);

impl Weighed for Census {
    fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }
}

#[derive(Template)]
#[template(path = "home.html")]
struct Home<'a> {
    projects: Vec<(At<'a>, &'a Summary)>,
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
    let census =
        once(&app, &read, String::new(), |view| Ok(Census(view.select(None)?.into_iter().map(counts).collect())))
            .await?;
    let agenda = Agenda::of(&app, &read, None).await?;
    let view = read.view(&[])?;
    let (projects, pager) = paged(view.table().projects().zip(&census.0), read.query.page, &visit.uri);
    let [overdue, ahead] = [&agenda.overdue, &agenda.ahead]
        .map(|list| list.iter().take(SHOWN).map(|it| Due::new(it, read.date)).collect());
    let projects = projects.into_iter().map(|(project, counts)| (view.at(project), counts)).collect();
    let example = agenda.overdue.iter().chain(&agenda.ahead).next().map(|deadline| &deadline.key);
    Page::new("Is this key still right?", &Home { projects, pager, agenda: &agenda, overdue, ahead, example })
}

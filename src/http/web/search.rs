//! Finds keys by any part of their name, and forgives typos.

use std::sync::Arc;

use askama::Template;
use axum::Extension;
use axum::extract::State;
use serde::Deserialize;

use super::frame::{Page, Visit};
use super::pager::{PageNumber, Pager, paged};
use super::parts::Row;
use crate::http::App;
use crate::http::extract::Read;
use crate::http::problem::Problem;
use crate::model::{Key, MAX_KEY_BYTES, Project, ProjectName, nearest};
use crate::rules::{Match, Name, matches};

const MAX_TERMS: usize = 8;
const MAX_SUGGESTIONS: usize = 10;

#[derive(Deserialize)]
pub(super) struct Parameters {
    #[serde(default)]
    q: String,
    page: PageNumber,
}

#[derive(Template)]
#[template(path = "search.html")]
struct Search<'a> {
    typed: &'a str,
    /// Nothing has the text as typed, so the rows are near misses.
    is_guess: bool,
    project: Option<&'a Project>,
    rows: Vec<Row>,
    pager: Pager,
}

/// The key of a line that was pasted with its quotes or value.
fn bare(typed: &str) -> &str {
    let name = typed.split('=').next().and_then(|name| name.split(": ").next()).unwrap_or_default();
    name.trim_matches(|c: char| c.is_whitespace() || "\"'`:,".contains(c))
}

/// A key in every project and kind that has it, or in one.
#[derive(Clone, Copy)]
enum Hit<'a> {
    Key(&'a Key),
    Name(&'a ProjectName, &'a Name),
}

impl<'a> Hit<'a> {
    fn key(self) -> &'a Key {
        match self {
            Self::Key(key) | Self::Name(_, Name { key, .. }) => key,
        }
    }

    fn is_of(self, found: &Match) -> bool {
        match self {
            Self::Key(_) => true,
            Self::Name(project, name) => found.project == *project && found.kind == name.kind,
        }
    }
}

pub(super) async fn search_keys(
    State(app): State<Arc<App>>,
    Extension(visit): Extension<Visit>,
    read: Read<Parameters>,
) -> Result<Page, Problem> {
    app.offload(move || page(&visit, &read)).await
}

fn page(visit: &Visit, read: &Read<Parameters>) -> Result<Page, Problem> {
    let (view, typed) = (read.view(&[])?, read.query.q.trim());
    if typed.len() > MAX_KEY_BYTES || bare(typed).split_whitespace().count() > MAX_TERMS {
        return Err(Problem::parameter("q", format!("search for one key, or for up to {MAX_TERMS} words")));
    }
    let (table, catalog, name) = (view.table(), read.catalog(), bare(typed));
    let mut first = Vec::from_iter(name.parse::<Key>().ok().filter(|key| !matches(&view, key, |_, _| true).is_empty()));
    let mut others = catalog.containing(name).peekable();
    let is_guess = !name.is_empty() && first.is_empty() && others.peek().is_none();
    if is_guess {
        (first, others) = (table.similar(name, MAX_SUGGESTIONS), catalog.containing(&catalog.respelt(name)).peekable());
    }
    let others = others.filter(|(_, name)| !first.contains(&name.key)).map(|(project, name)| Hit::Name(project, name));
    let (hits, pager) = paged(first.iter().map(Hit::Key).chain(others), read.query.page, &visit.uri);
    let found =
        hits.iter().flat_map(|hit| matches(&view, hit.key(), |_, _| true).into_iter().filter(|it| hit.is_of(it)));
    let rows = found.filter_map(|found| Some(Row::new(view.at_named(&found.project)?, found))).collect();

    let names = table.projects().flat_map(|it| it.settings.aliases().iter().chain([&it.name]));
    let project = nearest(name, names.map(|name| name.as_str())).filter(|_| !name.contains('/'));
    let project = project.and_then(|name| table.project(&name.parse().ok()?).ok());
    Page::new("Search", &Search { typed, is_guess, project, rows, pager })
}

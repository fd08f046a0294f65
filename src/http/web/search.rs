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
use crate::model::{Key, MAX_KEY_BYTES, Project, QueriedKey, nearest};
use crate::rules::{Match, SearchHit, View, correct_spelling, matches, search};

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

/// The key of a line that was pasted with its quotes, value or taint effect.
fn bare(typed: &str) -> &str {
    let typed = QueriedKey::taint_key(typed).unwrap_or(typed);
    let name = typed.split('=').next().and_then(|name| name.split(": ").next()).unwrap_or_default();
    name.trim_matches(|c: char| c.is_whitespace() || "\"'`:,".contains(c))
}

/// One result of a search.
#[derive(Clone, Copy)]
enum Hit<'a> {
    /// The query is this key, or a misspelling of it. It has a row for each project and kind.
    Whole(&'a Key),
    /// The query is part of this key.
    Partial(SearchHit<'a>),
}

impl Hit<'_> {
    fn matches(self, view: &View) -> Vec<Match> {
        match self {
            Self::Whole(key) => matches(view, key, |_, _| true),
            Self::Partial((project, key, kind)) => {
                let all = matches(view, key, |_, _| true).into_iter();
                all.filter(|found| found.project == *project && found.kind == *kind).collect()
            }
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
    let (table, name) = (view.table(), bare(typed));
    let mut whole = Vec::from_iter(name.parse::<Key>().ok().filter(|key| !matches(&view, key, |_, _| true).is_empty()));
    let mut partial = search(table, name);
    let is_guess = !name.is_empty() && whole.is_empty() && partial.is_empty();
    if is_guess {
        whole = table.similar(name, MAX_SUGGESTIONS);
        partial = correct_spelling(table, name).map(|corrected| search(table, &corrected)).unwrap_or_default();
    }
    let partial = partial.into_iter().filter(|(_, key, _)| !whole.contains(key)).map(Hit::Partial);
    let (hits, pager) = paged(whole.iter().map(Hit::Whole).chain(partial), read.query.page, &visit.uri);
    let found = hits.into_iter().flat_map(|hit| hit.matches(&view));
    let rows = found.filter_map(|found| Some(Row::new(view.at_named(&found.project)?, found))).collect();

    let names = table.projects().flat_map(|it| it.settings.aliases().iter().chain([&it.name]));
    let project = nearest(name, names.map(|name| name.as_str())).filter(|_| !name.contains('/'));
    let project = project.and_then(|name| table.project(&name.parse().ok()?).ok());
    Page::new("Search", &Search { typed, is_guess, project, rows, pager })
}

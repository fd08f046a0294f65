//! Finds keys by any part of their name, and forgives typos.

use std::sync::Arc;

use askama::Template;
use axum::Extension;
use axum::extract::State;
use serde::Deserialize;

use super::frame::{Page, Visit};
use super::memo::once;
use super::name_index::NameIndex;
use super::pager::{PageNumber, Pager, paged};
use super::parts::Row;
use crate::http::App;
use crate::http::extract::Read;
use crate::http::problem::Problem;
use crate::model::{Key, MAX_KEY_BYTES, Project, nearest};
use crate::rules::matches;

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

pub(super) async fn search_keys(
    State(app): State<Arc<App>>,
    Extension(visit): Extension<Visit>,
    read: Read<Parameters>,
) -> Result<Page, Problem> {
    let (view, typed) = (read.view(&[])?, read.query.q.trim());
    if typed.len() > MAX_KEY_BYTES || bare(typed).split_whitespace().count() > MAX_TERMS {
        return Err(Problem::parameter("q", format!("search for one key, or for up to {MAX_TERMS} words")));
    }
    let index = once(&app, &read, String::new(), |view| Ok(NameIndex::of(view.table()))).await?;
    let (table, name) = (view.table(), bare(typed));
    let query = name.to_ascii_lowercase();

    let exact = name.parse::<Key>().ok().filter(|key| !matches(&view, key, |_, _| true).is_empty());
    let found = exact.iter().chain(index.containing(&query).filter(|key| Some(*key) != exact.as_ref()));
    let (keys, mut pager) = paged(found, read.query.page, &visit.uri);
    let mut keys: Vec<Key> = keys.into_iter().cloned().collect();
    let is_guess =
        !name.is_empty() && (keys.is_empty() && exact.is_none() && index.containing(&query).next().is_none());
    if is_guess {
        let (similar, respelt) = (table.similar(name, MAX_SUGGESTIONS), index.respelt(&query));
        let near = similar.iter().chain(index.containing(&respelt).filter(|key| !similar.contains(key)));
        (keys, pager) = paged(near.cloned(), read.query.page, &visit.uri);
    }
    let found = keys.iter().flat_map(|key| matches(&view, key, |_, _| true));
    let rows = found.filter_map(|found| Some(Row::new(view.at_named(&found.project)?, found))).collect();

    let names = table.projects().flat_map(|it| it.settings.aliases().iter().chain([&it.name]));
    let project = nearest(name, names.map(|name| name.as_str())).filter(|_| !name.contains('/'));
    let project = project.and_then(|name| table.project(&name.parse().ok()?).ok());
    Page::new("Search", &Search { typed, is_guess, project, rows, pager })
}

//! One project: its entries at a version, and its policy and calendar.

use std::collections::BTreeSet;
use std::sync::Arc;

use askama::Template;
use axum::Extension;
use axum::extract::State;
use serde::Deserialize;

use super::frame::{Page, Visit};
use super::memo::{Weighed, once};
use super::pager::{PageNumber, Pager, paged};
use super::parts::{self, Link, Picker, Row, project_at};
use super::{deadlines, links};
use crate::http::App;
use crate::http::extract::{Read, Segments};
use crate::http::problem::Problem;
use crate::model::{Entry, Grace, Kind, Release, Stage, Version};
use crate::report::count;
use crate::rules::{At, EntryFilter, Status, Summary, counts};

/// The most kinds that the filter offers.
const MAX_KINDS: usize = 100;

#[derive(Deserialize)]
pub(super) struct Parameters {
    version: Option<Version>,
    q: Option<String>,
    kind: Option<Kind>,
    stage: Option<Stage>,
    status: Option<Status>,
    page: PageNumber,
}

struct Kinds(Vec<Kind>);

struct Listing(Vec<Arc<Entry>>, Pager);

impl Weighed for Kinds {
    fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }
}

impl Weighed for Listing {
    fn bytes(&self) -> usize {
        size_of::<Entry>() * self.0.len()
    }
}

impl Weighed for Summary {
    fn bytes(&self) -> usize {
        size_of::<Self>()
    }
}

#[derive(Template)]
#[template(path = "project.html")]
struct Entries<'a> {
    visit: &'a Visit,
    at: At<'a>,
    query: &'a Parameters,
    picker: Picker,
    kinds: &'a [Kind],
    counts: Vec<(Status, usize)>,
    rows: Vec<Row>,
    pager: &'a Pager,
}

/// What `work` gives for the project and version of `at`.
async fn once_at<T: Weighed, Q>(
    app: &App,
    read: &Read<Q>,
    at: At<'_>,
    about: String,
    work: impl FnOnce(At<'_>) -> T + Send + 'static,
) -> Result<Arc<T>, Problem> {
    let (name, version) = (at.project.name.clone(), at.version);
    let about = format!("{name}@{version} {about}");
    once(app, read, about, move |view| Ok(work(view.at(view.table().project(&name)?).with(version)))).await
}

pub(super) async fn list_entries(
    State(app): State<Arc<App>>,
    Extension(visit): Extension<Visit>,
    path: Segments,
    read: Read<Parameters>,
) -> Result<Page, Problem> {
    let (query, at) = (&read.query, project_at(&read, &path, read.query.version)?);
    let filter =
        EntryFilter { text: query.q.clone(), kind: query.kind.clone(), stage: query.stage, status: query.status };
    let (page, uri) = (query.page, visit.uri.clone());
    let (listing, summary, kinds) = tokio::try_join!(
        once_at(&app, &read, at, uri.to_string(), move |at| {
            let (entries, pager) = paged(filter.entries(at), page, &uri);
            Listing(entries.into_iter().cloned().collect(), pager)
        }),
        once_at(&app, &read, at, String::new(), counts),
        once_at(&app, &read, at.with(at.verified), String::new(), |at| {
            let mut kinds = BTreeSet::new();
            kinds.extend(at.project.entries().map(|entry| &entry.kind));
            Kinds(kinds.into_iter().take(MAX_KINDS).cloned().collect())
        }),
    )?;
    let counts = vec![
        (Status::Current, summary.current),
        (Status::Deprecated, summary.deprecated),
        (Status::Removed, summary.removed),
        (Status::Unavailable, summary.unavailable),
    ];
    let rows = listing.0.iter().map(|entry| Row::of(at, entry)).collect();
    let picker = Picker::new("version", "At version", at.project, at.version);
    let content = Entries { visit: &visit, at, query, picker, kinds: &kinds.0, counts, rows, pager: &listing.1 };
    Page::new(at.project.title(), &content)
}

#[derive(Template)]
#[template(path = "policy.html")]
struct Policy<'a> {
    at: At<'a>,
    graces: Vec<(Stage, String)>,
    enforced_from: Option<Version>,
    releases: Vec<&'a Arc<Release>>,
    pager: Pager,
    sources: Vec<Link>,
}

fn in_words(grace: Grace) -> String {
    let spans = [(grace.releases.into(), "minor release"), (grace.months, "month"), (grace.days, "day")];
    let spans: Vec<_> = spans.iter().filter(|(n, _)| *n > 0).map(|(n, unit)| count(usize::from(*n), unit)).collect();
    if spans.is_empty() { "none".into() } else { spans.join(" and ") }
}

pub(super) async fn show_policy(
    Extension(visit): Extension<Visit>,
    path: Segments,
    read: Read<Parameters>,
) -> Result<Page, Problem> {
    let at = project_at(&read, &path, None)?;
    let (project, settings) = (at.project, &at.project.settings);
    let stages = Stage::ALL.iter().filter(|stage| **stage != Stage::Removed && settings.policy.is_some());
    let (releases, pager) = paged(project.releases().rev(), read.query.page, &visit.uri);
    let content = Policy {
        at,
        graces: stages.map(|stage| (*stage, in_words(project.grace_for(*stage)))).collect(),
        enforced_from: settings.policy.as_ref().and_then(|policy| policy.enforced_from),
        releases,
        pager,
        sources: settings.sources.iter().flatten().map(|url| Link::source(url)).collect(),
    };
    Page::new(format!("Policy and calendar of {}", project.title()), &content)
}

//! The newest revisions as an Atom feed (RFC 4287).

use askama::Template;

use super::problem::Problem;
use crate::model::{Change, digest};
use crate::report::address::encoded;
use crate::report::{Diff, count, printable};
use crate::store::{HistoryFilter, Revision, Snapshot};

/// How many of a revision's changes its entry shows. Its page has the rest.
const LISTED_CHANGES: usize = 20;

/// The template passes users' text through `printable`, since XML has no way to write a control character.
#[derive(Template)]
#[template(path = "feed.xml")]
struct Feed<'a> {
    address: &'a str,
    /// The filter as a query, with `&` before each parameter.
    query: String,
    title: String,
    updated: jiff::Timestamp,
    entries: Vec<FeedEntry<'a>>,
}

struct FeedEntry<'a> {
    id: String,
    title: String,
    revision: &'a Revision,
    changes: Vec<Diff>,
    unlisted: usize,
}

impl<'a> FeedEntry<'a> {
    fn new(revision: &'a Revision, changes: &[Change], query: &str) -> Self {
        let listed: Vec<Diff> = changes.iter().take(LISTED_CHANGES).map(Diff::from).collect();
        let title = match (&revision.reason, &listed[..]) {
            (Some(reason), _) if !reason.trim().is_empty() => reason.clone(),
            (_, [only]) => format!("{} {} {}", only.action, only.project, only.subject()),
            _ => count(changes.len(), "change"),
        };
        // Revision numbers are used again after a restore, so the time is part of the identity.
        let id = digest(&(revision.number, revision.time, query));
        Self { id, title, revision, unlisted: changes.len() - listed.len(), changes: listed }
    }
}

/// The newest `size` revisions after `since` that pass `filter`, with links to the server at `address`.
pub(super) fn atom(
    snapshot: &Snapshot,
    filter: &HistoryFilter,
    since: u64,
    size: usize,
    address: &str,
) -> Result<String, Problem> {
    let HistoryFilter { project, kind, key } = filter;
    let given = [
        project.as_ref().map(|it| ("project", it.as_str())),
        kind.as_ref().map(|it| ("kind", it.as_str())),
        key.as_ref().map(|it| ("key", it.as_str())),
    ];
    let query: String = given.iter().flatten().map(|(name, value)| format!("&{name}={}", encoded(value))).collect();
    let subject: Vec<&str> = given.iter().flatten().map(|(_, value)| *value).collect();
    let title = format!("Changes to {}", if subject.is_empty() { "the registry".into() } else { subject.join(" ") });
    let newest = snapshot.history(filter, since).rev().take(size);
    let entries: Vec<_> = newest.map(|(revision, changes)| FeedEntry::new(revision, &changes, &query)).collect();
    let updated = entries.first().map(|it| it.revision.time).unwrap_or_default();
    Feed { address, query, title, updated, entries }.render().map_err(Problem::internal)
}

//! Pieces that several pages show. `templates/parts.html` draws them.

use super::links;
use crate::http::extract::{PathParams, Read};
use crate::http::problem::Problem;
use crate::model::{Change, Entry, Version};
use crate::report::Diff;
use crate::rules::{Level, Match, ProjectView, Replacement};

/// Text, and where it leads, if anywhere.
pub(super) struct Link {
    pub text: String,
    pub href: Option<String>,
}

impl Link {
    pub fn new(text: impl ToString, href: String) -> Self {
        Self { text: text.to_string(), href: Some(href) }
    }

    pub fn replacement(at: ProjectView<'_>, next: &Replacement) -> Self {
        match &next.key {
            Some(key) => Self::new(key, links::entry_at(at, &next.kind, key)),
            None => Self { text: next.field.clone().unwrap_or_default(), href: None },
        }
    }

    /// Stored data is not validated again, so a source's scheme is checked here too.
    pub fn source(url: &str) -> Self {
        let rest = url.strip_prefix("https://").or(url.strip_prefix("http://"));
        Self { text: rest.unwrap_or(url).to_owned(), href: rest.map(|_| url.to_owned()) }
    }
}

/// One key in a table.
pub(super) struct Row {
    pub href: String,
    pub found: Match,
    pub instead: Vec<Instead>,
    /// In a check, how much the key matters.
    pub level: Option<Level>,
}

/// A successor in a table.
pub(super) struct Instead {
    pub link: Link,
    pub next: Replacement,
    pub since: Option<Version>,
    /// In the planner: it does not exist yet at the version that the upgrade starts from.
    pub is_ahead: bool,
    /// In the planner: it bridges the releases between the old key's removal and the arrival of the final successor.
    pub is_interim: bool,
}

impl Row {
    pub fn new(at: ProjectView<'_>, found: Match) -> Self {
        let instead = |next: &Replacement| Instead {
            link: Link::replacement(at, next),
            next: next.clone(),
            since: at.available_since(&next.kind, next.key.as_ref(), next.since),
            is_ahead: false,
            is_interim: false,
        };
        let instead = found.replacements.iter().map(instead).collect();
        Self { href: links::entry_at(at, &found.kind, &found.key), found, instead, level: None }
    }

    /// Every address of a key's page in this row.
    pub fn hrefs(&mut self) -> impl Iterator<Item = &mut String> {
        self.instead.iter_mut().filter_map(|it| it.link.href.as_mut()).chain([&mut self.href])
    }

    pub fn of(at: ProjectView<'_>, entry: &Entry) -> Self {
        Self::new(at, at.evaluate(entry, &entry.key))
    }
}

/// The project that the path names, at the version that the reader picked or else its default.
pub(super) fn project_at<'r, Q>(
    read: &'r Read<Q>,
    path: &PathParams,
    version: Option<Version>,
) -> Result<ProjectView<'r>, Problem> {
    let at = ProjectView::verified(read.snapshot.table(), read.project(&path.get("project")?)?, read.date);
    let checked = version.map(|version| at.project.check_version(version)).transpose();
    Ok(checked.map_err(|error| Problem::parameter("version", error))?.map_or(at, |version| at.with(version)))
}

/// A message with a capital letter, split at its backticks. The parts at odd indexes are code.
pub(super) fn runs(message: &str) -> Vec<String> {
    let mut runs: Vec<String> = message.split('`').map(str::to_owned).collect();
    if let Some(letter) = runs[0].get_mut(..1) {
        letter.make_ascii_uppercase();
    }
    runs
}

/// One record's diff, and its page.
pub(super) struct Changed {
    pub diff: Diff,
    pub href: String,
}

impl From<&Change> for Changed {
    fn from(change: &Change) -> Self {
        Self { diff: change.into(), href: links::record(&change.id) }
    }
}

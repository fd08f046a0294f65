//! Everything that the registry knows about one key.

use serde::Serialize;
use utoipa::ToSchema;

use super::{FailOn, Match, ProjectView, Status, Verdict, View};
use crate::model::{Entry, Invalid, Key, Kind, ProjectName, Target, Version};

/// A key to look up, and what narrows the answer.
#[derive(Clone, Debug)]
pub struct LookupQuery {
    pub key: Key,
    pub project: Option<ProjectName>,
    pub kind: Option<Kind>,
    /// The target, where only one project has the key.
    pub version: Option<Version>,
}

/// The answer to a lookup.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Lookup {
    /// The revision of the registry that answered.
    pub revision: u64,
    pub key: Key,
    /// Where the key is of several kinds, the status of the mildest.
    pub status: Status,
    /// The key's status in each project and kind that has it.
    pub matches: Vec<Match>,
    /// For an unknown key, known ones that it may be a misspelling of.
    pub suggestions: Vec<Key>,
    /// What the caller should know about this answer.
    pub notices: Vec<String>,
}

/// The status of `name` in each project and kind that has it and that `include` accepts.
pub fn matches(view: &View, name: &str, mut include: impl FnMut(ProjectView<'_>, &Entry) -> bool) -> Vec<Match> {
    let mut found: Vec<Match> = Vec::new();
    let mut seen: Vec<(&ProjectName, &Kind)> = Vec::new();
    let mut is_first = |id| {
        !seen.contains(&id) && {
            seen.push(id);
            true
        }
    };
    for it in view.table().entries_matching(name) {
        let entry = &it.entry;
        let at = view.at_named(&it.project).filter(|_| is_first((&it.project, &entry.kind)));
        found.extend(at.filter(|at| include(*at, entry)).map(|at| at.evaluate(entry, &entry.key.filled(name))));
    }
    let with_entry = found.len();
    for old in view.table().predecessors(name) {
        for link in &old.entry.replaced_by {
            let kind = old.entry.kind_of(link);
            let Some(key) = link.key.as_ref().filter(|key| key.as_str() == name && is_first((&old.project, kind)))
            else {
                continue;
            };
            let Some(at) = view.at_named(&old.project) else { continue };
            found.extend(at.implied_entry(kind, key).filter(|it| include(at, it)).map(|it| at.evaluate(&it, key)));
        }
    }
    // A key is not unavailable just because one project adopts it late, if another project already has it.
    for index in (with_entry..found.len()).rev() {
        let has_it = |other: &Match| other.kind == found[index].kind && other.status != Status::Unavailable;
        if found[index].status == Status::Unavailable && found.iter().any(has_it) {
            found.remove(index);
        }
    }
    found.sort_by(|a, b| (&a.project, &a.kind).cmp(&(&b.project, &b.kind)));
    found
}

/// Looks up one key. An unknown key is an answer, not an error.
pub fn lookup(view: &View, revision: u64, query: &LookupQuery) -> Result<Lookup, Invalid> {
    let LookupQuery { key, kind, version, .. } = query;
    let project = query.project.as_ref().map(|name| view.table().project(name)).transpose()?;
    let wanted = |name: &ProjectName, own: &Kind| {
        project.is_none_or(|project| project.name == *name) && kind.as_ref().is_none_or(|kind| kind == own)
    };
    let targeted;
    let view = match (*version, project_of(view, key, version.is_some(), wanted)?) {
        (Some(version), Some(project)) => {
            let targets = [view.targets(), &[Target { project, version }]].concat();
            targeted = View::new(view.table().clone(), &targets, view.date())?;
            &targeted
        }
        _ => view,
    };
    let verdict = Verdict::of(matches(view, key, |at, entry| wanted(&at.project.name, &entry.kind)), FailOn::Removed);
    let mut notices = view.notices();
    notices.extend(verdict.notice);
    let mut suggestions = Vec::new();
    if verdict.matches.is_empty() {
        suggestions = view.table().similar(key, 3);
        if project.is_some() || kind.is_some() {
            let elsewhere = matches(view, key, |_, _| true);
            notices.extend(elsewhere.iter().map(|it| format!("{key} is known in {}, as kind {}", it.project, it.kind)));
        }
    }
    let matches = verdict.matches.into_iter().map(|(found, _)| found).collect();
    Ok(Lookup { revision, key: key.clone(), status: verdict.status, matches, suggestions, notices })
}

/// The project that a version given without a project refers to. It is an error if several have the key.
fn project_of(
    view: &View,
    key: &Key,
    needed: bool,
    wanted: impl Fn(&ProjectName, &Kind) -> bool,
) -> Result<Option<ProjectName>, Invalid> {
    if !needed {
        return Ok(None);
    }
    let own = view.table().entries_matching(key).filter(|it| wanted(&it.project, &it.entry.kind));
    let implied = view.table().predecessors(key).filter(|old| {
        old.entry
            .replaced_by
            .iter()
            .any(|link| link.key.as_ref() == Some(key) && wanted(&old.project, old.entry.kind_of(link)))
    });
    let mut projects = own.chain(implied).map(|it| &it.project);
    let Some(first) = projects.next() else { return Ok(None) };
    match projects.find(|other| *other != first) {
        Some(other) => {
            Err(Invalid(format!("both {first} and {other} have {key}; name the project that the version is of")))
        }
        None => Ok(Some(first.clone())),
    }
}

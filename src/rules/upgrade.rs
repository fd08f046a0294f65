//! What a release ships, and what changes between two.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::Serialize;
use utoipa::ToSchema;

use super::status::Lateness;
use super::{Match, ProjectView, Status};
use crate::model::{Day, Entry, Invalid, Key, Kind, Project, ProjectName, Stage, Version};

/// One release, with the versions of its components.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ReleaseInfo {
    pub version: Version,
    /// Null if the calendar has no date for this exact release.
    #[schema(required)]
    pub date: Option<Day>,
    /// The version of each component, inherited from earlier patches of the same minor.
    pub components: BTreeMap<String, String>,
}

/// A release, if the calendar has it or an earlier patch of its minor.
pub fn release(project: &Project, version: Version) -> Option<ReleaseInfo> {
    let (major, minor) = version.line()?;
    let mut patches = project.releases_in(Version::minor(major, minor)..=version).peekable();
    patches.peek()?;
    let components = patches.flat_map(|patch| patch.components.clone()).collect();
    Some(ReleaseInfo { version, date: project.date_of(version), components })
}

/// What changes between two versions of a project. Each match gives the status at `to`.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Upgrade {
    /// The revision of the registry that answered.
    pub revision: u64,
    pub project: ProjectName,
    /// The version in use.
    pub from: Version,
    /// The version to move to.
    pub to: Version,
    /// Keys that stop working, including those whose planned removal becomes due.
    pub removed: Vec<Match>,
    /// Keys that become deprecated.
    pub deprecated: Vec<Match>,
    /// Keys that reach a more stable stage under the same name.
    pub promoted: Vec<Promotion>,
    /// Keys that become available.
    pub introduced: Vec<Match>,
    /// Components whose version changes.
    pub components: Vec<ComponentChange>,
    /// Warnings and assumptions about this result.
    pub notices: Vec<String>,
}

impl Upgrade {
    /// If a successor of `found` does not exist at the version in use, a sentence that says when it can be used.
    pub fn arrival(&self, found: &Match) -> Option<String> {
        let since = found.replacements.iter().filter_map(|next| next.since).max().filter(|since| *since > self.from)?;
        Some(format!("the successor arrives in {since}, so you cannot switch to it on {}", self.from))
    }
}

/// A key that reaches a more stable stage.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Promotion {
    /// Its stage before the upgrade.
    pub previous_stage: Stage,
    #[serde(flatten)]
    pub found: Match,
}

/// A component's version before and after; null where none is recorded.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct ComponentChange {
    /// The component's name.
    pub name: String,
    /// Its version before the upgrade.
    #[schema(required)]
    pub from: Option<String>,
    /// Its version after the upgrade.
    #[schema(required)]
    pub to: Option<String>,
}

/// An [`Upgrade`] as entries, for a caller that shows only one page of them. Each list is ordered by key.
#[derive(Default)]
pub struct UpgradeDiff {
    pub removed: Vec<Arc<Entry>>,
    pub deprecated: Vec<Arc<Entry>>,
    pub promoted: Vec<Arc<Entry>>,
    pub introduced: Vec<Arc<Entry>>,
    pub components: Vec<ComponentChange>,
}

impl ProjectView<'_> {
    /// What an upgrade of this project changes.
    pub fn upgrade(self, revision: u64, from: Version, to: Version) -> Result<Upgrade, Invalid> {
        let UpgradeDiff { removed, deprecated, promoted, introduced, components } = self.upgrade_diff(from, to)?;
        let new = self.with(to);
        let [removed, deprecated, introduced] = [removed, deprecated, introduced]
            .map(|entries| entries.iter().map(|entry| new.evaluate(entry, &entry.key)).collect());
        let promotion = |it: &Entry| Promotion { previous_stage: it.stage_at(from), found: new.evaluate(it, &it.key) };
        let promoted = promoted.iter().map(|entry| promotion(entry)).collect();
        let (project, notices) = (self.project.name.clone(), new.notice().into_iter().collect());
        Ok(Upgrade { revision, project, from, to, removed, deprecated, promoted, introduced, components, notices })
    }

    /// The entries and components that an upgrade of this project changes.
    pub fn upgrade_diff(self, from: Version, to: Version) -> Result<UpgradeDiff, Invalid> {
        let project = self.project;
        let (old, new) = (self.with(project.check_version(from)?), self.with(project.check_version(to)?));
        if from > to {
            return Err(Invalid(format!("{from} is later than {to}; give the older version first")));
        }
        let mut diff = UpgradeDiff { components: component_changes(project, from, to), ..UpgradeDiff::default() };
        for entry in project.entries() {
            let is_gone = |at: Self| at.status(entry) == Status::Removed || at.lateness(entry) == Lateness::Due;
            let (before, after) = (old.status(entry), new.status(entry));
            if is_gone(new) && !is_gone(old) && before != Status::Unavailable {
                diff.removed.push(entry.clone());
            } else if after == Status::Deprecated && !before.is_retired() {
                diff.deprecated.push(entry.clone());
            } else if after == Status::Current && before.is_dead() {
                diff.introduced.push(entry.clone());
            }
            if !before.is_dead() && !is_gone(new) && entry.stage_at(from) < entry.stage_at(to) {
                diff.promoted.push(entry.clone());
            }
        }
        diff.introduced.extend(new.successors_introduced_after(from).map(Arc::new));
        diff.introduced.sort_by(|a, b| (&a.key, &a.kind).cmp(&(&b.key, &b.kind)));
        diff.introduced.dedup_by(|a, b| (&a.key, &a.kind) == (&b.key, &b.kind));
        Ok(diff)
    }

    /// The first release in which a successor can be used, if its link or its own entry records that.
    pub fn available_since(self, kind: &Kind, key: Option<&Key>, since: Option<Version>) -> Option<Version> {
        let entry = key.and_then(|key| self.table.entry_for(&self.project.name, kind, key));
        since.max(entry.and_then(|entry| entry.introduced))
    }

    /// The implied entries of the successors that have none of their own, and first appear after `from`.
    fn successors_introduced_after(self, from: Version) -> impl Iterator<Item = Entry> {
        let is_new = move |since: Option<Version>| since.is_some_and(|it| from < it && it <= self.version);
        let successors = self.project.entries().flat_map(move |old| {
            let links = old.successors().filter(move |link| is_new(link.since));
            links.filter_map(|link| Some((old.kind_of(link), link.key.as_ref()?)))
        });
        successors
            .filter(move |(kind, key)| self.table.entry_for(&self.project.name, kind, key).is_none())
            .filter_map(move |(kind, key)| self.implied_entry(kind, key))
            .filter(move |entry| is_new(entry.introduced))
    }
}

fn component_changes(project: &Project, from: Version, to: Version) -> Vec<ComponentChange> {
    let [before, after] = [from, to].map(|it| release(project, it).map(|it| it.components).unwrap_or_default());
    let names: BTreeSet<&String> = before.keys().chain(after.keys()).collect();
    (names.into_iter())
        .map(|name| ComponentChange {
            name: name.clone(),
            from: before.get(name).cloned(),
            to: after.get(name).cloned(),
        })
        .filter(|change| change.from != change.to)
        .collect()
}

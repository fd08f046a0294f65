//! What a release ships, and what changes between two.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::Serialize;
use utoipa::ToSchema;

use super::{At, Match, Status};
use crate::model::{Day, Entry, Invalid, Project, ProjectName, Version};

/// One release, with all that it ships.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ReleaseInfo {
    pub version: Version,
    /// Null if the calendar lacks this very release's day.
    #[schema(required)]
    pub date: Option<Day>,
    /// The version of each component, carried on from earlier patches of the same minor.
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

/// What changes between two versions of a project. Each match is the standing at `to`.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Upgrade {
    /// The revision of the registry that answered.
    pub revision: u64,
    pub project: ProjectName,
    /// The version in use.
    pub from: Version,
    /// The version to move to.
    pub to: Version,
    /// Keys that stop working, with those whose planned removal falls due.
    pub removed: Vec<Match>,
    /// Keys that become deprecated.
    pub deprecated: Vec<Match>,
    /// Keys that become available.
    pub introduced: Vec<Match>,
    /// Components whose version changes.
    pub components: Vec<ComponentChange>,
    /// What the caller should know about this answer.
    pub notices: Vec<String>,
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

/// An [`Upgrade`] as bare entries, for a caller that shows only some of them.
pub struct Crossing {
    pub removed: Vec<Arc<Entry>>,
    pub deprecated: Vec<Arc<Entry>>,
    pub introduced: Vec<Arc<Entry>>,
    pub components: Vec<ComponentChange>,
}

/// What an upgrade of `at`'s project changes.
pub fn upgrade(at: At<'_>, revision: u64, from: Version, to: Version) -> Result<Upgrade, Invalid> {
    let Crossing { removed, deprecated, introduced, components } = crossing(at, from, to)?;
    let new = at.with(to);
    let [removed, deprecated, introduced] = [removed, deprecated, introduced]
        .map(|entries| entries.iter().map(|entry| new.standing(entry, &entry.key)).collect());
    let (project, notices) = (at.project.name.clone(), new.notice().into_iter().collect());
    Ok(Upgrade { revision, project, from, to, removed, deprecated, introduced, components, notices })
}

/// The entries and components that an upgrade of `at`'s project changes.
pub fn crossing(at: At<'_>, from: Version, to: Version) -> Result<Crossing, Invalid> {
    let project = at.project;
    let (old, new) = (at.with(project.admit(from)?), at.with(project.admit(to)?));
    if from > to {
        return Err(Invalid(format!("{from} is later than {to}; give the older version first")));
    }
    let (mut removed, mut deprecated, mut introduced) = (Vec::new(), Vec::new(), Vec::new());
    let mut successors = BTreeSet::new();
    for entry in project.entries() {
        let is_gone = |at: At<'_>| at.status(entry) == Status::Removed || at.lateness(entry).1;
        let (before, after) = (old.status(entry), new.status(entry));
        if is_gone(new) && !is_gone(old) && before != Status::Unavailable {
            removed.push(entry.clone());
        } else if after == Status::Deprecated && !before.is_retired() {
            deprecated.push(entry.clone());
        } else if after == Status::Current && before.is_dead() {
            introduced.push(entry.clone());
        }
        let arriving = entry.replaced_by.iter().filter(|link| link.since.is_some_and(|it| from < it && it <= to));
        successors.extend(arriving.filter_map(|link| Some((link.key.as_ref()?, entry.kind_of(link)))));
    }
    for (key, kind) in
        successors.into_iter().filter(|(key, kind)| at.table.entry_for(&project.name, kind, key).is_none())
    {
        let implied = new.implied(kind, key).filter(|entry| old.status(entry) == Status::Unavailable);
        introduced.extend(implied.map(Arc::new));
    }
    introduced.sort_by(|a, b| a.key.cmp(&b.key));

    let [before, after] = [from, to].map(|it| release(project, it).map(|it| it.components).unwrap_or_default());
    let names: BTreeSet<&String> = before.keys().chain(after.keys()).collect();
    let components = (names.into_iter())
        .map(|name| ComponentChange {
            name: name.clone(),
            from: before.get(name).cloned(),
            to: after.get(name).cloned(),
        })
        .filter(|change| change.from != change.to)
        .collect();
    Ok(Crossing { removed, deprecated, introduced, components })
}

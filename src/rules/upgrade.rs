//! What a release ships, and what changes between two.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use utoipa::ToSchema;

use super::catalog::{Card, Moment};
use super::{Catalog, Match, Name, ProjectView, Status};
use crate::model::{Day, Invalid, Project, ProjectName, Version};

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

/// An [`Upgrade`] as bare names, for a caller that shows only some of them. Each list is ordered by key.
#[derive(Default)]
pub struct Crossing<'c> {
    pub removed: Vec<&'c Name>,
    pub deprecated: Vec<&'c Name>,
    pub introduced: Vec<&'c Name>,
    pub components: Vec<ComponentChange>,
}

impl Catalog {
    /// What an upgrade of `at`'s project changes.
    pub fn upgrade(&self, at: ProjectView<'_>, revision: u64, from: Version, to: Version) -> Result<Upgrade, Invalid> {
        let Crossing { removed, deprecated, introduced, components } = self.crossing(at, from, to)?;
        let new = at.with(to);
        let [removed, deprecated, introduced] = [removed, deprecated, introduced]
            .map(|names| names.into_iter().filter_map(|name| name.standing(new)).collect());
        let (project, notices) = (at.project.name.clone(), new.notice().into_iter().collect());
        Ok(Upgrade { revision, project, from, to, removed, deprecated, introduced, components, notices })
    }

    /// The names and components that an upgrade of `at`'s project changes.
    pub fn crossing(&self, at: ProjectView<'_>, from: Version, to: Version) -> Result<Crossing<'_>, Invalid> {
        let project = at.project;
        let (old, new) = (at.with(project.admit(from)?), at.with(project.admit(to)?));
        if from > to {
            return Err(Invalid(format!("{from} is later than {to}; give the older version first")));
        }
        let mut found = Crossing { components: component_changes(project, from, to), ..Crossing::default() };
        for shelf in self.shelves(project) {
            let (old, new, mut introduced) = (shelf.ranks.moment(old), shelf.ranks.moment(new), Vec::new());
            for Card { life, name, .. } in &shelf.cards {
                let is_gone = |at: Moment| (at.status(life) == Status::Removed) | at.lateness(life).1;
                let (before, after) = (old.status(life), new.status(life));
                if is_gone(new) && !is_gone(old) && before != Status::Unavailable {
                    found.removed.push(shelf.name(*name));
                } else if after == Status::Deprecated && !before.is_retired() {
                    found.deprecated.push(shelf.name(*name));
                } else if after == Status::Current && before.is_dead() {
                    introduced.push(*name);
                }
            }
            let arriving = shelf.arrivals.iter().filter(|(since, _)| old.now < *since && *since <= new.now);
            introduced.extend(arriving.map(|(_, name)| *name));
            introduced.sort();
            found.introduced.extend(introduced.into_iter().map(|name| shelf.name(name)));
        }
        Ok(found)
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

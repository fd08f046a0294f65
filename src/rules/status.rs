//! A key's status at one version. The API, the pages, the commands and the scanner all get it from here.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{GraceEnd, ProjectView, Replacement};
use crate::model::{Day, Entry, Key, Kind, ProjectName, Stage, Version, is_default, words};

words! {
    /// A key's status at the target. `unavailable` means not yet introduced. `unknown` means not in the registry, so
    /// the key may or may not work.
    Status, "a status" {
        Unknown = "unknown",
        Current = "current",
        Deprecated = "deprecated",
        Unavailable = "unavailable",
        Removed = "removed",
    }
}

impl Status {
    /// Whether a key with this status is known to have no effect.
    pub fn is_dead(self) -> bool {
        matches!(self, Self::Unavailable | Self::Removed)
    }

    /// Whether it is deprecated or removed.
    pub fn is_retired(self) -> bool {
        matches!(self, Self::Deprecated | Self::Removed)
    }
}

/// Whether the target has reached the planned removal of a key that is not recorded as removed there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lateness {
    NotLate,
    /// It has, and the key was verified to be still there.
    Overdue,
    /// It has, but the data is not verified that far, so the key is expected to be gone.
    Due,
}

/// One key's status in one project, at the target.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Match {
    pub project: ProjectName,
    pub kind: Kind,
    pub key: Key,
    /// The wildcard entry that the key matched.
    #[serde(skip_serializing_if = "is_default")]
    #[schema(nullable = false)]
    pub pattern: Option<Key>,
    /// The target that this answer is about.
    pub version: Version,
    pub stage: Stage,
    pub status: Status,
    /// A one-line summary.
    #[schema(examples(
        "deprecated since 1.17, use node.kubernetes.io/instance-type, removal overdue (planned for 1.21)"
    ))]
    pub message: String,
    /// The first release that has the key.
    #[schema(required)]
    pub introduced: Option<Version>,
    /// The first release in which the key should no longer be used.
    #[schema(required)]
    pub deprecated: Option<Version>,
    /// The release in which the deprecation was reversed.
    #[serde(skip_serializing_if = "is_default")]
    #[schema(nullable = false)]
    pub reinstated: Option<Version>,
    /// The release for which removal is promised.
    #[schema(required)]
    pub removal_planned: Option<Version>,
    /// The first release in which the key has no effect.
    #[schema(required)]
    pub removed: Option<Version>,
    /// The planned removal has passed, and the key was verified to be still there.
    pub overdue: bool,
    /// The target has reached the planned removal, and the data is not verified that far. Expect the key not to work.
    pub due: bool,
    /// The versions are upper bounds: each event happened in that release or earlier.
    #[serde(default, skip_serializing_if = "is_default")]
    pub approximate: bool,
    /// The version of the key's next deprecation or removal is approximate, so it may have happened by the target.
    #[serde(default, skip_serializing_if = "is_default")]
    pub uncertain: bool,
    /// The key is `removed` or `unavailable`, but might work on your version, so it is only a warning. Either you gave
    /// no target and the removal is later than the project's `assumed_version`, or the API may be newer than the data.
    #[serde(default, skip_serializing_if = "is_default")]
    pub may_work: bool,
    /// Only in a lookup: the day on which the deprecation was written to the server, if its release was out before then.
    #[serde(skip_serializing_if = "is_default")]
    #[schema(nullable = false)]
    pub recorded_late: Option<Day>,
    /// The key is deprecated only in the scopes that its replacements name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub scoped: bool,
    /// Set once the key is deprecated.
    #[schema(required)]
    pub grace: Option<GraceEnd>,
    /// What to use: the newest successors that exist at the target.
    pub replacements: Vec<Replacement>,
    /// The chain of renames from this key to its replacements.
    pub chain: Vec<Key>,
    /// The old keys that were renamed to this one, directly or through a chain, the nearest first, up to 1,000.
    pub replaces: Vec<Key>,
    /// The reason why this entry is allowed to break the policy.
    #[serde(skip_serializing_if = "is_default")]
    #[schema(nullable = false)]
    pub exception: Option<String>,
    /// Who to ask: the entry's owner, or else its project's.
    #[serde(skip_serializing_if = "is_default")]
    #[schema(nullable = false)]
    pub owner: Option<String>,
    /// Advice.
    #[schema(required)]
    pub note: Option<String>,
    /// Where the facts come from.
    pub sources: Vec<String>,
}

impl Match {
    /// Whether the key has no effect at the target, or is planned to have none.
    pub fn is_broken(&self) -> bool {
        (self.status.is_dead() && !self.may_work) || self.due
    }

    /// Whether the key counts as current only because the version of its deprecation or removal is not known exactly.
    pub fn may_be_retired(&self) -> bool {
        self.uncertain && self.status == Status::Current
    }

    /// Whether a scan reports the key: it is not current, or it may have been removed already.
    pub fn is_reported(&self) -> bool {
        self.status != Status::Current || (self.uncertain && self.deprecated.is_none())
    }

    /// The one replacement that `fix` can convert this key to.
    pub fn conversion(&self) -> Option<&Replacement> {
        match &self.replacements[..] {
            [only] if only.convertible && only.when.is_none() => Some(only),
            _ => None,
        }
    }

    /// The one key that a tool may put in this key's place.
    pub fn plain_rename(&self) -> Option<&Key> {
        match &self.replacements[..] {
            [only] if only.manual.is_none() && only.when.is_none() => only.key.as_ref(),
            _ => None,
        }
    }
}

impl ProjectView<'_> {
    /// The status of an entry's key.
    pub fn status(self, entry: &Entry) -> Status {
        let entry = entry.as_of(self.version);
        let reinstated = entry.reinstated.filter(|version| *version <= self.version);
        let is_in_force = |event: Option<Version>| event.is_some_and(|it| it <= self.version) && event >= reinstated;
        if is_in_force(entry.removed) {
            Status::Removed
        } else if entry.introduced > Some(self.version) {
            Status::Unavailable
        } else if is_in_force(entry.deprecated) {
            Status::Deprecated
        } else {
            Status::Current
        }
    }

    /// The stage of an entry's key.
    pub fn stage(self, entry: &Entry) -> Stage {
        if self.status(entry) == Status::Removed { Stage::Removed } else { entry.stage_at(self.version) }
    }

    pub(super) fn lateness(self, entry: &Entry) -> Lateness {
        let entry = &*entry.as_of(self.version);
        match entry.removal_planned.filter(|plan| *plan <= self.version && self.status(entry) == Status::Deprecated) {
            None => Lateness::NotLate,
            Some(plan) if entry.removed.is_some() || self.verified.covers(plan) => Lateness::Overdue,
            Some(_) => Lateness::Due,
        }
    }

    /// Whether an entry's key has no effect at the target, or is expected to have none.
    pub(super) fn is_broken(self, entry: &Entry) -> bool {
        self.status(entry).is_dead() || self.lateness(entry) == Lateness::Due
    }

    /// The full answer for `key`, which is `entry`'s own key or one that its wildcard matches.
    pub fn evaluate(self, entry: &Entry, key: &Key) -> Match {
        let entry = &*entry.as_of(self.version);
        let status = self.status(entry);
        let lateness = self.lateness(entry);
        let (replacements, chain) =
            if status.is_retired() { self.replacements(entry, key) } else { Default::default() };
        let is_ahead = |event: Option<Version>| event > Some(self.version);
        let mut found = Match {
            project: self.project.name.clone(),
            kind: entry.kind.clone(),
            key: key.clone(),
            pattern: (entry.key != *key).then(|| entry.key.clone()),
            version: self.version,
            stage: self.stage(entry),
            status,
            message: String::new(),
            introduced: entry.introduced,
            deprecated: entry.deprecated,
            reinstated: entry.reinstated,
            removal_planned: entry.removal_planned,
            removed: entry.removed,
            overdue: lateness == Lateness::Overdue,
            due: lateness == Lateness::Due,
            approximate: entry.approximate,
            uncertain: entry.approximate
                && (status == Status::Unavailable || is_ahead(entry.deprecated) || is_ahead(entry.removed)),
            may_work: status == Status::Removed
                && !self.stated
                && self.project.settings.assumed_version.is_some_and(|assumed| entry.removed > Some(assumed)),
            recorded_late: None,
            scoped: status.is_retired() && entry.is_scoped(),
            grace: status.is_retired().then(|| self.grace(entry)).flatten(),
            replacements,
            chain,
            replaces: self.replaced_keys(&entry.kind, key),
            exception: entry.exception.clone(),
            owner: self.owner(entry).map(str::to_owned),
            note: entry.note.clone(),
            sources: entry.sources.clone(),
        };
        found.message = found.sentence();
        found
    }

    /// The entry implied for a key that the project knows only as a successor.
    ///
    /// A successor with no `since` has no implied entry until its old key is retired: it may or may not exist earlier.
    pub fn implied_entry(self, kind: &Kind, key: &Key) -> Option<Entry> {
        let links = || self.exact_links_to(kind, key);
        let introduced = links().map(|(_, link)| link.since).min()?;
        let exists = links().any(|(old, link)| old.replaced_since(link).is_some_and(|it| it <= self.version));
        let (old, _) = links().next().filter(|_| key.wildcard().is_none() && (exists || introduced.is_some()))?;
        Some(Entry {
            introduced,
            approximate: old.approximate && !exists,
            sources: old.sources.clone(),
            ..Entry::new(key.clone(), kind.clone(), Stage::shown_by(kind, key).unwrap_or(Stage::Ga))
        })
    }
}

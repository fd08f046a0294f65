//! Deprecations that were reversed before a key was deprecated again.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Entry, Successor, Version, is_default};

/// A deprecation that was reversed, with the fields that the entry had for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct EarlierDeprecation {
    /// The first release in which the key was not to be used.
    #[serde(default, skip_serializing_if = "is_default")]
    pub deprecated: Option<Version>,
    /// The release for which removal was promised.
    #[serde(default, skip_serializing_if = "is_default")]
    pub removal_planned: Option<Version>,
    /// The first release in which the key had no effect.
    #[serde(default, skip_serializing_if = "is_default")]
    pub removed: Option<Version>,
    /// The release in which it was reversed.
    pub reinstated: Version,
    /// The versions are upper bounds: each event happened in that release or earlier.
    #[serde(default, skip_serializing_if = "is_default")]
    pub approximate: bool,
    /// What was to be used in the key's place.
    #[serde(default, skip_serializing_if = "is_default")]
    pub replaced_by: Vec<Successor>,
}

impl EarlierDeprecation {
    /// The first release in which the key was deprecated or removed.
    pub fn retired(&self) -> Option<Version> {
        self.deprecated.into_iter().chain(self.removed).min()
    }
}

impl Entry {
    /// The earlier deprecation that answers at `version` are about: the first that is not reversed by then.
    fn earlier_at(&self, version: Version) -> Option<&EarlierDeprecation> {
        self.earlier_deprecations.iter().find(|earlier| version < earlier.reinstated)
    }

    fn with_only(&self, earlier: &EarlierDeprecation) -> Self {
        Self {
            deprecated: earlier.deprecated,
            removal_planned: earlier.removal_planned,
            removed: earlier.removed,
            reinstated: Some(earlier.reinstated),
            approximate: earlier.approximate,
            replaced_by: earlier.replaced_by.clone(),
            earlier_deprecations: Vec::new(),
            ..self.clone()
        }
    }

    /// This entry with the fields of the deprecation that answers at `version` are about.
    pub fn as_of(&self, version: Version) -> Cow<'_, Self> {
        self.earlier_at(version).map_or(Cow::Borrowed(self), |earlier| Cow::Owned(self.with_only(earlier)))
    }

    /// This entry with the fields of each of its deprecations, oldest first. The last is the entry itself.
    pub fn periods(&self) -> impl Iterator<Item = Cow<'_, Self>> {
        let earlier = self.earlier_deprecations.iter().map(|earlier| Cow::Owned(self.with_only(earlier)));
        earlier.chain([Cow::Borrowed(self)])
    }

    /// The successors of the deprecation that answers at `version` are about.
    pub fn successors_at(&self, version: Version) -> &[Successor] {
        self.earlier_at(version).map_or(&self.replaced_by, |earlier| &earlier.replaced_by)
    }

    /// The successors of all its deprecations.
    pub fn successors(&self) -> impl Iterator<Item = &Successor> {
        self.earlier_deprecations.iter().flat_map(|earlier| &earlier.replaced_by).chain(&self.replaced_by)
    }

    /// The earlier deprecation that holds this very successor. An equal one may belong to another deprecation.
    pub fn earlier_with(&self, successor: &Successor) -> Option<&EarlierDeprecation> {
        let holds = |it: &&EarlierDeprecation| it.replaced_by.iter().any(|own| std::ptr::eq(own, successor));
        self.earlier_deprecations.iter().find(holds)
    }

    /// Moves a deprecation that is reversed by `version` to the earlier ones, which makes room for the next.
    pub fn archive_deprecation(&mut self, version: Version) {
        let Some(reinstated) = self.reinstated.take_if(|reinstated| *reinstated <= version) else { return };
        self.earlier_deprecations.push(EarlierDeprecation {
            deprecated: self.deprecated.take(),
            removal_planned: self.removal_planned.take(),
            removed: self.removed.take_if(|removed| *removed < reinstated),
            reinstated,
            approximate: std::mem::take(&mut self.approximate),
            replaced_by: std::mem::take(&mut self.replaced_by),
        });
    }
}

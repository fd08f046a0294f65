//! Versions in two bytes, by their order among those of one shelf.

use std::num::NonZeroU16;

use crate::model::Version;
use crate::rules::life::Life;
use crate::rules::{ProjectView, Status};

pub(in crate::rules) type Rank = NonZeroU16;

/// The versions that one shelf names, in order.
#[derive(Default)]
pub(in crate::rules) struct Ranks(Box<[Version]>);

/// A target, as one shelf counts.
#[derive(Clone, Copy)]
pub(in crate::rules) struct Moment {
    pub now: Rank,
    verified: Rank,
}

impl Ranks {
    pub(super) fn new(versions: impl Iterator<Item = Version>) -> Self {
        let mut versions: Vec<Version> = versions.collect();
        versions.sort_unstable();
        versions.dedup();
        Self(versions.into())
    }

    fn after(&self, is_passed: impl FnMut(&Version) -> bool) -> Rank {
        Rank::MIN.saturating_add(self.0.partition_point(is_passed) as u16)
    }

    /// One of the shelf's versions is at or before `version` just when its rank is at or before this.
    pub fn of(&self, version: Version) -> Rank {
        self.after(|own| *own <= version)
    }

    /// One of the shelf's versions, perhaps in another spelling.
    pub fn version(&self, rank: Rank) -> &Version {
        &self.0[usize::from(rank.get()) - 2]
    }

    pub fn moment(&self, at: ProjectView<'_>) -> Moment {
        Moment { now: self.of(at.version), verified: self.after(|own| at.verified.covers(*own)) }
    }
}

impl Moment {
    pub fn status(self, life: &Life<Rank>) -> Status {
        life.status(self.now)
    }

    /// As (overdue, due).
    pub fn lateness(self, life: &Life<Rank>) -> (bool, bool) {
        life.lateness(self.now, |plan| plan <= self.verified)
    }
}

//! What a key's events make of it at one point of its timeline.

use std::hint::select_unpredictable as select;

use super::Status;
use crate::model::{Entry, Version};

/// The events that decide a key's status. They are versions, or anything that is ordered as they are.
#[derive(Clone, Copy)]
pub(super) struct Life<V> {
    pub introduced: Option<V>,
    pub deprecated: Option<V>,
    pub reinstated: Option<V>,
    pub removal_planned: Option<V>,
    pub removed: Option<V>,
}

impl Life<Version> {
    pub fn of(entry: &Entry) -> Self {
        Self::mapped(entry, |version| version)
    }
}

// The tests do not stop early: over many entries, a wrong guess of a branch costs more than all of them.
fn reached<V: Ord + Copy>(event: Option<V>, now: V) -> bool {
    event.is_some() & (event.unwrap_or(now) <= now)
}

impl<V: Ord + Copy> Life<V> {
    pub fn mapped(entry: &Entry, to: impl Fn(Version) -> V + Copy) -> Self {
        Self {
            introduced: entry.introduced.map(to),
            deprecated: entry.deprecated.map(to),
            reinstated: entry.reinstated.map(to),
            removal_planned: entry.removal_planned.map(to),
            removed: entry.removed.map(to),
        }
    }

    /// Its removal, or else the one that is planned.
    pub fn removal(&self) -> Option<V> {
        self.removed.or(self.removal_planned)
    }

    /// Whether a deprecation or removal at `event` has happened and has not been taken back.
    fn stands(&self, event: Option<V>, now: V) -> bool {
        reached(event, now) & !(reached(self.reinstated, now) && self.reinstated > event)
    }

    pub fn status(&self, now: V) -> Status {
        let status = select(self.stands(self.deprecated, now), Status::Deprecated, Status::Current);
        let status = select(self.introduced.unwrap_or(now) > now, Status::Unavailable, status);
        select(self.stands(self.removed, now), Status::Removed, status)
    }

    /// Whether `now` has reached the planned removal of a key that is still there, as (overdue, due).
    pub fn lateness(&self, now: V, is_verified: impl FnOnce(V) -> bool) -> (bool, bool) {
        let late = (self.status(now) == Status::Deprecated) & reached(self.removal_planned, now);
        let settled = self.removed.is_some() | is_verified(self.removal_planned.unwrap_or(now));
        (late & settled, late & !settled)
    }
}

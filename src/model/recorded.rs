//! When each deprecation was first written to a server. It comes from the history, and is not part of the content.

use super::{Change, Day, Record, RecordId, Version};

/// The day on which each deprecation was first recorded. A day never changes, so old revisions share the newest.
#[derive(Clone, Default)]
pub struct RecordedDays(imbl::HashMap<(RecordId, Version), Day>);

impl RecordedDays {
    /// Notes the deprecations that a write on `day` adds.
    pub fn note(&mut self, changes: &[Change], day: Day) {
        let deprecations = |record: &Option<Record>| -> Vec<Version> {
            let periods = record.as_ref().and_then(Record::entry).into_iter().flat_map(|entry| entry.periods());
            periods.filter_map(|period| period.deprecated).collect()
        };
        for change in changes {
            let known = deprecations(&change.before);
            for version in deprecations(&change.after).into_iter().filter(|version| !known.contains(version)) {
                self.0.entry((change.id.clone(), version)).or_insert(day);
            }
        }
    }

    /// The day for an entry's deprecation in `version`, if a maintainer wrote it.
    pub fn of(&self, id: RecordId, version: Version) -> Option<Day> {
        self.0.get(&(id, version)).copied()
    }
}

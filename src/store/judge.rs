//! Checks a write's changes against the policy, and records its exception in the entries that need it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Snapshot, today};
use crate::model::{Change, Entry, Record, RecordId, Table};
use crate::rules::plan;
use crate::rules::policy::{Proposal, Violation};
use crate::rules::usage::Reports;

/// The table after `changes`, and how they break the policy today.
pub(super) fn apply_and_check(before: &Table, changes: &[Change], has_exception: bool) -> (Table, Vec<Violation>) {
    let after = plan::changed(before, changes);
    let violations = Proposal { before, after: &after, changes, date: today() }.violations(has_exception);
    (after, violations)
}

/// The table after `changes`, and every rule that they break if the write has no exception.
pub(super) fn check_strictly(snapshot: &Snapshot, reports: &Reports, changes: &[Change]) -> (Table, Vec<Violation>) {
    let before = snapshot.table();
    let (after, mut violations) = apply_and_check(before, changes, false);
    violations.extend(check_against_withdrawn(snapshot, &after, changes));
    violations.extend(Proposal { before, after: &after, changes, date: today() }.usage_violations(reports));
    (after, violations)
}

/// Compares each new entry with the last state of any withdrawn entry whose key it takes. Otherwise a key could be
/// withdrawn and added again in a stage that has no grace period.
fn check_against_withdrawn(snapshot: &Snapshot, after: &Table, changes: &[Change]) -> Vec<Violation> {
    let before = snapshot.table();
    let withdrawn_now = changes.iter().filter(|change| change.after.is_none());
    let withdrawn_now = withdrawn_now.filter_map(|change| Some((&change.id, change.before.as_ref()?.entry()?)));
    let as_edit = |(old_id, old): (&RecordId, &Arc<Entry>)| {
        let new = after.entry_for(&old_id.project, &old.kind, &old.key)?;
        let id = Some(RecordId::entry(&old_id.project, new)).filter(|id| before.record(id).is_none())?;
        Some(Change { id, before: Some(Record::Entry(old.clone())), after: Some(Record::Entry(new.clone())) })
    };
    let edits: Vec<Change> = snapshot.withdrawn().chain(withdrawn_now).filter_map(as_edit).collect();
    let violations = Proposal { before, after, changes: &edits, date: today() }.history_violations();
    let explained =
        |it: Violation| Violation { detail: format!("compared with its withdrawn entry, {}", it.detail), ..it };
    violations.into_iter().map(explained).collect()
}

fn exception_of(record: &Option<Record>) -> Option<&str> {
    record.as_ref()?.entry()?.exception.as_deref()
}

/// The change with the exception that its entry had before, so that the policy reports what it breaks.
fn with_old_exception(change: &Change) -> Change {
    let old = exception_of(&change.before);
    Change { after: change.after.as_ref().map(|record| record.with_exception(old)), ..change.clone() }
}

/// Writes `exception` into each entry that breaks a rule, so that its readers see it. Returns the changes with that
/// done, and the violations that the exception waives.
pub(super) fn record_exception(
    snapshot: &Snapshot,
    reports: &Reports,
    mut changes: Vec<Change>,
    exception: &str,
    is_revert: bool,
) -> (Vec<Change>, Vec<Violation>) {
    let excused = |record: &Record| record.with_exception(Some(exception));
    // Repeating a write must not take its exception out of the entries again.
    changes.retain(|it| exception_of(&it.after).is_some() || it.after.as_ref().map(excused) != it.before);
    // The policy skips an entry that gains an exception. That is wrong for the write's own, and for an old one that
    // a revert brings back.
    let hides_violations = |change: &Change| {
        change.before.is_some() && exception_of(&change.after).is_some_and(|own| is_revert || own == exception)
    };
    let judged = changes.iter().map(|it| if hides_violations(it) { with_old_exception(it) } else { it.clone() });
    let (after, mut waived) = check_strictly(snapshot, reports, &Vec::from_iter(judged));
    waived.retain(|violation| violation.rule.allows_exception());

    let mut records: BTreeMap<_, _> = changes.into_iter().map(|change| (change.id, change.after)).collect();
    records.extend(waived.iter().map(|it| (it.id.clone(), after.record(&it.id).as_ref().map(excused))));
    (records.into_iter().filter_map(|(id, record)| plan::set(snapshot.table(), id, record)).collect(), waived)
}

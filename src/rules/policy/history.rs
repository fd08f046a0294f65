//! The rules that compare a record before and after a write, so that earlier promises are kept.

use super::{Failure, Proposal, Rule, Violation, lifecycle, violation};
use crate::model::{Entry, Record, RecordId, Version};
use crate::rules::{GraceEnd, ProjectView, Status};

pub(super) fn check(write: &Proposal<'_>) -> Vec<Violation> {
    let mut found = Vec::new();
    for change in write.changes {
        let Some(before) = write.at(write.before, &change.id.project) else { continue };
        let new = change.after.as_ref().and_then(Record::entry);
        // A new entry must keep the promises of any wildcard that matched its key until now.
        let shadowed =
            || before.table.entry_for(&before.project.name, &new?.kind, &new?.key).filter(|it| it.retired().is_some());
        let Some(old) = change.before.as_ref().and_then(Record::entry).or_else(shadowed) else { continue };
        // An exception covers only the write that adds it.
        if new.is_some_and(|new| new.exception.is_some() && new.exception != old.exception) {
            continue;
        }
        let mut failures = history_erased(before, old, new.map(|new| &**new));
        if let Some((after, new)) = write.at(write.after, &change.id.project).zip(new) {
            failures.extend(grace_shortened(before, old, after, new));
            failures.extend(promotion_postponed(before, old, after, new));
            failures.extend(removal_brought_forward(old, new));
            failures.extend(beyond_old_exception(after, old, new));
        }
        found.extend(failures.into_iter().map(|failure| violation(&change.id, failure)));
    }
    for project in write.reconfigured_projects() {
        let Some((before, after)) = write.at(write.before, project).zip(write.at(write.after, project)) else {
            continue;
        };
        found.extend(
            enforcement_postponed(before, after).map(|failure| violation(&RecordId::settings(project), failure)),
        );
        for entry in after.project.entries().filter(|entry| entry.deprecated.is_some()) {
            let failure = grace_shortened(before, entry, after, entry)
                .filter(|_| before.project.entry(&entry.kind, &entry.key) == Some(entry));
            found.extend(failure.map(|failure| violation(&RecordId::entry(project, entry), failure)));
        }
    }
    found
}

/// The failures that an edit adds to an entry whose exception was given for something else.
fn beyond_old_exception(at: ProjectView<'_>, old: &Entry, new: &Entry) -> Vec<Failure> {
    if new.exception.is_none() {
        return Vec::new();
    }
    let covered = lifecycle::check(at, old);
    let fresh = lifecycle::check(at, new).into_iter().filter(|failure| !covered.contains(failure));
    fresh.map(|(rule, field, detail)| (rule, field, detail + "; to do it anyway, give a new exception")).collect()
}

fn history_erased(before: ProjectView<'_>, old: &Entry, new: Option<&Entry>) -> Vec<Failure> {
    let mut found = Vec::new();
    let facts = [
        ("deprecated", old.deprecated, new.and_then(|new| new.deprecated)),
        ("reinstated", old.reinstated, new.and_then(|new| new.reinstated)),
        ("removed", old.removed, new.and_then(|new| new.removed)),
    ];
    let is_out = |version| {
        before.verified.covers(version) || before.project.date_of(version).is_some_and(|day| day <= before.date)
    };
    for (field, was, now) in facts {
        // An event in a release that is not out yet may still move.
        if let Some(was) = was.filter(|was| now.is_none_or(|now| now != *was && is_out(*was))) {
            let verb = if now.is_none() { "drops" } else { "rewrites" };
            let detail = format!(
                "this {verb} the record that it was {field} in {was}; start from a fresh export, or give an exception to correct a mistake"
            );
            found.push((Rule::HistoryErased, field, detail));
        }
    }
    if let Some(new) = new.filter(|new| new.last_stage() < old.last_stage()) {
        let detail = format!(
            "this takes it from {} back to {}; give an exception to correct a mistake",
            old.last_stage(),
            new.last_stage()
        );
        found.push((Rule::StageOrder, "stage", detail));
    }
    found
}

/// The grace period depends on the stage at the deprecation, so a stage that was reached must not be moved past it.
fn promotion_postponed(before: ProjectView<'_>, old: &Entry, after: ProjectView<'_>, new: &Entry) -> Option<Failure> {
    let reached = |version: Version| old.stage_at(version.min(before.verified));
    let version = new.deprecated.into_iter().chain([after.verified]).find(|it| new.stage_at(*it) < reached(*it))?;
    let (was, now) = (reached(version), new.stage_at(version));
    let detail = format!("this takes it from {was} back to {now} at {version}; give an exception to correct a mistake");
    // A lower last stage is reported already.
    (new.last_stage() >= old.last_stage()).then_some((Rule::StageOrder, "promoted", detail))
}

fn grace_shortened(before: ProjectView<'_>, old: &Entry, after: ProjectView<'_>, new: &Entry) -> Option<Failure> {
    let is_running = |grace: &GraceEnd| {
        !grace.expired
            && before.status(old) != Status::Removed
            && old.reinstated.is_none_or(|version| version > before.version)
    };
    let (was, now) = (before.grace(old).filter(is_running)?, after.grace(new)?);
    let date = |grace: GraceEnd| grace.until_date.filter(|_| grace.timed);
    let cut = if now.until_release < was.until_release {
        format!("release {}", was.until_release?)
    } else if date(now) < date(was) || (was.timed && !now.timed) {
        date(was).map_or("its months have passed".to_owned(), |date| date.to_string())
    } else {
        return None;
    };
    let detail = format!(
        "this shortens a grace period that was promised until {cut}; keep it, for example as the entry's own `grace`"
    );
    Some((Rule::GraceShortened, "grace", detail))
}

/// An outdated file must not undo a postponement. An actual removal only has to respect the grace period.
fn removal_brought_forward(old: &Entry, new: &Entry) -> Option<Failure> {
    let plan = old.removal_planned.filter(|_| new.removed.is_none() && new.reinstated == old.reinstated)?;
    let (rule, what) = match new.removal_planned {
        Some(earlier) if earlier < plan => (Rule::GraceShortened, format!("brings it forward to {earlier}")),
        Some(_) => return None,
        None => (Rule::HistoryErased, "drops that plan".to_owned()),
    };
    let advice = "start from a fresh export, or give an exception";
    Some((rule, "removal_planned", format!("its removal is planned for {plan}, and this {what}; {advice}")))
}

/// A later `enforced_from` would let any key be removed without the grace period that the policy promises.
fn enforcement_postponed(before: ProjectView<'_>, after: ProjectView<'_>) -> Option<Failure> {
    let (was, now) = (before.project.enforced_from(), after.project.enforced_from());
    let promises = before.project.settings.policy.as_ref().is_some_and(|policy| !policy.grace.is_empty());
    let detail = format!(
        "`enforced_from: {now}` stops enforcing the grace period on earlier removals; keep it as it is, or give an exception"
    );
    (promises && now > was).then_some((Rule::GraceShortened, "policy", detail))
}

//! The rules about what a write may do to promises that are already made.

use super::{Breach, Proposal, Rule, Violation, life, violation};
use crate::model::{Entry, Record, RecordId};
use crate::rules::{At, GraceEnd, Status};

pub(super) fn judge(write: &Proposal<'_>) -> Vec<Violation> {
    let mut found = Vec::new();
    for change in write.changes {
        let (Some(old), Some(before)) =
            (change.before.as_ref().and_then(Record::entry), write.at(write.before, &change.id.project))
        else {
            continue;
        };
        let new = change.after.as_ref().and_then(Record::entry);
        // An exception excuses the write that gives it, not every later one.
        if new.is_some_and(|new| new.exception.is_some() && new.exception != old.exception) {
            continue;
        }
        let mut breaches = erased(before, old, new.map(|new| &**new));
        if let Some((after, new)) = write.at(write.after, &change.id.project).zip(new) {
            breaches.extend(shortened(before, old, after, new));
            breaches.extend(unexcused(after, old, new));
        }
        found.extend(breaches.into_iter().map(|breach| violation(&change.id, breach)));
    }
    for project in write.reframed() {
        let Some((before, after)) = write.at(write.before, project).zip(write.at(write.after, project)) else {
            continue;
        };
        for entry in after.project.entries().filter(|entry| entry.deprecated.is_some()) {
            let breach = shortened(before, entry, after, entry)
                .filter(|_| before.project.entry(&entry.kind, &entry.key) == Some(entry));
            found.extend(breach.map(|breach| violation(&RecordId::entry(project, entry), breach)));
        }
    }
    found
}

/// The breaches that an edit adds under an exception that was given for something else.
fn unexcused(at: At<'_>, old: &Entry, new: &Entry) -> Vec<Breach> {
    if new.exception.is_none() {
        return Vec::new();
    }
    let excused = life::judge(at, old);
    let fresh = life::judge(at, new).into_iter().filter(|breach| !excused.contains(breach));
    fresh.map(|(rule, field, detail)| (rule, field, detail + "; to do it anyway, give a new exception")).collect()
}

fn erased(before: At<'_>, old: &Entry, new: Option<&Entry>) -> Vec<Breach> {
    let mut found = Vec::new();
    let facts = [
        ("deprecated", old.deprecated, new.and_then(|new| new.deprecated)),
        ("reinstated", old.reinstated, new.and_then(|new| new.reinstated)),
        ("removed", old.removed, new.and_then(|new| new.removed)),
    ];
    for (field, was, now) in facts {
        // An event in a release that is not out yet may still move.
        if let Some(was) = was.filter(|was| now.is_none_or(|now| now != *was && before.verified.covers(*was))) {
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

fn shortened(before: At<'_>, old: &Entry, after: At<'_>, new: &Entry) -> Option<Breach> {
    let is_running =
        |grace: &GraceEnd| !grace.expired && before.status(old) != Status::Removed && old.reinstated.is_none();
    let (was, now) = (before.grace(old).filter(is_running)?, after.grace(new)?);
    let date = |grace: GraceEnd| grace.until_date.filter(|_| grace.timed);
    let enforced_from = after.project.enforced_from();
    let cut = if now.until_release < was.until_release {
        format!("release {}", was.until_release?)
    } else if date(now) < date(was) || (was.timed && !now.timed) {
        date(was).map_or("its months have passed".to_owned(), |date| date.to_string())
    } else if enforced_from > before.project.enforced_from()
        && Some(enforced_from) > old.deprecated
        && (was.timed || was.until_release > Some(enforced_from))
    {
        format!("its end, which `enforced_from: {enforced_from}` would stop enforcing")
    } else {
        return None;
    };
    let detail =
        format!("this cuts a grace that was promised until {cut}; keep it, for example as the entry's own `grace`");
    Some((Rule::GraceShortened, "grace", detail))
}

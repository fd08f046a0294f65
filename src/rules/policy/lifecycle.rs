//! The rules for one entry's lifecycle.

use super::{Failure, Rule};
use crate::model::{Entry, Stage, Successor, Version};
use crate::rules::ProjectView;

pub(super) fn check(at: ProjectView<'_>, entry: &Entry) -> Vec<Failure> {
    let mut found = Vec::new();
    for failure in entry.periods().flat_map(|period| check_period(at, &period)) {
        if !found.contains(&failure) {
            found.push(failure);
        }
    }
    found
}

fn check_period(at: ProjectView<'_>, entry: &Entry) -> Vec<Failure> {
    let mut found = order(entry);
    let enforced = |version: &Version| *version >= at.project.enforced_from();
    // A planned removal no longer matters once a removal or a reinstatement is recorded.
    let plan = entry.removal_planned.filter(|_| entry.removed.is_none() && entry.reinstated.is_none());
    for (field, removal) in [("removal_planned", plan), ("removed", entry.removed)] {
        if let Some(removal) = removal.filter(enforced) {
            found.extend(
                grace(at, entry, removal, field == "removed").map(|detail| (Rule::GraceTooShort, field, detail)),
            );
            found.extend(overlap(at, entry, removal).map(|detail| (Rule::NoOverlap, field, detail)));
        }
    }
    if let Some(retired) = entry.retired().filter(enforced) {
        let weaker = entry.replaced_by.iter().filter_map(|next| weaker(at, entry, next, retired));
        found.extend(weaker.map(|detail| (Rule::WeakerReplacement, "replaced_by", detail)));
    }
    if let Some(shown) = Stage::shown_by(&entry.kind, &entry.key) {
        let named = entry.events().min().as_ref().is_none_or(enforced) && entry.stage != shown;
        let promoted = entry.promoted.iter().any(|(stage, version)| enforced(version) && *stage != shown);
        if named || promoted {
            let detail = format!("its name says {shown}; keep it in that stage, and rename it to reach another");
            found.push((Rule::NameStageMismatch, "stage", detail));
        }
    }
    found
}

fn order(entry: &Entry) -> Vec<Failure> {
    let mut found = Vec::new();
    let mut refuse = |field, detail| found.push((Rule::StageOrder, field, detail));
    let mut reached = (entry.stage, entry.introduced);
    for (stage, version) in &entry.promoted {
        if *stage <= reached.0 {
            refuse(
                "promoted",
                format!(
                    "it is {} already, and stages only move forwards; promote it to a later stage than {stage}",
                    reached.0
                ),
            );
        } else if let Some(earlier) = reached.1.filter(|earlier| version < earlier) {
            refuse(
                "promoted",
                format!("it is {stage} at {version} but {} at {earlier}; stages only move forwards", reached.0),
            );
        }
        reached = (*stage, Some(*version));
    }
    let last_promotion = entry.promoted.values().max().copied();
    let pairs = [
        (("introduced", entry.introduced), ("deprecated", entry.deprecated)),
        (("introduced", entry.introduced), ("removed", entry.removed)),
        (("promoted", last_promotion), ("removed", entry.removed)),
        (("deprecated", entry.deprecated), ("removal_planned", entry.removal_planned)),
        (("deprecated", entry.deprecated), ("removed", entry.removed)),
    ];
    for ((first, early), (second, late)) in pairs {
        if let Some((early, late)) = early.zip(late).filter(|(early, late)| late < early) {
            refuse(second, format!("`{second}` ({late}) is before `{first}` ({early}); use {early} or later"));
        }
    }
    if entry.reinstated.is_some_and(|version| entry.retired().is_none_or(|retired| version <= retired)) {
        refuse("reinstated", "`reinstated` reverses a deprecation, so it must be later than `deprecated`; to deprecate it again, move the first deprecation into `earlier_deprecations`".to_owned());
    }
    found
}

/// Why a removal at this version comes too soon.
fn grace(at: ProjectView<'_>, entry: &Entry, removal: Version, is_actual: bool) -> Option<String> {
    let taken_back = entry.reinstated.is_some_and(|version| version <= removal);
    let Some(end) = at.with(removal).promise(entry).filter(|_| !taken_back) else {
        return Some(format!("it is removed in {removal} with no deprecation; deprecate it first"));
    };
    let deprecated = end.deprecated;
    let start = format!("it was deprecated {} {deprecated}", if entry.approximate { "by" } else { "in" });
    if end.is_unlisted() {
        return Some(format!(
            "removal in {removal} may be too soon: {start}, and the calendar ends before its grace period does; list the releases up to the removal, planned ones too"
        ));
    }
    let first = end.until_release.unwrap_or(deprecated);
    let is_guessed = at.with(deprecated).promise(entry).is_some_and(|it| it.until_release != end.until_release);
    let hint = if is_guessed { ", unless there are releases before the new major that the calendar lacks" } else { "" };
    let too_soon = |earliest: String| {
        let date = end.until_date.filter(|_| end.timed).map(|date| date.to_string());
        let parts: Vec<String> = end.until_release.map(|it| format!("release {it}")).into_iter().chain(date).collect();
        Some(format!(
            "removal in {removal} is too soon: {start}, so its grace period lasts until {}; the earliest allowed is {earliest}{hint}",
            parts.join(" and ")
        ))
    };
    let undated = |version| {
        Some(format!("its grace period is a length of time, and release {version} has no date; add it to the calendar"))
    };
    let until = match end.until_date.filter(|_| end.timed) {
        Some(until) => until,
        None if removal < first => return too_soon(first.to_string()),
        // A planned removal is checked again when the date is added to the calendar.
        None => return undated(deprecated).filter(|_| end.timed && is_actual),
    };
    if let Some(day) = removal.day() {
        return too_soon(until.to_string()).filter(|_| day < until);
    }
    let project = at.project;
    if removal >= first && project.dates_in(removal..).next().is_none_or(|(_, date)| date >= until) {
        let has_passed = project.dates_in(..=removal).next_back().is_some_and(|(_, date)| date >= until);
        return undated(removal).filter(|_| is_actual && !has_passed);
    }
    match project.dates_in(deprecated..).find(|(_, date)| *date >= until) {
        Some((version, _)) => too_soon(version.max(first).to_string()),
        None => too_soon(format!("the first release from {first} on that comes out on or after {until}")),
    }
}

/// The first release in which a successor exists, where the data says.
fn available_from(at: ProjectView<'_>, entry: &Entry, next: &Successor) -> Option<Version> {
    let own = next.key.as_ref().and_then(|key| at.table.entry_for(&at.project.name, entry.kind_of(next), key));
    next.since.max(own.and_then(|own| own.introduced))
}

fn overlap(at: ProjectView<'_>, entry: &Entry, removal: Version) -> Option<String> {
    let first = entry.replaced_by.iter().map(|next| available_from(at, entry, next)).min()??;
    (removal < first)
        .then(|| format!("it is removed in {removal}, before its successor exists; remove it in {first} or later"))
}

fn weaker(at: ProjectView<'_>, entry: &Entry, next: &Successor, retired: Version) -> Option<String> {
    let (key, kind) = (next.key.as_ref()?, entry.kind_of(next));
    let then = available_from(at, entry, next).map_or(retired, |version| version.max(retired));
    let own = at.table.entry_for(&at.project.name, kind, key);
    let new = own.map(|own| own.stage_at(then)).or(Stage::shown_by(kind, key)).unwrap_or(Stage::Ga);
    let old = entry.stage_at(retired);
    (new < old)
        .then(|| format!("its successor {key} is {new} at {then}, less stable than {old}; promote the successor first"))
}

//! The rules for one entry's lifecycle.

use super::earliest::Removal;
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

pub(super) fn check_period(at: ProjectView<'_>, entry: &Entry) -> Vec<Failure> {
    let mut found = order(entry);
    let enforced = |version: &Version| *version >= at.project.enforced_from();
    if let Some(removal) = Removal::of(entry).filter(|removal| enforced(&removal.version)) {
        found.extend(grace(at, entry, removal).map(|detail| (Rule::GraceTooShort, removal.field(), detail)));
        found.extend(overlap(at, entry, removal).map(|detail| (Rule::NoOverlap, removal.field(), detail)));
    }
    if let Some(retired) = entry.retired().filter(enforced) {
        let weaker = entry.replaced_by.iter().filter_map(|next| weaker(at, entry, next, retired));
        found.extend(weaker.map(|detail| (Rule::WeakerReplacement, "replaced_by", detail)));
    }
    if let Some(shown) = Stage::shown_by(&entry.kind, &entry.key) {
        let named = entry.events().min().as_ref().is_none_or(enforced) && entry.stage != shown;
        let promoted = entry.promoted.iter().any(|(stage, version)| enforced(version) && *stage != shown);
        if named || promoted {
            let detail = format!(
                "its name says {shown}, so its stage must be {shown}; to promote it, replace it with a new key"
            );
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
                format!("it is already {}, and a stage can only move forwards; choose a stage after that", reached.0),
            );
        } else if let Some(earlier) = reached.1.filter(|earlier| version < earlier) {
            refuse(
                "promoted",
                format!("it cannot become {stage} in {version}, since it only became {} in {earlier}", reached.0),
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
            refuse(second, format!("`{second}` ({late}) must not be before `{first}` ({early})"));
        }
    }
    if entry.reinstated.is_some_and(|version| entry.retired().is_none_or(|retired| version <= retired)) {
        refuse("reinstated", "`reinstated` reverses a deprecation, so it must be later than `deprecated`; to deprecate it again, move the first deprecation into `earlier_deprecations`".to_owned());
    }
    found
}

/// Why the grace period does not allow this removal, or does not allow it yet.
fn grace(at: ProjectView<'_>, entry: &Entry, removal: Removal) -> Option<String> {
    let Removal { version, is_actual } = removal;
    let is_reinstated = entry.reinstated.is_some_and(|reinstated| reinstated <= version);
    let Some(end) = at.with(version).promise(entry).filter(|_| !is_reinstated) else {
        return Some(format!("it cannot be removed in {version}, since it is not deprecated; deprecate it first"));
    };
    let deprecated = end.deprecated;
    let start = format!("it was deprecated {} {deprecated}", if entry.approximate { "by" } else { "in" });
    if end.is_unlisted() {
        return Some(format!(
            "removal in {version} may be too soon: {start}, and the calendar ends before its grace period does; list the releases up to the removal, including planned ones"
        ));
    }
    // A planned removal needs no dates yet. It is checked again when they are added to the calendar.
    let undated = |release| {
        let cause = format!("its grace period is counted in months or days, and release {release} has no date");
        is_actual.then(|| cause + "; add the date to the calendar")
    };
    if is_actual && end.timed && end.until_date.is_none() {
        return undated(deprecated);
    }
    let until = end.until_date.filter(|_| end.timed);
    let next_date = version.day().or_else(|| Some(at.project.dates_in(version..).next()?.1));
    if version < end.until_release.unwrap_or(deprecated) || next_date.zip(until).is_some_and(|(day, until)| day < until)
    {
        let ends = match (end.until_release, until) {
            (Some(release), Some(day)) => format!("release {release} or {day}, whichever is later"),
            (Some(release), None) => format!("release {release}"),
            (None, day) => day.map_or(deprecated, Version::from).to_string(),
        };
        let is_guessed = at.with(deprecated).promise(entry).is_some_and(|it| it.until_release != end.until_release);
        let hint = if is_guessed { " (if the calendar lacks releases before the new major, add them)" } else { "" };
        return Some(format!("{}: {start}, so its grace period lasts until {ends}{hint}", removal.too_soon()));
    }
    let last_date = version.day().or_else(|| Some(at.project.dates_in(..=version).next_back()?.1));
    undated(version).filter(|_| last_date < until)
}

/// The first release in which a successor exists, where the data says.
pub(super) fn available_from(at: ProjectView<'_>, entry: &Entry, next: &Successor) -> Option<Version> {
    at.available_since(entry.kind_of(next), next.key.as_ref(), next.since)
}

fn overlap(at: ProjectView<'_>, entry: &Entry, removal: Removal) -> Option<String> {
    let first = entry.replaced_by.iter().map(|next| available_from(at, entry, next)).min()??;
    (removal.version < first).then(|| format!("{}: its successor does not exist until {first}", removal.too_soon()))
}

fn weaker(at: ProjectView<'_>, entry: &Entry, next: &Successor, retired: Version) -> Option<String> {
    let (key, kind) = (next.key.as_ref()?, entry.kind_of(next));
    let then = available_from(at, entry, next).map_or(retired, |version| version.max(retired));
    let own = at.table.entry_for(&at.project.name, kind, key);
    let new = own.map(|own| own.stage_at(then)).or(Stage::shown_by(kind, key)).unwrap_or(Stage::Ga);
    let old = entry.stage_at(retired);
    (new < old)
        .then(|| format!("it is {old}, but its successor {key} is only {new} in {then}; promote the successor first"))
}

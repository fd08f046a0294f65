//! A catalog that follows random writes gives what a walk over the entries gives.

use std::collections::BTreeSet;

use keygrace::model::{Change, Entry, Key, Kind, Record, Stage, Table, Version};
use keygrace::rules::DeadlineKind::{GraceEnds, RemovalOverdue, RemovalPlanned};
use keygrace::rules::{Catalog, Deadline, EntryFilter, Match, Name, ProjectView, Status, plan};
use proptest::prelude::*;
use proptest::{collection, option, sample};
use serde_json::{Value, json};

use crate::support::seeded;

/// Enough keys for several shelves, and few enough that writes meet.
fn keys() -> impl Strategy<Value = String> {
    prop_oneof![
        200 => (0..30, 0..20).prop_map(|(domain, name)| format!("d{domain}.test/Name{name}")),
        3 => (0..30).prop_map(|domain| format!("d{domain}*")),
        1 => (0..20).prop_map(|name| format!("*/Name{name}")),
    ]
}

fn versions() -> impl Strategy<Value = String> {
    (0..9, sample::select(&["", "", ".0", ".1"])).prop_map(|(minor, patch)| format!("1.{minor}{patch}"))
}

/// Stored data is not judged again, so the events come in any order.
fn records(entries_for_each_release: u32) -> impl Strategy<Value = Record> {
    let kinds = || sample::select(&["label", "taint"]);
    let link = (keys(), option::weighted(0.1, kinds()), option::weighted(0.8, versions()));
    let events = collection::vec(option::of(versions()), 6);
    let entry = (keys(), kinds(), events, collection::vec(link, 0..3)).prop_map(|(key, kind, at, links)| {
        let links: Vec<_> = links.iter().map(|it| json!({"key": it.0, "kind": it.1, "since": it.2})).collect();
        let promoted = at[5].as_ref().map_or(json!({}), |version| json!({"ga": version}));
        json!({"entry": {"key": key, "kind": kind, "stage": "beta", "introduced": at[0], "deprecated": at[1],
            "reinstated": at[2], "removal_planned": at[3], "removed": at[4], "promoted": promoted, "replaced_by": links}})
    });
    let release = (versions(), option::of(2020..2030)).prop_map(
        |(version, year)| json!({"release": {"version": version, "date": year.map(|it| format!("{it}-01-01"))}}),
    );
    let settings = (0..3, 0..3).prop_map(|(releases, years)| {
        json!({"settings": {"policy": {"grace": {"beta": {"releases": releases, "months": 12 * years}}}}})
    });
    prop_oneof![entries_for_each_release => entry, 1 => release, 1 => settings]
        .prop_map(|it: Value| serde_json::from_value(it).unwrap())
}

/// A write: records to put, and which of the entries that are there to withdraw.
fn writes() -> impl Strategy<Value = (Vec<Record>, Vec<sample::Index>)> {
    let size = || prop_oneof![4 => 0..4_usize, 1 => 200..500_usize];
    let mixed = (size(), size()).prop_flat_map(|(new, gone)| {
        (collection::vec(records(20), new), collection::vec(any::<sample::Index>(), gone))
    });
    prop_oneof![3 => mixed, 1 => (collection::vec(records(0), 1..3), Just(Vec::new()))]
}

fn write(table: &mut Table, (records, withdrawn): (Vec<Record>, Vec<sample::Index>)) -> Vec<Change> {
    let project = "p".parse().unwrap();
    let old: Vec<Record> = table.projects().flat_map(|it| it.entries().cloned().map(Record::Entry)).collect();
    let withdrawn = withdrawn.iter().filter(|_| !old.is_empty()).map(|index| (index.get(&old).id(&project), None));
    let mut changes = Vec::new();
    for (id, record) in withdrawn.chain(records.into_iter().map(|it| (it.id(&project), Some(it)))) {
        changes.extend(plan::set(table, id.clone(), record.clone()));
        table.set(&id, record);
    }
    changes
}

fn ids<'c>(names: impl IntoIterator<Item = &'c Name>) -> Vec<(&'c Key, &'c Kind)> {
    names.into_iter().map(|name| (&name.key, &name.kind)).collect()
}

/// Every entry's name, and every exact successor.
fn names(at: ProjectView<'_>) -> BTreeSet<(&Key, &Kind)> {
    let all = at.project.entries().flat_map(|entry| entry.names().enumerate());
    all.filter(|(place, (_, key))| *place == 0 || key.wildcard().is_none())
        .map(|(_, (kind, key))| (key, kind))
        .collect()
}

fn assert_listing(catalog: &Catalog, at: ProjectView<'_>) {
    let passing = |test: &dyn Fn(&Entry) -> bool| {
        at.project.entries().filter(|entry| test(entry)).map(|entry| (&entry.key, &entry.kind)).collect::<Vec<_>>()
    };
    let counts = catalog.counts(at);
    let statuses = [Status::Current, Status::Deprecated, Status::Removed, Status::Unavailable];
    for (status, count) in
        statuses.into_iter().zip([counts.current, counts.deprecated, counts.removed, counts.unavailable])
    {
        let expected = passing(&|entry| at.status(entry) == status);
        assert_eq!(count, expected.len());
        assert_eq!(ids(catalog.entries(at, &EntryFilter { status: Some(status), ..Default::default() })), expected);
    }
    let filter =
        EntryFilter { text: Some("T/nAME1".into()), kind: "taint".parse().ok(), stage: Some(Stage::Ga), status: None };
    let has_text = |entry: &Entry| entry.names().any(|(_, key)| key.contains("t/Name1"));
    let expected = passing(&|entry| has_text(entry) && entry.kind.as_str() == "taint" && at.stage(entry) == Stage::Ga);
    assert_eq!(ids(catalog.entries(at, &filter)), expected);

    let expected = names(at).into_iter().filter(|(key, _)| key.contains("e1") && key.contains("2."));
    assert_eq!(ids(catalog.containing("E1 2.").map(|(_, name)| name)), expected.collect::<Vec<_>>());
}

fn assert_crossing(catalog: &Catalog, at: ProjectView<'_>, from: Version, to: Version) {
    let mut lists = [Vec::new(), Vec::new(), Vec::new()];
    for (key, kind) in names(at) {
        let stated = at.table.entry_for(&at.project.name, kind, key).map(|entry| Entry::clone(entry));
        let Some(entry) = stated.or_else(|| at.with(to).implied(kind, key)).filter(|it| it.key == *key) else {
            continue;
        };
        let is_gone = |it: &Match| it.status == Status::Removed || it.due;
        let [old, new] = [from, to].map(|version| brief_standing(at.with(version), &entry));
        let list = match (old.status, new.status) {
            (before, _) if is_gone(&new) && !is_gone(&old) && before != Status::Unavailable => 0,
            (Status::Current | Status::Unavailable, Status::Deprecated) => 1,
            (Status::Unavailable | Status::Removed, Status::Current) => 2,
            _ => continue,
        };
        lists[list].push((key, kind));
    }
    let found = catalog.crossing(at, from, to).unwrap();
    assert_eq!([found.removed, found.deprecated, found.introduced].map(ids), lists);
}

/// Without the chains, which in random data are long.
fn brief_standing(at: ProjectView<'_>, entry: &Entry) -> Match {
    let alone = Entry { key: "alone".parse().unwrap(), replaced_by: Vec::new(), ..entry.clone() };
    ProjectView { table: &Table::default(), ..at }.standing(&alone, &alone.key)
}

fn assert_deadlines(catalog: &Catalog, at: ProjectView<'_>) {
    let mut expected = Vec::new();
    for entry in at.project.entries() {
        let (found, Some(grace)) = (brief_standing(at, entry), at.grace(entry)) else { continue };
        if found.status == Status::Removed || (found.status == Status::Current && entry.reinstated.is_some()) {
            continue;
        }
        let mut add = |event, release: Option<Version>, wait: Option<_>| {
            let day = release.and_then(|it| at.project.date_of(it));
            let (project, kind, key) = (at.project.name.clone(), entry.kind.clone(), entry.key.clone());
            let date = day.max(wait.filter(|wait| day.is_some() || *wait > at.date));
            expected.push(Deadline { event, project, kind, key, release, date });
        };
        if !grace.expired && (grace.timed || grace.until_release != entry.deprecated) {
            add(GraceEnds, grace.until_release, grace.until_date.filter(|_| grace.timed));
        }
        if let Some(removal) = entry.removed.or(entry.removal_planned) {
            add(
                if found.overdue && entry.removed.is_none() { RemovalOverdue } else { RemovalPlanned },
                Some(removal),
                None,
            );
        }
    }
    expected.sort_by_key(|it| (it.date.is_none(), it.date, it.release, it.event));
    // As JSON, since each release must keep its spelling.
    assert_eq!(json!(catalog.deadlines(&[at])), json!(expected));

    let (overdue, ahead): (Vec<_>, Vec<_>) = expected.into_iter().partition(|it| it.event == RemovalOverdue);
    let agenda = catalog.agenda(&[at], 0..2, 9..14);
    assert_eq!((agenda.overdue.total, agenda.ahead.total), (overdue.len(), ahead.len()));
    assert_eq!(agenda.overdue.deadlines, Vec::from_iter(overdue.into_iter().take(2)));
    assert_eq!(agenda.ahead.deadlines, Vec::from_iter(ahead.into_iter().skip(9).take(5)));
}

fn assert_spellings(table: &Table, known: &BTreeSet<(&Key, &Kind)>) {
    for key in (0..30).map(|number| format!("d{number}.test/Name{}", number % 20)) {
        let expected = BTreeSet::from_iter(known.iter().map(|it| it.0).filter(|it| it.as_str() == key));
        assert_eq!(BTreeSet::from_iter(table.spelt_like(&key.replace(['.', '/'], "_").to_lowercase())), expected);
        assert!(expected.iter().all(|it| table.similar(&key.replace("test", "tesst"), 1) == [(*it).clone()]), "{key}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 50, ..seeded(8) })]

    #[test]
    fn every_question_has_the_same_answer_as_from_the_entries(
        steps in collection::vec((writes(), versions(), versions()), 16),
    ) {
        let (mut table, mut catalog) = (Table::default(), Catalog::default());
        for (records, a, b) in steps {
            let changes = write(&mut table, records);
            catalog.update(&table, &changes);
            table.sort_keys();
            let Some(project) = table.projects().next() else { continue };
            let [a, b]: [Version; 2] = [a, b].map(|version| version.parse().unwrap());
            let at = ProjectView::verified(&table, project, "2025-06-01".parse().unwrap()).with(a);
            assert_listing(&catalog, at);
            assert_crossing(&catalog, at, a.min(b), a.max(b));
            assert_deadlines(&catalog, at);
            assert_spellings(&table, &names(at));
            assert_eq!(project.last_event(), project.entries().flat_map(|entry| entry.events()).max());
        }
    }
}

//! Versions, graces and the file format, on seeded random values.

use keygrace::formats::{ProjectFiles, Source, to_yaml};
use keygrace::model::{Day, ProjectDocument, Record, Table, Version};
use keygrace::rules::policy::{Proposal, Rule};
use keygrace::rules::{ProjectView, plan};
use proptest::prelude::*;
use serde_json::json;

use crate::support::seeded;

fn version(text: &str) -> Version {
    text.parse().unwrap()
}

fn read(text: &str) -> Vec<ProjectDocument> {
    ProjectFiles::read(&[Source::new("file", text.as_bytes())])
        .checked()
        .unwrap_or_else(|it| panic!("{it}\n{text}"))
        .projects
}

/// Calendar months, worked out without the library that the product uses.
fn months_later((year, month, day): (i16, i8, i8), months: i16) -> Day {
    let count = year * 12 + i16::from(month) - 1 + months;
    (1..=day).rev().find_map(|day| Day::new(count / 12, (count % 12 + 1) as i8, day)).unwrap()
}

fn days() -> impl Strategy<Value = (i16, i8, i8)> {
    (2015..2040_i16, 1..=12_i8, prop_oneof![1..=31_i8, 28..=31_i8])
        .prop_filter("a real day", |it| Day::new(it.0, it.1, it.2).is_some())
}

/// A project whose release 1.N comes `gap` months after 1.N-1, with one key deprecated in 1.2.
fn project(
    start: (i16, i8, i8),
    gap: i16,
    (releases, months): (i16, i16),
    removed: Option<i16>,
) -> Vec<ProjectDocument> {
    let calendar = (0..30).map(|n| json!({"version": format!("1.{n}"), "date": months_later(start, (n - 2) * gap)}));
    let entry = json!({"key": "a", "kind": "label", "stage": "ga", "deprecated": "1.2", "removed": removed.map(|n| format!("1.{n}"))});
    let policy = json!({"grace": {"ga": {"releases": releases, "months": months}}});
    read(
        &json!({"project": "p", "policy": policy, "releases": calendar.collect::<Vec<_>>(), "entries": [entry]})
            .to_string(),
    )
}

/// Text that YAML could take for something else.
fn awkward_text() -> impl Strategy<Value = String> {
    let words =
        ["null", "~", "yes", "No", "1.10", "0x1F", "<<", "---", "- a", "a: b", "a #b", "*a", "&a", "!a", "|", "'", "%"];
    prop_oneof![
        proptest::sample::select(words.to_vec()).prop_map(str::to_owned),
        r#"[a\x00\x07\x1b\x7f\u{80}\u{85}\u{a0}\u{2028}\u{2029}\u{feff}\u{fffe}\u{ffff}é😀 \t\r\n"'\\:#{}\[\],-]{1,8}"#,
        r#"[a\u{a0}\u{2028}\u{feff}é \t\r\n"'\\:#{}\[\]?.,-]{1,6}"#,
        "[a \n]{100,200}",
        "a{1100}",
    ]
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn versions_are_ordered_by_their_numbers_whatever_their_prefix_and_suffix(
        a in (0..3_u32, 0..120_u32, 0..12_u32),
        b in (0..3_u32, 0..120_u32, 0..12_u32),
        prefix in "[vV]?",
        suffix in r"(|\+|-eks-c417bb3|-gke\.100|\+k3s1|-rc\.1\+build)",
    ) {
        let plain = |(major, minor, patch)| format!("{major}.{minor}.{patch}");
        let dressed = version(&format!("{prefix}{}{suffix}", plain(a)));
        prop_assert_eq!(dressed.cmp(&version(&plain(b))), a.cmp(&b));
        prop_assert_eq!(dressed.to_string(), plain(a));
        prop_assert_eq!(version(&format!("{}.{}", a.0, a.1)), version(&plain((a.0, a.1, 0))));
    }

    #[test]
    fn any_text_that_reads_as_a_version_prints_as_the_same_version(text in r"v?[0-9]{1,4}[.-][0-9]{1,2}[0-9x.+ é-]{0,5}") {
        if let Ok(read) = text.parse::<Version>() {
            prop_assert_eq!(version(&read.to_string()), read);
        }
    }

    #[test]
    fn a_grace_expires_when_both_its_releases_and_its_months_have_passed(
        start in days(), grace in (0..6_i16, 0..25_i16), minor in 2..10_i16, elapsed in 0..30_i16,
    ) {
        let table = Table::of(&project(start, 3, grace, None));
        let (project, today) = (table.projects().next().unwrap(), months_later(start, elapsed));
        let at = ProjectView::verified(&table, project, today).with(version(&format!("1.{minor}")));
        let end = at.grace(project.entries().next().unwrap()).unwrap();
        prop_assert_eq!(end.until_release, Some(version(&format!("1.{}", 2 + grace.0))));
        prop_assert_eq!(end.until_date, Some(months_later(start, grace.1)));
        prop_assert_eq!(end.expired, minor >= 2 + grace.0 && elapsed >= grace.1);
    }

    #[test]
    fn a_removal_is_refused_until_the_very_release_that_the_refusal_names(
        start in days(), gap in 1..7_i16, grace in (0..6_i16, 0..25_i16), removed in 2..12_i16,
    ) {
        let (before, date) = (&Table::default(), months_later(start, 0));
        let changes = &plan::apply(before, &project(start, gap, grace, Some(removed)), false);
        let found = Proposal { before, after: &plan::changed(before, changes), changes, date }.violations(false);
        let earliest = 2 + grace.0.max((grace.1 + gap - 1) / gap);
        prop_assert_eq!(found.len(), usize::from(removed < earliest));
        for violation in found {
            prop_assert_eq!(violation.rule, Rule::GraceTooShort);
            prop_assert!(violation.detail.ends_with(&format!("is 1.{earliest}")), "{}", violation.detail);
        }
    }

    #[test]
    fn any_text_that_is_accepted_survives_an_export_as_yaml_or_json(text in awkward_text()) {
        let settings = json!({"settings": {"title": text}});
        let release = json!({"release": {"version": "1.10", "components": {&text: "1.10"}}});
        let entry = json!({"entry": {"key": "a", "kind": "null", "stage": "ga", "note": text, "applies_to": [text]}});
        let key = json!({"entry": {"key": text, "kind": "label", "stage": "ga"}});
        // No reader takes `<<` as a component's name, so it cannot be stored.
        let records = [settings, entry, key].into_iter().chain((text != "<<").then_some(release));
        for record in records.filter_map(|it| serde_json::from_value::<Record>(it).ok()) {
            let (before, project) = (&Table::default(), "p".parse().unwrap());
            let changes = plan::set(before, record.id(&project), Some(record)).into_iter().collect::<Vec<_>>();
            let (after, date) = (&plan::changed(before, &changes), "2026-01-01".parse().unwrap());
            if (Proposal { before, after, changes: &changes, date }).violations(false).is_empty() {
                let table = after.document(1);
                for exported in [to_yaml(&table), json!(table).to_string(), format!("{:#}", json!(table))] {
                    prop_assert_eq!(&read(&exported), &table.projects, "{}", exported);
                }
            }
        }
    }
}

#[test]
fn text_that_names_no_one_release_is_not_a_version() {
    for text in [
        "",
        "1-2",
        "v1beta1",
        "banana",
        "latest",
        "1.",
        "1.2.3.4",
        "1.29-1.30",
        "1.29 1.30",
        "1.29,1.30",
        ">=1.29",
        "2026-02-30",
    ] {
        assert!(text.parse::<Version>().is_err(), "{text}");
    }
    assert!(version("1.10") > version("1.9") && version("1.27+") == version("1.27"));
}

//! Answers about all of a project's entries: filters, counts, search, upgrades and deadlines.

use serde_json::json;

use crate::support::{Maintainer, column};

/// One entry for each way in which a key can fare between 1.2 and 1.5. The data is verified through 1.4.
const PROJECT: &str = "
project: acme
verified_through: 1.4
policy: {enforced_from: 9.0, grace: {beta: {releases: 2, months: 12}}}
releases: [{version: 1.2, date: 2025-01-01}, {version: 1.3, date: 2025-04-01}, {version: 1.4, date: 2025-07-01}]
entries:
  - {key: back, kind: label, stage: alpha, deprecated: 1.1, removed: 1.2, reinstated: 1.4}
  - {key: brief, kind: label, stage: alpha, introduced: 1.3, deprecated: 1.3, removed: 1.4}
  - {key: due, kind: label, stage: alpha, deprecated: 1.1, removal_planned: 1.5.0}
  - {key: gone, kind: taint, stage: alpha, deprecated: 1.1, removed: 1.3, replaced_by: [{key: Heir, since: 1.3}]}
  - {key: late, kind: label, stage: alpha, deprecated: 1.1, removal_planned: 1.3}
  - {key: new, kind: label, stage: beta, introduced: 1.5}
  - {key: old, kind: label, stage: beta, deprecated: 1.3, replaced_by: [{key: w/x, since: 1.3}]}
  - {key: older, kind: taint, stage: beta, deprecated: 1.2, replaced_by: [{key: Heir, since: 1.4}]}
  - {key: risen, kind: label, stage: beta, promoted: {ga: 1.4}}
  - {key: w/*, kind: label, stage: ga}
";

#[test]
fn entries_are_filtered_and_counted_at_the_target() {
    let it = Maintainer::holding(PROJECT);
    for (query, expected) in [
        ("status=current", &["back", "risen", "w/*"][..]),
        ("status=unavailable", &["new"]),
        ("stage=removed&version=1.3", &["back", "gone"]),
        ("stage=ga", &["risen", "w/*"]),
        ("stage=ga&version=1.3", &["w/*"]),
        ("q=hEIR&status=deprecated&kind=taint", &["older"]),
    ] {
        let answer = it.get(&format!("/v1/projects/acme/entries?{query}")).is(200).json();
        let keys: Vec<_> = answer["entries"].as_array().unwrap().iter().map(|it| &it["entry"]["key"]).collect();
        assert_eq!(json!(keys), json!(expected), "{query}");
    }
    it.get("/v1/projects/acme").has(json!({"counts": {"current": 3, "deprecated": 4, "removed": 2, "unavailable": 1}}));
}

#[test]
fn an_upgrade_lists_each_key_whose_status_changes_once() {
    let it = Maintainer::holding(PROJECT);
    let lists = |span: &str| {
        let answer = it.get(&format!("/v1/projects/acme/upgrade?{span}")).is(200).json();
        ["removed", "deprecated", "introduced"].map(|list| column(&answer[list], "key").join(" "))
    };
    // `brief` came and went in between, and `w/x` has been covered by its wildcard all along.
    assert_eq!(lists("from=1.2&to=1.5"), ["due gone", "old", "Heir back new"]);
    // `Heir` has existed since 1.3, although one of its old keys moves to it only now.
    assert_eq!(lists("from=1.3&to=1.4"), ["brief", "", "back"]);
}

#[test]
fn deadlines_are_ordered_by_date_and_then_by_release() {
    let answer = Maintainer::holding(PROJECT).get("/v1/deadlines?date=2025-08-01").is(200);
    answer.has(json!({"deadlines": [
        {"key": "late", "event": "removal_overdue", "release": "1.3", "date": "2025-04-01"},
        {"key": "older", "event": "grace_ends", "release": "1.4", "date": "2026-01-01"},
        {"key": "old", "event": "grace_ends", "release": "1.5", "date": "2026-04-01"},
        {"key": "due", "event": "removal_planned", "release": "1.5.0", "date": null},
    ]}));
}

#[test]
fn suggestions_and_the_default_target_follow_each_write() {
    let it = Maintainer::holding("{project: acme, entries: [{key: acme.test/rack, kind: label, stage: ga}]}");
    let expect = |suggestions: &[&str], target: &str| {
        it.get("/v1/lookup?key=acme.test/rakc").has(json!({"suggestions": suggestions}));
        it.get("/v1/projects/acme").has(json!({"verified_through": target}));
    };
    expect(&["acme.test/rack"], "0.0");
    it.set(&["key: acme.test/rakcs, kind: label, stage: ga, introduced: 1.7"]).is(200);
    expect(&["acme.test/rack", "acme.test/rakcs"], "1.7");
    it.call("DELETE", "/v1/projects/acme/entries/label/acme.test/rakcs", "").is(200);
    expect(&["acme.test/rack"], "0.0");
}

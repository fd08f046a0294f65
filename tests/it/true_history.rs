//! Answers say no more than the history knows.

use serde_json::json;

use crate::support::{Folder, Maintainer, assert_has};

const RACK: &str = "kind: label, key: acme.test/rack";

fn deprecated_twice() -> Maintainer {
    let it = Maintainer::of_acme();
    let first = "to: deprecated, at: 1.9, removal_planned: 1.12, replaced_by: [{key: acme.test/shelf}]";
    for step in [first, "to: reinstated, at: 1.10", "to: deprecated, at: 1.12, replaced_by: [{key: acme.test/row}]"] {
        it.step(&format!("{RACK}, {step}")).is(200);
    }
    it
}

#[test]
fn a_second_deprecation_needs_no_exception_and_each_version_keeps_its_answer() {
    let it = deprecated_twice().restart("--no-bundled");
    for (version, expected) in [
        ("1.8", json!({"status": "current", "message": "current, will be deprecated in 1.9"})),
        (
            "1.9",
            json!({"status": "deprecated", "replacements": [{"key": "acme.test/shelf"}], "grace": {"until_release": "1.11"}}),
        ),
        ("1.11", json!({"status": "current", "message": "current, will be deprecated in 1.12"})),
        (
            "1.12",
            json!({"deprecated": "1.12", "replacements": [{"key": "acme.test/row"}], "due": false, "exception": null}),
        ),
    ] {
        assert_has(&it.standing(&format!("acme.test/rack&version={version}")), expected);
    }
    let rows = it.get("/v1/renames?target=acme@1.9").json()["renames"].take();
    let row = rows.as_array().unwrap().iter().find(|row| row["from"] == "acme.test/rack").unwrap();
    assert_has(row, json!({"to": "acme.test/shelf", "deprecated": "1.9"}));
    assert_eq!(it.standing("acme.test/shelf&version=1.9")["replaces"], json!(["acme.test/rack"]));
    assert_eq!(it.standing("acme.test/shelf&version=1.12")["replaces"], json!([]));
    it.get("/projects/acme/entries/label/acme.test/rack").is(200).says("Reinstated");
    it.step(&format!("{RACK}, to: removed, at: 1.13")).breaks(&["grace-too-short"]);
}

#[test]
fn a_file_adds_a_second_deprecation_by_keeping_the_first() {
    let it = Maintainer::of_acme();
    let rack = |fields: &str| it.set(&[&format!("{RACK}, stage: beta, introduced: 1.8, {fields}")]);
    rack("deprecated: 1.9, reinstated: 1.10").is(200);
    rack("deprecated: 1.12").is(422).says("earlier_deprecations");
    rack("deprecated: 1.12, earlier_deprecations: [{deprecated: 1.8, reinstated: 1.10}]")
        .is(422)
        .says("history-erased");
    rack("deprecated: 1.12, earlier_deprecations: [{deprecated: 1.9, reinstated: 1.13}]").is(422).says("invalid");
    rack("deprecated: 1.12, earlier_deprecations: [{deprecated: 1.9, reinstated: 1.10}]").is(200);
    rack("deprecated: 1.12").is(422).says("history-erased");
    it.folder.write("export.yaml", it.run("export --project acme").out);
    it.run("apply export.yaml").exits(0).says("No changes");
}

#[test]
fn renames_back_and_forth_are_a_cycle_only_where_they_overlap() {
    let file = |back: &str| {
        format!(
            "project: acme\nentries:
  - {{key: A, kind: env, stage: ga, deprecated: 1.6, replaced_by: [{{key: B}}],
      earlier_deprecations: [{{deprecated: 1.2, reinstated: 1.4, replaced_by: [{{key: B}}]}}]}}
  - {{key: B, kind: env, stage: ga, deprecated: {back}, reinstated: 1.6, replaced_by: [{{key: A}}]}}"
        )
    };
    let folder = Folder::new();
    folder.write("a.yaml", file("1.3")).run("lint a.yaml").exits(1).says("the renames form a loop at 1.3");
    folder.write("a.yaml", file("1.4")).run("lint a.yaml").exits(0);
    for (key, version, advice) in [("A", "1.3", "use B"), ("B", "1.5", "use A"), ("A", "1.6", "use B")] {
        folder.run(&format!("lookup {key} --data a.yaml -t acme@{version}")).says(advice);
    }
}

#[test]
fn an_approximate_version_makes_no_claim_about_earlier_ones_or_about_the_grace() {
    let it = Maintainer::of_acme();
    it.set(&["key: old, kind: label, stage: beta, deprecated: 1.11, approximate: true"]).is(200);
    assert_has(&it.standing("old&version=1.9"), json!({"status": "current", "uncertain": true}));
    it.run("lookup old -t acme@1.9").exits(0).says("  possibly deprecated (the exact version is not known)");
    it.post("/v1/check?target=acme@1.9&enforce=true", "old\n").is(200).says("old is possibly deprecated");
    it.get("/projects/acme?version=1.9").says("possibly deprecated");

    let unknown = json!({"until_release": null, "until_date": null, "expired": false, "caveat": "approximate"});
    assert_has(&it.standing("old&version=1.12"), json!({"uncertain": null, "grace": unknown}));
    it.run("lookup old -t acme@1.12").says("it may be over already");
    assert!(!it.get("/v1/deadlines?date=2025-08-01").is(200).text.contains("\"old\""));
    // Being vague is no way round the policy: a removal waits for the latest day on which the grace can end.
    it.step("kind: label, key: old, to: removed, at: 1.12").breaks(&["grace-too-short"]).says("deprecated by 1.11");
}

#[test]
fn a_scan_notes_a_key_that_may_be_removed_already_and_fix_leaves_it() {
    let folder = Folder::new();
    let entry = "key: acme.test/old, kind: label, stage: alpha, removed: 1.11, approximate: true";
    let file = format!("{{project: acme, entries: [{{{entry}, replaced_by: [{{key: acme.test/new}}]}}]}}");
    let pod = "kind: Pod\nspec:\n  nodeSelector:\n    acme.test/old: a\n";
    folder.write("acme.yaml", file).write("pod.yaml", pod);
    let scan = folder.run("scan pod.yaml --data acme.yaml -t acme@1.9 --fail-on deprecated").exits(0);
    scan.says("possibly removed").says("it may have been removed already").says("0 warnings, 1 note");
    folder.run("fix pod.yaml --data acme.yaml -t acme@1.9").exits(0);
    assert_eq!(folder.read("pod.yaml"), pod);
    folder.run("scan pod.yaml --data acme.yaml -t acme@1.11").exits(1);
    // A key that is yet to be deprecated is not gone.
    folder.write("acme.yaml", format!("{{project: acme, entries: [{{{entry}, deprecated: 1.10}}]}}"));
    folder.run("scan pod.yaml --data acme.yaml -t acme@1.9").exits(0).says("0 notes");
}

#[test]
fn an_entry_takes_its_new_exception_although_the_write_repeats_the_old_one() {
    let it = Maintainer::of_acme();
    let entry = "key: old, kind: label, stage: beta, deprecated: 1.9, removed: 1.10";
    let apply = |more: &str| it.apply("exception=first", format!("{{project: acme, entries: [{{{entry}{more}}}]}}"));
    apply("").is(200);
    let revision = it.revision();
    apply("").is(200);
    assert_eq!(it.revision(), revision);
    apply(", exception: second").is(200);
    assert_has(&it.standing("old"), json!({"exception": "second"}));
}

#[test]
fn a_grace_is_not_shown_as_running_past_the_removal() {
    let it = Maintainer::of_acme();
    it.set(&["key: old, kind: label, stage: beta, deprecated: 1.9, removed: 1.10, exception: It leaks"]).is(200);
    let cut = json!({"until_release": "1.10", "until_date": "2025-05-31", "caveat": "cut_by_removal"});
    for (version, expired) in [("1.9", false), ("1.10", true)] {
        let grace = &it.standing(&format!("old&version={version}"))["grace"];
        assert_has(grace, cut.clone());
        assert_eq!(grace["expired"], expired);
    }
    it.run("lookup old -t acme@1.9").says("its grace period lasts until its removal in 1.10");
}

#[test]
fn a_grace_that_waits_for_an_undated_release_ends_not_before_its_date() {
    let it = Maintainer::of_acme();
    it.step(&format!("{RACK}, to: deprecated, at: 1.12")).is(200);
    it.run("lookup acme.test/rack --date 2025-11-01")
        .says("release 1.14, which has no date yet, and at least until 2026-04-30");
    it.run("deadlines --date 2025-11-01").says("Not before 2026-04-30: Grace ends (acme 1.14)");
    it.get("/deadlines?date=2025-11-01").says("not before 2026-04-30");
    it.apply("", "{project: acme, releases: [{version: 1.14, date: 2026-06-30}]}").is(200);
    it.run("lookup acme.test/rack --date 2025-11-01").says("release 1.14 or 2026-04-30, whichever is later");
}

#[test]
fn a_deprecation_that_was_recorded_after_its_release_says_when() {
    let it = Maintainer::of_acme();
    it.step(&format!("{RACK}, to: deprecated, at: 1.9")).is(200);
    it.apply("", "{project: acme, releases: [{version: 1.13, date: 2999-01-31}]}").is(200);
    it.set(&["key: ahead, kind: label, stage: beta, deprecated: 1.13"]).is(200);
    let it = it.restart("--no-bundled");
    let day = it.get("/v1/revisions/2").json()["time"].as_str().unwrap()[..10].to_owned();
    assert_eq!(it.standing("acme.test/rack")["recorded_late"], day);
    assert_eq!(it.standing("acme.test/rack&revision=2")["recorded_late"], day);
    assert_eq!(it.standing("acme.test/rack&revision=1")["recorded_late"], json!(null));
    assert_eq!(it.standing("ahead&version=1.13")["recorded_late"], json!(null));
    let sentence = format!("deprecation was recorded on {day}, after 1.9 came out");
    it.get("/projects/acme/entries/label/acme.test/rack").says(&sentence);
    it.run("lookup acme.test/rack").says(&sentence);
}

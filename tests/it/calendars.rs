//! Grace periods count a project's real releases.

use serde_json::{Value, json};

use crate::support::{Folder, Maintainer, Run, assert_has};

/// A project with a grace for `ga`, releases separated by spaces, and the entry `SHOP_OLD` with these fields.
fn project(grace: &str, releases: &str, fields: &str) -> String {
    let releases: Vec<String> = releases.split_whitespace().map(|it| format!("{{version: {it}}}")).collect();
    format!(
        "project: acme\npolicy: {{grace: {{ga: {{{grace}}}}}}}\nreleases: [{}]\nentries: [{{key: SHOP_OLD, kind: env, stage: ga, {fields}}}]\n",
        releases.join(", ")
    )
}

fn run(file: &str, line: &str) -> Run {
    Folder::new().write("acme.yaml", file).run(line)
}

fn lint(file: &str) -> Run {
    run(file, "lint acme.yaml")
}

fn grace(file: &str, target: &str) -> Value {
    run(file, &format!("lookup SHOP_OLD --data acme.yaml -t acme@{target} --format json")).json()["matches"][0]["grace"]
        .take()
}

#[test]
fn calendar_versions_count_the_listed_releases_and_not_their_patches() {
    let releases = "24.10 25.04 25.04.1 25.10 26.04 26.10";
    let removed_in =
        |version: &str| lint(&project("releases: 3", releases, &format!("deprecated: 25.04, removed: {version}")));
    removed_in("25.10").exits(1).says("grace-too-short").says("the earliest allowed is 26.10");
    removed_in("26.04").exits(1);
    removed_in("26.10").exits(0);
}

#[test]
fn a_removal_or_its_plan_is_refused_while_the_calendar_is_too_short_to_tell() {
    for removal in ["removed: 25.10", "removal_planned: 27.04"] {
        let file = project("releases: 3", "25.04 25.10 26.04", &format!("deprecated: 25.04, {removal}"));
        lint(&file).exits(1).says("grace-too-short").says("list the releases up to the removal");
    }
}

#[test]
fn a_release_that_is_not_in_the_calendar_is_not_invented() {
    let file = project("releases: 3", "2026.11 2026.12", "deprecated: 2026.11");
    for target in ["2026.12", "2027.6"] {
        assert_has(
            &grace(&file, target),
            json!({"until_release": null, "expired": false, "caveat": "unlisted_release"}),
        );
    }
    let answer = run(&file, "lookup SHOP_OLD --data acme.yaml").says("a release that is not in the calendar yet");
    assert!(!answer.out.contains("2026.14"), "{}", answer.out);
}

#[test]
fn a_grace_that_waits_for_unlisted_releases_ends_as_they_come_and_cannot_be_cut() {
    let it = Maintainer::holding(&project("releases: 3", "2026.11 2026.12", "deprecated: 2026.11"));
    it.apply("", "{project: acme, policy: {grace: {ga: {releases: 2}}}}").breaks(&["grace-shortened"]);
    it.apply("", "{project: acme, versioning: semantic}").breaks(&["grace-shortened"]);
    it.apply("", "{project: acme, releases: [{version: 2027.1}, {version: 2027.2}]}").is(200);
    assert_has(&it.standing("SHOP_OLD")["grace"], json!({"until_release": "2027.2", "expired": true, "caveat": null}));
}

#[test]
fn the_versioning_setting_decides_where_the_numbers_do_not_show_it() {
    let file = project("releases: 2", "23.5 23.11 24.5", "deprecated: 23.5");
    assert_eq!(grace(&file, "23.5")["until_release"], "23.7");
    assert_eq!(grace(&(file + "versioning: calendar"), "23.5")["until_release"], "24.5");
}

#[test]
fn semantic_versions_count_the_minors_that_the_calendar_leaves_out() {
    assert_eq!(grace(&project("releases: 3", "1.2 1.9", "deprecated: 1.2"), "1.9")["until_release"], "1.5");
    lint(&project("releases: 3", "1.2 1.9", "deprecated: 1.2, removed: 2.0")).exits(0);
    lint(&(project("releases: 3", "1.2", "deprecated: 1.2, removed: 2.0") + "verified_through: 1.4")).exits(0);
}

#[test]
fn a_new_major_counts_as_one_release_whether_or_not_it_is_listed() {
    for releases in ["1.5 1.6", "1.5 1.6 2.0"] {
        for removal in ["removed", "removal_planned"] {
            let file = project("releases: 3", releases, &format!("deprecated: 1.6, {removal}: 2.0"));
            lint(&file).exits(1).says("the earliest allowed is 2.2");
        }
        let file = project("releases: 3", releases, "deprecated: 1.6");
        assert_has(&grace(&file, "2.0"), json!({"until_release": "2.2", "expired": false}));
        assert_has(&grace(&file, "2.2"), json!({"expired": true}));
    }
}

#[test]
fn a_grace_in_majors_lasts_until_that_major_and_any_other_part_has_passed() {
    lint(&project("majors: 1", "1.6", "deprecated: 1.6, removed: 1.20")).exits(1).says("the earliest allowed is 2.0");
    lint(&project("majors: 1", "1.6", "deprecated: 1.6, removed: 2.0")).exits(0);
    for (span, releases, deprecated, until) in [
        ("majors: 1, releases: 2", "1.6 2.0", "1.6", "2.1"),
        ("majors: 2", "20 21", "21", "23"),
        ("majors: 1", "25.04 25.10 26.04", "25.04", "26.04"),
    ] {
        let file = project(span, releases, &format!("deprecated: {deprecated}"));
        assert_eq!(grace(&file, deprecated)["until_release"], until, "{span}");
    }
    lint(&(project("majors: 1", "", "deprecated: 2026-01-31") + "timeline: dates"))
        .exits(1)
        .says("no releases to count");
}

#[test]
fn a_version_may_be_one_number() {
    for releases in ["20 v21", ""] {
        let file = project("releases: 2", releases, "deprecated: 21");
        lint(&file).exits(0);
        assert_has(&grace(&file, "21.0.2"), json!({"until_release": "23", "expired": false}));
        assert_has(&grace(&file, "23+37"), json!({"expired": true}));
    }
    assert_eq!(grace(&project("releases: 2", "12 12.1 13 14", "deprecated: 12"), "12")["until_release"], "13");
    let folder = Folder::new();
    folder.write("keys.csv", "old,new,deprecated,owner\nA_OLD,A_NEW,21,Payments\n");
    let imported = folder.run("import csv keys.csv --project a --kind env").exits(0).says("owner: Payments");
    folder.write("a.yaml", imported.out).run("lookup A_OLD --data a.yaml -t a@21").says("deprecated since 21,");
}

#[test]
fn one_number_is_refused_where_versions_have_a_minor() {
    for target in ["1", "v1", "30"] {
        Folder::new()
            .run(&format!("lookup batch/v1beta1/CronJob -t kubernetes@{target}"))
            .exits(2)
            .says("minor number");
    }
    for releases in ["1.29 1.30", ""] {
        lint(&project("", releases, "deprecated: 1.29, removed: 130")).exits(1).says("`130` is not a version of acme");
    }
    let it = Maintainer::holding(&project("", "", "deprecated: 21"));
    it.set(&["key: B, kind: env, stage: ga, introduced: 1.4"]).breaks(&["invalid"]).says("`21` is not a version");
    it.post("/v1/check", r#"{"keys": ["SHOP_OLD"], "targets": {"acme": "2026-13-01"}}"#).is(400).says("not a version");
}

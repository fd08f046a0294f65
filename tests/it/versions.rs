//! Writes in which a version's spelling matters.

use serde_json::json;

use crate::support::Maintainer;

#[test]
fn a_pre_release_cannot_change_its_release_by_any_write() {
    let it = Maintainer::of_acme();
    let file = "{project: acme, releases: [{version: 1.9.0-rc.1, date: 2025-03-01}]}";
    for (method, path, body) in [
        ("PUT", "/v1/projects/acme/releases/1.9.0-rc.1", "date: 2025-03-01"),
        ("PUT", "/v1/projects/acme/releases/1.9.0", "{version: v1.9-beta, date: 2025-03-01}"),
        ("DELETE", "/v1/projects/acme/releases/1.9.0-rc.1", ""),
        ("POST", "/v1/projects/acme/reset", "releases: [1.9.0-rc.1]"),
        ("POST", "/v1/apply", file),
    ] {
        it.call(method, path, body).is(400).says("is a pre-release");
    }
    it.folder.write("rc.yaml", file);
    it.run("apply rc.yaml").exits(1).says("rc.yaml:1:").says("write 1.9.0 if you mean that");
    assert_eq!(it.revision(), 1);

    it.get("/v1/projects/acme/releases/1.9.0-rc.1").has(json!({"date": "2025-03-31"}));
    it.call("PUT", "/v1/projects/acme/releases/v1.13.0+build-1", "date: 2026-01-31").is(200);
}

#[test]
fn an_imported_calendar_cannot_date_a_release_by_its_pre_release() {
    let folder = crate::support::Folder::new();
    folder.write("keys.csv", "old,new,deprecated\na.test/x,a.test/y,v1.5\n");
    folder.write("dates.csv", "version,date\nv1.5.0,2025-03-31\nv1.5.0-rc.1,2025-03-01\n");
    folder.run("import csv keys.csv --project a --releases dates.csv").exits(2).says("is a pre-release");
}

#[test]
fn a_version_that_is_only_spelt_differently_is_a_change() {
    let it = Maintainer::of_acme();
    let is_verified = || it.get("/v1/lookup?key=a&target=acme@1.8.3").json()["notices"] == json!([]);
    it.call("PUT", "/v1/projects/acme", "verified_through: 1.8.0").is(200);
    assert!(!is_verified());
    it.call("PUT", "/v1/projects/acme", "verified_through: 1.8").has(json!({"changes": [{"action": "changed"}]}));
    assert!(is_verified());
    it.call("PUT", "/v1/projects/acme", "verified_through: v1.8").has(json!({"changes": []}));

    let rack = "{key: acme.test/rack, kind: label, stage: beta, introduced: 1.8.0}";
    let release = "{version: 1.12.0, date: 2025-10-31}";
    it.folder.write("spelt.yaml", format!("{{project: acme, releases: [{release}], entries: [{rack}]}}"));
    it.run("apply spelt.yaml").exits(0).says("+ version: 1.12.0").says("+ introduced: 1.8.0");
    assert_eq!(it.standing("acme.test/rack")["introduced"], "1.8.0");
}

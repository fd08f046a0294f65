//! `target` and `project` mean the same on every read.

use serde_json::json;

use crate::support::{Maintainer, column};

const TIER: &str = "beta.acme.test/tier";

fn with_three_projects() -> Maintainer {
    let it = Maintainer::of_acme();
    for name in ["one", "two"] {
        let entry = format!("{{key: {name}.test/a, kind: label, stage: alpha, deprecated: 1.0, removed: 1.1}}");
        it.apply("", format!("{{project: {name}, aliases: [{name}-alias], entries: [{entry}]}}")).is(200);
    }
    it
}

#[test]
fn every_read_that_judges_takes_a_target_and_names_the_version_that_it_used() {
    let (it, entry) = (Maintainer::of_acme(), format!("/v1/projects/acme/entries/label/{TIER}?"));
    for (target, version, status) in [("", "1.12", "removed"), ("target=acme@1.9", "1.9", "deprecated")] {
        let (standing, targets) = (json!({"version": version, "status": status}), json!({"acme": version}));
        let summary = json!({"version": version, "counts": {status: 1}});
        for (path, expected) in [
            (format!("/v1/lookup?key={TIER}&"), json!({"matches": [standing]})),
            (entry.clone(), json!({"standing": standing})),
            (
                "/v1/projects/acme/entries?q=tier&".into(),
                json!({"version": version, "entries": [{"standing": standing}]}),
            ),
            ("/v1/projects/acme?".into(), summary.clone()),
            ("/v1/projects?".into(), json!({"projects": [summary]})),
            ("/v1/renames?kind=label&".into(), json!({"targets": targets, "renames": [{"status": status}]})),
            ("/v1/deadlines?".into(), json!({"targets": targets})),
        ] {
            it.get(&(path + target)).is(200).has(expected);
        }
        it.post(&format!("/v1/check?{target}"), "acme.test/rack").has(json!({"targets": targets, "findings": []}));
    }
    it.get("/v1/projects/acme/entries?version=1.9&target=acme@1.10").is(400).says("give one");
    it.get("/v1/projects/acme?target=acne@1.10").is(400).says("acme");
}

#[test]
fn the_steps_of_a_rename_take_a_target_but_never_guess_a_version() {
    let it = Maintainer::of_acme();
    let map = format!("project: acme, kind: label, values: {{{TIER}: gold}}");
    for (path, body) in
        [("/v1/migrate", format!("{{{map}, old: drop}}")), ("/v1/resolve", format!("{{{map}, key: {TIER}}}"))]
    {
        it.post(&format!("{path}?target=acme@1.9"), &body).is(200).has(json!({"version": "1.9"})).says("gold");
        it.post(path, &body).is(400).has(json!({"field": "version"}));
    }
}

#[test]
fn tables_take_several_projects_by_name_or_alias() {
    let (it, only) = (with_three_projects(), "project=two&project=one-alias&project=one");
    let renames = it.get(&format!("/v1/renames?{only}")).json();
    assert_eq!(column(&renames["renames"], "from"), ["one.test/a", "two.test/a"]);
    assert_eq!(renames["targets"], json!({"one": "1.1", "two": "1.1"}));
    let table = it.get(&format!("/v1/table?{only}")).has(json!({"projects": [{"project": "one"}, {"project": "two"}]}));
    assert_eq!(it.run("export --project one --project two --format json").exits(0).json(), table.json());
    for path in ["/v1/table", "/v1/renames", "/v1/deadlines"] {
        it.get(&format!("{path}?project=one&project=three")).is(400).has(json!({"field": "project"}));
    }
}

#[test]
fn a_check_of_some_projects_says_what_it_left_out_and_shares_no_verdict_with_a_full_one() {
    let (it, keys) = (with_three_projects(), "acme.test/rack\none.test/a\ntwo.test/a");
    for _cached_the_second_time in 0..2 {
        it.post("/v1/check", keys).has(json!({"summary": {"removed": 2}}));
        it.post("/v1/check?project=acme&project=one-alias", keys).has(json!({
            "summary": {"current": 1, "removed": 1, "unknown": 1},
            "notices": ["two.test/a is known in two, which was not checked"],
        }));
    }
    it.post("/v1/check?project=three", keys).is(400).has(json!({"field": "project"}));
}

//! The eight rules, and exceptions to them.

use serde_json::json;

use crate::support::{Maintainer, input};

const RACK: &str = "kind: label, key: acme.test/rack";

fn with_deprecated_rack() -> Maintainer {
    let it = Maintainer::of_acme();
    it.step(&format!("{RACK}, to: deprecated, at: 1.9")).is(200);
    it
}

#[test]
fn an_early_removal_is_refused_with_the_earliest_release_that_is_allowed() {
    let it = with_deprecated_rack();
    let refusal = it.step(&format!("{RACK}, to: removed, at: 1.11")).breaks(&["grace-too-short"]);
    refusal
        .says("the earliest allowed is 1.12")
        .has(json!({"code": "policy_violation", "violations": [{"key": "acme.test/rack"}]}));
    it.step(&format!("{RACK}, to: deprecated, at: 1.9, removal_planned: 1.11")).breaks(&["grace-too-short"]);
    assert_eq!(it.revision(), 2);
    it.step(&format!("{RACK}, to: removed, at: 1.12")).is(200);
}

#[test]
fn an_exception_admits_an_early_removal_in_the_open_and_a_stale_file_cannot_erase_it() {
    let it = with_deprecated_rack();
    it.step(&format!("{RACK}, to: removed, at: 1.11, exception: It leaks the floor plan")).is(200);
    assert_eq!(it.standing("acme.test/rack")["exception"], "It leaks the floor plan");
    it.get("/v1/revisions/3").has(json!({"exception": "It leaks the floor plan"}));
    it.apply("", input("acme.yaml")).breaks(&["history-erased"; 2]);
    assert_eq!(it.standing("acme.test/rack")["status"], "removed");
}

#[test]
fn an_exception_in_the_query_lands_on_only_the_entries_that_need_it() {
    let it = Maintainer::of_acme();
    let entries = "[{key: a, kind: label, stage: ga, removed: 1.9}, {key: b, kind: label, stage: ga}]";
    it.apply("exception=Never+shipped", format!("{{project: acme, entries: {entries}}}")).is(200);
    assert_eq!(
        [&it.standing("a")["exception"], &it.standing("b")["exception"]],
        [&json!("Never shipped"), &json!(null)]
    );
}

#[test]
fn an_old_exception_does_not_excuse_a_new_breach() {
    let it = Maintainer::of_acme();
    it.step(&format!(
        "{RACK}, to: deprecated, at: 1.9, replaced_by: [{{key: alpha.acme.test/rack}}], exception: Trial"
    ))
    .is(200);
    it.step(&format!("{RACK}, to: removed, at: 1.10")).breaks(&["grace-too-short"]).says("new exception");
    it.step(&format!("{RACK}, to: removed, at: 1.12")).is(200);
}

#[test]
fn a_running_grace_cannot_be_cut_by_the_policy_the_calendar_or_the_entry() {
    let it = Maintainer::of_acme();
    let policy = |policy: &str| it.apply("", format!("{{project: acme, policy: {policy}}}"));
    let source = "key: acme.test/source, kind: annotation, stage: ga, deprecated: 1.10";
    let cut = &["grace-shortened"];
    policy("{grace: {ga: {releases: 1, months: 12}}}").breaks(cut).says("acme.test/source").says("release 1.13");
    policy("{grace: {ga: {releases: 3, months: 11}}}").breaks(cut).says("2026-05-31");
    policy("{enforced_from: 2.0, grace: {ga: {releases: 3, months: 12}}}").breaks(cut);
    it.call_if(("if-match", "*"), "PUT", "/v1/projects/acme", "title: No policy").breaks(cut);
    it.call("PUT", "/v1/projects/acme/releases/1.10", "date: 2025-04-30").breaks(cut);
    it.call("DELETE", "/v1/projects/acme/releases/1.10", "").breaks(cut);

    it.set(&[&format!("{source}, grace: {{releases: 3, months: 12}}")]).is(200);
    policy("{grace: {ga: {releases: 1}}}").is(200);
    it.set(&[source]).breaks(cut);
}

#[test]
fn a_grace_still_runs_while_the_recorded_removal_is_to_come() {
    let it = Maintainer::of_acme();
    it.call("PUT", "/v1/projects/acme/releases/1.13", "date: 2999-01-31").is(200);
    it.step("kind: annotation, key: acme.test/source, to: removed, at: 1.13").is(200);
    it.apply("", "{project: acme, policy: {grace: {beta: {releases: 2}}}}").breaks(&["grace-shortened"]);
}

#[test]
fn a_recorded_deprecation_cannot_be_dropped_moved_or_withdrawn_without_an_exception() {
    let it = with_deprecated_rack();
    let (path, erased) = ("/v1/projects/acme/entries/label/acme.test/rack", &["history-erased"]);
    it.set(&[&format!("{RACK}, stage: beta")]).breaks(erased);
    it.step(&format!("{RACK}, to: deprecated, at: 1.10")).breaks(erased);
    it.apply("prune=true", input("acme.yaml").split_once("  - key: acme.test/rack").unwrap().0).breaks(erased);
    it.call("DELETE", path, "").breaks(erased);
    it.call("DELETE", &format!("{path}?exception=A+mistake"), "").is(200);
}

#[test]
fn a_planned_removal_may_be_postponed_and_the_history_keeps_the_promise() {
    let it = Maintainer::of_acme();
    for plan in ["1.12", "1.14"] {
        it.step(&format!("{RACK}, to: deprecated, at: 1.9, removal_planned: {plan}")).is(200);
    }
    let change = json!({"before": {"removal_planned": "1.12"}, "after": {"removal_planned": "1.14"}});
    it.get("/v1/revisions/3").has(json!({"exception": null, "changes": [change]}));
}

#[test]
fn a_plan_is_judged_again_when_its_release_gets_a_date() {
    let it = Maintainer::of_acme();
    it.step("kind: annotation, key: acme.test/source, to: deprecated, at: 1.10, removal_planned: 1.13").is(200);
    it.step("kind: annotation, key: acme.test/source, to: removed, at: 1.13").is(422).says("1.13 has no date");
    it.call("PUT", "/v1/projects/acme/releases/1.13", "date: 2026-05-30").breaks(&["grace-too-short"]);
    it.call("PUT", "/v1/projects/acme/releases/1.13", "date: 2026-05-31").is(200);
}

#[test]
fn each_rule_refuses_its_entry_and_one_write_reports_them_all() {
    let it = Maintainer::of_acme();
    let cases = [
        ("stage-order", "key: a, stage: ga, promoted: {beta: 1.9}"),
        ("stage-order", "key: b, stage: ga, introduced: 1.10, deprecated: 1.9"),
        ("stage-order", "key: c, stage: alpha, promoted: {beta: 1.10, ga: 1.9}"),
        ("grace-too-short", "key: d, stage: alpha, removed: 1.9"),
        ("weaker-replacement", "key: e, stage: ga, deprecated: 1.9, replaced_by: [{key: acme.test/rack}]"),
        ("no-overlap", "key: f, stage: alpha, deprecated: 1.8, removed: 1.9, replaced_by: [{key: z, since: 1.10}]"),
        ("name-stage-mismatch", "key: g.beta.test/a, stage: ga"),
        ("name-stage-mismatch", "key: h.alpha.test/a, stage: alpha, promoted: {ga: 1.9}"),
        ("rename-cycle", "key: i, stage: ga, deprecated: 1.9, replaced_by: [{key: i}]"),
        ("invalid", "key: j, stage: ga, replaced_by: [{key: z/*}]"),
        ("invalid", "key: k, stage: ga, sources: ['javascript:alert(1)']"),
        ("invalid", "key: l, stage: removed"),
    ];
    let entries = cases.map(|(_, fields)| format!("kind: label, {fields}"));
    it.set(&entries.each_ref().map(String::as_str)).breaks(&cases.map(|(rule, _)| rule));
    assert_eq!(it.revision(), 1);
}

#[test]
fn a_stage_only_moves_forwards() {
    let it = Maintainer::of_acme();
    it.step(&format!("{RACK}, to: alpha, at: 1.9")).breaks(&["stage-order"]);
    it.step(&format!("{RACK}, to: ga, at: 1.9")).is(200);
    it.apply("", input("acme.yaml")).breaks(&["stage-order"]);
}

#[test]
fn an_edit_of_a_successor_is_judged_by_the_keys_that_it_replaces() {
    let late = "key: acme.test/tier, kind: label, stage: alpha, introduced: 1.13";
    let refusal = Maintainer::of_acme().set(&[late]).breaks(&["weaker-replacement", "no-overlap"]);
    refusal.says("beta.acme.test/tier");
}

#[test]
fn no_exception_admits_a_cycle() {
    let it = Maintainer::of_acme();
    let rename = |from, to| {
        format!(
            "{{key: {from}, kind: label, stage: ga, deprecated: 1.9, exception: Why not, replaced_by: [{{key: {to}}}]}}"
        )
    };
    let apply = |entries: String| it.apply("exception=Why+not", format!("{{project: acme, entries: [{entries}]}}"));
    apply(format!("{}, {}", rename("a", "b"), rename("b", "a"))).breaks(&["rename-cycle"; 2]).says("a to b to a");
    apply(format!("{}, {}", rename("x/*", "y/*"), rename("y/*", "x/*"))).breaks(&["rename-cycle"; 2]);
    apply(rename("grow/*", "grow/more-*")).breaks(&["rename-cycle"]);
    apply(rename("a", "b")).is(200);
    apply(rename("b", "a")).is(422).says("rename-cycle");
}

#[test]
fn events_before_enforced_from_are_judged_only_for_their_order() {
    let it = Maintainer::holding("{project: acme, policy: {enforced_from: 1.5, grace: {ga: {releases: 3}}}}");
    it.set(&["key: beta.test/a, kind: label, stage: ga, removed: 1.4"]).is(200);
    it.set(&["key: b, kind: label, stage: ga, deprecated: 1.4, removed: 1.3"]).breaks(&["stage-order"]);
    it.set(&["key: c, kind: label, stage: ga, deprecated: 1.4, removed: 1.5"]).breaks(&["grace-too-short"]);
}

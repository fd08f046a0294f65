//! Many keys at once.

use serde_json::json;

use crate::support::{Maintainer, Server};

#[test]
fn a_check_counts_each_status_and_gives_each_finding_its_index() {
    let keys =
        json!(["acme.test/rack", "other", {"key": "acme.test/source", "kind": "annotation"}, "beta.acme.test/tier"]);
    Maintainer::of_acme().post("/v1/check", json!({"keys": keys, "targets": {"acme": "1.12"}})).is(200).has(json!({
        "revision": 1,
        "passed": false,
        "summary": {"checked": 4, "current": 1, "unknown": 1, "deprecated": 1, "removed": 1, "unavailable": 0},
        "findings": [{"index": 2, "level": "warning"}, {"index": 3, "level": "error"}],
    }));
}

#[test]
fn only_a_stricter_fail_on_lets_the_date_fail_a_check() {
    let it = Maintainer::of_acme();
    // The grace of the tier label runs until 1.11 and 2025-09-30.
    for (fail_on, target, date, status) in [
        ("removed", "1.11", "2099-01-01", 200),
        ("expired", "1.11", "2025-09-29", 200),
        ("expired", "1.11", "2025-09-30", 409),
        ("expired", "1.10", "2099-01-01", 200),
        ("deprecated", "1.9", "2025-01-01", 409),
        ("deprecated", "1.8", "2099-01-01", 200),
        ("never", "1.12", "2099-01-01", 200),
    ] {
        let path = format!("/v1/check?enforce=true&fail_on={fail_on}&target=acme@{target}&date={date}");
        it.post(&path, "beta.acme.test/tier").is(status);
    }
}

#[test]
fn unknown_keys_fail_only_on_request_and_are_then_listed() {
    let it = Maintainer::of_acme();
    it.post("/v1/check", "acme.test/rack\nother").has(json!({"passed": true}));
    let strict = it.post("/v1/check?fail_on_unknown=true", "acme.test/rack\nother");
    strict.has(json!({"passed": false, "unknown": [{"index": 1, "key": "other"}]}));
}

#[test]
fn a_known_key_in_capitals_is_unknown_with_a_notice() {
    let check = Maintainer::of_acme().post("/v1/check", "BETA.ACME.TEST/TIER\nOther");
    let notice = "BETA.ACME.TEST/TIER is unknown, since keys are case-sensitive; did you mean beta.acme.test/tier?";
    check.has(json!({"summary": {"unknown": 2}, "notices": [notice]}));
}

#[test]
fn a_target_is_read_and_echoed_as_typed() {
    let it = Maintainer::of_acme();
    for version in ["1.10", "1.10.0"] {
        let unquoted = if version == "1.10" { version.to_owned() } else { format!("\"{version}\"") };
        let body = format!(r#"{{"keys": ["acme.test/source"], "targets": {{"acme": {unquoted}}}}}"#);
        it.post("/v1/check", body).has(json!({"findings": [{"status": "deprecated", "version": version}]}));
    }
}

#[test]
fn a_key_list_is_read_as_people_save_it() {
    let it = Maintainer::of_acme();
    let utf16 = "\u{feff}other\r\nbeta.acme.test/tier\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        "\u{feff}other\r\nbeta.acme.test/tier\r\n",
        "other\rbeta.acme.test/tier",
        "# keys\n\n  other \n\n\t\"beta.acme.test/tier\",\n",
        "\"other\";;\n;;\n\"beta.acme.test/tier\";;\n",
    ];
    for body in texts.map(|text| text.as_bytes().to_vec()).into_iter().chain([utf16]) {
        it.send("POST", "/v1/check", &[], body).is(200).has(json!({"summary": {"checked": 2, "removed": 1}}));
    }
    for line in ["beta.acme.test/tier=gold", "beta.acme.test/tier: gold", "- beta.acme.test/tier", "a,b"] {
        it.post("/v1/check", format!("other\n{line}")).has(json!({"passed": false})).says("line 2");
    }
}

#[test]
fn a_malformed_key_fails_at_its_index_and_the_others_are_still_judged() {
    let it = Maintainer::of_acme();
    let list = json!({"keys": ["a b", "beta.acme.test/tier", {"key": "a=b", "kind": "label"}]}).to_string();
    for body in [list.as_str(), "a b\n# a comment\nbeta.acme.test/tier\na=b"] {
        it.post("/v1/check?enforce=true&fail_on=never", body).is(409).says("`a=b` is not a key").has(json!({
            "passed": false,
            "summary": {"checked": 1, "removed": 1},
            "malformed": [{"index": 0}, {"index": 2}],
            "findings": [{"index": 1}],
        }));
    }
}

#[test]
fn keys_that_curl_has_run_together_do_not_pass() {
    let form = [("content-type", "application/x-www-form-urlencoded")];
    let it = Maintainer::of_acme();
    it.send("POST", "/v1/check", &form, "otherbeta.acme.test/tier").is(400).says("--data-binary");
    it.send("POST", "/v1/check", &form, "beta.acme.test/tier").is(200).has(json!({"passed": false}));
}

#[test]
fn one_key_from_curl_is_checked_although_it_starts_or_ends_with_another() {
    let server = Server::start();
    let curl = |text| server.send("POST", "/v1/check", &[("content-type", "application/x-www-form-urlencoded")], text);
    for key in [
        "kubernetes.io/os-image",
        "kubernetes.io/architecture",
        "beta.kubernetes.io/os-image",
        "my.beta.kubernetes.io/os",
        "node-role.kubernetes.io/master:NoSchedule",
        "node-role.kubernetes.io/master=true:NoSchedule",
    ] {
        curl(key).is(200).has(json!({"summary": {"checked": 1}}));
    }
    for keys in [
        "kubernetes.io/oskubernetes.io/arch",
        "beta.kubernetes.io/osapp",
        "batch/v1beta1/CronJob--verbose",
        "ingress.kubernetes.io/rewrite-targetbeta.kubernetes.io/os",
        "batch/v1beta1policy/v1beta1",
        "node-role.kubernetes.io/master:NoSchedulegpu:NoSchedule",
    ] {
        curl(keys).is(400).says("run together");
    }
}

#[test]
fn taints_and_api_versions_are_read_as_kubectl_prints_them_in_every_kind_of_list() {
    let (server, keys) = (Server::start(), ["node-role.kubernetes.io/master=true:NoSchedule", "batch/v1beta1"]);
    let removed = json!({"passed": false, "summary": {"checked": 2, "removed": 2}});
    server.post("/v1/check", keys.join("\n")).has(removed.clone());
    server.post("/v1/check", json!({"keys": [keys[0], {"key": keys[1], "kind": "api"}]})).has(removed);
    server.folder.pipe("lookup -", keys.join("\n")).exits(1).says("(taint, removed").says("(api, removed");
    server.get(&format!("/check?text={}", keys.join("%0A"))).is(200).says("2 removed");
}

#[test]
fn a_shared_name_counts_only_when_its_project_is_a_target() {
    let it = Maintainer::of_acme();
    it.set(&["key: tier, kind: label, stage: alpha, deprecated: 1.8, removed: 1.9, shared_name: true"]).is(200);
    it.post("/v1/check", "tier").has(json!({"passed": true, "findings": []})).says("give a target for acme");
    it.post("/v1/check?target=acme@1.12", "tier").has(json!({"passed": false}));
}

#[test]
fn a_check_against_an_empty_registry_says_so() {
    Server::with("--no-bundled").post("/v1/check", "beta.kubernetes.io/os").says("the registry has no projects");
}

#[test]
fn a_pinned_check_gives_the_same_findings_after_an_edit_and_a_restart() {
    let it = Maintainer::of_acme();
    let check =
        |it: &Maintainer, pin| it.post(&format!("/v1/check?date=2026-01-01{pin}"), "acme.test/rack\nacme.test/source");
    let first = check(&it, "").is(200).text;
    it.step("kind: label, key: acme.test/rack, to: deprecated, at: 1.9").is(200);
    assert_eq!(check(&it, "&revision=1").text, first);
    let it = it.restart("--no-bundled");
    assert_eq!(check(&it, "&revision=1").text, first);
    check(&it, "").has(json!({"revision": 2, "summary": {"deprecated": 2}}));
}

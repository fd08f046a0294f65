//! Who changed what, when and why, and following changes.

use std::io::Read;

use serde_json::json;

use crate::support::Maintainer;

#[test]
fn the_history_gives_each_step_with_its_author_reason_version_and_diff() {
    let (it, began) = (Maintainer::of_acme(), jiff::Timestamp::now());
    it.step("kind: label, key: acme.test/rack, to: deprecated, at: 1.9, reason: Racks are gone").is(200);
    let change = json!({"action": "changed", "key": "acme.test/rack", "before": {"deprecated": null}, "after": {"deprecated": "1.9"}});
    let revision = it.restart("--no-bundled").get("/v1/revisions/2").has(json!({
        "author": "maintainer", "reason": "Racks are gone", "keygrace": env!("CARGO_PKG_VERSION"), "changes": [change],
    }));
    assert!(revision.json()["time"].as_str().unwrap().parse::<jiff::Timestamp>().unwrap() >= began);
}

#[test]
fn the_history_narrows_to_a_project_or_an_entry_and_comes_in_pages() {
    let it = Maintainer::of_acme();
    it.apply("", "project: other").is(200);
    it.set(&["key: acme.test/rack, kind: taint, stage: ga", "key: a, kind: label, stage: ga"]).is(200);
    for (query, numbers, next) in [
        ("", vec![1, 2, 3], 3),
        ("limit=2", vec![1, 2], 2),
        ("since=2", vec![3], 3),
        ("project=other", vec![2], 3),
        ("key=acme.test/rack", vec![1, 3], 3),
        ("project=acme&kind=taint&key=acme.test/rack", vec![3], 3),
        ("revision=2", vec![1, 2], 2),
    ] {
        let revisions: Vec<_> = numbers.iter().map(|number| json!({"revision": number})).collect();
        it.get(&format!("/v1/revisions?{query}")).is(200).has(json!({"revisions": revisions, "next": next}));
    }
    it.get("/v1/revisions?key=a").has(json!({"revisions": [{"changes": [{"key": "a"}]}]}));
    it.get("/v1/revisions/1?limit=1&offset=1").has(json!({"total_changes": 9, "changes": [{"version": "1.8"}]}));
    it.get("/v1/revisions?since=4").is(404);
}

#[test]
fn a_wait_is_answered_by_the_first_write_that_it_asks_about() {
    let it = Maintainer::of_acme();
    let mut waiting = it.begin("GET /v1/revisions?since=1&wait=300&project=acme HTTP/1.0\r\n\r\n");
    it.apply("", "project: other").is(200);
    it.apply("reason=awaited", "{project: acme, title: Acme}").is(200);
    let mut answer = String::new();
    waiting.read_to_string(&mut answer).unwrap();
    assert!(answer.contains("awaited") && !answer.contains("other"), "{answer}");
}

#[test]
fn a_wait_with_no_news_ends_empty() {
    Maintainer::of_acme().get("/v1/revisions?since=1&wait=1").is(200).has(json!({"revisions": [], "next": 1}));
}

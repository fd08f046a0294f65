//! Metrics, logs and what caches are told.

use serde_json::{Value, json};

use super::{LOOKUP, add, metric};
use crate::support::{Server, input};

#[test]
fn metrics_count_requests_revisions_and_refusals() {
    let (server, token) = Server::with_acme();
    (0..3).for_each(|_| drop(server.get(LOOKUP).is(200)));
    server.get("/v1/lookup").is(400);
    let early =
        json!({"kind": "annotation", "key": "acme.test/source", "to": "removed", "at": "1.11", "reason": "soon"});
    for path in ["/v1/projects/acme/transitions", "/v1/projects/acme/transitions?dry_run=true"] {
        server.write(&token, "POST", path, &early).is(422);
    }
    for (series, value) in [
        (r#"keygrace_requests_total{route="/v1/lookup",method="GET",status="200"}"#, 3.0),
        (r#"keygrace_requests_total{route="/v1/lookup",method="GET",status="400"}"#, 1.0),
        (r#"keygrace_request_duration_seconds_count{route="/v1/lookup"}"#, 4.0),
        (r#"keygrace_policy_refusals_total{rule="grace-too-short"}"#, 1.0),
        ("keygrace_revision", 2.0),
        ("keygrace_database_up", 1.0),
        ("keygrace_requests_in_flight", 0.0),
    ] {
        assert_eq!(metric(&server, series), value, "{series}");
    }
    assert!(server.get("/metrics").text.ends_with("# EOF\n"));
}

#[test]
fn callers_cannot_add_series_to_the_metrics() {
    let server = Server::with("--no-bundled");
    let series_after = |n: u32| {
        for path in [format!("/mine{n}"), format!("/v1/projects/mine{n}"), format!("/docs/mine{n}")] {
            server.get(&path).is(404);
        }
        super::Call::open(&server, &format!("MINE{n} /v1/lookup"), 0).status();
        let text = server.get("/metrics").text;
        assert!(!text.to_lowercase().contains("mine"), "{text}");
        text.lines().count()
    };
    // The first answer does not yet count /metrics itself.
    series_after(0);
    assert_eq!(series_after(1), series_after(2));
}

#[test]
fn json_logs_join_a_write_to_its_request_id_and_hold_no_token() {
    let server = Server::with("--log-format json --log-requests");
    let token = server.token("maintainer");
    let headers = [("authorization", &*format!("Bearer {token}")), ("x-request-id", "deploy-42")];
    assert_eq!(server.send("POST", "/v1/apply", &headers, input("acme.yaml")).header("x-request-id"), "deploy-42");
    let misplaced = server.get(&format!("/v1/projects/{token}?token={token}"));

    let lines: Vec<Value> = server.log().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let write = lines.iter().find(|it| it["message"] == "write").unwrap();
    assert_eq!([&write["span"]["id"], &write["author"]], ["deploy-42", "maintainer"]);
    let read = lines.iter().find(|it| it["id"] == misplaced.header("x-request-id")).unwrap();
    assert_eq!((&read["route"], &read["status"]), (&json!("/v1/projects/{project}"), &json!(misplaced.status)));
    assert!(!server.log().contains(&token));
}

#[test]
fn a_request_id_that_is_empty_long_or_odd_is_replaced() {
    let server = Server::with("--no-bundled");
    let ids = ["", &"a".repeat(65), "a\" status=200"]
        .map(|id| server.send("GET", "/healthz", &[("x-request-id", id)], "").header("x-request-id").parse::<u64>());
    let [a, b, c] = ids.map(Result::unwrap);
    assert!(a != b && b != c);
}

#[test]
fn by_default_writes_are_logged_and_reads_are_not() {
    let (server, token) = Server::with_acme();
    let server = server.restart("");
    let before = server.log();
    assert_eq!(before.lines().count(), 1, "{before}");
    server.get(LOOKUP).is(200);
    let id = add(&server, &token, "new").is(200).header("x-request-id").to_owned();
    let added = server.log().split_off(before.len());
    assert!(added.lines().count() == 1 && added.contains(&id), "{added}");
}

#[test]
fn a_shared_cache_must_ask_again_and_may_keep_nothing_private() {
    let (public, token) = Server::with_acme();
    let private = public.replica("--private");
    for path in [LOOKUP, "/v1/table", "/v1/revisions", "/v1/projects/absent", "/readyz"] {
        assert_eq!(public.get(path).header("cache-control"), "no-cache", "{path}");
        assert_eq!(private.write(&token, "GET", path, "").header("cache-control"), "private, no-cache", "{path}");
    }
    private.get("/metrics").is(401);
}

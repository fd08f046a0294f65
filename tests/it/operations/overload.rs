//! Too much work gets 503, takes bounded memory, and leaves the server whole.

use serde_json::json;

use super::{Call, LOOKUP, add, assert_retry_later, await_requests, eventually, revision};
use crate::support::Server;

const MIB: usize = 1 << 20;
const KEY: &str = "beta.acme.test/tier\n";

fn server_with(options: &str) -> (Server, String) {
    let (server, token) = Server::with_acme();
    (server.restart(options), token)
}

#[test]
fn requests_past_the_limit_get_503_while_probes_and_metrics_are_answered() {
    let (server, _) = server_with("--max-requests 8");
    let slow = [(); 8].map(|()| Call::open(&server, "POST /v1/check", KEY.len()));
    await_requests(&server, 8);
    assert_retry_later(server.get(LOOKUP), "overloaded");
    server.get("/healthz").is(200);
    server.get("/readyz").is(200);
    for mut call in slow {
        call.send(KEY);
        assert_eq!(call.json()["passed"], false);
    }
    server.get(LOOKUP).is(200);
}

#[test]
fn long_polls_leave_room_for_reads_and_writes() {
    let (server, token) = server_with("--max-requests 8");
    let waiters = [(); 6].map(|()| Call::waiting(&server, 2));
    await_requests(&server, 6);
    assert_eq!(Call::waiting(&server, 2).status(), 503);
    server.get(LOOKUP).is(200);
    add(&server, &token, "new").is(200);
    for waiter in waiters {
        assert_eq!(waiter.json()["revision"], 3);
    }
}

#[test]
fn long_polls_that_hang_up_free_their_slots() {
    let server = Server::with("--no-bundled");
    let waiters: Vec<_> = (0..100).map(|_| Call::waiting(&server, revision(&server))).collect();
    await_requests(&server, 100);
    drop(waiters);
    await_requests(&server, 0);
}

/// The most memory that the server has had.
#[cfg(target_os = "linux")]
fn peak_mib(server: &Server) -> usize {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap();
    status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap().parse::<usize>().unwrap() / 1024
}

#[test]
#[cfg(target_os = "linux")]
fn unfinished_uploads_take_bounded_memory() {
    let (server, _) = server_with("--max-buffered 32 --client-timeout 600");
    let (before, part) = (peak_mib(&server), vec![b'\n'; 7 * MIB]);
    let mut uploads: Vec<_> = (0..80).map(|_| Call::open(&server, "POST /v1/check", 8 * MIB)).collect();
    uploads.iter_mut().for_each(|upload| upload.send(&part));
    // Four fit in the budget.
    eventually("the others are refused", || super::metric(&server, "keygrace_requests_in_flight") <= 4.0);
    assert_retry_later(server.post("/v1/check", " ".repeat(16 * MIB)), "overloaded");
    server.get(LOOKUP).is(200);
    let grown = peak_mib(&server) - before;
    assert!(grown < 200, "560 MiB of uploads took {grown} MiB");
    drop(uploads);
    await_requests(&server, 0);
    server.post("/v1/check", KEY).is(200);
}

#[test]
fn answers_that_clients_do_not_read_count_against_the_budget() {
    let (server, _) = server_with("--max-buffered 32 --client-timeout 600");
    let manifests = "---\nnodeSelector: {beta.acme.test/tier: a}\n".repeat(10_000);
    // One answer is streamed, and one is whole. Each is larger than a socket's buffers.
    for (request, body) in [("POST /v1/check", KEY.repeat(100_000)), ("POST /v1/scan", manifests)] {
        fills_the_budget(&server, |_| {
            let mut call = Call::open(&server, request, body.len());
            call.send(&body);
            call
        });
    }
}

#[test]
fn answers_that_have_left_the_cache_but_are_unread_are_bounded_too() {
    let (server, token) = server_with("--max-buffered 32 --client-timeout 600");
    let entry = |n| json!({"key": format!("k{n}"), "kind": "label", "stage": "ga", "note": "x".repeat(2000)});
    let entries: Vec<_> = (0..5000).map(entry).collect();
    server.write(&token, "POST", "/v1/apply", json!({"format": 1, "project": "large", "entries": entries})).is(200);
    fills_the_budget(&server, |n| Call::open(&server, &format!("GET /v1/table?date={}-01-01", 2030 + n), 0));
    // One answer that many are reading is counted once.
    let mut readers = [(); 10].map(|()| Call::open(&server, "GET /v1/table?date=2030-01-01", 0));
    assert!(readers.iter_mut().all(|reader| reader.status() == 200));
}

/// Asserts that calls whose answers stay unread end in a 503, and that hanging up frees the memory.
#[track_caller]
fn fills_the_budget(server: &Server, ask: impl Fn(u32) -> Call) {
    let calls = (0..30).map(&ask).map(|mut call| (call.status(), call));
    let unread: Vec<_> = calls.take_while(|(status, _)| *status != 503).collect();
    let statuses: Vec<_> = unread.iter().map(|(status, _)| *status).collect();
    assert!((1..30).contains(&unread.len()) && statuses.iter().all(|it| *it == 200), "{statuses:?}");
    server.get(LOOKUP).is(200);
    drop(unread);
    eventually("the memory is free again", || ask(30).status() == 200);
}

#[test]
fn a_client_that_sends_a_large_body_before_it_reads_still_gets_its_refusal() {
    let server = Server::with("--no-bundled");
    server.post("/v1/apply", " ".repeat(15 * MIB)).is(401);
    server.post("/v1/check", " ".repeat(20 * MIB)).is(413);
}

//! SIGTERM, and readiness apart from liveness.

use std::net::TcpListener;
use std::process::Stdio;
use std::sync::Arc;

use serde_json::json;

use super::{Call, Running, assert_retry_later, await_requests, ended, eventually, signal};
use crate::support::{Folder, Server};

#[test]
fn sigterm_ends_waiters_and_lets_requests_in_progress_finish() {
    let (mut server, _) = Server::with_acme();
    let key = "beta.acme.test/tier";
    let (waiter, mut upload) = (Call::waiting(&server, 2), Call::open(&server, "POST /v1/check", key.len()));
    await_requests(&server, 2);
    signal("TERM", server.process.id()).exits(0);

    assert_eq!(waiter.json(), json!({"revision": 2, "next": 2, "revisions": []}));
    assert!(server.process.try_wait().unwrap().is_none());
    upload.send(key);
    assert_eq!(upload.json()["passed"], false);
    assert!(ended(&mut server.process).success());
    assert!(!server.log().contains("did not finish"), "{}", server.log());
}

#[test]
fn during_the_stop_delay_it_serves_but_is_not_ready() {
    let server = Server::with("--stop-delay 3600");
    let health = format!("health --listen {}", server.url.trim_start_matches("http://"));
    server.folder.run(&health).exits(0);
    signal("TERM", server.process.id()).exits(0);
    eventually("it is not ready", || server.get("/readyz").status != 200);
    assert_retry_later(server.get("/readyz"), "not_ready");
    server.folder.run(&health).exits(1).says("stopping");
    server.get("/healthz").is(200);
    server.get("/v1/projects").is(200);
}

#[test]
fn a_stopped_server_leaves_its_whole_database_in_one_file() {
    let mut server = Server::on(Arc::new(Folder::new()), "keygrace.db", "");
    signal("INT", server.process.id()).exits(0);
    assert!(ended(&mut server.process).success());
    server.folder.run("restore keygrace.db --database copy.db").exits(0).says("1 revision");
}

#[test]
fn sigterm_ends_a_start_that_waits_for_its_database() {
    let (silent, folder) = (TcpListener::bind("127.0.0.1:0").unwrap(), Folder::new());
    let database = format!("postgres://keygrace@{}/keygrace", silent.local_addr().unwrap());
    let mut command = folder.command();
    command.args(["serve", "--listen", "127.0.0.1:0", "--database", &database]).stderr(Stdio::null());
    let mut server = Running(command.spawn().unwrap());
    silent.set_nonblocking(true).unwrap();
    let mut connection = None;
    eventually("it connects", || connection.insert(silent.accept()).is_ok());
    signal("TERM", server.0.id()).exits(0);
    assert!(ended(&mut server.0).success());
}

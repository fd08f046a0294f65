//! Servers on one database agree. These run on SQLite, and on PostgreSQL when the environment names one.

use std::sync::Arc;

use serde_json::json;

use super::cluster::Cluster;
use super::{Call, add, await_requests, eventually, history, revision, status_of};
use crate::support::{Folder, Server};

#[test]
fn a_write_at_one_replica_wakes_those_who_wait_at_another() {
    let (one, token) = Server::with_acme();
    let two = one.replica("");
    let waiter = Call::waiting(&two, revision(&two));
    await_requests(&two, 1);
    let made = add(&one, &token, "new").is(200).json()["revision"].take();
    assert_eq!(waiter.json()["revisions"][0]["revision"], made);
    assert_eq!(status_of(&two, "new"), "current");
}

#[test]
fn a_read_pinned_to_a_new_revision_makes_the_replica_catch_up() {
    let (one, token) = Server::with_acme();
    let two = one.replica("");
    for n in 0..20 {
        let made = add(&one, &token, &format!("k{n}")).is(200).json()["revision"].take();
        let answer = two.get(&format!("/v1/lookup?key=acme.test/k{n}&revision={made}")).is(200).json();
        assert_eq!((&answer["status"], &answer["revision"]), (&json!("current"), &made));
    }
    two.get(&format!("/v1/table?revision={}", revision(&one) + 1)).is(404);
    assert_eq!(one.get("/v1/table").header("etag"), two.get("/v1/table").header("etag"));
}

#[test]
fn of_two_replicas_that_add_one_key_at_once_only_one_succeeds() {
    let (one, token) = Server::with_acme();
    let (two, before) = (one.replica(""), revision(&one));
    for n in 0..20 {
        let key = format!("acme.test/k{n}");
        let path = format!("/v1/projects/acme/entries/label/{key}");
        let put = |server: &Server| {
            server.write(&token, "PUT", &path, json!({"key": key, "kind": "label", "stage": "ga", "note": server.url}))
        };
        let mut statuses = std::thread::scope(|scope| {
            [scope.spawn(|| put(&one)), scope.spawn(|| put(&two))].map(|it| it.join().unwrap().status)
        });
        statuses.sort();
        assert_eq!(statuses, [200, 428]);
    }
    eventually("both have every write", || revision(&one) == before + 20 && revision(&two) == before + 20);
    assert_eq!(history(&one), history(&two));
}

#[test]
fn a_revoked_token_stops_working_at_every_replica_at_once() {
    let (one, token) = Server::with_acme();
    let private = one.replica("--private");
    private.write(&token, "GET", "/v1/projects", "").is(200);
    one.folder.run(&format!("token revoke maintainer --database {}", one.database)).exits(0);
    private.write(&token, "GET", "/v1/projects", "").is(401);
    add(&one, &token, "late").is(401);
}

fn start_together(database: &str) {
    let folder = Arc::new(Folder::new());
    let servers = std::thread::scope(|scope| {
        [(); 4].map(|()| scope.spawn(|| Server::on(folder.clone(), database, ""))).map(|it| it.join().unwrap())
    });
    for server in &servers {
        assert_eq!(revision(server), 1);
        assert_eq!(server.get("/v1/revisions/1?limit=1").text, servers[0].get("/v1/revisions/1?limit=1").text);
    }
}

#[test]
fn servers_that_start_together_on_sqlite_load_the_bundle_once() {
    start_together("keygrace.db");
}

#[test]
#[ignore = "needs PostgreSQL's programs"]
fn replicas_that_start_together_on_postgres_migrate_and_load_the_bundle_once() {
    let cluster = Cluster::new();
    start_together(&cluster.url("keygrace"));
    assert_eq!(cluster.sql("keygrace", "SELECT COUNT(*) FROM revisions"), "1");
}

#[test]
#[ignore = "needs PostgreSQL's programs"]
fn a_replica_listens_for_writes_again_after_the_database_restarts() {
    let cluster = Cluster::new();
    let _server = cluster.serve_acme();
    let listeners = || cluster.sql("postgres", "SELECT COUNT(*) FROM pg_stat_activity WHERE query LIKE 'LISTEN%'");
    eventually("it listens", || listeners() == "1");
    cluster.crash();
    cluster.start();
    eventually("it listens again", || listeners() == "1");
}

//! PostgreSQL goes down, hangs or loses its data, and replicas are killed.

use std::io::Write;
use std::process::Stdio;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::cluster::Cluster;
use super::{
    LOOKUP, PATIENCE, Running, add, assert_retry_later, ended, eventually, history, is_degraded, metric, revision,
    signal, status_of, try_add,
};
use crate::support::Server;

fn rides_out(outage: impl FnOnce(&mut Cluster), repair: impl FnOnce(&mut Cluster)) {
    let mut cluster = Cluster::new();
    let (public, token) = cluster.serve_acme();
    let private = public.replica("--no-bundled --private");
    let before = public.get(LOOKUP).is(200).text;

    outage(&mut cluster);
    assert_retry_later(add(&public, &token, "during"), "database_unavailable");
    eventually("both notice", || is_degraded(&public) && is_degraded(&private));
    assert_eq!(public.get(LOOKUP).is(200).text, before);
    public.post("/v1/check", "beta.acme.test/tier").is(200).says("removed");
    public.get("/readyz").is(200);
    assert_eq!(metric(&public, "keygrace_database_up"), 0.0);
    eventually("the snapshot ages", || metric(&public, "keygrace_snapshot_age_seconds") > 1.0);
    assert_retry_later(public.get(&format!("{LOOKUP}&revision=2")), "database_unavailable");
    assert_retry_later(private.get("/readyz"), "not_ready");
    assert_retry_later(private.write(&token, "GET", LOOKUP, ""), "database_unavailable");

    repair(&mut cluster);
    eventually("both recover", || !is_degraded(&public) && !is_degraded(&private));
    assert_eq!(add(&public, &token, "after").is(200).json()["revision"], 2);
    eventually("the other replica follows", || revision(&private) == 2);
    private.get("/readyz").is(200);
    assert_eq!(status_of(&public, "during"), "unknown");
    assert_eq!(public.log().matches("the database is back").count(), 1, "{}", public.log());
}

#[test]
#[ignore = "needs PostgreSQL's programs"]
fn reads_go_on_and_writes_are_put_off_while_the_database_is_down() {
    rides_out(|cluster| cluster.crash(), |cluster| cluster.start());
}

#[test]
#[ignore = "needs PostgreSQL's programs"]
fn reads_go_on_and_writes_are_put_off_while_the_database_hangs() {
    rides_out(Cluster::freeze_all, Cluster::thaw);
}

#[test]
#[ignore = "needs PostgreSQL's programs"]
fn connections_that_hang_in_a_query_do_not_use_up_the_pool() {
    let mut cluster = Cluster::new();
    let (server, token) = cluster.serve_acme();
    // Reads of the log now wait for the lock that `gate` names. A frozen session keeps its lock, so each round has its own.
    let gate = "CREATE FUNCTION pass() RETURNS boolean LANGUAGE sql AS
            'SELECT pg_advisory_xact_lock_shared(number) IS NOT NULL FROM gate';
        ALTER TABLE revisions RENAME TO stored;
        CREATE VIEW revisions AS SELECT * FROM stored WHERE pass();";
    cluster.sql("keygrace", &format!("BEGIN; CREATE TABLE gate AS SELECT 0::bigint AS number; {gate} COMMIT;"));
    // Each round leaves a connection frozen in mid-query. There are more rounds than connections.
    for round in 1..=6 {
        let lock = holding(&cluster, &format!("SELECT pg_advisory_xact_lock({round})"));
        cluster.sql("keygrace", &format!("UPDATE gate SET number = {round}"));
        eventually("it notices", || is_degraded(&server));
        cluster.freeze_blocked();
        drop(lock);
        eventually("it recovers", || !is_degraded(&server));
    }
    eventually("it takes writes", || add(&server, &token, "after").status == 200);
}

/// A session that has run `sql` in a transaction, and keeps that open.
fn holding(cluster: &Cluster, sql: &str) -> Running {
    let mut session = Running(cluster.psql("keygrace").stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap());
    writeln!(session.0.stdin.as_ref().unwrap(), "BEGIN; {sql}; SET application_name = 'holder';").unwrap();
    let holders = "SELECT COUNT(*) FROM pg_stat_activity WHERE application_name = 'holder'";
    eventually("the lock is held", || cluster.sql("postgres", holders) == "1");
    assert!(session.0.try_wait().unwrap().is_none());
    session
}

#[test]
#[ignore = "needs PostgreSQL's programs"]
fn a_write_that_cannot_get_the_lock_is_put_off_and_leaves_no_waiting_session() {
    let cluster = Cluster::new();
    let (server, token) = cluster.serve_acme();
    let lock = holding(&cluster, "SELECT pg_advisory_xact_lock(hashtext('keygrace'))");
    assert_retry_later(add(&server, &token, "new"), "database_unavailable");
    assert_eq!(cluster.sql("postgres", "SELECT COUNT(*) FROM pg_locks WHERE NOT granted"), "0");
    server.get(LOOKUP).is(200);
    drop(lock);
    add(&server, &token, "new").is(200);
}

#[test]
#[ignore = "needs PostgreSQL's programs"]
fn a_replica_that_freezes_in_mid_write_loses_the_lock_and_stores_nothing() {
    let cluster = Cluster::new();
    let (frozen, token) = cluster.serve_acme();
    let other = frozen.replica("--no-bundled");
    // This holds up the insert, which comes after the write lock is taken.
    let lock = holding(&cluster, "LOCK TABLE revisions IN EXCLUSIVE MODE");
    let late = std::thread::scope(|scope| {
        let late = scope.spawn(|| add(&frozen, &token, "late"));
        eventually("it waits", || cluster.sql("postgres", "SELECT COUNT(*) FROM pg_locks WHERE NOT granted") == "1");
        signal("STOP", frozen.process.id()).exits(0);
        drop(lock);
        eventually("the other replica can write", || add(&other, &token, "new").status == 200);
        signal("CONT", frozen.process.id()).exits(0);
        late.join().unwrap()
    });
    assert_retry_later(late, "database_unavailable");
    eventually("it catches up", || status_of(&frozen, "new") == "current");
    assert_eq!((status_of(&frozen, "late"), revision(&frozen)), ("unknown".into(), 2));
}

#[test]
#[ignore = "needs PostgreSQL's programs"]
fn a_replica_stops_on_sigterm_while_the_database_hangs() {
    let mut cluster = Cluster::new();
    let (mut server, _) = cluster.serve_acme();
    cluster.freeze_all();
    signal("TERM", server.process.id()).exits(0);
    assert!(ended(&mut server.process).success(), "{}", server.log());
}

#[test]
#[ignore = "needs PostgreSQL's programs"]
fn every_acknowledged_write_survives_a_killed_replica_and_a_crashed_database() {
    let cluster = Cluster::new();
    let (one, token) = cluster.serve_acme();
    let two = one.replica("--no-bundled");
    let (acknowledged, done, began) = (Mutex::new(Vec::new()), AtomicBool::new(false), Instant::now());
    let write = |server: &Server, writer: usize| {
        let is_wanted = |_: &u32| !done.load(Ordering::Relaxed) && began.elapsed() < PATIENCE;
        for name in (0..).take_while(is_wanted).map(|n| format!("w{writer}-{n}")) {
            match try_add(server, &token, &name) {
                Ok(answer) if answer.status != 503 => {
                    acknowledged.lock().unwrap().push((answer.is(200).json()["revision"].as_u64().unwrap(), name));
                }
                _ => std::thread::sleep(Duration::from_millis(20)),
            }
        }
    };
    let more_writes = || {
        let goal = acknowledged.lock().unwrap().len() + 40;
        eventually("more writes are made", || acknowledged.lock().unwrap().len() >= goal);
    };
    std::thread::scope(|scope| {
        for (writer, server) in [&one, &two].repeat(3).into_iter().enumerate() {
            scope.spawn(move || write(server, writer));
        }
        for is_last in [false, false, true] {
            more_writes();
            if is_last {
                signal("KILL", two.process.id()).exits(0);
                more_writes();
            }
            cluster.crash();
            cluster.start();
        }
        more_writes();
        done.store(true, Ordering::Relaxed);
    });

    let two = two.restart("--no-bundled");
    let log = history(&two);
    assert!(log.iter().zip(1..).all(|(it, number)| it["revision"] == number), "the revisions have a gap");
    for (number, name) in acknowledged.into_inner().unwrap() {
        let has_it = log.iter().filter(|it| it["changes"][0]["key"] == format!("acme.test/{name}"));
        assert_eq!(has_it.map(|it| it["revision"].as_u64().unwrap()).collect::<Vec<_>>(), [number], "{name}");
    }
    eventually("the replicas agree", || history(&one) == log);
}

#[test]
#[ignore = "needs PostgreSQL's programs"]
fn replicas_keep_their_snapshot_while_the_database_is_made_anew_and_restored() {
    let cluster = Cluster::new();
    let (one, token) = cluster.serve_acme();
    let two = one.replica("--no-bundled");
    one.folder.run(&format!("backup saved.db --database {}", one.database)).exits(0);
    add(&one, &token, "lost").is(200);
    eventually("both have the write", || revision(&two) == 2);

    // A restore makes the tables first, and fills them afterwards.
    cluster.sql("keygrace", "BEGIN; DELETE FROM revisions; DELETE FROM tokens; COMMIT;");
    eventually("both notice", || is_degraded(&one) && is_degraded(&two));
    assert_eq!(two.post("/v1/check", "beta.acme.test/tier").json()["passed"], false);
    assert_retry_later(add(&one, &token, "during"), "database_unavailable");
    cluster.sql("postgres", "DROP DATABASE keygrace WITH (FORCE); CREATE DATABASE keygrace;");
    assert_retry_later(add(&one, &token, "during"), "database_unavailable");
    assert_eq!(status_of(&two, "lost"), "current");

    one.folder.run(&format!("restore saved.db --database {}", one.database)).exits(0);
    eventually("both serve the backup", || revision(&one) == 1 && revision(&two) == 1);
    add(&two, &token, "after").is(200);
    eventually("they agree", || history(&one) == history(&two));
    assert_eq!([status_of(&one, "lost"), status_of(&one, "after")], ["unknown", "current"]);
}

//! Nothing that is acknowledged is lost.

use std::collections::BTreeSet;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use serde_json::json;

use crate::support::{Answer, Folder, Maintainer, Server, column, repository};

/// Adds `NAME/1` and `NAME/2` in one write.
fn pair(name: &str) -> String {
    let entries = [1, 2].map(|part| json!({"key": format!("{name}/{part}"), "kind": "label", "stage": "ga"}));
    json!({"project": "acme", "entries": entries}).to_string()
}

fn write_pair(server: &Server, token: &str, name: &str) -> Result<Answer, ureq::Error> {
    server.try_send("POST", "/v1/apply", &[("authorization", &format!("Bearer {token}"))], pair(name))
}

/// The names of the stored pairs, after asserting that each is whole and is one revision.
#[track_caller]
fn pairs(server: &Server) -> BTreeSet<String> {
    let table = server.get("/v1/table").is(200).json();
    let keys = column(table["projects"][0].get("entries").unwrap_or(&json!([])), "key");
    let names: BTreeSet<String> = keys.iter().map(|key| key.split_once('/').unwrap().0.to_owned()).collect();
    assert_eq!((keys.len(), &table["revision"]), (2 * names.len(), &json!(1 + names.len())));
    names
}

#[test]
fn sigkill_in_a_stream_of_writes_loses_none_that_was_acknowledged() {
    let (mut it, mut acknowledged) = (Maintainer::holding("project: acme"), BTreeSet::new());
    for round in 0..20 {
        let (done, results) = mpsc::channel();
        std::thread::scope(|scope| {
            for writer in 0..3 {
                let (it, done) = (&it, done.clone());
                scope.spawn(move || {
                    for name in (0..).map(|count| format!("r{round}-w{writer}-{count}")) {
                        let Ok(answer) = write_pair(it, &it.token, &name) else { break };
                        done.send((name, answer.status)).unwrap();
                    }
                });
            }
            acknowledged.insert(results.recv().unwrap());
            std::thread::sleep(Duration::from_micros(round * 1100));
            let kill = it.folder.program("sh").args(["-c", &format!("kill -KILL {}", it.process.id())]).status();
            assert!(kill.unwrap().success());
        });
        acknowledged.extend(results.try_iter());
        it = it.restart("--no-bundled");
        let stored = pairs(&it);
        for (name, status) in &acknowledged {
            assert!(*status == 200 && stored.contains(name), "{name} got {status}");
        }
    }
}

#[test]
fn a_client_that_hangs_up_leaves_its_write_whole_or_absent() {
    let it = Maintainer::holding("project: acme");
    for count in 0..40 {
        let body = pair(&format!("gone-{count}"));
        let head = format!("POST /v1/apply HTTP/1.1\r\nhost: test\r\nauthorization: Bearer {}", it.token);
        let _connection = it.begin(format!("{head}\r\ncontent-length: {}\r\n\r\n{body}", body.len()));
        std::thread::sleep(Duration::from_micros(count * 200));
        // Valid YAML, and still only part of what was announced.
        it.begin(format!("{head}\r\ncontent-length: 100\r\n\r\nproject: a-part\n"));
    }
    write_pair(&it, &it.token, "last").unwrap().is(200);
    let served = pairs(&it);
    assert!(pairs(&it.restart("--no-bundled")).is_superset(&served));
}

#[test]
fn concurrent_writers_at_two_processes_each_get_a_revision_of_their_own() {
    let it = Maintainer::holding("project: acme");
    let servers = [&it.server, &it.replica("--no-bundled")];
    let write_all = |writer: usize| {
        let write = |count| {
            let name = format!("w{writer}-{count}");
            let revision =
                write_pair(servers[writer % 2], &it.token, &name).unwrap().is(200).json()["revision"].as_u64();
            servers[writer % 2].standing(&format!("{name}/1"));
            servers[1 - writer % 2].standing(&format!("{name}/2&revision={}", revision.unwrap()));
            revision.unwrap()
        };
        (0..10).map(write).collect::<Vec<_>>()
    };
    let revisions = std::thread::scope(|scope| {
        [0, 1, 2, 3, 4, 5].map(|writer| scope.spawn(move || write_all(writer))).map(|it| it.join().unwrap())
    });
    assert_eq!(revisions.concat().into_iter().collect::<BTreeSet<_>>(), (2..=61).collect());
    assert_eq!(pairs(&it.replica("--no-bundled")).len(), 60);
}

#[test]
fn a_second_process_judges_by_what_the_first_wrote_and_follows_it_unasked() {
    let it = Maintainer::of_acme();
    let second = it.replica("--no-bundled");
    it.step("kind: label, key: acme.test/rack, to: deprecated, at: 1.9").is(200);
    second.write(&it.token, "POST", "/v1/apply", crate::support::input("acme.yaml")).breaks(&["history-erased"]);
    it.apply("", "project: other").is(200);
    second.get("/v1/revisions?since=2&wait=60").has(json!({"revisions": [{"revision": 3}]}));
}

#[test]
fn a_full_disk_refuses_writes_keeps_serving_reads_and_loses_nothing() {
    let folder = Arc::new(Folder::new());
    // With the signal ignored, a write past the size limit fails as one on a full disk does.
    let mut limited = folder.program("sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 600; exec \"$0\" \"$@\"", env!("CARGO_BIN_EXE_keygrace")]);
    let it = Maintainer::of(Server::launch(limited, folder, "keygrace.db", "--no-bundled"));
    it.apply("", "project: acme").is(200);
    let names = (0..1000).map(|count| format!("k{count}"));
    let acknowledged: BTreeSet<_> =
        names.take_while(|name| write_pair(&it, &it.token, name).unwrap().status == 200).collect();
    assert!(!acknowledged.is_empty());
    write_pair(&it, &it.token, "refused").unwrap().is(503).has(json!({"code": "database_unavailable"}));
    assert_eq!(pairs(&it), acknowledged);

    let it = it.restart("--no-bundled");
    assert_eq!(pairs(&it), acknowledged);
    write_pair(&it, &it.token, "later").unwrap().is(200);
}

/// `tests/fixtures/README.md` says what the file holds.
#[test]
fn a_database_of_format_1_opens_with_its_history_and_tokens() {
    let (folder, fixture) = (Folder::new(), |name| std::fs::read(repository("tests/fixtures").join(name)).unwrap());
    folder.write("old.db", fixture("format-1.db"));
    let server = Server::on(folder.into(), "old.db", "--no-bundled");
    let expected: serde_json::Value = serde_json::from_slice(&fixture("format-1.json")).unwrap();
    for path in ["/v1/table", "/v1/table?revision=1", "/v1/revisions"] {
        server.get(path).has(expected[path].clone());
    }
    let write = |token: &str, project| {
        server.write(expected[token].as_str().unwrap(), "PUT", &format!("/v1/projects/{project}/releases/9.0"), "{}")
    };
    write("revoked", "acme").is(401);
    write("limited", "days").is(403);
    write("limited", "acme").is(200);
}

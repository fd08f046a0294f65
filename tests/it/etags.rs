//! What a cache needs: ETags, 304 and `Vary`.

use serde_json::json;

use crate::reads::{CACHED, deprecate_rack};
use crate::support::{Answer, Maintainer, Server};

const RACK: &str = "/v1/projects/acme/entries/label/acme.test/rack";

/// A GET through a proxy, so that links stay the same when the server's port changes.
fn get(server: &Server, path: &str, tag: &str) -> Answer {
    server.send("GET", path, &[("x-forwarded-host", "keygrace.test"), ("if-none-match", tag)], "")
}

#[test]
fn an_etag_gives_304_across_a_restart_and_until_the_answer_changes() {
    let it = Maintainer::of_acme();
    let paths = CACHED.map(|path| format!("{path}&date=2026-01-01"));
    let tags = paths.each_ref().map(|path| get(&it, path, "").is(200).header("etag").to_owned());
    let it = it.restart("--no-bundled");
    for (path, tag) in paths.iter().zip(&tags) {
        assert_eq!(get(&it, path, &format!("\"other\", {tag}")).is(304).text, "");
    }
    deprecate_rack(&it);
    for (path, tag) in paths.iter().zip(&tags) {
        get(&it, path, tag).is(200);
    }
}

#[test]
fn an_old_etag_fetches_the_table_with_the_new_entry() {
    let it = Maintainer::of_acme();
    let first = it.get("/v1/table");
    it.set(&["key: acme.test/new, kind: label, stage: ga"]).is(200);
    it.send("GET", "/v1/table", &[("if-none-match", first.header("etag"))], "").is(200).says("acme.test/new");
}

#[test]
fn registries_that_differ_at_the_same_revision_have_different_etags() {
    let [one, other] = ["project: one", "project: other"].map(|text| Maintainer::holding(text).get("/v1/table"));
    assert_ne!(one.header("etag"), other.header("etag"));
}

#[test]
fn only_a_write_to_its_own_project_changes_a_filtered_answers_etag() {
    let it = Maintainer::of_acme();
    let filtered = CACHED.iter().filter(|path| !path.starts_with("/v1/projects?")).map(|path| match path {
        _ if path.contains("acme") => format!("{path}&date=2026-01-01"),
        _ => format!("{path}&date=2026-01-01&project=acme"),
    });
    let paths: Vec<String> = filtered.chain(["/v1/projects/acme".into(), RACK.into()]).collect();
    let tags: Vec<String> = paths.iter().map(|path| get(&it, path, "").is(200).header("etag").to_owned()).collect();
    let statuses = || paths.iter().zip(&tags).map(|(path, tag)| get(&it, path, tag).status).collect::<Vec<_>>();
    it.apply("", "{project: other, entries: [{key: other.test/a, kind: label, stage: ga}]}").is(200);
    assert_eq!(statuses(), vec![304; paths.len()], "{paths:#?}");
    it.get("/v1/table?project=acme").has(json!({"revision": 2}));
    deprecate_rack(&it);
    assert_eq!(statuses(), vec![200; paths.len()], "{paths:#?}");
}

#[test]
fn a_records_etag_follows_its_whole_answer_but_guards_only_the_record() {
    let it = Maintainer::of_acme();
    let [project, release] = ["/v1/projects/acme", "/v1/projects/acme/releases/1.12"];
    get(&it, release, it.get(release).header("etag")).is(304);
    let first = it.get(project);
    it.set(&["key: acme.test/new, kind: label, stage: ga"]).is(200);
    get(&it, project, first.header("etag")).is(200).has(json!({"counts": {"current": 2}}));
    it.call_if(
        ("if-match", first.header("etag")),
        "PUT",
        project,
        first.json()["settings"].to_string().replacen('{', "{title: Acme, ", 1),
    )
    .is(200);
    it.call_if(("if-match", first.header("etag")), "PUT", project, &first.json()["settings"]).is(412);
}

#[test]
fn every_answer_that_can_be_compressed_varies_by_encoding() {
    let server = Server::start();
    let tag = server.get("/v1/table").header("etag").to_owned();
    let keys = "beta.kubernetes.io/os\n".repeat(20);
    for (method, path, headers) in [
        ("GET", "/v1/table", String::new()),
        ("HEAD", "/v1/table", String::new()),
        ("GET", "/v1/table", format!("if-none-match: {tag}\r\n")),
        ("GET", "/v1/revisions/1", String::new()),
        ("GET", "/projects/kubernetes", String::new()),
        ("POST", "/v1/check", format!("content-length: {}\r\n", keys.len())),
    ] {
        let body = if method == "POST" { &keys } else { "" };
        for accept in ["", "accept-encoding: gzip\r\n"] {
            let answer = server.exchange(format!("{method} {path} HTTP/1.0\r\n{accept}{headers}\r\n{body}"));
            assert_eq!(answer.matches("vary: accept-encoding").count(), 1, "{method} {path} {headers}{accept}");
        }
    }
}

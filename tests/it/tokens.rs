//! Who may write, and on a private server who may read.

use std::time::Duration;

use crate::support::{Maintainer, Server};

#[test]
fn a_new_server_has_no_token_and_says_how_to_make_one() {
    let server = Server::with("--no-bundled");
    assert!(server.log().contains("keygrace token create"), "{}", server.log());
    assert_eq!(server.post("/v1/apply", "project: a").is(401).header("www-authenticate"), "Bearer");
    for token in ["", "admin", &format!("kg_{}", "0".repeat(64))] {
        server.write(token, "POST", "/v1/apply", "project: a").is(401);
    }
}

#[test]
fn a_limited_token_cannot_touch_another_project_by_any_write() {
    let it = Maintainer::holding("{project: acme, aliases: [ac], entries: [{key: a, kind: label, stage: beta}]}");
    let (limited, reader) = (it.token("limited --project mine"), it.token("reader --read-only"));
    for (method, path, body) in [
        ("POST", "/v1/apply", "[{project: mine}, {project: acme, title: Mine}]"),
        ("PUT", "/v1/projects/ac", "title: Mine"),
        ("PUT", "/v1/projects/acme/releases/1.0", "{}"),
        ("DELETE", "/v1/projects/ac/entries/label/a", ""),
        ("POST", "/v1/projects/acme/transitions", "{kind: label, key: a, to: ga, at: 1.0}"),
        ("POST", "/v1/revisions/1/revert", ""),
    ] {
        it.write(&limited, method, path, body).is(403).says("acme");
        it.write(&reader, method, path, body).is(403);
    }
    it.write(&limited, "POST", "/v1/apply", "{project: mine, aliases: [acme]}").breaks(&["invalid"]);
    assert_eq!(it.revision(), 1);
    it.write(&limited, "POST", "/v1/apply", "project: mine").is(200);
}

#[test]
fn a_revoked_token_fails_at_the_very_next_request_and_frees_its_name() {
    let it = Maintainer::of_acme();
    let token = |line: &str| it.folder.run(&format!("token {line} --database {}", it.database));
    token("create maintainer").exits(2).says("exists");
    token("revoke maintainer").exits(0);
    it.apply("", "project: a").is(401);
    token("revoke maintainer").exits(2);
    token("list").exits(0).says("revoked");
    it.write(&it.token("maintainer"), "POST", "/v1/apply", "project: a").is(200);
    it.apply("", "project: b").is(401);
}

#[test]
fn a_token_ends_when_it_expires() {
    let server = Server::with("--no-bundled");
    let (lasting, brief) = (server.token("lasting --expires 90d"), server.token("brief --expires 1s"));
    std::thread::sleep(Duration::from_secs(1));
    server.write(&brief, "POST", "/v1/apply", "project: a").is(401);
    server.write(&lasting, "POST", "/v1/apply", "project: a").is(200);
    server.folder.run("token create late --expires 2020-01-01").exits(2).says("a time in the future");
}

#[test]
fn a_private_server_shows_its_content_only_to_a_token() {
    let it = Maintainer::of(Server::with("--no-bundled --private"));
    it.apply("", "project: secret").is(200);
    let reader = it.token("reader --read-only");
    for path in [
        "/v1/table",
        "/v1/lookup?key=a",
        "/v1/projects/secret",
        "/v1/revisions",
        "/v1/deadlines?format=ics",
        "/metrics",
    ] {
        assert!(it.write(&reader, "GET", path, "").is(200).header("cache-control").contains("private"));
        it.get(path).is(401);
    }
    it.post("/v1/check", "a").is(401);
    it.get("/healthz").is(200);
    it.run("export").exits(0).says("secret");
    it.folder.run(&format!("export --registry {}", it.url)).exits(2).says("needs a token");
}

#[test]
fn a_token_goes_to_no_registry_that_only_the_settings_file_names() {
    let it = Maintainer::of(Server::with("--no-bundled --private"));
    it.folder.write("keygrace.toml", format!("registry = \"{}\"", it.url));
    let run = crate::support::Run::of(it.folder.command().env("KEYGRACE_TOKEN", &it.token).arg("export"), b"");
    run.exits(2).says("needs a token").says("goes only to a registry named by");
}

#[test]
fn a_token_is_in_no_log_list_or_database_file() {
    let it =
        Maintainer::of(Server::on(crate::support::Folder::new().into(), "keygrace.db", "--no-bundled --log-requests"));
    let wrong = format!("{}0", it.token);
    it.apply("", "project: a").is(200);
    it.write(&wrong, "POST", "/v1/apply", "project: b").is(401);
    it.get(&format!("/v1/table?token={}", it.token)).is(400);
    it.get(&format!("/{}", it.token)).is(404);
    let files = ["keygrace.db", "keygrace.db-wal"].map(|name| std::fs::read(it.folder.path(name)).unwrap()).concat();
    for text in [it.log(), it.folder.run("token list").out, String::from_utf8_lossy(&files).into_owned()] {
        assert!(text.contains("maintainer") && !text.contains(it.token.strip_prefix("kg_").unwrap()));
    }
}

#[test]
fn a_client_that_is_still_sending_a_large_body_gets_its_refusal() {
    Server::with("--no-bundled").write("wrong", "POST", "/v1/apply", "#".repeat(15 << 20)).is(401);
}

#[test]
fn wrong_tokens_lock_nobody_out() {
    let it = Maintainer::of_acme();
    for attempt in 0..200 {
        it.write(&format!("kg_{attempt:064}"), "POST", "/v1/apply", "project: a").is(401);
    }
    it.apply("", "project: a").is(200);
}

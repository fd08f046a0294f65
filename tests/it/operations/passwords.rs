//! A database password works as typed, and no message holds it.

use std::net::TcpListener;
use std::sync::Arc;

use super::cluster::Cluster;
use super::{eventually, is_degraded};
use crate::support::{Folder, Run, Server};

#[track_caller]
fn assert_hidden(text: &str) {
    assert!(!text.contains("hunter") && !text.contains("sesame") && !text.contains('🔑'), "{text}");
}

/// The address of a server that hangs up on everyone.
fn rude_server() -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    std::thread::spawn(move || listener.incoming().for_each(drop));
    address
}

#[test]
fn no_mistake_in_a_database_url_shows_the_password_or_makes_a_file() {
    let (host, folder) = (rude_server(), Folder::new());
    let passwords = ["hunter", "hunter@sesame", "1/hunter", "hunter?sesame", "hunter#sesame", "hunter%zz sesame"];
    let others = [
        format!("postgres://{host}/db?password=hunter"),
        format!("postgres://{host}/db?password=hunter&sesame"),
        format!("postgres://{host}/db?pasword=hunter"),
        format!("postgres://{host}/db?sslmode=hunter"),
        format!("postgresql:/me:hunter@{host}/db"),
        format!("mysql://me:hunter@{host}/db"),
        format!("me:hunter@{host}/db"),
        "postgres://me:hunter".into(),
        "host=127.0.0.1 password=hunter".into(),
        "host=127.0.0.1 dbname=keygrace".into(),
    ];
    for database in passwords.map(|it| format!("postgres://me:{it}@{host}/db")).iter().chain(&others) {
        for line in ["serve --listen 127.0.0.1:0", "token create me", "backup saved.db"] {
            let run = Run::of(folder.command().args(line.split(' ')).args(["--database", database]), b"").exits(2);
            assert_eq!(run.err.lines().count(), 1, "{}", run.err);
            assert_hidden(&run.err);
        }
    }
    assert_eq!(folder.path("").read_dir().unwrap().count(), 0);
}

#[test]
fn a_url_in_the_wrong_place_is_quoted_without_its_password() {
    let (host, folder) = (rude_server(), Folder::new());
    for url in [format!("postgres://me:hunter@{host}/db"), format!("postgres://{host}/db?password=hunter")] {
        for line in ["serve", "serve --client-timeout", "backup", "restore", "token list", ""] {
            assert_hidden(&folder.run(&format!("{line} {url}")).exits(2).says("***").err);
        }
    }
}

#[test]
fn help_does_not_show_the_database_variable() {
    for command in ["serve", "token", "backup", "restore"] {
        let (folder, url) = (Folder::new(), "postgres://me:hunter@127.0.0.1/db");
        let run = Run::of(folder.command().args([command, "--help"]).env("KEYGRACE_DATABASE", url), b"");
        assert_hidden(&run.exits(0).says("KEYGRACE_DATABASE").out);
    }
}

#[test]
fn a_mistyped_url_parameter_is_refused_not_ignored() {
    let line = format!("token list --database postgres://{}/db?sslmod=verify-full", rude_server());
    Folder::new().run(&line).exits(2).says("unknown parameter").says("sslmode");
}

#[test]
#[ignore = "needs PostgreSQL's programs"]
fn an_awkward_password_works_and_is_never_logged() {
    let (cluster, folder) = (Cluster::new(), Arc::new(Folder::new()));
    let password = "hunter @:/?#%41&$\"\\é sesame";
    let owner = format!("CREATE USER me PASSWORD '{password}'; ALTER DATABASE keygrace OWNER TO me;");
    cluster.sql("postgres", &owner);
    let url = |user: &str| format!("postgres://{user}@127.0.0.1:{}/keygrace", cluster.port);
    for (password, code, says) in
        [(password, 0, "Created"), ("hunter", 2, "authentication failed"), ("hunter🔑", 2, "such as a tab or an emoji")]
    {
        let mut command = folder.command();
        command.args(["token", "create", "me", "--database", &url("me")]).env("PGPASSWORD", password);
        assert_hidden(&Run::of(&mut command, b"").exits(code).says(says).err);
    }

    let encoded = percent_encoding::utf8_percent_encode(password, percent_encoding::NON_ALPHANUMERIC);
    let server = Server::on(folder, &url(&format!("me:{encoded}")), "--no-bundled --log-requests");
    cluster.sql("postgres", "SET synchronous_commit = on; ALTER USER me PASSWORD 'another';");
    cluster.crash();
    eventually("it notices", || is_degraded(&server));
    cluster.start();
    super::add(&server, &format!("kg_{}", "0".repeat(64)), "new").is(503).says("see the server's log");
    assert!(server.log().contains("authentication failed"), "{}", server.log());
    assert_hidden(&(server.log() + &server.get("/metrics").text + &server.get("/healthz").text));
}

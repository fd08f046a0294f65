//! Connections to PostgreSQL through TLS and through PgBouncer.

use std::net::TcpStream;
use std::process::Stdio;
use std::sync::Arc;

use super::cluster::Cluster;
use super::{Running, add, eventually, free_port, status_of};
use crate::support::{Folder, Run, Server, input};

/// A cluster with TLS. The database `keygrace` accepts only TLS, and `postgres` only plain connections.
struct Secured {
    cluster: Cluster,
    folder: Arc<Folder>,
}

impl Secured {
    fn new() -> Self {
        let (cluster, folder) = (Cluster::new(), Arc::new(Folder::with_certificates()));
        cluster.restart_with_tls(&folder, "hostssl keygrace admin all trust\nhostnossl postgres admin all trust\n");
        Self { cluster, folder }
    }

    /// Expands `HOST/DATABASE?QUERY`.
    fn url(&self, short: &str) -> String {
        format!("postgres://admin@{}", short.replacen('/', &format!(":{}/", self.cluster.port), 1))
    }

    fn run(&self, program: &str, arguments: &[&str], variables: &[(&str, &str)]) -> Run {
        let mut command = self.folder.program(program);
        command.env("HOME", self.folder.path("")).env_remove("SSL_CERT_FILE").envs(variables.iter().copied());
        Run::of(command.args(arguments), b"")
    }

    fn keygrace(&self, short: &str, variables: &[(&str, &str)]) -> Run {
        let name = format!("t{:x}", getrandom::u64().unwrap());
        self.run(env!("CARGO_BIN_EXE_keygrace"), &["token", "create", &name, "--database", &self.url(short)], variables)
    }

    /// Whether keygrace connects, after asserting that psql does the same.
    #[track_caller]
    fn connects(&self, short: &str, variables: &[(&str, &str)]) -> bool {
        let (ours, psql) = (self.keygrace(short, variables), self.run("psql", &["-X", &self.url(short)], variables));
        assert_eq!(ours.code, psql.code, "{short} {variables:?}\nkeygrace: {}\npsql: {}", ours.err, psql.err);
        ours.code == 0
    }
}

#[test]
#[ignore = "needs PostgreSQL's programs and openssl"]
fn sslmode_and_sslrootcert_accept_and_refuse_what_psql_does() {
    let it = Secured::new();
    for (short, expected) in [
        ("localhost/keygrace", true),
        ("localhost/postgres", true),
        ("localhost/keygrace?sslmode=disable", false),
        ("localhost/keygrace?sslmode=allow", true),
        ("localhost/postgres?sslmode=allow", true),
        ("localhost/keygrace?sslmode=require", true),
        ("localhost/postgres?sslmode=require", false),
        ("localhost/keygrace?sslmode=require&sslrootcert=other.crt", false),
        ("localhost/keygrace?sslmode=require&sslrootcert=missing.crt", true),
        ("127.0.0.1/keygrace?sslmode=require&sslrootcert=ca.crt", true),
        ("localhost/keygrace?sslmode=verify-ca", false),
        ("localhost/keygrace?sslmode=verify-ca&sslrootcert=other.crt", false),
        ("127.0.0.1/keygrace?sslmode=verify-ca&sslrootcert=ca.crt", true),
        ("localhost/keygrace?sslmode=verify-full", false),
        ("localhost/keygrace?sslmode=verify-full&sslrootcert=ca.crt", true),
        ("localhost/keygrace?sslmode=verify-full&sslrootcert=other.crt", false),
        ("localhost/keygrace?sslmode=verify-full&sslrootcert=missing.crt", false),
        ("127.0.0.1/keygrace?sslmode=verify-full&sslrootcert=ca.crt", false),
    ] {
        assert_eq!(it.connects(short, &[]), expected, "{short}");
    }
    assert!(!it.connects("localhost/keygrace", &[("PGSSLMODE", "verify_full")]));
    assert!(!it.connects("localhost/keygrace", &[("PGSSLMODE", "require"), ("PGSSLROOTCERT", "other.crt")]));
    for (default_root, expected) in [("other.crt", false), ("ca.crt", true)] {
        it.folder.write(".postgresql/root.crt", it.folder.read(default_root));
        assert_eq!(it.connects("localhost/keygrace?sslmode=require", &[]), expected);
        assert_eq!(it.connects("localhost/keygrace?sslmode=verify-full", &[]), expected);
    }
}

#[test]
#[ignore = "needs PostgreSQL's programs and openssl"]
fn the_systems_cas_count_only_without_a_root_file_and_with_the_host_name_checked() {
    let (it, system) = (Secured::new(), &[("SSL_CERT_FILE", "ca.crt")]);
    assert!(!it.connects("localhost/keygrace?sslmode=verify-ca&sslrootcert=other.crt", system));
    assert!(!it.connects("localhost/keygrace?sslmode=verify-full&sslrootcert=other.crt", system));
    assert!(!it.connects("localhost/keygrace?sslmode=verify-ca", system));
    it.keygrace("localhost/keygrace?sslmode=verify-full", system).exits(0);
    it.keygrace("localhost/keygrace?sslrootcert=system", system).exits(0);
    it.keygrace("127.0.0.1/keygrace?sslrootcert=system", system).exits(2).says("not valid for name");
    it.keygrace("localhost/keygrace?sslrootcert=system&sslmode=require", system).exits(2).says("verify-full");
}

/// Asserts that a write through one server reaches another, and that a backup can be restored from standard input.
fn assert_works(folder: Arc<Folder>, url: &str) {
    let server = Server::on(folder, url, "--no-bundled");
    let (replica, token) = (server.replica("--no-bundled"), server.token("maintainer"));
    server.write(&token, "POST", "/v1/apply", input("acme.yaml")).is(200);
    add(&server, &token, "new").is(200);
    eventually("the replica has the write", || status_of(&replica, "new") == "current");
    server.folder.run(&format!("backup saved.db --database {url}")).exits(0);
    let backup = std::fs::read(server.folder.path("saved.db")).unwrap();
    server.folder.pipe(&format!("restore - --replace --database {url}"), backup).exits(0);
}

#[test]
#[ignore = "needs PostgreSQL's programs and openssl"]
fn servers_and_backups_work_over_verified_tls() {
    let it = Secured::new();
    assert_works(it.folder.clone(), &it.url("localhost/keygrace?sslmode=verify-ca&sslrootcert=ca.crt"));
}

#[test]
#[ignore = "needs PostgreSQL's programs and pgbouncer"]
fn servers_and_backups_work_through_pgbouncer_with_its_default_settings() {
    let (cluster, port) = (Cluster::new(), free_port());
    let settings = format!(
        "[databases]\n* = host=127.0.0.1 port={}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\n\
         unix_socket_dir =\nauth_type = trust\nauth_file = users.txt\n",
        cluster.port
    );
    cluster.write("pgbouncer.ini", &settings);
    cluster.write("users.txt", "\"admin\" \"\"\n");
    let _pooler = Running(cluster.command("pgbouncer").arg("pgbouncer.ini").stderr(Stdio::null()).spawn().unwrap());
    eventually("PgBouncer listens", || TcpStream::connect(("127.0.0.1", port)).is_ok());
    assert_works(Arc::new(Folder::new()), &format!("postgres://admin@127.0.0.1:{port}/keygrace"));
}

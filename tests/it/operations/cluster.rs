//! A throwaway PostgreSQL cluster on loopback, which a test may stop, crash and freeze.

use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::Arc;

use super::{free_port, signal};
use crate::support::{Folder, Run, Server, input};

pub struct Cluster {
    folder: tempfile::TempDir,
    /// The user and group to run as, since PostgreSQL refuses to run as root.
    owner: Option<(u32, u32)>,
    pub port: u16,
    frozen: Vec<u32>,
}

impl Cluster {
    /// A running cluster with an empty database, `keygrace`. Only the user `admin` needs no password.
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let id = |flag| Run::of(Command::new("id").args([flag, "postgres"]), b"").exits(0).out.trim().parse().unwrap();
        let owner = (folder.path().metadata().unwrap().uid() == 0).then(|| (id("-u"), id("-g")));
        std::os::unix::fs::chown(&folder, owner.map(|it| it.0), owner.map(|it| it.1)).unwrap();
        let mut cluster = Self { folder, owner, port: 0, frozen: Vec::new() };
        cluster.run("initdb", &["-U", "admin", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]).exits(0);
        let access = "host all admin 127.0.0.1/32 trust\nhost all all 127.0.0.1/32 scram-sha-256\n";
        std::fs::write(cluster.folder.path().join("data/pg_hba.conf"), access).unwrap();
        cluster.port = free_port();
        cluster.start();
        cluster.sql("postgres", "CREATE DATABASE keygrace");
        cluster
    }

    /// Turns on TLS with the certificate of [`Folder::with_certificates`], and replaces `pg_hba.conf`.
    pub fn restart_with_tls(&self, certificates: &Folder, access: &str) {
        self.sql("postgres", "ALTER SYSTEM SET ssl = on");
        self.run("pg_ctl", &["stop"]).exits(0);
        for name in ["server.crt", "server.key"] {
            self.write(&format!("data/{name}"), &certificates.read(name));
        }
        self.write("data/pg_hba.conf", access);
        self.start();
    }

    /// Writes a file that only the cluster's owner can read.
    pub fn write(&self, name: &str, text: &str) {
        let path = self.folder.path().join(name);
        std::fs::write(&path, text).unwrap();
        std::fs::set_permissions(&path, PermissionsExt::from_mode(0o600)).unwrap();
        std::os::unix::fs::chown(path, self.owner.map(|it| it.0), self.owner.map(|it| it.1)).unwrap();
    }

    /// A program that runs as the cluster's owner, in its folder.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.folder).env("PGDATA", "data");
        if let Some((user, group)) = self.owner {
            command.uid(user).gid(group);
        }
        command
    }

    fn run(&self, program: &str, arguments: &[&str]) -> Run {
        Run::of(self.command(program).args(arguments), b"")
    }

    pub fn url(&self, database: &str) -> String {
        format!("postgres://admin@127.0.0.1:{}/{database}", self.port)
    }

    pub fn psql(&self, database: &str) -> Command {
        let mut command = self.command("psql");
        command.args(["-XAtq", "-v", "ON_ERROR_STOP=1", &self.url(database)]);
        command
    }

    #[track_caller]
    pub fn sql(&self, database: &str, sql: &str) -> String {
        Run::of(&mut self.psql(database), sql.as_bytes()).exits(0).out.trim().to_owned()
    }

    /// A server with the acme project alone, and a token for it.
    pub fn serve_acme(&self) -> (Server, String) {
        let server = Server::on(Arc::new(Folder::new()), &self.url("keygrace"), "--no-bundled");
        let token = server.token("maintainer");
        server.write(&token, "POST", "/v1/apply", input("acme.yaml")).is(200);
        (server, token)
    }

    /// Commits are asynchronous by default here, so a crash loses any that keygrace did not make durable itself.
    pub fn start(&self) {
        let settings = "-c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off \
            -c synchronous_commit=off -c wal_writer_delay=10s";
        self.run("pg_ctl", &["start", "-l", "log", "-o", &format!("-p {} {settings}", self.port)]).exits(0);
    }

    /// Stops it with no checkpoint.
    pub fn crash(&self) {
        self.run("pg_ctl", &["stop", "-m", "immediate"]).exits(0);
    }

    /// Freezes the sessions that wait for a lock, as when a network drops their packets. New ones work.
    pub fn freeze_blocked(&mut self) {
        let ids = self.sql("postgres", "SELECT pid FROM pg_stat_activity WHERE wait_event_type = 'Lock'");
        self.freeze(ids.lines().map(|id| id.parse().unwrap()).collect());
    }

    /// Freezes the open connections and the process that accepts new ones.
    pub fn freeze_all(&mut self) {
        let pid_file = std::fs::read_to_string(self.folder.path().join("data/postmaster.pid")).unwrap();
        let postmaster: u32 = pid_file.lines().next().unwrap().parse().unwrap();
        self.freeze(vec![postmaster]);
        let children = std::fs::read_dir("/proc").unwrap().filter_map(|entry| {
            let status = std::fs::read_to_string(entry.as_ref().ok()?.path().join("status")).ok()?;
            status
                .contains(&format!("\nPPid:\t{postmaster}\n"))
                .then(|| entry.ok()?.file_name().to_str()?.parse().ok())?
        });
        self.freeze(children.collect());
    }

    fn freeze(&mut self, processes: Vec<u32>) {
        self.frozen.extend(processes.into_iter().filter(|process| signal("STOP", *process).code == 0));
    }

    pub fn thaw(&mut self) {
        self.frozen.drain(..).for_each(|process| drop(signal("CONT", process)));
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        self.thaw();
        let _may_be_stopped = self.command("pg_ctl").args(["stop", "-m", "immediate"]).output();
    }
}

//! Runs `keygrace serve` on a free loopback port, and calls it.

use std::process::{Child, Command};
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::Value;
use sqlx::{AssertSqlSafe, Connection, PgConnection};

use super::{Folder, input};

/// A running server. It is killed at the end of the test.
pub struct Server {
    pub folder: Arc<Folder>,
    /// What `--database` names.
    pub database: String,
    pub url: String,
    pub process: Child,
    log: tempfile::NamedTempFile,
    agent: ureq::Agent,
}

/// A whole response.
#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: ureq::http::HeaderMap,
    pub text: String,
}

/// A new database: a file, or one on the PostgreSQL server that the environment names.
fn new_database() -> String {
    let Ok(server) = std::env::var("KEYGRACE_TEST_POSTGRES") else { return "keygrace.db".into() };
    let name = format!("test_{:x}", getrandom::u64().unwrap());
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
        let mut connection = PgConnection::connect(&format!("{server}/postgres")).await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}"))).execute(&mut connection).await.unwrap();
    });
    format!("{server}/{name}")
}

impl Server {
    /// A server with the bundled data, on a new database.
    pub fn start() -> Self {
        Self::with("")
    }

    /// The same, with more options for `serve`.
    pub fn with(options: &str) -> Self {
        Self::on(Arc::new(Folder::new()), &new_database(), options)
    }

    /// A server that also has the acme project, and a token for it.
    pub fn with_acme() -> (Self, String) {
        let server = Self::start();
        let token = server.token("maintainer");
        server.write(&token, "POST", "/v1/apply", input("acme.yaml")).is(200);
        (server, token)
    }

    pub fn on(folder: Arc<Folder>, database: &str, options: &str) -> Self {
        Self::launch(folder.command(), folder, database, options)
    }

    /// The same, through a command that ends in the binary.
    pub fn launch(mut command: Command, folder: Arc<Folder>, database: &str, options: &str) -> Self {
        let log = tempfile::NamedTempFile::new().unwrap();
        command.args(["serve", "--listen", "127.0.0.1:0", "--database", database]).args(options.split_whitespace());
        let process = command.stderr(log.reopen().unwrap()).spawn().unwrap();
        let config = ureq::Agent::config_builder().http_status_as_error(false).max_redirects(0).proxy(None);
        let agent = config.timeout_global(Some(Duration::from_secs(120))).build().into();
        let mut server = Self { folder, database: database.into(), url: String::new(), process, log, agent };
        let deadline = Instant::now() + Duration::from_secs(120);
        loop {
            let log = server.log();
            if let Some((_, port)) = log.split_once("http://127.0.0.1:").filter(|(_, rest)| rest.contains('\n')) {
                server.url = format!("http://127.0.0.1:{}", port.split(|c: char| !c.is_ascii_digit()).next().unwrap());
                return server;
            }
            assert!(
                server.process.try_wait().unwrap().is_none() && Instant::now() < deadline,
                "it did not start:\n{}",
                server.log()
            );
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    /// Another process on the same database.
    pub fn replica(&self, options: &str) -> Self {
        Self::on(self.folder.clone(), &self.database, options)
    }

    /// Kills it with SIGKILL, and starts it again.
    pub fn restart(mut self, options: &str) -> Self {
        self.kill();
        self.replica(options)
    }

    pub fn kill(&mut self) {
        let _already_gone = self.process.kill();
        self.process.wait().unwrap();
    }

    pub fn log(&self) -> String {
        String::from_utf8_lossy(&std::fs::read(self.log.path()).unwrap()).into_owned()
    }

    /// Runs `token create` with a name and any options.
    pub fn token(&self, arguments: &str) -> String {
        self.folder
            .run(&format!("token create {arguments} --database {}", self.database))
            .exits(0)
            .out
            .trim()
            .to_owned()
    }

    pub fn try_send(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: impl AsRef<[u8]>,
    ) -> Result<Answer, ureq::Error> {
        let request = ureq::http::Request::builder().method(method).uri(format!("{}{path}", self.url));
        let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        let (head, mut body) = match method {
            "GET" | "HEAD" | "DELETE" => self.agent.run(request.body(())?),
            _ => self.agent.run(request.body(body.as_ref())?),
        }?
        .into_parts();
        let text = body.with_config().limit(u64::MAX).read_to_string()?;
        Ok(Answer { status: head.status.as_u16(), headers: head.headers, text })
    }

    #[track_caller]
    pub fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: impl AsRef<[u8]>) -> Answer {
        self.try_send(method, path, headers, body).unwrap()
    }

    #[track_caller]
    pub fn get(&self, path: &str) -> Answer {
        self.send("GET", path, &[], "")
    }

    #[track_caller]
    pub fn post(&self, path: &str, body: impl ToString) -> Answer {
        self.send("POST", path, &[], body.to_string())
    }

    /// A request with a token.
    #[track_caller]
    pub fn write(&self, token: &str, method: &str, path: &str, body: impl ToString) -> Answer {
        self.send(method, path, &[("authorization", &format!("Bearer {token}"))], body.to_string())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

impl Answer {
    /// Asserts the status.
    #[track_caller]
    pub fn is(self, status: u16) -> Self {
        assert_eq!(self.status, status, "{}", self.text);
        self
    }

    /// Asserts that the body has `text`.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.text.contains(text), "no `{text}` in:\n{}", self.text);
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_else(|error| panic!("{error}: {}", self.text))
    }

    #[track_caller]
    pub fn header(&self, name: &str) -> &str {
        self.headers[name].to_str().unwrap()
    }
}

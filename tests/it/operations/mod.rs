//! Running the service: replicas, faults, limits, backups and containers.

mod backup;
mod client;
mod cluster;
mod connections;
mod containers;
mod faults;
mod monitoring;
mod overload;
mod passwords;
mod replicas;
mod stopping;

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::support::{Answer, Run, Server};

const LOOKUP: &str = "/v1/lookup?key=beta.acme.test/tier";
/// How long a test waits before it gives up. It is no measure of speed.
const PATIENCE: Duration = Duration::from_secs(120);

#[track_caller]
fn eventually(what: &str, mut is_so: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !is_so() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

fn signal(name: &str, process: u32) -> Run {
    Run::of(Command::new("sh").args(["-c", &format!("kill -s {name} {process}")]), b"")
}

fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

fn ended(process: &mut Child) -> ExitStatus {
    eventually("the process ends", || process.try_wait().unwrap().is_some());
    process.wait().unwrap()
}

/// A process that is killed at the end of the test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _already_gone = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn revision(server: &Server) -> u64 {
    server.get("/healthz").is(200).json()["revision"].as_u64().unwrap()
}

fn is_degraded(server: &Server) -> bool {
    server.get("/healthz").is(200).json()["status"] == "degraded"
}

/// The value of one series, such as `keygrace_revision`.
#[track_caller]
fn metric(server: &Server, series: &str) -> f64 {
    let text = server.get("/metrics").is(200).text;
    let value = text.lines().find_map(|line| line.strip_prefix(series)?.strip_prefix(' '));
    value.unwrap_or_else(|| panic!("no {series} in:\n{text}")).parse().unwrap()
}

/// Waits until the server handles `count` requests, besides the one that asks.
#[track_caller]
fn await_requests(server: &Server, count: u32) {
    eventually("the requests are counted", || metric(server, "keygrace_requests_in_flight") == f64::from(count));
}

/// Adds the label `acme.test/NAME`.
fn try_add(server: &Server, token: &str, name: &str) -> Result<Answer, ureq::Error> {
    let (key, bearer) = (format!("acme.test/{name}"), format!("Bearer {token}"));
    let entry = json!({"key": key, "kind": "label", "stage": "ga"}).to_string();
    server.try_send("PUT", &format!("/v1/projects/acme/entries/label/{key}"), &[("authorization", &bearer)], entry)
}

fn add(server: &Server, token: &str, name: &str) -> Answer {
    try_add(server, token, name).unwrap()
}

/// The status of the label `acme.test/NAME`.
fn status_of(server: &Server, name: &str) -> Value {
    server.get(&format!("/v1/lookup?key=acme.test/{name}")).is(200).json()["status"].take()
}

/// Every revision, oldest first.
fn history(server: &Server) -> Vec<Value> {
    let mut all = Vec::new();
    loop {
        let page = server.get(&format!("/v1/revisions?since={}", all.len())).is(200).json();
        match page["revisions"].as_array().unwrap() {
            more if more.is_empty() => return all,
            more => all.extend_from_slice(more),
        }
    }
}

#[track_caller]
fn assert_retry_later(answer: Answer, code: &str) {
    let answer = answer.is(503);
    assert_eq!((answer.json()["code"].as_str().unwrap(), answer.header("retry-after")), (code, "1"));
}

/// A request whose body is sent, and whose answer is read, only when the test says so.
struct Call(TcpStream);

impl Call {
    fn open(server: &Server, method_and_path: &str, body_bytes: usize) -> Self {
        let mut call = Self(TcpStream::connect(server.url.trim_start_matches("http://")).unwrap());
        call.0.set_read_timeout(Some(PATIENCE)).unwrap();
        let headers = format!("host: localhost\r\nconnection: close\r\ncontent-length: {body_bytes}");
        call.send(format!("{method_and_path} HTTP/1.1\r\n{headers}\r\n\r\n"));
        call
    }

    /// A request that waits for the revision after `since`.
    fn waiting(server: &Server, since: u64) -> Self {
        Self::open(server, &format!("GET /v1/revisions?since={since}&wait=300"), 0)
    }

    fn send(&mut self, bytes: impl AsRef<[u8]>) {
        self.0.write_all(bytes.as_ref()).unwrap();
    }

    /// Reads no further than the status.
    fn status(&mut self) -> u16 {
        let mut line = [0; "HTTP/1.1 200".len()];
        self.0.read_exact(&mut line).unwrap();
        String::from_utf8_lossy(&line[9..]).parse().unwrap()
    }

    /// The body of an answer that must be a 200.
    #[track_caller]
    fn json(mut self) -> Value {
        assert_eq!(self.status(), 200);
        let text = std::io::read_to_string(self.0).unwrap();
        serde_json::from_str(text.split_once("\r\n\r\n").unwrap().1).unwrap()
    }
}

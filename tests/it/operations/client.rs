//! How commands reach a server: proxies, CAs and retries.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Stdio;
use std::sync::mpsc::{Receiver, channel};

use super::{Running, eventually, free_port};
use crate::support::{Folder, Run, Server, input};

const LOOKUP: &str = "lookup acme.test/rack";

/// A server that gives these responses in turn, and repeats the last.
struct Mock {
    url: String,
    requests: Receiver<String>,
}

impl Mock {
    fn new(responses: &[&str]) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let (url, (sender, requests)) = (format!("http://{}", listener.local_addr().unwrap()), channel());
        let responses: Vec<String> = responses.iter().map(ToString::to_string).collect();
        std::thread::spawn(move || {
            for (number, stream) in listener.incoming().flatten().enumerate() {
                let mut reader = BufReader::new(&stream);
                let head: Vec<String> =
                    reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
                let length = head.iter().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
                let body = std::io::read_to_string(reader.take(length.unwrap_or(0))).unwrap();
                sender.send(format!("{}\n\n{body}", head.join("\n"))).unwrap();
                write!(&stream, "HTTP/1.0 {}", responses[number.min(responses.len() - 1)]).unwrap();
            }
        });
        Self { url, requests }
    }

    /// The requests since the last call.
    fn requests(&self) -> Vec<String> {
        self.requests.try_iter().collect()
    }
}

fn table() -> String {
    Server::with_acme().0.get("/v1/table").is(200).text
}

/// Runs a command with a token, and with these variables in place of the caller's own proxies and CAs.
fn run(folder: &Folder, line: &str, registry: &str, variables: &[(&str, &str)]) -> Run {
    let mut command = folder.command();
    command.env_clear().env("KEYGRACE_TOKEN", "kg_secret").envs(variables.iter().copied());
    Run::of(command.args(line.split(' ')).args(["--registry", registry]), b"")
}

#[test]
fn a_proxy_is_used_only_for_its_own_scheme_and_not_for_hosts_in_no_proxy() {
    let (folder, ok) = (Folder::new(), format!("200 OK\r\n\r\n{}", table()));
    let (registry, proxy) = (Mock::new(&[&ok]), Mock::new(&[&ok]));
    let by_name = registry.url.replace("127.0.0.1", "localhost");
    for (url, variable, no_proxy, is_proxied) in [
        (&registry.url, "HTTPS_PROXY", "", false),
        (&registry.url, "http_proxy", "", true),
        (&registry.url, "ALL_PROXY", "other.test", true),
        (&registry.url, "http_proxy", "other.test, 127.0.0.0/8", false),
        (&registry.url, "http_proxy", "*", false),
        (&by_name, "http_proxy", "other.test, .LOCALHOST", false),
        (&by_name, "http_proxy", "host", true),
    ] {
        run(&folder, LOOKUP, url, &[(variable, &proxy.url), ("NO_PROXY", no_proxy)]).exits(0);
        let counts = (proxy.requests().len(), registry.requests().len());
        assert_eq!(counts, if is_proxied { (1, 0) } else { (0, 1) }, "{variable} with NO_PROXY={no_proxy}");
    }
    run(&folder, LOOKUP, &by_name.replace("http:", "https:"), &[("HTTPS_PROXY", &Mock::new(&["403 No\r\n\r\n"]).url)])
        .exits(2)
        .says("cannot reach the registry");
    assert_eq!(registry.requests(), [""; 0]);
}

#[test]
fn a_503_with_retry_after_is_retried_five_times_and_other_errors_are_not() {
    let (folder, ok) = (Folder::new(), format!("200 OK\r\n\r\n{}", table()));
    let [busy, busy_until, busy_for_long] =
        ["0", "Wed, 21 Oct 2015 07:28:00 GMT", "3600"].map(|wait| format!("503 Busy\r\nretry-after: {wait}\r\n\r\n"));
    for (responses, code, requests) in [
        (&[&*busy, &busy_until, &ok][..], 0, 3),
        (&[&*busy], 2, 6),
        (&[&*busy_for_long, &ok], 2, 1),
        (&["503 Busy\r\n\r\n", &ok], 2, 1),
        (&["500 Broken\r\nretry-after: 0\r\n\r\n", &ok], 2, 1),
    ] {
        let registry = Mock::new(responses);
        run(&folder, LOOKUP, &registry.url, &[]).exits(code);
        assert_eq!(registry.requests().len(), requests, "{}", responses[0]);
    }

    let registry = Mock::new(&[&busy, "200 OK\r\n\r\n{\"revision\": 1, \"changes\": []}"]);
    run(folder.write("acme.yaml", input("acme.yaml")), "apply acme.yaml", &registry.url, &[]).exits(0);
    let [first, second] = &registry.requests()[..] else { panic!("expected two requests") };
    assert!(first == second && first.contains("Bearer kg_secret") && first.contains("acme.test/rack"), "{second}");
}

#[test]
fn plain_http_needs_no_ca_certificates() {
    let (server, _) = Server::with_acme();
    run(server.folder.write("empty.crt", ""), LOOKUP, &server.url, &[("SSL_CERT_FILE", "empty.crt")]).exits(0);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs openssl"]
fn a_companys_ca_is_trusted_through_ssl_cert_file_or_ssl_cert_dir() {
    let (folder, port) = (Folder::with_certificates(), free_port());
    folder.write("v1/table", table()).write("store/ca.crt", folder.read("ca.crt"));
    let line = format!("s_server -quiet -WWW -accept 127.0.0.1:{port} -cert server.crt -key server.key");
    let _server = Running(folder.program("openssl").args(line.split(' ')).stderr(Stdio::null()).spawn().unwrap());
    eventually("openssl listens", || TcpStream::connect(("127.0.0.1", port)).is_ok());
    let url = format!("https://localhost:{port}");
    run(&folder, LOOKUP, &url, &[("SSL_CERT_FILE", "ca.crt")]).exits(0).says("current");
    run(&folder, LOOKUP, &url, &[("SSL_CERT_DIR", "store")]).exits(0).says("current");
    run(&folder, LOOKUP, &url, &[("SSL_CERT_FILE", "other.crt")]).exits(2).says("UnknownIssuer");
}

//! `POST /v1/scan`.

use crate::support::repo::findings;
use crate::support::{Folder, Server, input};

const FORM: [(&str, &str); 1] = [("content-type", "application/x-www-form-urlencoded")];

#[test]
fn a_body_gives_the_findings_that_the_command_gives() {
    let (server, _) = Server::with_acme();
    for name in ["control-plane.yaml", "chart-template.yaml", "stream.json", "both-names.yaml"] {
        let path = format!("/v1/scan?target=k8s@1.30&target=acme@1.12&date=2026-06-01&file={name}");
        let served = server.send("POST", &path, &FORM, input(name)).is(200).json();
        assert_eq!(findings(&served), findings(&Folder::with_inputs(&[name]).report(name)));
        assert_eq!(served["revision"], 2);
    }
}

#[test]
fn enforce_gives_409_with_the_report_in_the_format_asked_for() {
    let server = Server::start();
    server.post("/v1/scan?target=k8s@1.30&enforce=true", input("control-plane.yaml")).is(409).says("\"passed\":false");
    let passed = server.post("/v1/scan?target=k8s@1.19&enforce=true", input("control-plane.yaml")).is(200);
    assert_eq!(passed.json()["targets"]["kubernetes"], "1.19");
    let text = server
        .post("/v1/scan?enforce=true&format=text", input("control-plane.yaml"))
        .is(409)
        .says("body:14:10: error:");
    assert!(!text.text.contains('\u{1b}'));
}

#[test]
fn a_body_with_too_many_findings_is_refused() {
    Server::start()
        .post("/v1/scan", "- beta.kubernetes.io/os\n".repeat(25_001))
        .is(400)
        .says("more than 25000 findings");
}

#[test]
fn a_body_that_was_not_really_sent_is_refused() {
    let server = Server::start();
    let stripped =
        ["control-plane.yaml", "chart-template.yaml", "both-names.yaml"].map(|name| input(name).replace('\n', ""));
    for body in stripped.iter().map(String::as_str).chain(["", "# only a comment\n", "deploy.yaml"]) {
        server.send("POST", "/v1/scan", &FORM, body).is(400).says("--data-binary");
    }
    server
        .send("POST", "/v1/scan", &FORM, input("stream.json").replace('\n', ""))
        .is(200)
        .says("beta.kubernetes.io/os");
    server.post("/v1/scan", format!("a: {}beta.kubernetes.io/os\n", "[".repeat(300))).is(400).says("limit of 255");
}

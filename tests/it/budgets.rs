//! Each route has a body limit and each parser a budget, and ordinary input of the largest size is within them.

use serde_json::json;

use crate::support::{Folder, Maintainer, Server};

const MIB: usize = 1 << 20;

#[test]
fn each_route_refuses_a_body_over_its_own_limit() {
    let acme = Maintainer::of_acme();
    let bearer = format!("Bearer {}", acme.token);
    let headers = [("authorization", &*bearer), ("sec-fetch-site", "same-origin")];
    for (method, path, limit, stated) in [
        ("POST", "/v1/migrate", 2 * MIB, "2 MiB"),
        ("POST", "/v1/resolve", 2 * MIB, "2 MiB"),
        ("PUT", "/v1/projects/acme/entries/label/a", 2 * MIB, "2 MiB"),
        ("POST", "/check", 4 * MIB, "4 MiB"),
        ("POST", "/sign-in", MIB / 4, "256 KiB"),
        ("POST", "/history/1/revert", MIB / 4, "256 KiB"),
        ("POST", "/v1/scan", 16 * MIB, "16 MiB"),
        ("POST", "/v1/apply", 16 * MIB, "16 MiB"),
    ] {
        acme.send(method, path, &headers, " ".repeat(limit + 1)).is(413).says(stated);
        let within = acme.send(method, path, &headers, " ".repeat(limit));
        assert!(within.status < 500 && !within.text.contains("path's limit"), "{path}: {}", within.status);
    }
}

#[test]
fn a_form_takes_100_fields_and_no_more() {
    let server = Server::with("--no-bundled");
    let post = |fields: usize| {
        let body: Vec<String> = (0..fields).map(|n| format!("f{n}=a")).collect();
        server.send("POST", "/sign-in", &[("sec-fetch-site", "same-origin")], body.join("&"))
    };
    post(100).is(401);
    post(101).is(413).says("more than 100 fields");
}

#[test]
fn yaml_with_too_many_nodes_is_refused_and_not_read_as_text() {
    let (server, pairs) = (Server::start(), ":,".repeat(250_000));
    let manifest = format!("nodeSelector: {{beta.kubernetes.io/os: linux}}\na: [{pairs}]\n");
    server.post("/v1/scan", &manifest).is(400).says("more nodes than the limit");
    server.folder.pipe("scan -", &manifest).exits(2).says("more nodes than the limit");
    server.post("/v1/migrate", format!("{{values: [{pairs}]}}")).is(400).says("more nodes than the limit");
}

#[test]
fn a_pod_list_of_16_mib_in_compact_json_is_scanned() {
    let port = |n: u32| json!({"name": format!("p{n}"), "containerPort": 8000 + n, "protocol": "TCP"});
    let container = json!({"name": "app", "image": "app:1", "ports": Vec::from_iter((0..30).map(port))});
    let spec = json!({"nodeSelector": {"beta.kubernetes.io/os": "linux"}, "containers": [container]});
    let pod = json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "app"}, "spec": spec}).to_string();
    let pods = vec![&*pod; (16 * MIB - 100) / (pod.len() + 1)];
    let list = format!(r#"{{"apiVersion":"v1","kind":"List","items":[{}]}}"#, pods.join(","));
    let report = Server::start().post("/v1/scan?target=kubernetes@1.30", list).is(200).json();
    assert_eq!(report["findings"].as_array().unwrap().len(), pods.len());
}

#[test]
fn an_apply_of_more_than_50_000_records_is_refused() {
    let acme = Maintainer::of_acme();
    let releases: String = (0..50_000).map(|n| format!("{{version: {}.{}}}, ", n / 100, n % 100)).collect();
    acme.apply("", format!("{{project: many, releases: [{releases}]}}")).is(400).says("more than 50000 projects");
    assert_eq!(acme.revision(), 1);
}

#[test]
fn a_sheet_past_the_limit_of_cells_or_lines_is_refused() {
    for rest in [",".repeat(10_000_000), "\n".repeat(1_000_000)] {
        let sheet = format!("old,new\na.test/a,a.test/b\n{rest}");
        Folder::new().pipe("import csv - --project acme", sheet).exits(2).says("import it in parts");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_wide_header_does_not_make_every_row_wide() {
    let header: String = (0..10_000).map(|n| format!(",c{n}")).collect();
    let rows: String = (0..10_000).map(|n| format!("a.test/k{n},b.test/k{n}\n")).collect();
    let folder = Folder::new();
    // Rows as wide as the header would take 1.3 GB.
    let line = "ulimit -d 1000000 && exec \"$0\" import csv - --project acme";
    let mut command = folder.program("sh");
    command.args(["-c", line, env!("CARGO_BIN_EXE_keygrace")]);
    crate::support::Run::of(&mut command, format!("old,new{header}\n{rows}").as_bytes())
        .exits(0)
        .says("Imported 10000");
}

//! Which other sites' scripts may read the API. `web::browser` tries the same in Chromium.

use crate::support::{Answer, Folder, Maintainer, Server};

const PORTAL: &str = "https://portal.test";

fn allowed(answer: Answer) -> Option<String> {
    assert!(!answer.headers.contains_key("access-control-allow-credentials"));
    answer.headers.get("access-control-allow-origin").map(|it| it.to_str().unwrap().to_owned())
}

fn preflight(server: &Server, origin: &str, method: &str, path: &str) -> Option<String> {
    allowed(server.send("OPTIONS", path, &[("origin", origin), ("access-control-request-method", method)], ""))
}

#[test]
fn a_public_server_lets_any_origin_read_the_api_and_none_write_or_read_pages() {
    let it = Maintainer::of_acme();
    for (method, path, is_allowed) in [
        ("GET", "/v1/lookup?key=a", true),
        ("GET", "/v1/lookup?misspelt=a", true),
        ("GET", "/v1/projects/acme", true),
        ("GET", "/openapi.json", true),
        ("POST", "/v1/check", true),
        ("POST", "/v1/apply", false),
        ("PUT", "/v1/projects/acme", false),
        ("GET", "/sign-in", false),
        ("GET", "/metrics", false),
    ] {
        let expected = is_allowed.then(|| "*".to_owned());
        assert_eq!(preflight(&it, PORTAL, method, path), expected, "{method} {path}");
        assert_eq!(allowed(it.send(method, path, &[("origin", PORTAL)], "a")), expected, "{method} {path}");
    }
    assert_eq!(allowed(it.get("/v1/table")).as_deref(), Some("*"), "a CDN may give this copy to a browser");
}

#[test]
fn a_private_server_allows_no_origin_until_it_is_given_some() {
    let it = Maintainer::of_acme().restart("--no-bundled --private");
    assert_eq!(preflight(&it, PORTAL, "GET", "/v1/table"), None);
    assert_eq!(allowed(it.call_if(("origin", PORTAL), "GET", "/v1/table", "").is(200)), None);

    let it = it.restart("--no-bundled --private --allow-origin HTTPS://Portal.test:443/,http://other.test:3000");
    for (origin, expected) in [(PORTAL, Some(PORTAL)), ("https://portal.test.evil.test", None), ("null", None)] {
        assert_eq!(preflight(&it, origin, "GET", "/v1/table").as_deref(), expected);
        let answer = it.call_if(("origin", origin), "GET", "/v1/table", "").is(200);
        assert!(answer.headers.get_all("vary").iter().any(|it| it.to_str().unwrap().contains("origin")));
        assert_eq!(allowed(answer).as_deref(), expected);
    }
    it.send("GET", "/v1/table", &[("origin", PORTAL)], "").is(401);
}

#[test]
fn given_origins_narrow_a_public_server_too() {
    let server = Server::with(&format!("--no-bundled --allow-origin {PORTAL}"));
    assert_eq!(preflight(&server, PORTAL, "POST", "/v1/check").as_deref(), Some(PORTAL));
    assert_eq!(preflight(&server, "https://other.test", "POST", "/v1/check"), None);
}

#[test]
fn an_origin_that_no_browser_would_send_is_refused() {
    for origin in ["*", "null", "portal.test", "https://*.portal.test", "https://portal.test/app"] {
        Folder::new().run(&format!("serve --listen nowhere --allow-origin {origin}")).exits(2).says("is not an origin");
    }
}

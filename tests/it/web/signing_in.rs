//! The cookie, and what it opens.

use super::{RACK, form};
use crate::support::{Answer, Maintainer, Server};

fn sign_in(server: &Server, token: &str, next: &str, more: &[(&str, &str)]) -> Answer {
    let headers = [more, &[("sec-fetch-site", "same-origin")]].concat();
    server.send("POST", "/sign-in", &headers, form(&[("token", token), ("next", next)]))
}

#[test]
fn a_private_server_shows_only_the_sign_in_page_until_a_token_is_given() {
    let acme = Maintainer::of_acme().restart("--no-bundled --private --log-requests");
    for path in ["/", "/search?q=rack", "/projects/acme", "/deadlines", "/history/1", "/upgrade", "/check", "/nowhere"]
    {
        let page = acme.page(path).is(401).shows("This registry is private").hides("acme.test");
        assert_eq!(page.value("next"), path);
    }
    let stylesheet = acme.page("/sign-in").is(200).links().into_iter().find(|link| link.contains(".css")).unwrap();
    acme.get(&stylesheet).is(200);

    let signed = sign_in(&acme, &format!(" {}\n", acme.token), RACK, &[]).is(303);
    assert_eq!(signed.header("location"), RACK);
    assert_eq!(signed.header("set-cookie"), format!("keygrace={}; HttpOnly; SameSite=Strict; Path=/", acme.token));
    let page = acme.visit(RACK).is(200).shows("maintainer Sign out").shows("$KEYGRACE_TOKEN").hides(&acme.token);
    assert_eq!(page.header("cache-control"), "private, no-store");
    acme.visit("/v1/lookup?key=acme.test/rack").is(200);
    acme.save("/v1/check", "acme.test/rack").is(200);
    acme.save("/v1/revisions/1/revert", "").is(401);
    assert!(!acme.log().contains(&acme.token));

    acme.folder.run(&format!("token revoke maintainer --database {}", acme.database)).exits(0);
    acme.visit(RACK).is(401);
}

#[test]
fn behind_https_the_cookie_is_secure_and_bound_to_the_host() {
    let acme = Maintainer::of_acme();
    for header in
        [("x-forwarded-proto", "https"), ("forwarded", "for=10.0.0.1;proto=https"), ("origin", "https://keygrace.test")]
    {
        let signed = sign_in(&acme, &acme.token, "/", &[header]).is(303);
        let (cookie, attributes) = signed.header("set-cookie").split_once("; ").unwrap();
        assert!(cookie.starts_with("__Host-keygrace=") && attributes.contains("; Secure"), "{attributes}");
        acme.send("GET", "/", &[("cookie", &format!("keygrace=planted; {cookie}"))], "").shows("Sign out");
    }
    let left = acme.submit("/sign-out", &[]).is(303);
    let ended = left.headers.get_all("set-cookie").iter().filter(|it| it.to_str().unwrap().contains("Max-Age=0"));
    assert_eq!(ended.count(), 2);
}

#[test]
fn a_wrong_token_is_refused_and_not_shown() {
    let acme = Maintainer::of_acme();
    let wrong = format!("{}0", acme.token);
    let page = sign_in(&acme, &wrong, RACK, &[]).is(401).shows("wrong, expired or revoked").hides(&acme.token);
    assert!(!page.headers.contains_key("set-cookie"));
    assert_eq!(page.value("next"), RACK);
}

#[test]
fn signing_in_never_leads_to_another_site() {
    let acme = Maintainer::of_acme();
    for next in ["https://other.test", "//other.test", "/\\other.test", "/\t/other.test", "javascript:0", "/a\r\nb: c"]
    {
        assert_eq!(sign_in(&acme, &acme.token, next, &[]).is(303).header("location"), "/");
        assert_eq!(acme.page(&format!("/sign-in?{}", form(&[("next", next)]))).value("next"), "/");
    }
}

//! The forms write what they previewed, and nothing else.

use serde_json::json;

use super::{RACK, rack_form};
use crate::support::{Maintainer, assert_has};

const ADD: &str = "/projects/acme/maintain/add";

#[test]
fn the_forms_take_a_key_through_its_whole_life() {
    let acme = Maintainer::of_acme();
    let form = |action| format!("/projects/acme/maintain/{action}?kind=label&key=acme.test/zone");
    let added = [("key", " acme.test/zone "), ("kind", "Label"), ("stage", "alpha"), ("introduced", "1.8")];
    let rest = [("deprecated", ""), ("note", "Two\r\nlines"), ("sources", "https://a.test/1\r\nhttps://a.test/2\r\n")];
    acme.carry_out(ADD, &[&added[..], &rest].concat()).shows("Saved as revision 2").shows("Promote Deprecate");
    acme.carry_out(&form("promote"), &[("stage", "beta"), ("at", "1.9")]).shows("Promoted to beta");
    let deprecation = [("at", "1.9"), ("removal_planned", "1.12"), ("replaced_by", "acme.test/area")];
    acme.carry_out(&form("deprecate"), &deprecation).shows("removal overdue").shows("Postpone removal");
    acme.carry_out(&form("postpone"), &[("removal_planned", "1.14"), ("reason", "More time")]).shows("More time");
    acme.carry_out(&form("remove"), &[("at", "1.12")]).shows("Removed in 1.12, use acme.test/area.");
    let stored = json!({
        "key": "acme.test/zone", "kind": "label", "stage": "alpha", "introduced": "1.8", "promoted": {"beta": "1.9"},
        "deprecated": "1.9", "removal_planned": "1.14", "removed": "1.12", "replaced_by": [{"key": "acme.test/area"}],
        "note": "Two\nlines", "sources": ["https://a.test/1", "https://a.test/2"]
    });
    assert_eq!(acme.get("/v1/projects/acme/entries/label/acme.test/zone").json()["entry"], stored);

    acme.carry_out("/history/6/revert", &[("reason", "Too early")]).shows("Revision 7").shows("- removed: 1.12");
    acme.carry_out(&form("reinstate"), &[("at", "1.12")]);
    assert_has(&acme.standing("acme.test/zone"), json!({"status": "current", "reinstated": "1.12"}));
}

#[test]
fn only_what_was_previewed_is_saved() {
    let (acme, path) = (Maintainer::of_acme(), rack_form("deprecate"));
    let body = acme.previewed(&path, &[("at", "1.11")]);
    let edited = acme.save(&path, &body.replace("at=1.11", "at=1.12")).is(200);
    edited.shows("differ from the last preview").shows("+ deprecated: 1.12");
    assert_eq!(acme.revision(), 1);
    acme.save(&path, &body).is(303);
    assert_eq!(acme.standing("acme.test/rack")["deprecated"], "1.11");
}

#[test]
fn a_refusal_stands_beside_its_field_and_keeps_what_was_typed() {
    let (acme, path) = (Maintainer::of_acme(), rack_form("deprecate"));
    let tag = acme.visit(&path).value("tag");
    let fields = [("tag", &*tag), ("at", "1.9"), ("removal_planned", "1.10"), ("reason", "Racks move")];
    let page = acme.submit(&path, &fields).is(422).says("value=\"Racks move\"").hides("name=\"save\"");
    assert!(page.between("id=\"removal_planned-help\"", "</div>").contains("the earliest allowed is 1.12"));
    assert!(!page.between("id=\"at-help\"", "</div>").contains("error"));

    let page = acme.submit(&rack_form("remove"), &[("tag", &tag), ("at", "1.12")]).is(422);
    assert!(page.between("id=\"at-help\"", "</div>").contains("deprecate it first"));
    let page = acme.submit(ADD, &[("key", "a b"), ("stage", "ga"), ("introduced", "soon"), ("since", "1.9")]).is(400);
    for (field, words) in
        [("key", "not a key"), ("kind", "is needed"), ("introduced", "not a version"), ("replaced_by", "new key that")]
    {
        assert!(page.between(&format!("id=\"{field}-help\""), "</div>").contains(words), "{field}");
    }
    acme.submit(&rack_form("postpone"), &[("tag", &tag), ("removal_planned", "1.20")]).is(400).shows("not deprecated");
    assert_eq!(acme.revision(), 1);

    let excused = acme.carry_out(&path, &[("at", "1.9"), ("removal_planned", "1.10"), ("exception", "Never shipped")]);
    excused.shows("Exception to the policy: Never shipped");
}

#[test]
fn a_stale_form_loses_no_update() {
    let (acme, path) = (Maintainer::of_acme(), rack_form("deprecate"));
    let body = acme.previewed(&path, &[("at", "1.14")]);
    acme.step("kind: label, key: acme.test/rack, to: deprecated, at: 1.13").is(200);
    acme.save(&path, &body).is(412).shows("has changed since it was read").says("value=\"1.14\"").says(RACK);
    acme.submit(&path, &[("at", "1.14")]).is(412);
    acme.submit(ADD, &[("key", "acme.test/rack"), ("kind", "label"), ("stage", "ga")]).is(412).shows("exists already");
    assert_eq!(acme.revision(), 2);
}

#[test]
fn a_write_needs_a_token_for_its_project() {
    let (acme, path) = (Maintainer::of_acme(), rack_form("deprecate"));
    let bodies = [&path, "/history/1/revert"].map(|path| (path.to_owned(), acme.previewed(path, &[("at", "1.12")])));
    acme.page(&path).is(401).shows("sign in with a token");
    let limited = Maintainer { token: acme.server.token("limited --project other"), ..acme };
    limited.visit(RACK).shows("may not write to acme").hides("/maintain/");
    for (path, body) in bodies {
        limited.send("POST", &path, &[("origin", &limited.url)], &body).is(401);
        limited.save(&path, &body).is(403);
    }
    assert_eq!(limited.revision(), 1);
}

#[test]
fn no_other_site_port_or_subdomain_can_cause_a_write() {
    let (acme, path) = (Maintainer::of_acme(), rack_form("deprecate"));
    let (cookie, body) = (acme.cookie(), acme.previewed(&path, &[("at", "1.12")]));
    let revert = acme.previewed("/history/1/revert", &[]);
    let (own, sign_in) = (acme.url.as_str(), format!("token={}", acme.token));
    let foreign: [&[(&str, &str)]; 8] = [
        &[],
        &[("origin", "null")],
        &[("origin", "https://other.test")],
        &[("origin", "http://127.0.0.1:1")],
        &[("origin", "http://sub.keygrace.test"), ("host", "keygrace.test")],
        &[("origin", "http://keygrace.test"), ("host", "keygrace.test"), ("x-forwarded-proto", "https")],
        &[("sec-fetch-site", "same-site"), ("origin", own)],
        &[("sec-fetch-site", "cross-site")],
    ];
    for headers in foreign.map(|headers| [headers, &[("cookie", &cookie)]].concat()) {
        for (path, body) in
            [(&*path, &body), ("/history/1/revert", &revert), ("/sign-in", &sign_in), ("/sign-out", &body)]
        {
            let refused = acme.send("POST", path, &headers, body).is(403).shows("nothing was changed");
            assert!(!refused.headers.contains_key("set-cookie"));
        }
    }
    acme.visit(&format!("{path}&{body}")).is(200);
    acme.save("/v1/revisions/1/revert", "").is(401);
    assert_eq!(acme.revision(), 1);
    acme.send("POST", &path, &[("sec-fetch-site", "same-origin"), ("cookie", &cookie)], &body).is(303);
}

//! The Check page.

use super::form;
use super::hostile::MARKUP;
use crate::support::{Answer, Maintainer, Server};

const POD: &str = "kind: Pod\nmetadata:\n  name: web\nspec:\n  nodeSelector:\n    beta.kubernetes.io/os: linux";

fn check(server: &Server, text: &str, more: &[(&str, &str)]) -> Answer {
    server.post("/check", form(&[more, &[("text", &text.replace('\n', "\r\n"))]].concat()))
}

/// The colour of the headline.
fn tone(page: &Answer) -> &str {
    page.between("<div class=\"answer ", "\"")
}

fn fixed_text(page: &Answer) -> String {
    super::unescaped(page.between("readonly spellcheck=\"false\">\n", "</textarea>"))
}

#[test]
fn a_manifest_gets_its_findings_on_their_lines_and_what_the_fix_changes() {
    let server = Server::start();
    let page = check(&server, POD, &[("targets", "k8s@1.30"), ("fail_on", ""), ("recreate", "on")]).is(200);
    page.shows("It passes with warnings. 1 warning.")
        .shows("warning Line 6 Pod/web")
        .says("<del>-    beta.kubernetes.io/os: linux</del><ins>+    kubernetes.io/os: linux</ins>")
        .says("/projects/kubernetes/entries/label/beta.kubernetes.io/os?version=1.30")
        .hides("did not say which version");
    check(&server, POD, &[("fail_on", "deprecated")]).shows("It fails").shows("is immutable").hides("<ins>");
    check(&server, POD, &[("targets", "kubernetes@1.13")]).shows("It passes. It has no key").hides("The fixed text");
    check(&server, "apiVersion: extensions/v1beta1\nkind: Ingress", &[]).shows("It fails").shows("Not fixed");
}

#[test]
fn the_whole_fixed_text_can_be_copied_or_downloaded_with_or_without_a_version() {
    let server = Server::start();
    let old = "\n# Every hour <b>\napiVersion: batch/v1beta1\nkind: CronJob\nspec:\n  note: |+\n    kept\n\n";
    let new = old.replace("v1beta1", "v1");
    for targets in ["", "kubernetes@1.25"] {
        let page = check(&server, old, &[("targets", targets)]).is(200).hides("--target");
        assert_eq!(fixed_text(&page), new);
        assert_eq!(page.words().contains("This fix is for kubernetes@1."), targets.is_empty());
        let file = check(&server, old, &[("targets", targets), ("download", "fixed")]).is(200);
        assert_eq!(file.text, new);
        assert_eq!(file.header("content-disposition"), "attachment; filename=\"fixed.yaml\"");
        assert!(file.header("cache-control").contains("no-store"));
    }
    let json = r#"{"apiVersion": "batch/v1beta1", "kind": "CronJob"}"#;
    assert!(check(&server, json, &[("download", "fixed")]).header("content-disposition").contains("fixed.json"));
    check(&server, old, &[("targets", "kubernetes@1.20"), ("download", "fixed")]).shows("It passes.");
}

#[test]
fn a_browser_may_store_a_result_for_its_back_button_unless_it_has_a_secret() {
    let acme = Maintainer::of_acme().restart("--no-bundled --private --log-requests");
    let node = "kind: Node\nmetadata:\n  labels:\n    beta.acme.test/tier: sesame\n";
    let page = acme.submit("/check", &[("text", node)]).is(200).hides("_blank");
    assert_eq!([page.header("cache-control"), page.header("vary")], ["private, no-cache", "cookie, accept-encoding"]);
    assert_eq!(acme.visit("/check?text=acme.test/rack").is(200).header("cache-control"), "private, no-store");
    let secret = format!("{node}---\nkind: Secret\nstringData: {{word: sesame}}\n");
    let page = acme.submit("/check", &[("text", &secret)]).is(200).says("target=\"_blank\"");
    assert_eq!(page.header("cache-control"), "private, no-store");
    assert!(!page.links().concat().contains("sesame") && !acme.log().contains("sesame"));
}

#[test]
fn a_list_of_keys_gets_each_status_and_a_link_to_share() {
    let server = Server::start();
    let keys = "\u{feff}# ours\nextensions/v1beta1/Ingress\n\nkubernetes.io/os\nkubernetes.io/arhc";
    let page = check(&server, keys, &[("targets", "kubernetes@1.14")]).is(200);
    let link = page.links().into_iter().find(|link| link.starts_with("/check?")).unwrap();
    for page in [page, server.page(link.split('#').next().unwrap())] {
        assert_eq!(page.keys(), ["extensions/v1beta1/Ingress", "kubernetes.io/os"]);
        page.shows("It passes with warnings. 3 keys: 1 deprecated, 1 current, 1 unknown.").shows("Did you mean");
    }
    check(&server, keys, &[]).shows("It fails");
    let master = |kind| check(&server, "node-role.kubernetes.io/master", &[("targets", "k8s@1.24"), ("kind", kind)]);
    assert_eq!([tone(&master("")), tone(&master("taint"))], ["removed", "deprecated"]);
}

#[test]
fn the_headline_agrees_with_the_rows() {
    let acme = Maintainer::of_acme();
    acme.step("kind: label, key: acme.test/rack, to: deprecated, at: 1.12, removal_planned: 1.15").is(200);
    let waived = "kind: Node\nmetadata:\n  labels:\n    # keygrace: ignore[beta.acme.test/tier] Old nodes need it.\n    beta.acme.test/tier: a";
    for (text, fail_on, colour, words) in [
        ("acme.test/tier", "", "current", "It passes. 1 key: 1 current."),
        ("acme.test/tier\nother.test/a", "", "unknown", "could be checked. 2 keys: 1 current, 1 unknown."),
        ("acme.test/rack", "", "removed", "It fails. 1 key: 1 due for removal."),
        ("beta.acme.test/tier", "never", "deprecated", "only because nothing is set to fail. 1 key: 1 removed."),
        ("apiVersion: other.test/v1\nkind: Thing", "", "unknown", "were not checked: other.test."),
        (waived, "", "deprecated", "It passes with waivers. 1 waived finding."),
        (waived, "", "deprecated", "Waived: Old nodes need it."),
    ] {
        // A removal is due only past the last verified version.
        let target = if words.contains("due") { "acme@1.15" } else { "acme@1.12" };
        let page = check(&acme, text, &[("targets", target), ("fail_on", fail_on)]).is(200).shows(words);
        assert_eq!(tone(&page), colour, "{text}");
    }
}

#[test]
fn the_headline_is_not_green_past_the_verified_version_or_for_a_document_that_does_not_parse() {
    let (server, node) = (Server::start(), "apiVersion: v1\nkind: Node");
    for text in ["kubernetes.io/os", node] {
        assert_eq!(tone(&check(&server, text, &[("targets", "k8s@1.30")])), "current");
        assert_eq!(tone(&check(&server, text, &[("targets", "k8s@1.99")]).shows("last verified version")), "unknown");
    }
    let broken = format!("{{{{ if .x }}}}\na: [\n{{{{ end }}}}\n{node}");
    assert_eq!(tone(&check(&server, &broken, &[]).shows("does not parse")), "unknown");
}

#[test]
fn the_headline_is_not_green_for_an_api_version_that_is_filled_in_or_a_key_that_may_be_removed() {
    let server = Server::start();
    for version in ["{{ .Values.api }}", "${API}"] {
        let page = check(&server, &format!("kind: Ingress\napiVersion: {version}"), &[]);
        assert_eq!(tone(&page.shows("line 2: a template or a variable supplies this apiVersion")), "unknown");
    }
    let pod = "kind: Pod\nspec:\n  containers:\n  - command: [kube-proxy, --udp-timeout=1s]";
    assert_eq!(tone(&check(&server, pod, &[("targets", "k8s@1.27")]).shows("Possibly removed")), "unknown");
}

#[test]
fn a_result_names_no_file_and_only_options_that_the_form_has() {
    let server = Server::start();
    let node = "kind: Node\nmetadata:\n  labels:\n    # keygrace: ignore[nothing.test/here] Unused.\n    a: b\n    beta.kubernetes.io/os: linux\n    kubernetes.io/os: linux";
    let text = format!("{POD}\n---\n{node}\n---\napiVersion: external-secrets.io/v1beta1\nkind: ExternalSecret");
    let page = check(&server, &text, &[]).is(200).shows("line 11: ").hides(".yaml").hides("the pasted text:");
    let (form, words) = (page.between("<form id=\"check\"", "</form>"), page.words());
    for flag in words.split([' ', '(', ')']).filter(|word| word.starts_with("--") && !word.starts_with("---")) {
        assert!(form.contains(flag), "{flag}");
    }
    let label = "kind: Node\nmetadata:\n  labels:\n    beta.kubernetes.io/os: linux";
    let count = |old| fixed_text(&check(&server, label, &[("old", old)])).matches("kubernetes.io/os").count();
    assert_eq!([count("keep"), count("drop")], [2, 1]);
}

#[test]
fn what_cannot_be_checked_never_passes_and_stays_in_the_form() {
    let server = Server::start();
    check(&server, POD, &[("targets", "1.30")]).is(400).shows("name the project too").shows("kind: Pod");
    check(&server, POD, &[("kind", "two words")]).is(400).shows("kind: Pod");
    check(&server, "two words", &[])
        .is(400)
        .shows("neither a manifest nor a list with one key per line")
        .hides("It passes");
    check(&server, " \n", &[]).is(400).hides("It passes");
    check(&server, &"a\n".repeat(501), &[]).is(400).shows("1 to 500 keys");
    check(&server, &"a".repeat(1 << 21), &[]).is(413).shows("keygrace scan");
}

#[test]
fn a_manifests_text_stays_text_and_its_secrets_stay_out_of_the_findings() {
    let server = Server::start();
    let page = check(&server, &format!("{POD} # {MARKUP}"), &[]).is(200).shows(MARKUP);
    assert!(!page.text.contains("<x-injected"));
    let secret = "{kind: Secret, metadata: {labels: {beta.kubernetes.io/os: linux}}, stringData: {word: sesame}}";
    let page = check(&server, secret, &[]).is(200).shows("Line 1");
    assert!(!page.between("id=\"outcome\"", "</ol>").contains("sesame") && !page.text.contains("<ins>"));
}

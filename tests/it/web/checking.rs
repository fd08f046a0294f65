//! The Check page.

use super::form;
use super::hostile::MARKUP;
use crate::support::{Answer, Server};

const POD: &str = "kind: Pod\nmetadata:\n  name: web\nspec:\n  nodeSelector:\n    beta.kubernetes.io/os: linux";

fn check(server: &Server, text: &str, more: &[(&str, &str)]) -> Answer {
    server.post("/check", form(&[more, &[("text", &text.replace('\n', "\r\n"))]].concat()))
}

#[test]
fn a_manifest_gets_its_findings_on_their_lines_and_the_fix_as_a_diff() {
    let server = Server::start();
    let page = check(&server, POD, &[("targets", "k8s@1.30"), ("fail_on", ""), ("recreate", "on")]).is(200);
    assert_eq!(page.header("cache-control"), "no-store");
    page.shows("It passes: 1 finding")
        .shows("warning Line 6 Pod/web")
        .says("<del>-    beta.kubernetes.io/os: linux</del><ins>+    kubernetes.io/os: linux</ins>")
        .says("/projects/kubernetes/entries/label/beta.kubernetes.io/os?version=1.30");
    check(&server, POD, &[("fail_on", "deprecated")]).shows("It fails").shows("is immutable").hides("<ins>");
    check(&server, POD, &[("targets", "kubernetes@1.13")]).shows("It passes: it has no key").hides("The fix");
    check(&server, "apiVersion: extensions/v1beta1\nkind: Ingress", &[]).shows("It fails").shows("Left alone");
}

#[test]
fn a_list_of_keys_gets_each_status_and_a_link_to_share() {
    let server = Server::start();
    let keys = "\u{feff}# ours\nextensions/v1beta1/Ingress\n\nkubernetes.io/os\nkubernetes.io/arhc";
    let page = check(&server, keys, &[("targets", "kubernetes@1.20")]).is(200);
    let link = page.links().into_iter().find(|link| link.starts_with("/check?")).unwrap();
    for page in [page, server.page(link.split('#').next().unwrap())] {
        assert_eq!(page.keys(), ["extensions/v1beta1/Ingress", "kubernetes.io/os"]);
        page.shows("It passes: of 3 keys, 0 removed, 1 deprecated, 1 current and 1 unknown").shows("Did you mean");
    }
    check(&server, keys, &[]).shows("It fails");
}

#[test]
fn what_cannot_be_checked_never_passes_and_stays_in_the_form() {
    let server = Server::start();
    check(&server, POD, &[("targets", "1.30")]).is(400).shows("name the project too").shows("kind: Pod");
    check(&server, "two words", &[]).is(400).shows("neither a manifest nor one key a line").hides("It passes");
    check(&server, " \n", &[]).is(400).hides("It passes");
    check(&server, &"a\n".repeat(501), &[]).is(400).shows("1 to 500 keys");
    check(&server, &"a".repeat(1 << 21), &[]).is(413).shows("keygrace scan");
}

#[test]
fn a_manifests_text_stays_text_and_its_secrets_stay_out_of_the_result() {
    let server = Server::start();
    let page = check(&server, &format!("{POD} # {MARKUP}"), &[]).is(200).shows(MARKUP);
    assert!(!page.text.contains("<x-injected"));
    let secret = "{kind: Secret, metadata: {labels: {beta.kubernetes.io/os: linux}}, stringData: {word: sesame}}";
    let page = check(&server, secret, &[]).is(200).shows("Line 1");
    assert!(!page.between("id=\"outcome\"", "</main>").contains("sesame"));
}

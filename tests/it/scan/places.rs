//! What is found, where it stands, and what stands beside it.

use crate::support::repo::{assert_scans, brief, findings};
use crate::support::{Folder, Maintainer, Server};

#[test]
fn a_place_is_known_by_the_end_of_its_path_and_decides_the_kind() {
    assert_scans(
        &["place", "kind"],
        &[
            ("controller: {podLabels: {node-role.kubernetes.io/master: ''}}", "label label"),
            ("a: {b: {tolerations: [{key: node-role.kubernetes.io/master}]}}", "toleration taint"),
            ("spec: {taints: [{key: node-role.kubernetes.io/master}]}", "taint taint"),
            ("nodeSelectorTerms: [{matchExpressions: [{key: beta.kubernetes.io/os}]}]", "node_affinity label"),
            ("x: [{preference: {matchExpressions: [{key: beta.kubernetes.io/os}]}}]", "node_affinity label"),
            ("requirements: [{key: beta.kubernetes.io/os}]", "node_affinity label"),
            ("labelSelector: {matchExpressions: [{key: beta.kubernetes.io/os}]}", "object_selector label"),
            (
                "spec: {selector: {job-name: a}, matchLabelKeys: [controller-uid]}",
                "object_selector label; object_selector label",
            ),
            ("topologyKeys: [failure-domain.beta.kubernetes.io/zone]", "topology label"),
            ("resources: {limits: {alpha.kubernetes.io/nvidia-gpu: 1}}", "resource resource"),
            ("fieldPath: metadata.labels['node-role.kubernetes.io/master']", "downward_api label"),
            ("podAnnotations: {sidecar.istio.io/inject: 'true'}", "annotation annotation"),
            (
                "finalizers: [batch.kubernetes.io/job-tracking]\nannotations: {batch.kubernetes.io/job-tracking: ''}",
                "annotation annotation",
            ),
            ("scaleTargetRef: {apiVersion: apps/v1beta2, kind: Deployment}", "api_version api"),
            (
                "kind: Kustomization\nbases: [a]\nconfigMapGenerator: [{env: a}]\npatches: [{vars: a}]",
                "field field; field field",
            ),
            ("zoneLabel: failure-domain.beta.kubernetes.io/zone", "other label"),
            ("annotations: {beta.kubernetes.io/os: a}\nlabels: {kubernetes.io/ingress.class: a}\nname: job-name", ""),
            ("kind: Playbook\nvars: {a: Kustomization}", ""),
        ],
    );
}

#[test]
fn every_spelling_of_a_whole_name_is_found() {
    assert_scans(
        &["key"],
        &[
            (r#"{"a": "beta.kubernetes\u002eio\u002Fos"}"#, "beta.kubernetes.io/os"),
            ("a: \"\\x62eta.kuber\\\n  netes.io/os\"", "beta.kubernetes.io/os"),
            ("run: |\n  label\\\n    beta.kubernetes.io/os=linux", "beta.kubernetes.io/os"),
            (
                r#"a: "labels:\n\tbeta.kubernetes.io/os: x\nbeta.kubernetes.io/arch""#,
                "beta.kubernetes.io/os; beta.kubernetes.io/arch",
            ),
            (r"a: --set nodeSelector.beta\.kubernetes\.io/os=linux", "beta.kubernetes.io/os"),
            ("a: kubectl label node n beta.kubernetes.io/os-", "beta.kubernetes.io/os"),
            ("a: __meta_kubernetes_node_label_beta_kubernetes_io_os", "beta.kubernetes.io/os"),
            ("a: |\n  apiVersion: extensions/v1beta1\n  kind: Ingress", "extensions/v1beta1/Ingress"),
            (r#"a: '{"kind":"Ingress","apiVersion":"extensions/v1beta1"}'"#, "extensions/v1beta1/Ingress"),
            (r#"a: "apiVersion: batch/v1beta1\nkind: CronJob\n""#, "batch/v1beta1/CronJob"),
            ("[{items: [{items: [{apiVersion: batch/v1beta1, kind: CronJob}]}]}]", "batch/v1beta1/CronJob"),
            (
                "annotations:\n  container.apparmor.security.beta.kubernetes.io/{{ .Chart.Name }}: x",
                "container.apparmor.security.beta.kubernetes.io/*",
            ),
            (
                "a: [x.beta.kubernetes.io/os, beta.kubernetes.io/os-version, beta.kubernetes.io/os/2, https://beta.kubernetes.io/os]",
                "",
            ),
        ],
    );
}

#[test]
fn what_is_not_in_use_is_not_reported() {
    assert_scans(
        &["line"],
        &[
            ("kind: Node\nstatus: {labels: {beta.kubernetes.io/os: a}}\nspec: {status: beta.kubernetes.io/os}", "3"),
            ("metadata: {managedFields: [{'f:beta.kubernetes.io/os': {}}]}", ""),
            ("properties: {a: {description: Replaces beta.kubernetes.io/os.}}", ""),
            ("a:\n openAPIV3Schema:\n  default: beta.kubernetes.io/os\n", "3"),
            ("a:\n openAPIV3Schema:\n  x: &x [é]\n b: [*x, beta.kubernetes.io/os]\n", "4"),
            ("a:\n openAPIV3Schema:\n  x: é\n\n  y: 1\n b: beta.kubernetes.io/os\n", "6"),
            ("script: |\n  # beta.kubernetes.io/os\n  echo '#' beta.kubernetes.io/os", "3"),
            (
                "{{/* beta.kubernetes.io/os }} */}}\n{# beta.kubernetes.io/os #}\na: b # {{ 'beta.kubernetes.io/os' }}",
                "",
            ),
            ("broken: [\n# beta.kubernetes.io/os\n'a # b': beta.kubernetes.io/os # beta.kubernetes.io/os", "3"),
            ("project: mine\nentries: [{key: beta.kubernetes.io/os, kind: label, stage: beta}]", ""),
            ("project: mine\nentries: [{key: beta.kubernetes.io/os}]", "2"),
        ],
    );
}

#[test]
fn an_anchor_is_one_finding_in_the_place_of_its_uses() {
    assert_scans(
        &["line", "place", "level"],
        &[
            (
                "x: &s {node-role.kubernetes.io/master: ''}\na: {nodeSelector: {<<: *s}}\nb: {nodeSelector: *s}",
                "1 node_selector error",
            ),
            ("x: &t {key: node-role.kubernetes.io/master}\ntolerations: [*t]", "1 toleration error"),
            (
                "kind: A\nstatus: &s {beta.kubernetes.io/os: a}\nspec: {nodeSelector: {<<: [*s]}}",
                "2 node_selector warning",
            ),
            ("x: &n {acme.test/tier: a}\nlabels: {<<: *n, beta.acme.test/tier: a}", "2 label note"),
        ],
    );
}

#[test]
fn only_a_real_fallback_is_a_note() {
    let expression =
        |key: &str, operator: &str| format!("{{key: node-role.kubernetes.io/{key}, operator: {operator}}}");
    let [old, new, not_old, not_new] = [
        ("master", "Exists"),
        ("control-plane", "Exists"),
        ("master", "DoesNotExist"),
        ("control-plane", "DoesNotExist"),
    ]
    .map(|(key, operator)| expression(key, operator));
    assert_scans(
        &["relation", "level"],
        &[
            (
                &format!("nodeSelectorTerms: [{{matchExpressions: [{old}]}}, {{matchExpressions: [{new}]}}]"),
                "fallback note",
            ),
            (
                &format!("nodeSelectorTerms: [{{matchExpressions: [{old}]}}, {{matchExpressions: [{not_new}]}}]"),
                "alone error",
            ),
            (&format!("nodeSelectorTerms: [{{matchExpressions: [{old}, {new}]}}]"), "both_required error"),
            (&format!("nodeSelectorTerms: [{{matchExpressions: [{not_old}, {not_new}]}}]"), "fallback note"),
            (
                &format!(
                    "nodeSelectorTerms: [{{matchExpressions: [{old}, {{key: a}}]}}, {{matchExpressions: [{new}, {{key: b}}]}}]"
                ),
                "alone error",
            ),
            (
                &format!(
                    "nodeSelectorTerms: [{{matchExpressions: [{old}, {{key: beta.kubernetes.io/os}}]}}, {{matchExpressions: [{{key: kubernetes.io/os}}, {new}]}}]"
                ),
                "fallback note; fallback note",
            ),
            (
                &format!("nodeSelectorTerms: [{{matchExpressions: [{old}]}}, {{matchExpressions: [{old}, {new}]}}]"),
                "fallback note; both_required error",
            ),
            (&format!("tolerations: [{old}, {new}]"), "beside note"),
            (
                &format!("tolerations: [{old}, {{key: node-role.kubernetes.io/control-plane, effect: NoExecute}}]"),
                "alone error",
            ),
            (
                "annotations: {nginx.ingress.kubernetes.io/secure-backends: 'true', nginx.ingress.kubernetes.io/backend-protocol: HTTPS}",
                "beside note",
            ),
        ],
    );
}

#[test]
fn a_key_from_after_the_target_is_an_error_unless_it_only_waits() {
    let text = "nodeSelector: {topology.kubernetes.io/zone: a}\ntolerations: [{key: node-role.kubernetes.io/control-plane}]\n\
        labels: {topology.kubernetes.io/zone: a, failure-domain.beta.kubernetes.io/zone: a}\n---\napiVersion: networking.k8s.io/v1\nkind: Ingress\n";
    let report = Folder::new().pipe("scan - --target k8s@1.16 --format json", text).exits(1).json();
    let expected =
        ["unavailable alone error", "unavailable ahead note", "unavailable beside note", "unavailable alone error"];
    assert_eq!(brief(findings(&report), &["status", "relation", "level"]), expected);
}

/// The keys that are found in `text` when these are removed. The command and the server must agree.
#[track_caller]
fn found_among(removed: &[(&str, &str)], text: &str) -> Vec<String> {
    let entry = |(key, kind): &(&str, &str)| format!("- {{key: '{key}', kind: {kind}, stage: ga, removed: '1.0'}}\n");
    let entries: String = removed.iter().map(entry).collect();
    let project = format!("project: own\npolicy: {{enforced_from: '2.0'}}\nentries:\n{entries}");
    let report = Folder::new().write("own.yaml", &project).pipe("scan - --data own.yaml --format json", text).json();
    let found = brief(findings(&report), &["key"]);
    let server = Maintainer::of(Server::start());
    server.apply("", project).is(200);
    let served = server.post("/v1/scan", text.to_owned()).is(200).json();
    assert_eq!(brief(findings(&served), &["key"]), found);
    found
}

#[test]
fn the_users_own_entries_of_any_kind_are_found() {
    let removed = [
        ("own.test/v1/Thing", "api"),
        ("OLD_URL", "env"),
        ("--old-flag", "flag"),
        ("cost:centre", "tag"),
        ("old.*.rate", "metric"),
        ("ü.test/größe", "label"),
        ("spec.a[*].b[*].c", "field"),
    ];
    let text = "apiVersion: own.test/v1\nkind: Thing\nenv: [{name: OLD_URL}, {name: OLD_URLS}]\nargs: [--old-flag=1, cost:centre, old.disk.rate]\n\
        labels: {ü.test/größe: a}\nspec: {a: [{b: [{c: 1}]}], c: 2}\n";
    assert_eq!(found_among(&removed, text), removed.map(|(key, _)| key.replace("old.*", "old.disk")));
}

#[test]
fn a_field_is_found_although_its_name_is_a_key_too() {
    let removed = [("widgets", "field"), ("spec.tier", "field"), ("tier", "label"), ("v0", "field"), ("v0/Old", "api")];
    let text = "kind: A\nwidgets: 1\n---\nkind: A\nspec: {tier: 1}\n---\nkind: A\nv0: 1\n";
    assert_eq!(found_among(&removed, text), ["widgets", "spec.tier", "v0"]);
}

#[test]
fn a_name_with_unusual_characters_is_found_on_either_side_of_a_wildcard_and_beside_other_names() {
    let keys = ["own.test/*:x", "a:b/*-long-suffix", "c@d/*+e", "*.own.test/f:g", "own.test/h", "own.test/h:i"];
    let names = ["own.test/q:x", "a:b/q-long-suffix", "c@d/q+e", "own.test.own.test/f:g", "own.test/h", "own.test/h:i"];
    let text = format!("annotations: {{'{}': a}}\n", names.join("': a, '"));
    assert_eq!(found_among(&keys.map(|key| (key, "annotation")), &text), names);
}

#[test]
fn a_prometheus_label_is_taken_for_the_key_that_is_spelt_so() {
    let removed = [("own.test/nodePool", "label"), ("own.test/a-b", "annotation"), ("own.test/env", "env")];
    let text = "a: [label_own_test_node_pool, label_own_test_nodePool, label_own_test_nodepool]\n\
        b: [annotation_own_test_a_b, annotation_own_test_ab, label_own_test_env]\n";
    assert_eq!(found_among(&removed, text), ["own.test/nodePool", "own.test/nodePool", "own.test/a-b"]);
}

#[test]
fn a_shared_name_counts_only_when_its_project_is_a_target() {
    let text = "annotations: {ingress.kubernetes.io/rewrite-target: /}\n";
    Folder::new().pipe("scan -", text).exits(0);
    Folder::new()
        .pipe("scan - --target ingress-nginx@1.9", text)
        .exits(1)
        .says("nginx.ingress.kubernetes.io/rewrite-target");
}

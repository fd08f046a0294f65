//! Uses and mentions, and what decides when keygrace cannot tell.

use crate::support::repo::{assert_scans, brief, findings};
use crate::support::{Folder, Server, input};

const MASTER: &str = "node-role.kubernetes.io/master";

#[test]
fn prose_and_lists_of_keys_to_ignore_are_notes_and_commands_and_queries_are_not() {
    let cases = [
        ("description: Stops pods from tolerating KEY on old clusters.", "mention note"),
        ("annotations: {artifacthub.io/changes: '- Drop the KEY toleration'}", "mention note"),
        ("- name: Remove the KEY taint", "mention note"),
        ("ignoredLabels: [KEY]", "mention note"),
        ("args: [--balancing-ignore-label=KEY]", "mention note"),
        ("- 0.2.7 Replace KEY with control-plane", "mention note"),
        ("run: kubectl get nodes for KEY", "used error"),
        ("ignore-errors.sh: kubectl drain -l KEY", "used error"),
        ("run: kubectl get nodes -lKEY", "used error"),
        ("description: KEY", "used error"),
        ("run: kubectl get nodes -l KEY", "used error"),
        ("run: kubectl delete pods --ignore-not-found -l KEY", "used error"),
        ("expr: count(kube_node_labels{label_node_role_kubernetes_io_master='true'})", "used error"),
        ("requiredDuringSchedulingIgnoredDuringExecution: [{a: KEY}]", "used error"),
        ("ignoreNodes: {nodeSelector: {KEY: ''}}", "used error"),
    ]
    .map(|(text, expected)| (text.replace("KEY", MASTER), expected));
    assert_scans(&["usage", "level"], &cases.each_ref().map(|(text, expected)| (text.as_str(), *expected)));
}

#[test]
fn what_deletes_an_old_key_or_object_is_a_note() {
    let pod = "kind: Pod\nspec: {containers: [{image: a}], nodeSelector: {node-role.kubernetes.io/master: null}}";
    let inline = "patch: |\n  apiVersion: batch/v1beta1\n  kind: CronJob\n  spec:\n  DIRECTIVE\n";
    assert_scans(
        &["usage", "level"],
        &[
            ("nodeSelector: {node-role.kubernetes.io/master: null}", "deleted note"),
            ("nodeSelector:\n  node-role.kubernetes.io/master:\n", "used error"),
            (pod, "used error"),
            ("- {op: add, path: /nodeSelector, value: {node-role.kubernetes.io/master: }}", "used error"),
            (
                "apiVersion: a.test/v1\nkind: A\nspec: {nodeSelector: {node-role.kubernetes.io/master: null}}",
                "used error",
            ),
            ("$patch: delete\napiVersion: policy/v1beta1\nkind: PodSecurityPolicy", "deleted note"),
            ("apiVersion: batch/v1beta1\nkind: CronJob\nspec: {$patch: delete}", "used error"),
            (&inline.replace("DIRECTIVE", "$patch: delete"), "deleted note"),
            (&inline.replace("DIRECTIVE", "  $patch: delete"), "used error"),
            ("- {op: remove, path: /spec/nodeSelector/node-role.kubernetes.io~1master}", "deleted note"),
            (
                "patch: |\n  - op: remove\n    path: /spec/nodeSelector/node-role.kubernetes.io~1master\n",
                "deleted note",
            ),
            (
                "patch: |\n  - op: remove\n    path: /a\n  - op: add\n    path: /nodeSelector/node-role.kubernetes.io~1master\n",
                "used error",
            ),
        ],
    );
}

#[test]
fn an_old_key_is_a_note_beside_what_replaces_it_or_with_a_value_that_still_needs_it() {
    let service = "metadata: {annotations: {service.alpha.kubernetes.io/tolerate-unready-endpoints: 'true'}}\nspec: ";
    let pod = "metadata: {annotations: {container.apparmor.security.beta.kubernetes.io/web: unconfined}}\n\
        spec: {containers: [{name: NAME, securityContext: {appArmorProfile: {type: Unconfined}}}]}";
    let helper = "{{- define \"a\" }}\ncertmanager.k8s.io/inject-ca-from: a/b\ncert-manager.io/inject-ca-from: VALUE\n{{- end }}\n";
    let tolerations = |other: &str| format!("tolerations: [{other}, {{key: {MASTER}, effect: NoSchedule}}]");
    assert_scans(
        &["level"],
        &[
            (&format!("{service}{{publishNotReadyAddresses: true}}"), "note"),
            (&format!("{service}{{publishNotReadyAddresses: false}}"), "error"),
            (&pod.replace("NAME", "web"), "note"),
            (&pod.replace("NAME", "other"), "warning"),
            (&helper.replace("VALUE", "a/b"), "note"),
            (&helper.replace("VALUE", "a/c"), "error"),
            ("annotations: {kubernetes.io/ingress.class: gce}", "note"),
            ("annotations: {kubernetes.io/ingress.class: nginx}", "warning"),
            (&tolerations("{operator: Exists}"), "note"),
            (&tolerations("{operator: Exists, effect: NoSchedule}"), "note"),
            (&tolerations("{key: node-role.kubernetes.io/control-plane}"), "note"),
            (&tolerations("{operator: Exists, effect: NoExecute}"), "error"),
            (&tolerations("{key: '{{ .Values.key }}', operator: Exists}"), "error"),
        ],
    );
}

#[test]
fn a_manifest_in_a_string_is_read_as_one() {
    let embedded = |rest: &str| format!("a: |\n  b: 1\n  ---\n  tolerations:\n  - key: {MASTER}\n  {rest}\n");
    assert_scans(
        &["kind", "place", "level"],
        &[
            (&embedded("- key: node-role.kubernetes.io/control-plane"), "taint text note"),
            (&embedded(""), "taint text error"),
        ],
    );
}

#[test]
fn the_context_tells_a_label_from_a_taint_and_otherwise_the_worse_one_counts() {
    let text = "peerSelector: has(KEY) && rack == 'r7'\nrun: kubectl taint nodes a KEY:NoSchedule\nextraTaint: KEY\nwhat: KEY\n";
    let report = Folder::new().pipe("scan - -t k8s@1.24 --format json", text.replace("KEY", MASTER)).exits(1).json();
    assert_eq!(
        brief(findings(&report), &["kind", "level"]),
        ["label error", "taint warning", "taint warning", "label error"]
    );
    assert!(findings(&report)[3]["doubt"].as_str().unwrap().contains("if it is the taint, add an ignore comment"));
}

#[test]
fn a_stream_or_a_body_that_is_neither_yaml_nor_a_template_is_refused_with_its_line() {
    let (broken, server) =
        ("apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: web\n labels: [\n", Server::start());
    for command in ["scan -", "fix - -t k8s@1.30"] {
        Folder::new().pipe(command, broken).exits(2).says("<stdin>:5: not valid YAML or JSON");
    }
    server.post("/v1/scan", broken).is(400).says("body:5: not valid YAML");
    server.post("/check", serde_html_form::to_string([("text", broken)]).unwrap()).is(400).says(":5: not valid YAML");
    Folder::new().pipe("scan -", broken.replace("web", "{{ .Values.name }}")).exits(0).says("1 as text");
}

#[test]
fn a_document_that_does_not_parse_has_every_finding_that_it_would_have_had() {
    let far =
        format!("subject:\n  kind: User\napiVersion: batch/v1beta1\n{}kind: CronJob\n", "# padding\n".repeat(500));
    let mut texts =
        Vec::from(["control-plane.yaml", "both-names.yaml", "in-strings.yaml", "immutable.yaml"].map(input));
    texts.extend(
        [
            &far,
            "selector: {'job-name': a}\nmatchLabelKeys: [controller-uid]\n",
            "{kind: Kustomization, bases: [a], configMapGenerator: [{env: a}]}\n",
            "apiVersion: &v batch/v1beta1\nkind: CronJob\n",
            "apiVersion:\n  batch/v1beta1\nkind: CronJob\n",
            "cronApiVersion: batch/v1beta1\n",
        ]
        .map(String::from),
    );
    let damages: [fn(&str) -> String; 3] = [
        |text| text.replace("\n---", " ]]\n: [\n---") + "\n: [ }\n",
        |text| text.replace(' ', "\u{a0}") + "\n: [ }\n",
        |text| text.replace("  ", "\t") + "\n: [ }\n",
    ];
    let rank =
        |finding: &serde_json::Value| ["note", "warning", "error"].iter().position(|level| finding["level"] == *level);
    let whole = Folder::with_texts(texts.iter().map(String::as_str)).report("in");
    for damage in damages {
        let damaged: Vec<String> = texts.iter().map(|text| damage(text)).collect();
        let report = Folder::with_texts(damaged.iter().map(String::as_str)).report("in");
        for it in findings(&whole) {
            let same = findings(&report)
                .iter()
                .filter(|other| ["file", "found"].iter().all(|field| other[field] == it[field]));
            assert!(same.map(rank).max().flatten() >= rank(it), "{it}");
        }
    }
}

#[test]
fn wildcard_api_and_field_entries_are_found() {
    let entries = [
        "key: a.test/*/Widget, kind: api",
        "key: b.test/v1/*, kind: api",
        "key: c.test/*, kind: api",
        "key: '*.d.test/v1/Gadget', kind: api",
        "key: spec.legacy*, kind: field, applies_to: [Thing]",
        "key: 'spec.pools[*].old.*', kind: field",
    ];
    let entries: String =
        entries.map(|it| format!("- {{{it}, stage: alpha, deprecated: '1.1', removed: '1.2'}}\n")).concat();
    let objects = [
        "a.test/v2 Widget",
        "a.test/v2 Other",
        "b.test/v1 Any",
        "b.test/v2 Any",
        "c.test/v3 Any",
        "x.d.test/v1 Gadget",
    ];
    let objects: String = objects.map(|it| format!("apiVersion: {}\n---\n", it.replace(' ', "\nkind: "))).concat();
    let fields = "kind: Thing\nspec: {legacyMode: {a: 1}, mode: 1}\n---\nkind: Other\nspec: {legacyMode: 1, pools: [{old: {size: 1}}]}\n";
    let folder = Folder::new();
    folder.write("own.yaml", format!("project: own\nentries:\n{entries}")).write("a.yaml", objects + fields);
    let report = folder.run("scan a.yaml --data own.yaml -t own@2.0 --format json").exits(1).json();
    assert_eq!(
        brief(findings(&report), &["key"]),
        [
            "a.test/v2/Widget",
            "b.test/v1/Any",
            "c.test/v3/Any",
            "x.d.test/v1/Gadget",
            "spec.legacyMode",
            "spec.pools[*].old.size"
        ]
    );
}

#[test]
fn a_project_that_is_not_a_target_cannot_fail_a_key_that_a_target_has() {
    let folder = Folder::new();
    folder.write("own.yaml", "project: own\nentries: [{key: kubernetes.io/os, kind: label, stage: alpha, deprecated: '1.1', removed: '1.2'}]");
    folder.pipe("scan - --data own.yaml -t k8s@1.30", "nodeSelector: {kubernetes.io/os: a}").exits(0);
    folder.pipe("scan - --data own.yaml -t k8s@1.30 -t own@1.2", "nodeSelector: {kubernetes.io/os: a}").exits(1);
}

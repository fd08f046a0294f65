//! The step that each place gets.

use crate::support::Folder;
use crate::support::repo::assert_fixes;

const fn same(text: &str) -> (&str, &str) {
    (text, text)
}

#[test]
fn each_place_gets_its_safe_step() {
    assert_fixes(
        "",
        &[
            ("annotations: {acme.test/source: a}", "annotations: {internal.acme.test/source: a}"),
            ("topologyKey: 'failure-domain.beta.kubernetes.io/zone'", "topologyKey: 'topology.kubernetes.io/zone'"),
            ("apiVersion: batch/v1beta1\nkind: CronJob", "apiVersion: batch/v1\nkind: CronJob"),
            (
                "topologySpreadConstraints: [{topologyKey: beta.kubernetes.io/os, whenUnsatisfiable: a}, {topologyKey: beta.kubernetes.io/os}]",
                "topologySpreadConstraints: [{topologyKey: kubernetes.io/os, whenUnsatisfiable: a}, {topologyKey: kubernetes.io/os}]",
            ),
            (
                "metadata:\n  labels:\n    beta.acme.test/tier: a # why\n",
                "metadata:\n  labels:\n    beta.acme.test/tier: a # why\n    acme.test/tier: a\n",
            ),
            (
                "podLabels:\n  beta.acme.test/tier:\n  b: c",
                "podLabels:\n  beta.acme.test/tier:\n  acme.test/tier:\n  b: c",
            ),
            (
                "tolerations:\n- effect: NoSchedule\n  key: node-role.kubernetes.io/master",
                "tolerations:\n- effect: NoSchedule\n  key: node-role.kubernetes.io/master\n- effect: NoSchedule\n  key: node-role.kubernetes.io/control-plane",
            ),
            (
                "{\n  \"podLabels\": {\n    \"beta.acme.test/tier\": \"a\"\n  }\n}",
                "{\n  \"podLabels\": {\n    \"beta.acme.test/tier\": \"a\",\n    \"acme.test/tier\": \"a\"\n  }\n}",
            ),
            (
                "x: &s {beta.kubernetes.io/os: a}\na: {nodeSelector: *s}\nb: {nodeSelector: {<<: *s}}",
                "x: &s {kubernetes.io/os: a}\na: {nodeSelector: *s}\nb: {nodeSelector: {<<: *s}}",
            ),
            (
                "podLabels:\n  beta.acme.test/tier: {{ .Values.tier }}\n",
                "podLabels:\n  beta.acme.test/tier: {{ .Values.tier }}\n  acme.test/tier: {{ .Values.tier }}\n",
            ),
        ],
    );
}

#[test]
fn what_no_tool_can_change_safely_is_left_alone() {
    let cases = [
        same("apiVersion: extensions/v1beta1\nkind: Ingress"),
        same("ref: {apiVersion: batch/v1beta1, kind: CronJob}"),
        same("taints: [{key: node-role.kubernetes.io/master}]"),
        same("selector: {beta.kubernetes.io/os: a}"),
        same("commonLabels: {beta.kubernetes.io/os: a}"),
        same("args: [--node-labels=beta.kubernetes.io/os=a]"),
        same("kind: Job\nspec: {template: {spec: {nodeSelector: {beta.kubernetes.io/os: a}}}}"),
        same("kind: List\nitems: [{kind: Pod, spec: {tolerations: [{key: node-role.kubernetes.io/master}]}}]"),
        same(
            "kind: StatefulSet\nspec: {volumeClaimTemplates: [{kind: PersistentVolumeClaim, metadata: {annotations: {acme.test/source: a}}}]}",
        ),
        same("podLabels: &l {beta.kubernetes.io/os: a}\nselector: {matchLabels: *l}"),
        same(
            "x: &s {beta.kubernetes.io/os: a}\na: {nodeSelector: *s}\nb: {nodeSelector: {<<: *s, kubernetes.io/os: b}}",
        ),
        same(
            "nodeSelectorTerms: [{matchExpressions: [{key: beta.kubernetes.io/os}]}, {matchExpressions: [{key: kubernetes.io/os}]}]",
        ),
        same(
            "topologySpreadConstraints: [{topologyKey: failure-domain.beta.kubernetes.io/zone}, {topologyKey: topology.kubernetes.io/zone}]",
        ),
        same("{{ if semverCompare \"<1.21\" .V }}\napiVersion: batch/v1beta1\nkind: CronJob\n{{ end }}"),
        same(
            "nodeSelector:\n{{ if .a }}\n  beta.kubernetes.io/os: a\n{{ end }}\n{{ if .b }}\n  kubernetes.io/os: a\n{{ end }}",
        ),
        same("nodeSelector:\n  beta.kubernetes.io/os: {{ .Values.a }}\n  kubernetes.io/os: {{ .Values.b }}"),
        same("tolerations:\n- key: node-role.kubernetes.io/master\n  {{ if .a }}\n  effect: NoSchedule\n  {{ end }}\n"),
        same("tolerations:\n- key: node-role.kubernetes.io/master\n  {{- toYaml .rest | nindent 2 }}\n"),
        same(
            "tolerations:\n{{ if .a }}\n- key: node-role.kubernetes.io/master\n{{ else }}\n- key: other\n{{ end }}\n  effect: NoSchedule\n",
        ),
        same("nodeSelector:\n  beta.kubernetes.io/os: a\n  {{- toYaml .Values.nodeSelector | nindent 2 }}\nnext: 1"),
        same(
            "nodeSelector:\n  beta.kubernetes.io/os: a\n  {{- range $k, $v := .Values.more }}\n  {{ $k }}: {{ $v }}\n  {{- end }}",
        ),
        same("tolerations: [{key: node-role.kubernetes.io/master, key: other}]"),
        same("podLabels:\n  beta.kubernetes.io/arch: |+\n    a\n\nnext: 1"),
        same("nodeSelector:\n  beta.kubernetes.io/os: a # keygrace: ignore[beta.kubernetes.io/os] old nodes"),
    ];
    // Each on its own, so that none is held back only for the sake of another.
    cases.iter().for_each(|case| assert_fixes("", &[*case]));
    assert_fixes("--old drop", &cases[..16]);
}

#[test]
fn two_old_keys_with_one_successor_never_make_a_duplicate() {
    let (beta, abandoned, new) =
        ("failure-domain.beta.kubernetes.io/zone", "failure-domain.kubernetes.io/zone", "topology.kubernetes.io/zone");
    assert_fixes(
        "",
        &[
            (&format!("nodeSelector: {{{beta}: a, {abandoned}: a}}"), &format!("nodeSelector: {{{new}: a}}")),
            (&format!("nodeSelector: {{{beta}: a, {abandoned}: a, {new}: a}}"), &format!("nodeSelector: {{{new}: a}}")),
        ],
    );
    let labels = format!("podLabels: {{{beta}: a, {abandoned}: a}}");
    assert_fixes("", &[(&labels, &format!("podLabels: {{{beta}: a, {new}: a, {abandoned}: a}}"))]);
    for place in ["nodeSelector", "podLabels"] {
        assert_fixes("", &[same(&format!("{place}: {{{beta}: a, {abandoned}: b}}"))]);
    }
}

#[test]
fn keep_writes_both_names_and_drop_finishes_the_migration() {
    assert_fixes(
        "--old keep",
        &[("annotations: {acme.test/source: a}", "annotations: {acme.test/source: a, internal.acme.test/source: a}")],
    );
    assert_fixes(
        "--old drop",
        &[
            (
                "annotations:\n  acme.test/source: a # why\n  internal.acme.test/source: a",
                "annotations:\n  # why\n  internal.acme.test/source: a",
            ),
            ("podLabels:\n  acme.test/tier: a\n  beta.acme.test/tier: a", "podLabels:\n  acme.test/tier: a"),
            ("podLabels: {beta.acme.test/tier: a}", "podLabels: {acme.test/tier: a}"),
        ],
    );
}

#[test]
fn a_toleration_is_dropped_only_once_nothing_applies_its_taint() {
    let folder = Folder::new();
    let entry = "{key: own.test/old, kind: taint, stage: alpha, deprecated: '1.1', removed: '1.2', replaced_by: [{key: own.test/new}]}";
    let text = "tolerations:\n- key: own.test/old\n  effect: NoSchedule\n- key: node-role.kubernetes.io/master\n- key: own.test/new\n  operator: Exists\n";
    let run = folder
        .write("own.yaml", format!("project: own\nentries: [{entry}]"))
        .pipe("fix - --data own.yaml -t own@1.2,k8s@1.30 --old drop", text);
    assert_eq!(
        run.says("some distributions still apply the old taint").out,
        "tolerations:\n- key: node-role.kubernetes.io/master\n- key: node-role.kubernetes.io/control-plane\n- key: own.test/new\n  operator: Exists\n"
    );
}

#[test]
fn a_toleration_is_not_dropped_while_its_taint_is_still_applied() {
    let run = Folder::new()
        .pipe("fix - --target k8s@1.24 --old drop", "tolerations: [{key: node-role.kubernetes.io/master}]");
    assert_eq!(
        run.out,
        "tolerations: [{key: node-role.kubernetes.io/master}, {key: node-role.kubernetes.io/control-plane}]"
    );
}

#[test]
fn an_old_name_stays_while_any_file_still_reads_it() {
    assert_fixes(
        "--old drop",
        &[
            ("podLabels: {beta.acme.test/tier: a}", "podLabels: {beta.acme.test/tier: a, acme.test/tier: a}"),
            same("selector: {beta.acme.test/tier: a}"),
            ("annotations: {acme.test/source: a}", "annotations: {acme.test/source: a, internal.acme.test/source: a}"),
            same("fieldPath: metadata.annotations['acme.test/source']"),
        ],
    );
}

#[test]
fn a_label_stays_for_a_node_selector_that_stays() {
    assert_fixes(
        "--old drop",
        &[
            ("nodeLabels: {beta.kubernetes.io/os: a}", "nodeLabels: {beta.kubernetes.io/os: a, kubernetes.io/os: a}"),
            same("kind: Pod\nspec: {nodeSelector: {beta.kubernetes.io/os: a}}"),
        ],
    );
}

#[test]
fn what_a_patch_or_template_logic_finds_by_its_old_name_is_not_renamed() {
    assert_fixes(
        "",
        &[
            same(
                "apiVersion: batch/v1beta1\nkind: CronJob\nnodeSelector: {beta.kubernetes.io/os: a, beta.kubernetes.io/arch: a}",
            ),
            same("patches:\n- patch: |\n    apiVersion: batch/v1beta1\n    kind: CronJob\n"),
            same("- {op: replace, path: /spec/nodeSelector/beta.kubernetes.io~1arch}"),
            same("os: {{ index .Values.nodeSelector \"beta.kubernetes.io/os\" }}"),
        ],
    );
}

#[test]
fn a_stamp_goes_only_into_a_changed_objects_own_annotations() {
    let spec = "spec: {template: {metadata: {}, spec: {nodeSelector: {beta.kubernetes.io/os: a}}}}";
    let metadata = [
        "{name: a}",
        "\n  name: a",
        "\n  annotations:\n  name: a",
        "{annotations: {}}",
        "\n  annotations:\n    keygrace/version: old",
    ];
    let mut texts = metadata
        .map(|it| {
            format!("kind: Deployment\nmetadata: {it}\n{spec}\n---\nkind: Service\nmetadata: {{name: unchanged}}\n")
        })
        .to_vec();
    texts.push(format!(
        "kind: Deployment\nmetadata: {{annotations: &shared {{a: b}}}}\n{}",
        spec.replace("metadata: {}", "metadata: {annotations: *shared}")
    ));
    let folder = Folder::with_texts(texts.iter().map(String::as_str));
    folder.fix("in --stamp").exits(0).says("in/5.yaml:3: no stamp was added");
    for index in 0..metadata.len() {
        let text = folder.read(&format!("in/{index}.yaml"));
        let tree = keygrace::yaml::parse(&text).unwrap();
        let annotations = tree.documents().next().unwrap().get("metadata").unwrap().get("annotations").unwrap();
        assert_eq!(annotations.text_of("keygrace/version"), Some(env!("CARGO_PKG_VERSION")));
        assert!(annotations.text_of("keygrace/fixed-at").unwrap().parse::<jiff::Timestamp>().is_ok());
        assert_eq!(text.matches("keygrace/").count(), 3, "{text}");
    }
    assert_eq!(folder.read("in/5.yaml"), texts[5].replace("beta.kubernetes", "kubernetes"));
}

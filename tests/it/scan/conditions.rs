//! A template's conditions are evaluated at the target.

use crate::support::repo::{assert_scans, brief, findings, packaged};
use crate::support::{Folder, Server};

const OLD: &str = "apiVersion: batch/v1beta1\nkind: CronJob\n";
const MANIFEST: &str = "{apiVersion: v2, name: shop, version: 0.1.0}";

fn guarded(condition: &str) -> String {
    format!("{{{{- if {condition} }}}}\n{OLD}{{{{- end }}}}\n")
}

/// The level of each finding at 1.30, in these files.
fn levels(files: &[(&str, &str)]) -> String {
    let folder = Folder::with_inputs(&[]);
    let report =
        files.iter().fold(&folder, |folder, (name, text)| folder.write(&format!("in/{name}"), text)).report("in");
    brief(findings(&report), &["level"]).join(" ")
}

#[test]
fn a_key_is_a_note_only_if_no_setting_of_the_values_renders_it() {
    let cases = [
        (r#"semverCompare "<1.21-0" .Capabilities.KubeVersion.Version"#, "note"),
        (r#"semverCompare ">=1.21-0" .Capabilities.KubeVersion.Version"#, "error"),
        (r#"semverCompare ">=1.30.2-0" .Capabilities.KubeVersion.GitVersion"#, "error"),
        (r#"semverCompare "<2.0" .Values.image.tag"#, "error"),
        (r#"lt (int $.Capabilities.KubeVersion.Minor) 21"#, "note"),
        (r#".Capabilities.APIVersions.Has "batch/v1beta1""#, "note"),
        (r#".Capabilities.APIVersions.Has "batch/v1/CronJob" | not"#, "note"),
        (r#".Capabilities.APIVersions.Has "batch/v1""#, "error"),
        (r#".Capabilities.APIVersions.Has "example.test/v1""#, "error"),
        (r#"not (.Capabilities.APIVersions.Has "example.test/v1")"#, "error"),
        (r#"and .Values.on (.Capabilities.APIVersions.Has "batch/v1beta1")"#, "note"),
        (r#"or .Values.on (.Capabilities.APIVersions.Has "batch/v1beta1")"#, "error"),
        (r#"semverCompare "<1.21-0" (.Values.anyVersion | default .Capabilities.KubeVersion.Version)"#, "note"),
        (r#"semverCompare "<1.21-0" (.Values.anyVersion | default "1.30.0")"#, "error"),
        (r#"include "missing" ."#, "warning"),
        (r#"and .Values.on (include "missing" .)"#, "warning"),
        (r#"or .Values.on (include "missing" .)"#, "error"),
        (r#"lookup "v1" "Node" "" """#, "error"),
        (".Values.apiVersions", "note"),
        (".Values.apiVersions.legacyCron", "error"),
        (".Values.webhook.apiVersions", "error"),
        ("false", "note"),
    ]
    .map(|(condition, level)| (guarded(condition), level));
    assert_scans(&["level"], &cases.each_ref().map(|(text, level)| (text.as_str(), *level)));
}

#[test]
fn a_string_counts_only_if_it_can_reach_the_output() {
    let has = r#".Capabilities.APIVersions.Has "batch/v1""#;
    let cases = [
        (r#"{{ $a := "OLD" }}{{ if HAS }}{{ $a = "batch/v1" }}{{ end }}apiVersion: {{ $a }}"#, "note"),
        (r#"{{ $a := "OLD" }}{{ if .Values.new }}{{ $a = "batch/v1" }}{{ end }}apiVersion: {{ $a }}"#, "error"),
        (r#"{{ $a := "OLD" }}{{ range .Values.list }}{{ $a = "batch/v1" }}{{ end }}apiVersion: {{ $a }}"#, "error"),
        (r#"apiVersion: {{ ternary "batch/v1" "OLD" (HAS) }}"#, "note"),
        (r#"apiVersion: {{ ternary "OLD" "batch/v1" (HAS) | quote }}"#, "error"),
        (r#"{{ $d := dict "a" "OLD" }}{{ toYaml $d }}"#, "error"),
        (r#"{{ $old := eq .Values.api "OLD" }}{{ $old }}"#, "note"),
        (r#"{{ $d := dict "on" false }}{{ $_ := set $d "on" true }}{{ if $d.on }}{{ "OLD" }}{{ end }}"#, "error"),
        (r#"{{ $a := false }}{{ $b := false }}{{ range .Values.l }}{{ if $a }}{{ "OLD" }}{{ end }}{{ $a = $b }}{{ $b = true }}{{ end }}"#, "error"),
        (r#"{{ $l := 0 }}{{ range .Values.l }}{{ toYaml (dict "a" .) }}{{ $l = dict }}{{ end }}{{ if not (HAS) }}{{ "OLD" }}{{ end }}"#, "note"),
    ]
    .map(|(text, level)| (text.replace("OLD", "batch/v1beta1").replace("HAS", has) + "\nkind: CronJob\n", level));
    assert_scans(&["level"], &cases.each_ref().map(|(text, level)| (text.as_str(), *level)));
}

#[test]
fn a_vendors_suffix_counts_as_it_does_in_helm_in_every_interface() {
    let text = guarded(r#"not (semverCompare ">=1.21.0" .Capabilities.KubeVersion.Version)"#);
    let (folder, server) = (Folder::new(), Server::start());
    for (version, fails) in [("1.30.5", false), ("v1.30.5-gke.1014001", true), ("1.30.5+k3s1", false)] {
        folder.pipe(&format!("scan - -t k8s@{version}"), &text).exits(fails.into());
        folder
            .write("own.toml", format!("targets = {{kubernetes = '{version}'}}"))
            .pipe("scan - --config own.toml", &text)
            .exits(fails.into());
        assert_eq!(
            server.post(&format!("/v1/scan?target=k8s@{version}"), text.clone()).json()["passed"],
            !fails,
            "{version}"
        );
    }
}

#[test]
fn helpers_come_from_the_chart_its_subcharts_and_its_dependencies_in_the_tree() {
    let helper = r#"{{- define "isOld" -}}{{- if semverCompare "<1.21-0" .context.Capabilities.KubeVersion.Version }}yes{{ end -}}{{- end -}}"#;
    let job = guarded(r#"include "isOld" (dict "context" $)"#);
    let with = |manifest: &str, others: &[(&str, &str)]| {
        levels(&[&[("shop/Chart.yaml", manifest), ("shop/templates/job.yaml", &job)], others].concat())
    };
    let library = [("libs/common/Chart.yaml", "name: common"), ("libs/common/templates/_a.tpl", helper)];
    assert_eq!(with(MANIFEST, &[("shop/templates/_a.tpl", helper)]), "note");
    assert_eq!(
        with(MANIFEST, &[("shop/charts/a/Chart.yaml", "name: a"), ("shop/charts/a/templates/_a.tpl", helper)]),
        "note"
    );
    assert_eq!(with("dependencies: [{name: common}]", &library), "note");
    assert_eq!(with("dependencies: [{name: other, repository: 'file://../libs/common'}]", &library), "note");
    assert_eq!(with(MANIFEST, &library), "warning");

    let folder = Folder::new();
    folder.write("Chart.yaml", MANIFEST).write("templates/job.yaml", &job);
    folder.run("scan templates/job.yaml").exits(0).says("depends on the helper isOld, which was not found");
    folder.write("charts/common-1.0.0.tgz", packaged("common/templates/_a.tpl", helper));
    folder.run("scan templates/job.yaml").exits(0).says("0 warnings, 1 note");
    folder.run("scan .").says("1 packaged subchart, such as charts/common-1.0.0.tgz, were not checked");
}

#[test]
fn a_key_in_a_helper_counts_only_if_something_can_call_the_helper() {
    let helper = ("templates/_a.tpl", r#"{{- define "cronjob.api" -}}batch/v1beta1{{- end -}}"#);
    let call = r#"apiVersion: {{ include "cronjob.api" . }}"#;
    let with = |manifest: &str, job: &str, values: &str| {
        levels(&[("Chart.yaml", manifest), helper, ("templates/a.yaml", job), ("values.yaml", values)])
    };
    assert_eq!(with(MANIFEST, call, ""), "error");
    assert_eq!(
        with(
            MANIFEST,
            &format!(r#"{{{{ if .Capabilities.APIVersions.Has "batch/v1beta1" }}}}{call}{{{{ end }}}}"#),
            ""
        ),
        "note"
    );
    assert_eq!(with(MANIFEST, "a: 1", ""), "note");
    assert_eq!(with(MANIFEST, "a: {{ tpl .Values.a . }}", &format!("a: '{call}'")), "error");
    assert_eq!(with(MANIFEST, "a: {{ include .Values.helper . }}", ""), "error");
    assert_eq!(with(MANIFEST, "a: 1", &format!("a: {call:?}")), "error");
    assert_eq!(with(MANIFEST, "{{ $f := .Files.Get \"a\" }}{{ tpl $f . }}", ""), "error");
    assert_eq!(with(MANIFEST, &format!("{{{{ tpl `{call}` . }}}}"), ""), "error");
    assert_eq!(
        levels(&[("Chart.yaml", MANIFEST), helper, ("templates/_b.yaml", call), ("templates/cron", OLD)]),
        "error error"
    );
    assert_eq!(with("type: library", "a: 1", ""), "error");
    assert_eq!(levels(&[helper]), "error");
}

#[test]
fn an_override_of_the_version_that_is_set_by_default_is_not_taken_as_empty() {
    let job = guarded(r#"semverCompare "<1.21-0" (default .Capabilities.KubeVersion.Version .Values.kubeVersion)"#);
    let with = |values| levels(&[("Chart.yaml", MANIFEST), ("templates/a.yaml", &job), ("values.yaml", values)]);
    assert_eq!([with("kubeVersion: ''"), with("kubeVersion: 1.18.0")], ["note", "error"]);
    assert_eq!(
        levels(&[("Chart.yaml", MANIFEST), ("templates/a.yaml", &job), ("values-old.yaml", "kubeVersion: 1.18.0")]),
        "error"
    );
}

#[test]
fn what_cannot_be_evaluated_within_the_limits_counts_as_rendered() {
    let dead = guarded("false");
    let doubling: String = (0..40)
        .map(|n| {
            format!(
                r#"{{{{ define "h{n}" }}}}{{{{ include "h{0}" . }}}}{{{{ include "h{0}" . }}}}{{{{ end }}}}"#,
                n + 1
            )
        })
        .collect();
    assert_scans(
        &["level"],
        &[
            (&format!("{dead}{{{{ end }}}}"), "error"),
            (&format!("{}\n{dead}", "{{.a}}".repeat(250_000)), "error"),
            (&format!("{doubling}{{{{ if include \"h0\" . }}}}{{{{ end }}}}\n{dead}"), "error"),
            (&format!("{}\n{dead}{}", "{{ if .a }}".repeat(5000), "{{ end }}".repeat(5000)), "error"),
            (&format!("{{{{ if .a }}}}{}{{{{ end }}}}\n{dead}", "{{ else if .a }}".repeat(5000)), "error"),
            (
                &format!(
                    "{{{{ define \"a\" }}}}{{{{ include \"a\" . }}}}{{{{ end }}}}{{{{ include \"a\" . }}}}\n{dead}"
                ),
                "note",
            ),
            (&format!("{{% if kube_version is version('1.21', '<') %}}\n{OLD}{{% endif %}}"), "error"),
        ],
    );
}

#[test]
fn an_action_at_the_start_of_a_block_scalar_is_valid_yaml() {
    let text = "config: |\n  {{- if .Values.metrics }}\n  port: 9090\n  {{- end }}\nnodeSelector:\n  beta.kubernetes.io/os: linux\n";
    for text in [
        text.to_owned(),
        text.replace("  port: 9090", "    port: 9090\n  name: a"),
        format!("{text}{{{{ include \"a\" . }}}}\n"),
    ] {
        assert_eq!(Folder::new().pipe("fix - -t k8s@1.30", &text).out, text.replace("beta.", ""));
    }
}

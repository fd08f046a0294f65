//! Helm and Jinja templates, and braces that only look like them.

use crate::support::repo::assert_scans;

const OLD: &str = "apiVersion: batch/v1beta1\nkind: CronJob\n";

#[test]
fn stray_braces_hide_nothing() {
    let texts = [
        format!("a: |\n  {{#FSNAME}}\n---\n{OLD}---\nb: |\n  echo ${{#}}\n"),
        format!("a: '{{# '\n---\n{OLD}---\nb: ' #}}'\n"),
        format!("a: '{{# '\n{OLD}b: ' #}}'\n"),
        format!("# Escape {{{{ here\n{OLD}spec: {{jobTemplate: {{spec: {{}}}}}}\n"),
        r#"[{"a": "{{ if"}, {"apiVersion": "batch/v1beta1", "kind": "CronJob", "b": {"c": {}}}]"#.to_owned(),
        format!("a: {{{{ printf \"}}}} {{{{\" }}}} {{{{`}}}}`}}}}\n{OLD}"),
    ];
    assert_scans(&["place", "level"], &texts.each_ref().map(|text| (text.as_str(), "api_version error")));
}

#[test]
fn an_old_api_version_is_reported_where_its_kind_is_out_of_sight() {
    assert_scans(
        &["key", "fix"],
        &[
            ("{{- $api := \"batch/v1beta1\" }}\napiVersion: {{ $api }}\nkind: CronJob", "batch/v1beta1/CronJob null"),
            (
                "{% set api = 'extensions/v1beta1' %}\napiVersion: {{ api }}\nkind: DaemonSet",
                "extensions/v1beta1/DaemonSet null",
            ),
            ("ingress: {apiVersion: extensions/v1beta1}", "extensions/v1beta1/Ingress null"),
            ("cronApiVersion: batch/v1beta1\nkind: Other", "batch/v1beta1/CronJob null"),
            ("apiVersion: batch/v1beta1\nkind: {{ .Values.kind }}", "batch/v1beta1/CronJob null"),
            ("apiVersion: >-\n  batch/v1beta1\nkind: CronJobList", "batch/v1beta1/CronJob null"),
            ("{{ define \"serviceCIDR.api\" }}networking.k8s.io/v1beta1{{ end }}", ""),
            (
                "apiVersion: networking.k8s.io/v1beta1\nkind: {{ .Values.kind }}",
                "networking.k8s.io/v1beta1/Ingress null",
            ),
            ("apiVersion: ${API:-batch/v1beta1}\nkind: CronJob", "batch/v1beta1/CronJob null"),
            ("{{ if lookup \"batch/v1beta1\" \"CronJob\" \"\" \"\" }}{{ end }}", "batch/v1beta1/CronJob null"),
            ("url: /apis/batch/v1beta1\nnote: batch/v1beta1", ""),
        ],
    );
}

#[test]
fn a_successor_elsewhere_in_a_template_excuses_nothing() {
    let test = "{{- if semverCompare \">1.20\" .Capabilities.KubeVersion.Version }}";
    let master = "node-role.kubernetes.io/master";
    let texts = [
        format!("{test}\n{OLD}{{{{- end }}}}\n---\n{test}\napiVersion: batch/v1\nkind: CronJob\n{{{{- end }}}}"),
        format!("{test}\n{OLD}{{{{- else }}}}\napiVersion: batch/v1\nkind: Job\n{{{{- end }}}}"),
        format!(
            "{{{{- if .Values.conversion.version }}}}\n{OLD}{{{{- else }}}}\n{}{{{{- end }}}}",
            OLD.replace("beta1", "")
        ),
        format!(
            "{test}\nnodeSelector:\n  {master}: ''\n{{{{- else }}}}\ntolerations:\n- key: node-role.kubernetes.io/control-plane\n{{{{- end }}}}"
        ),
    ];
    assert_scans(&["level"], &texts.each_ref().map(|text| (text.as_str(), "error")));
}

#[test]
fn a_branch_is_harmless_only_if_the_target_does_not_take_it() {
    let choice = |test: &str, new: &str| {
        format!(
            "{{{{- if {test} }}}}\napiVersion: {new}\n{{{{- else }}}}\napiVersion: policy/v1beta1\n{{{{- end }}}}\nkind: PodDisruptionBudget\n"
        )
    };
    let has = ".Capabilities.APIVersions.Has \"policy/v1\"";
    assert_scans(
        &["key", "level"],
        &[
            (&choice(has, "policy/v1"), "policy/v1beta1/PodDisruptionBudget note"),
            (&choice(".Values.modern", "policy/v1"), "policy/v1beta1/PodDisruptionBudget error"),
            (&choice(&format!("not ({has})"), "policy/v1"), "policy/v1beta1/PodDisruptionBudget error"),
            (
                "{% if kube_version is version('1.21', '>=') %}\napiVersion: batch/v1\n{% else %}\napiVersion: batch/v1beta1\n{% endif %}\nkind: CronJob",
                "batch/v1beta1/CronJob error",
            ),
            (
                "{{ if semverCompare \">1.9\" .V }}\napiVersion: batch/v1beta1\nkind: CronJob\n---\napiVersion: batch/v1\nkind: Job\n{{ end }}",
                "batch/v1beta1/CronJob error",
            ),
            (
                "{{- define \"ingress.apiVersion\" -}}\n{{- print \"extensions/v1beta1\" -}}\n{{- end -}}",
                "extensions/v1beta1/Ingress error",
            ),
            ("apiVersion: {{ .Values.api | default \"batch/v1beta1\" }}\nkind: CronJob", "batch/v1beta1/CronJob error"),
            (
                "labels:\n{{ if .Values.old }}\n  beta.acme.test/tier: a\n{{ else }}\n  acme.test/tier: a\n{{ end }}",
                "beta.acme.test/tier error",
            ),
        ],
    );
}

//! Each output format: its shape, its escaping, and what it must not show.

use serde_json::json;

use crate::support::{Folder, assert_has};

const FORMATS: [&str; 7] = ["text", "json", "markdown", "sarif", "github", "gitlab", "junit"];

#[test]
fn text_is_in_a_compilers_style_with_colour_only_when_asked() {
    let folder = Folder::with_inputs(&["control-plane.yaml"]);
    let run = folder.scan("control-plane.yaml").exits(1).says(
        "control-plane.yaml:15:9: warning: label beta.kubernetes.io/os in a node selector: deprecated since 1.14, \
         use kubernetes.io/os, removal overdue (planned for 1.18)\n  \
         15 | beta.kubernetes.io/os: linux\n     | ^^^^^^^^^^^^^^^^^^^^^\n     \
         = in Deployment auditor\n     \
         = at kubernetes 1.30 it still works; its grace period is over, so any release may remove it\n     \
         = fix: rename it to kubernetes.io/os\n",
    );
    assert!(!run.says("1 error   taint node-role.kubernetes.io/master").out.contains('\u{1b}'));
    let coloured = folder.command().args(["scan", "control-plane.yaml"]).env("CLICOLOR_FORCE", "1").output().unwrap();
    assert!(coloured.stdout.contains(&0x1b));
}

#[test]
fn sarif_has_regions_rules_and_the_edits_of_a_fix() {
    let log = Folder::with_inputs(&["control-plane.yaml"]).scan("control-plane.yaml --format sarif").exits(1).json();
    let (run, at) = (
        &log["runs"][0],
        |line, from, to| json!({"startLine": line, "startColumn": from, "endLine": line, "endColumn": to}),
    );
    let result = &run["results"][2];
    assert_eq!(run["tool"]["driver"]["rules"][2]["id"], "kubernetes/taint/node-role.kubernetes.io/master");
    assert_has(result, json!({"ruleIndex": 2, "level": "error"}));
    assert_eq!(
        result["locations"][0]["physicalLocation"],
        json!({"artifactLocation": {"uri": "control-plane.yaml"}, "region": at(17, 16, 46)})
    );
    let added = "\n        - key: node-role.kubernetes.io/control-plane\n          effect: NoSchedule";
    assert_eq!(
        result["fixes"][0]["artifactChanges"][0]["replacements"],
        json!([{"deletedRegion": at(18, 29, 29), "insertedContent": {"text": added}}])
    );
}

#[test]
fn gitlab_fingerprints_are_unique_and_survive_moved_lines() {
    let text = "a: [beta.kubernetes.io/os, beta.kubernetes.io/os]\n";
    let prints =
        |text: &str| crate::support::column(&Folder::new().pipe("scan - --format gitlab", text).json(), "fingerprint");
    let before = prints(text);
    assert_ne!(before[0], before[1]);
    assert_eq!(before, prints(&format!("# moved\nb: 1\n{text}")));
}

#[test]
fn junit_fails_only_errors_and_is_never_empty() {
    let folder = Folder::with_inputs(&["control-plane.yaml", "nothing-to-report.yaml"]);
    folder.scan("control-plane.yaml --format junit").exits(1).says("tests=\"4\"").says("failures=\"2\"");
    folder.scan("nothing-to-report.yaml --format junit").exits(0).says("tests=\"1\"");
}

#[cfg(unix)]
#[test]
fn text_from_files_stays_text() {
    let folder = Folder::with_inputs(&[]);
    folder.write("in/a,b:%\n::error::<x&>\u{1b}\u{9b}.yaml", "a: [\u{1b}[2J beta.kubernetes.io/os\n");
    for format in FORMATS {
        let out = folder.scan(&format!("in --format {format}")).exits(0).out;
        assert!(!out.contains(['\u{1b}', '\u{9b}']) && !out.contains("\n::error"), "{format}: {out}");
    }
    folder.scan("in --format github").says("::warning file=in/a%2Cb%3A%25%0A%3A%3Aerror%3A%3A<x&>");
    folder.scan("in --format junit").says("&lt;x&amp;&gt;");
    folder.scan("in --format sarif").says("in/a%2Cb%3A%25%0A%3A%3Aerror%3A%3A%3Cx%26%3E%1B%C2%9B.yaml");
}

#[test]
fn no_format_shows_a_secrets_data() {
    let secret = r#"{"kind":"Secret","data":{"a":"aHVudGVyMg=="},"metadata":{"annotations":{"acme.test/source":"x"}},"stringData":{"b":"hunter2"}}"#;
    let folder = Folder::with_texts([
        secret,
        &secret[..secret.len() - 1],
        &format!("kind: ConfigMap\ndata:\n  a: '{secret}'\n"),
    ]);
    for format in FORMATS {
        let run = folder
            .scan(&format!("in --format {format}"))
            .exits(0)
            .says("in/0.yaml")
            .says("in/1.yaml")
            .says("in/2.yaml");
        assert!(!format!("{run:?}").contains("aHVud") && !format!("{run:?}").contains("hunter2"), "{run:?}");
    }
    let patch = folder.fix("in --diff").exits(2).says("would show a Secret's values");
    assert!(!format!("{patch:?}").contains("aHVud"));
}

#[test]
fn a_secret_is_known_in_a_typed_list_and_in_any_branch_of_a_template() {
    let list = r#"{"kind":"SecretList","items":[{"data":{"p":"hunter2"},"metadata":{"annotations":{"acme.test/source":"a"}}}]}"#;
    let template = "{{ if .a }}\nkind: Secret\n{{ else }}\nkind: ConfigMap\n{{ end }}\nannotations: {acme.test/source: a}\ndata: {p: hunter2}\n";
    let folder = Folder::with_texts([list, template]);
    for run in [folder.scan("in").says("2 warnings"), folder.fix("in --diff").exits(2)] {
        assert!(!format!("{run:?}").contains("hunter2"), "{run:?}");
    }
}

#[test]
fn a_diff_shows_no_action_or_comment_that_may_hold_a_secrets_value() {
    let annotated = "kind: Secret\nmetadata:\n  annotations:\n    acme.test/source: a\n";
    for text in [
        format!("{annotated}data:\n  {{{{ dict \"p\" \"hunter2\" | toYaml }}}}\n"),
        format!("{annotated}{{{{- with .Values.p | default \"hunter2\" }}}}\ndata: {{p: {{{{ . }}}}}}\n{{{{- end }}}}\n"),
        format!("{annotated}data:\n  # was hunter2\n  p: b\n"),
        format!("{annotated}{{{{ dict \"data\" \"hunter2\" | toYaml }}}}\n"),
        format!("{annotated}  {{{{- $p := \"hunter2\" }}}}\nstringData: {{p: {{{{ $p }}}}}}\n"),
        "data:\n  a: b\n  {{ dict \"p\" \"hunter2\" | toYaml }}\nmetadata: {annotations: {acme.test/source: a}}\nkind: Secret\n".to_owned(),
    ] {
        let run = Folder::with_texts([&*text]).fix("in --diff");
        assert!(!format!("{run:?}").contains("hunter2"), "{run:?}");
        assert!(
            run.out.contains("+    internal.acme.test/source") || run.err.contains("would show a Secret's values"),
            "{run:?}"
        );
    }
}

#[test]
fn only_a_short_window_of_a_long_line_is_shown() {
    let text = format!("a: {} beta.kubernetes.io/os {}", "é".repeat(5000), "z".repeat(5000));
    let run = Folder::new().pipe("scan -", text).says("<stdin>:1:5005:").says("…é").says("z…");
    assert!(run.out.len() < 2000);
}

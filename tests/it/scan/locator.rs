//! Properties of the locator and the fixer on arbitrary text.

use std::sync::{Arc, LazyLock};

use keygrace::fix::{self, FixOptions, Stamp};
use keygrace::formats::Bundle;
use keygrace::model::Table;
use keygrace::rules::{FailOn, OldName, View};
use keygrace::scan::{File, Scanner};
use proptest::prelude::*;

use crate::support::seeded;

pub static SCANNER: LazyLock<Scanner> = LazyLock::new(|| {
    let table = Arc::new(Table::of(&Bundle::built_in().unwrap().projects));
    let targets = ["kubernetes@1.30", "kyaml@0.21.1"].map(|target| target.parse().unwrap());
    Scanner::new(View::new(table, &targets, "2026-06-01".parse().unwrap()).unwrap(), FailOn::Removed).unwrap()
});

const PIECES: &[&str] = &[
    "beta.kubernetes.io/os",
    "beta.kubernetes.io\\/arch",
    "node-role.kubernetes.io/master",
    "kubernetes.io/os",
    "kubernetes.io~1ingress.class",
    "label_beta_kubernetes_io_os",
    "apiVersion: batch/v1beta1\n",
    "kind: CronJob\n",
    "kind: Kustomization\n",
    "bases",
    "nodeSelector",
    "metadata",
    "labels",
    "tolerations",
    "- key: ",
    "<<: ",
    "&a ",
    "*a",
    "? ",
    "!!str ",
    "|\n",
    ": ",
    ": {",
    "\n",
    "\r\n",
    "\r",
    "\n  ",
    "\n    ",
    "- ",
    " ",
    "\t",
    "---\n",
    "...\n",
    "{",
    "}",
    "[",
    "]",
    ", ",
    "\"",
    "'",
    "\\",
    "\\\n",
    "\\u00e9",
    "é",
    "日",
    " # ",
    "# keygrace: ignore[",
    "{{",
    "}}",
    "{{ if .KubeVersion }}",
    "{{ range $k, $v := .a }}",
    "{{ $v = (dict ",
    "{{ define \"a\" }}",
    "{{ include \"a\" . }}",
    "{{ else if ",
    "{{-",
    "(",
    ")",
    "`",
    "{# ",
    " #}",
    "{{ else }}",
    "{{ end }}",
    "{{/*",
    "*/}}",
    "{%",
    "%}",
    "{#",
    "#}",
    "Secret",
];

fn soup() -> impl Strategy<Value = String> {
    let piece = prop_oneof![40 => prop::sample::select(PIECES).prop_map(|it| it.as_bytes().to_vec()), 1 => any::<[u8; 2]>().prop_map(Vec::from)];
    prop::collection::vec(piece, 0..40).prop_map(|pieces| keygrace::yaml::text_of(&pieces.concat()).into_owned())
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_scanned_and_each_position_leads_back_to_what_was_found(text in soup()) {
        let Ok(plan) = fix::plan(&SCANNER, File::manifest("a.yaml", &text), &FixOptions::default()) else {
            prop_assert!(text.contains('\0'));
            return Ok(());
        };
        let unified = text.replace("\r\n", "\n").replace('\r', "\n");
        for finding in plan.scan.findings {
            prop_assert_eq!(&text[finding.span.clone()], &finding.found);
            let rest: String = unified.split('\n').nth(finding.region.start.line - 1).unwrap().chars().skip(finding.region.start.column - 1).collect();
            prop_assert!(rest.starts_with(finding.found.split(['\n', '\r']).next().unwrap()), "{:?} at {}", finding.found, finding.region.start.column);
        }
    }

    #[test]
    fn any_text_is_fixed_at_most_once(text in soup(), old in prop::option::of(prop::sample::select(OldName::ALL))) {
        let stamp = Some(Stamp { revision: "1".into(), time: jiff::Timestamp::UNIX_EPOCH });
        let options = FixOptions { old, stamp, ..FixOptions::default() };
        let fix = |text: &str| fix::fix(&SCANNER, File::manifest("a.yaml", text), &options).ok().and_then(|fixed| fixed.text);
        if let Some(once) = fix(&text) {
            prop_assert!(keygrace::report::patch("a.yaml", &text, &once).is_some() || text.contains("Secret"));
            prop_assert_eq!(fix(&once), None);
        }
    }
}

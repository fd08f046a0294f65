//! Properties of fixes on generated documents, in every style of writing them.

use keygrace::fix::{FixOptions, Stamp, UNVERIFIED};
use keygrace::rules::OldName;
use keygrace::scan::File;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use serde_json::{Value, json};

use super::duplicates;
use crate::scan::locator::SCANNER;
use crate::support::seeded;

const LABELS: &[&str] = &[
    "app",
    "beta.kubernetes.io/os",
    "kubernetes.io/os",
    "failure-domain.beta.kubernetes.io/zone",
    "failure-domain.kubernetes.io/zone",
    "topology.kubernetes.io/zone",
];
const ANNOTATIONS: &[&str] = &["note", "config.kubernetes.io/path", "internal.config.kubernetes.io/path"];
const TAINTS: &[&str] = &["other", "node-role.kubernetes.io/master", "node-role.kubernetes.io/control-plane"];

fn map(keys: &'static [&'static str]) -> impl Strategy<Value = Value> {
    let values = prop::collection::vec(select(&["a", "a", "a", "a", "b", "", "x # y", "two\nlines\n"][..]), keys.len());
    (subsequence(keys, 0..=keys.len()).prop_shuffle(), values)
        .prop_map(|(keys, values)| keys.into_iter().zip(values).collect())
}

/// A list of items that differ from each other.
fn list(keys: &[&str], field: &str, values: &[&str]) -> impl Strategy<Value = Vec<Value>> + use<> {
    let all: Vec<Value> =
        keys.iter().flat_map(|key| values.iter().map(move |value| json!({"key": key, field: value}))).collect();
    subsequence(all, 0..5).prop_shuffle()
}

fn object() -> impl Strategy<Value = Value> {
    let (tolerations, expressions) = (list(TAINTS, "effect", &["NoSchedule", "NoExecute"]), || {
        list(LABELS, "operator", &["Exists", "DoesNotExist"])
    });
    (map(ANNOTATIONS), map(LABELS), map(LABELS), tolerations, expressions(), expressions()).prop_map(|it| {
        let terms = json!([{"matchExpressions": it.4}, {"matchExpressions": it.5}]);
        json!({"kind": "Deployment", "metadata": {"annotations": it.0, "labels": it.1}, "spec": {"nodeSelector": it.2, "tolerations": it.3, "nodeSelectorTerms": terms}})
    })
}

fn written(object: &Value, style: u8) -> String {
    let block = || serde_saphyr::to_string(object).unwrap();
    match style {
        0 => object.to_string(),
        1 => format!("{object:#}"),
        2 => block(),
        3 => block().replace('\n', "\r\n"),
        _ => keygrace::formats::to_yaml(object).replace('\n', " # kept\n"),
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_fixed_document_parses_has_no_duplicate_keeps_its_comments_and_is_final(
        object in object(), style in 0..5_u8, old in prop::option::of(select(OldName::ALL)), stamped: bool,
    ) {
        let stamp = stamped.then(|| Stamp { revision: "1".into(), time: jiff::Timestamp::UNIX_EPOCH });
        let (text, options) = (written(&object, style), FixOptions { old, stamp, ..FixOptions::default() });
        let fix = |text: &str| keygrace::fix::fix(&SCANNER, File::manifest("a.yaml", text), &options).unwrap();
        let first = fix(&text);
        prop_assert!(first.fixes.iter().all(|fix| !matches!(fix, Err(reason) if reason == UNVERIFIED)), "{text}");
        prop_assert!(first.scan.notices.is_empty() && first.unstamped.is_empty(), "{text}");
        let fixed = first.text.unwrap_or(text.clone());
        prop_assert_eq!(duplicates(&fixed), Some(0), "{}", fixed);
        prop_assert!(style > 1 || serde_json::from_str::<Value>(&fixed).is_ok());
        prop_assert!(fixed.matches("# kept").count() >= text.matches("# kept").count());
        prop_assert_eq!(fix(&fixed).text, None, "{}\n{}", text, fixed);
    }
}

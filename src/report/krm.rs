//! The KRM function protocol of kustomize and kpt: a `ResourceList` in, and the same out with `results`.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{ScanFinding, ScanReport};
use crate::fix::{Element, Operation, rewrite};
use crate::model::{Invalid, Target, words};
use crate::object::Place;
use crate::rules::{FailOn, Level, OldName};
use crate::scan::{Document, Finding};
use crate::template::Template;
use crate::yaml::{self, Fault, Node};

const VERSIONS: [&str; 2] = ["config.kubernetes.io/v1", "config.kubernetes.io/v1alpha1"];
/// The protocol reserves this prefix for the orchestrator.
const INTERNAL: &str = "internal.config.kubernetes.io/";

words! {
    /// What the function does.
    Mode, "a mode" {
        Check = "check",
        Fix = "fix",
    }
}

/// The `data` of a ConfigMap given as `functionConfig`, or the `spec` of any other object.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Settings {
    pub mode: Option<Mode>,
    /// Targets like `kubernetes@1.30`, separated by commas.
    #[serde(alias = "targets")]
    target: String,
    #[serde(alias = "failOn", alias = "fail-on")]
    pub fail_on: Option<FailOn>,
    pub old: Option<OldName>,
    pub recreate: bool,
    pub stamp: bool,
}

impl Settings {
    /// Checks that `text` is a `ResourceList`, and reads its settings.
    pub fn of(text: &str) -> Result<Self, Fault> {
        let tree = yaml::parse(text)?;
        let mut roots = tree.documents().filter(|root| !root.is_null());
        let is_list = |root: &Node<'_, '_>| {
            root.text_of("kind") == Some("ResourceList")
                && root.text_of("apiVersion").is_some_and(|it| VERSIONS.contains(&it))
        };
        let root = roots.next().filter(|root| is_list(root) && roots.next().is_none());
        let root = root.ok_or_else(|| {
            Fault::new(
                0,
                format!(
                    "expected one ResourceList of {}; for plain manifests, use `keygrace scan -`",
                    VERSIONS.join(" or ")
                ),
            )
        })?;
        let config = root.get("functionConfig").and_then(|config| config.get("data").or(config.get("spec")));
        config.filter(|config| !config.is_null()).map_or(Ok(Self::default()), Node::decode)
    }

    pub fn targets(&self) -> Result<Vec<Target>, Invalid> {
        self.target.split([',', ' ', '\n']).filter(|target| !target.is_empty()).map(str::parse).collect()
    }
}

/// The index of the item that a path leads into, and the rest of the path.
fn item_of(path: &str) -> Option<(usize, &str)> {
    let (index, path) = path.strip_prefix("items[")?.split_once(']')?;
    Some((index.parse().ok()?, path.trim_start_matches('.')))
}

/// Whether a finding is in the envelope, or is an annotation that the orchestrator adds under either of its names.
pub fn is_protocol(finding: &Finding) -> bool {
    let it = &finding.matched;
    let mut names = it.replacements.iter().filter_map(|next| next.key.as_ref()).chain([&it.key]);
    let is_internal = finding.place == Place::Annotation && names.any(|key| key.starts_with(INTERNAL));
    match item_of(&finding.path) {
        Some((_, path)) => is_internal && path == "metadata.annotations",
        None => ["apiVersion", "functionConfig", "results"].iter().any(|field| finding.path.starts_with(field)),
    }
}

fn result(finding: &ScanFinding, items: &[Node<'_, '_>]) -> Value {
    let severity = if finding.level == Level::Note { "info" } else { finding.level.as_str() };
    let mut result =
        json!({"message": format!("{}; {}", finding.message(), finding.consequence()), "severity": severity});
    let Some((item, path)) = item_of(&finding.path).and_then(|(index, path)| Some((items.get(index)?, path))) else {
        return result;
    };
    let metadata = |name| item.get("metadata")?.text_of(name);
    let reference = [
        ("apiVersion", item.text_of("apiVersion")),
        ("kind", item.text_of("kind")),
        ("name", metadata("name")),
        ("namespace", metadata("namespace")),
    ];
    result["resourceRef"] = reference.into_iter().filter_map(|(name, value)| Some((name, value?))).collect();
    result["field"] = json!({"path": if path.is_empty() { &finding.found } else { path }});
    let annotation = |name: &str| {
        let annotations = item.get("metadata")?.get("annotations")?;
        annotations
            .text_of(&format!("{INTERNAL}{name}"))
            .or(annotations.text_of(&format!("config.kubernetes.io/{name}")))
    };
    if let Some(path) = annotation("path") {
        result["file"] = json!({"path": path, "index": annotation("index").and_then(|index| index.parse::<u32>().ok()).unwrap_or(0)});
    }
    result
}

/// The `ResourceList` in `text` as version v1, with the report as its results. Its items stay byte for byte.
pub fn with_results(text: &str, report: &ScanReport) -> Option<String> {
    let template = Template::plain(text);
    let document = Document::parse(&template, 0..text.len()).ok()?;
    let root = document.tree.as_ref()?.documents().find(|root| !root.is_null())?;
    let items: Vec<_> = root.get("items").into_iter().flat_map(Node::items).collect();
    let notices = report.notices.iter().map(|notice| json!({"message": notice, "severity": "info"}));
    let results: Vec<Value> = report.findings.iter().map(|finding| result(finding, &items)).chain(notices).collect();

    let mut operations = vec![Operation::Rename { scalar: root.own("apiVersion")?, name: VERSIONS[0].into() }];
    if let Some(element) = root.own("results").and_then(|old| Element::pair(old.key()?)) {
        operations.push(Operation::Remove { element, is_leading: element.previous().is_none() });
    }
    if !results.is_empty() {
        let pairs = [("results".to_owned(), results.into())].into_iter().collect();
        operations.push(Operation::Insert { after: Element::pair(root.own("kind")?.key()?)?, pairs });
    }
    rewrite(&document, &operations)
}

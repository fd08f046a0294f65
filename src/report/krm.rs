//! The KRM function protocol of kustomize and kpt: a `ResourceList` in, and the same out with `results`.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{ScanFinding, ScanReport, printable};
use crate::fix::{Element, Operation, rewrite};
use crate::model::{Invalid, Target, words};
use crate::object::{Object, Place};
use crate::rules::{FailOn, Level, OldName};
use crate::scan::{Document, Finding};
use crate::template::Template;
use crate::yaml::{self, Fault, Node};

const VERSIONS: [&str; 3] =
    ["config.kubernetes.io/v1", "config.kubernetes.io/v1beta1", "config.kubernetes.io/v1alpha1"];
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
    /// Every item names the file that the orchestrator read it from, and will write it back to.
    #[serde(skip)]
    pub items_have_files: bool,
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
                    VERSIONS.join(", ")
                ),
            )
        })?;
        let config = root.get("functionConfig").and_then(|config| config.get("data").or(config.get("spec")));
        let settings = config.filter(|config| !config.is_null()).map_or(Ok(Self::default()), Node::decode)?;
        let items_have_files =
            root.get("items").into_iter().flat_map(Node::items).all(|item| annotation(item, "path").is_some());
        Ok(Self { items_have_files, ..settings })
    }

    pub fn targets(&self) -> Result<Vec<Target>, Invalid> {
        self.target.split([',', ' ', '\n']).filter(|target| !target.is_empty()).map(str::parse).collect()
    }
}

/// An annotation that the orchestrator adds to an item, under its new or its old name.
fn annotation<'a>(item: Node<'a, '_>, name: &str) -> Option<&'a str> {
    let annotations = Object { node: item }.metadata("annotations")?;
    [INTERNAL, "config.kubernetes.io/"].iter().find_map(|prefix| annotations.text_of(&format!("{prefix}{name}")))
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
    let mut result = json!({"message": printable(&format!("{}; {}", finding.message(), finding.consequence())), "severity": severity});
    let Some((item, path)) = item_of(&finding.path).and_then(|(index, path)| Some((items.get(index)?, path))) else {
        return result;
    };
    let object = Object { node: *item };
    let metadata = |name| object.metadata(name)?.text();
    // The protocol requires these three, so an item that lacks one gets no reference.
    if let (Some(api_version), Some(kind), Some(name)) = (object.api_version(), object.kind(), metadata("name")) {
        result["resourceRef"] = json!({"apiVersion": api_version, "kind": kind, "name": name});
        metadata("namespace").into_iter().for_each(|namespace| result["resourceRef"]["namespace"] = namespace.into());
    }
    result["field"] = json!({"path": if path.is_empty() { &finding.found } else { path }});
    if let Some(path) = annotation(*item, "path") {
        result["file"] = json!({"path": path, "index": annotation(*item, "index").and_then(|index| index.parse::<u32>().ok()).unwrap_or(0)});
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

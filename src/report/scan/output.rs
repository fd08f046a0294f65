//! A scan's report, as every format renders it and as JSON can be read back.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::cluster::ClusterSummary;
use crate::fix::FixAction;
use crate::model::{Kind, digest};
use crate::object::{Place, without_indexes};
use crate::rules::{Level, Match, Versions};
use crate::scan::{InCluster, Relation, Snippet, SuppressedBy, Usage};
use crate::yaml::Position;

/// The result of a scan.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
pub struct ScanReport {
    /// The revision of the registry that answered; 0 if the table is not from a server.
    pub revision: u64,
    /// False if a finding fails under `fail_on`, or a file could not be read.
    pub passed: bool,
    /// The targets, and the default version of each other project that has a finding.
    #[serde(default)]
    pub targets: Versions,
    pub summary: ScanSummary,
    /// Ordered by file, then by position.
    pub findings: Vec<ScanFinding>,
    /// The findings that an ignore comment or a waiver suppresses. They count only in `summary.waived`.
    #[serde(default)]
    pub suppressed: Vec<ScanFinding>,
    /// The findings that a baseline lets stay, for a usage report.
    #[serde(skip)]
    pub baselined: Vec<ScanFinding>,
    /// Warnings and assumptions about this result.
    pub notices: Vec<String>,
    /// The error for each file that could not be read.
    pub failures: Vec<String>,
}

/// A scan in numbers.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
pub struct ScanSummary {
    /// Findings that fail the scan.
    pub errors: usize,
    /// Findings to act on, which do not fail it.
    pub warnings: usize,
    /// Findings that only inform.
    pub notes: usize,
    /// Findings that `keygrace fix` would fix.
    pub fixable: usize,
    /// Findings that an ignore comment or a waiver suppressed.
    pub waived: usize,
    /// Findings that the baseline suppressed.
    pub baselined: usize,
    pub files: FileCounts,
    pub ignored: Ignored,
    /// The API groups in the input that the registry knows nothing about. Their versions were not checked.
    #[serde(default)]
    pub unknown_api_groups: Vec<String>,
    /// Only in a scan of a cluster.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub cluster: Option<ClusterSummary>,
}

/// How many files were read, and how.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, ToSchema)]
pub struct FileCounts {
    /// All that were read.
    pub read: usize,
    /// Those that were parsed as YAML or JSON.
    pub parsed: usize,
    /// Those that were read, in whole or in part, as plain text.
    pub as_text: usize,
    /// Those in which a search found no old key in any spelling, so that they needed no parse.
    pub searched: usize,
}

/// The files and folders that were not read. A folder counts once.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
pub struct Ignored {
    /// Manifests and folders that a `.gitignore` names.
    pub gitignored: Vec<String>,
    /// Manifests and folders that an `exclude` names.
    pub excluded: Vec<String>,
    /// How many files are of other types.
    pub other_files: usize,
}

/// A key that is not current, at one position in a file.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct ScanFinding {
    /// The path as it was given or found, or the `file` parameter. In a cluster, the object, like `shop/Deployment/web`.
    #[schema(value_type = String)]
    pub file: Arc<str>,
    /// From 1.
    pub line: usize,
    /// Of the key's first character, from 1, in characters.
    pub column: usize,
    /// The text as it is written.
    pub found: String,
    pub level: Level,
    pub place: Place,
    /// From its document's root, like `spec.tolerations[0].key`; empty if the document was read as text.
    pub path: String,
    /// The object that it is in, like `Deployment/web`.
    #[schema(required)]
    pub object: Option<String>,
    /// That object's namespace, if it has one written.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub namespace: Option<String>,
    /// In Helm's output, the template that the object's `# Source:` line names.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub template: Option<String>,
    /// Only in a scan of a cluster. `line` and `column` are then 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, value_type = Option<InCluster>)]
    pub cluster: Option<Box<InCluster>>,
    pub usage: Usage,
    pub relation: Relation,
    /// What keygrace is unsure about, and how to resolve that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub doubt: Option<String>,
    /// What `keygrace fix` does about it; null if nothing.
    #[schema(required)]
    pub fix: Option<Fix>,
    /// Why `keygrace fix` does not change it.
    #[schema(required)]
    pub left_alone: Option<String>,
    /// Set on the findings in `suppressed`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub suppression: Option<Suppression>,
    /// The key's page, when the table comes from a server.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub url: Option<String>,
    #[serde(flatten)]
    #[schema(value_type = Match)]
    pub matched: Arc<Match>,
    /// Left out of JSON, which holds no text of a file but its keys.
    #[serde(skip)]
    pub snippet: Snippet,
}

/// Why a finding is suppressed.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Suppression {
    pub by: SuppressedBy,
    /// As the comment or the waiver gives it.
    pub reason: String,
}

/// The change that `keygrace fix` makes.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Fix {
    pub action: FixAction,
    /// The change in words.
    pub description: String,
    /// The text that replaces a region. Left out of JSON, since it may repeat a value.
    #[serde(skip)]
    pub edit: Option<(Range<Position>, String)>,
}

impl ScanFinding {
    /// From the first character of `found` to just past its last. An escaped line break can split a key.
    pub fn region(&self) -> Range<Position> {
        let end = crate::yaml::Lines::new(&self.found).position(self.found.len());
        let column = if end.line == 1 { self.column + end.column - 1 } else { end.column };
        Position { line: self.line, column: self.column }..Position { line: self.line + end.line - 1, column }
    }

    /// The key, its place and its status, in one line.
    pub fn message(&self) -> String {
        let it = &self.matched;
        let place = self.place.phrase().map(|place| format!(" in {place}")).unwrap_or_default();
        format!("{} {}{place}: {}", it.kind, it.key, it.message)
    }

    /// The object that it is in, like `Deployment shop/web (from shop/templates/web.yaml)`.
    pub fn subject(&self) -> Option<String> {
        let namespace = self.namespace.as_ref().map(|it| format!("{it}/")).unwrap_or_default();
        let object = self.object.as_ref().map(|it| it.replacen('/', &format!(" {namespace}"), 1));
        let details = self.provenance();
        object.map(|it| if details.is_empty() { it } else { format!("{it} ({details})") }).or(self.template.clone())
    }

    /// Where its object comes from, like `Helm release shop, from shop/templates/web.yaml, written by helm`.
    pub fn provenance(&self) -> String {
        let cluster = self.cluster.as_deref();
        let parts = [
            ("Helm release", cluster.and_then(|it| it.release.as_ref())),
            ("from", self.template.as_ref()),
            ("owned by", cluster.and_then(|it| it.owner.as_ref())),
            ("written by", cluster.and_then(|it| it.manager.as_ref())),
        ];
        parts.iter().filter_map(|(lead, name)| Some(format!("{lead} {}", (*name)?))).collect::<Vec<_>>().join(", ")
    }

    /// Why its level is not simply its key's, and what keygrace could not tell.
    pub fn remarks(&self) -> impl Iterator<Item = &str> {
        [self.usage.phrase().or(self.relation.phrase()), self.doubt.as_deref()].into_iter().flatten()
    }

    /// Its effect, and its remarks.
    pub fn consequence(&self) -> String {
        self.remarks().fold(self.effect(), |text, remark| text + "; " + remark)
    }

    /// What the key does at the target, and how long its grace period runs.
    pub fn effect(&self) -> String {
        let it = &self.matched;
        let effect = match self.place {
            _ if it.may_work => return format!("it may or may not work with your {}", it.project),
            _ if it.may_be_retired() => "it may have been removed already",
            _ if !it.is_broken() => "it still works",
            _ if it.due => "it has probably been removed",
            _ if it.kind == Kind::Api => "the API server does not serve it",
            _ if matches!(it.kind, Kind::Flag | Kind::FeatureGate) => "the program may refuse to start with it",
            _ if it.kind == Kind::Image => "pulling the image may fail",
            _ if it.kind == Kind::Metric => "nothing reports this metric",
            Place::NodeSelector | Place::NodeAffinity | Place::Topology => "nodes are not given this label",
            Place::Toleration => "nodes are not given this taint",
            _ => "it has no effect",
        };
        let grace = it.grace_sentence().map(|sentence| format!("; {sentence}")).unwrap_or_default();
        format!("at {} {} {effect}{grace}", it.project, it.version)
    }

    /// The path without list indexes, which stays the same when lines move.
    pub fn stable_path(&self) -> String {
        without_indexes(&self.path)
    }

    /// A digest that stays the same when lines move. Findings that share it are told apart by their order.
    pub fn fingerprint(&self) -> String {
        digest(&(&self.file, &self.matched.kind, &self.matched.key, &self.object, self.stable_path()))
    }
}

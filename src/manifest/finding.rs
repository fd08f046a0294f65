//! What a scan reports about one key in one place.

use std::ops::Range;
use std::sync::Arc;

use serde::Serialize;
use utoipa::ToSchema;

use super::Place;
use crate::model::{digest, words};
use crate::rules::{Level, Match};
use crate::yaml::Position;

/// How much of a line is shown on each side of a key, in bytes.
const WINDOW: usize = 60;

words! {
    /// How a key stands to its other name. `beside`: both are there, harmlessly. `fallback`: it is one of two guarded
    /// alternatives. `ahead`: a toleration comes before its taint. `both_required`: a selector needs every key that
    /// it lists. `conflict`: the names disagree.
    Relation, "a relation" {
        Beside = "beside",
        Fallback = "fallback",
        Ahead = "ahead",
        BothRequired = "both_required",
        Alone = "alone",
        Conflict = "conflict",
    }
}

impl Relation {
    /// The level of a key that would have `alone` on its own.
    pub(super) fn level(self, alone: Level) -> Level {
        match self {
            Self::Beside | Self::Fallback | Self::Ahead => Level::Note,
            Self::BothRequired | Self::Alone | Self::Conflict => alone,
        }
    }

    /// The relation in words.
    pub fn phrase(self) -> Option<&'static str> {
        Some(match self {
            Self::Beside => "its other name stands beside it, so it does no harm",
            Self::Fallback => "it is a guarded fallback, so it does no harm",
            Self::Ahead => "a toleration ahead of its taint does no harm",
            Self::BothRequired => "its other name is here too, but every key that is listed must match",
            Self::Conflict => "conflict: another name of this key is here too, and they disagree",
            Self::Alone => return None,
        })
    }
}

words! {
    /// What `keygrace fix` does: `rename` the key, `add` the new name beside it, or `remove` it.
    FixAction, "a fix" {
        Rename = "rename",
        Add = "add",
        Remove = "remove",
    }
}

/// Text to put in place of some bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub span: Range<usize>,
    pub text: String,
}

/// The change that `keygrace fix` makes.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Fix {
    pub action: FixAction,
    /// The change in words.
    pub description: String,
    #[serde(skip)]
    pub edit: Edit,
    /// The start and the end of the edit's span.
    #[serde(skip)]
    pub region: (Position, Position),
}

/// The part of a line around a key.
#[derive(Clone, Debug, Default)]
pub struct Snippet {
    pub before: String,
    pub after: String,
}

impl Snippet {
    pub(super) fn new(text: &str, line: Range<usize>, span: &Range<usize>) -> Self {
        let start = text.ceil_char_boundary(span.start.saturating_sub(WINDOW).max(line.start));
        let end = text.floor_char_boundary((span.end + WINDOW).min(line.end).max(span.end));
        let cut = |is_cut: bool| if is_cut { "…" } else { "" };
        Self {
            before: [cut(start > line.start), &text[start..span.start]].concat(),
            after: [text[span.end..end].trim_end(), cut(end < line.end)].concat(),
        }
    }
}

/// A key that is not current, at one place in a file.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = ScanFinding)]
pub struct Finding {
    /// The path as it was given or found, or the `file` parameter.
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
    /// The way to it from its document's root, like `spec.tolerations[0].key`; empty if that was read as text.
    pub path: String,
    /// The object that it is in, like `Deployment/web`.
    #[schema(required)]
    pub object: Option<String>,
    pub relation: Relation,
    /// What `keygrace fix` does about it; null if nothing.
    #[schema(required)]
    pub fix: Option<Fix>,
    /// Why `keygrace fix` leaves it alone.
    #[schema(required)]
    pub left_alone: Option<String>,
    /// The key's page, when the table comes from a server.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub url: Option<String>,
    #[serde(flatten)]
    #[schema(value_type = Match)]
    pub standing: Arc<Match>,
    /// Whether the caller gave the version of its project.
    #[serde(skip)]
    pub is_stated: bool,
    /// The bytes of `found` in the file's text.
    #[serde(skip)]
    pub span: Range<usize>,
    /// Where `found` ends.
    #[serde(skip)]
    pub end: Position,
    /// Empty in a document that may hold a Secret.
    #[serde(skip)]
    pub snippet: Snippet,
}

impl Finding {
    /// The key, its place and its standing, in one line.
    pub fn message(&self) -> String {
        let it = &self.standing;
        let place = self.place.phrase().map(|place| format!(" in {place}")).unwrap_or_default();
        format!("{} {}{place}: {}", it.kind, it.key, it.message)
    }

    /// What it means at the target, and how long the grace runs.
    pub fn consequence(&self) -> String {
        let it = &self.standing;
        let effect = match self.place {
            _ if !it.is_broken() => "it still works",
            _ if it.due => "expect it not to work",
            _ if it.kind.as_str() == "api" => "the API server does not serve it",
            Place::NodeSelector | Place::NodeAffinity | Place::Topology => "nodes are not given this label",
            Place::Toleration => "nodes are not given this taint",
            _ => "it has no effect",
        };
        let parts = [
            Some(format!("at {} {} {effect}", it.project, it.version)),
            it.grace_sentence(),
            self.relation.phrase().map(str::to_owned),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join("; ")
    }

    /// Whether a waiver or an ignore comment for `key` is about this finding.
    pub fn is_named_by(&self, key: &crate::model::Key) -> bool {
        *key == self.standing.key || **key == *self.found || key.capture(&self.standing.key).is_some()
    }

    /// The path without list indexes, which is the same after lines move.
    pub fn steady_path(&self) -> String {
        self.path.split('[').map(|part| part.split_once(']').map_or(part, |(_, rest)| rest)).collect()
    }

    /// A digest that is the same after lines move. Findings that share it are told apart by their order.
    pub fn fingerprint(&self) -> String {
        digest(&(&self.file, &self.standing.kind, &self.standing.key, &self.object, self.steady_path()))
    }
}

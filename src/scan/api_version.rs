//! An API version is a key only together with a kind. This finds the kind: beside it, near it, or by a guess.

use std::ops::Range;
use std::sync::Arc;

use super::Document;
use super::site::{Locator, choose};
use crate::model::{Kind, MAX_KEY_BYTES};
use crate::object::{NodePath, Place, ends_in};
use crate::rules::Match;

/// How far from its API version a kind is sought, in bytes.
const REACH: usize = 4096;

/// How many kinds are weighed for one API version.
const MAX_KINDS: usize = 64;

const QUOTING: [char; 4] = [' ', '"', '\'', '\\'];

/// The start of the field that the text up to `offset` assigns to, if that is the API version.
fn api_version_field(text: &str, offset: usize) -> Option<usize> {
    let start = text.ceil_char_boundary(offset.saturating_sub(200));
    let line = &text[start..offset];
    let field = |lead: &str| {
        let name = lead.trim_end_matches(QUOTING).strip_suffix([':', '='])?.trim_end_matches(QUOTING);
        ["apiVersion", "api_version", "APIVersion"]
            .iter()
            .find_map(|field| name.strip_suffix(field))
            .map(|rest| start + rest.len())
    };
    // A template may choose the version between the field and its value.
    let head = line.rfind(['\n', '\r']).map_or(0, |at| at + 1);
    field(line).or_else(|| field(&line[..head + line[head..].find("{{").or(line[head..].find("{%"))?]))
}

/// If `offset` is the value of an `apiVersion` field, the nearest `kind` in `within`; one in its column comes first.
/// The kind is empty if a template supplies it, and `Some(None)` is a field with no kind near it.
pub(super) fn kind_near(text: &str, offset: usize, within: &Range<usize>) -> Option<Option<String>> {
    let field = api_version_field(text, offset)?;
    let start = text.ceil_char_boundary(field.saturating_sub(REACH).max(within.start)).min(field);
    let end = text.floor_char_boundary((field + REACH).min(within.end)).max(field);
    // An embedded stream has its own document markers.
    let start = text[start..field].rfind("---").map_or(start, |at| start + at);
    let end = text[field..end].find("---").map_or(end, |at| field + at);
    let column =
        |at: usize| text.as_bytes()[..at].iter().rev().take(200).position(|b| matches!(b, b'\n' | b'\r')).unwrap_or(at);
    let kinds = text[start..end].match_indices("ind").filter_map(|(at, _)| {
        let name = text[..start + at].strip_suffix(['k', 'K'])?;
        let is_own_word = !name.ends_with(|c: char| c.is_alphanumeric() || c == '_') || name.ends_with("\\n");
        let value =
            text[start + at + 3..end].trim_start_matches(QUOTING).strip_prefix([':', '='])?.trim_start_matches(QUOTING);
        let kind = value.split(|c: char| !c.is_ascii_alphanumeric()).next()?;
        is_own_word.then(|| ((column(name.len()) != column(field), name.len().abs_diff(field + 10)), kind))
    });
    Some(kinds.min().map(|(_, kind)| kind.to_owned()))
}

impl Locator<'_> {
    fn api_key(&self, key: &str) -> Option<Arc<Match>> {
        choose(self.index.matches(key)?.iter().filter(|it| it.kind == Kind::Api))
    }

    fn api_of_kind(&self, version: &str, kind: &str) -> Option<Arc<Match>> {
        let of = |kind: &str| self.api_key(&format!("{version}/{kind}"));
        Some(kind)
            .filter(|kind| kind.len() < MAX_KEY_BYTES)
            .and_then(|kind| of(kind).or_else(|| of(kind.strip_suffix("List")?)))
    }

    /// With no kind to go by: the old kind that the first of the hints names, or else the mildest.
    fn api_by_guess<'h>(&self, version: &str, hints: impl Iterator<Item = &'h str>) -> Option<Arc<Match>> {
        let all = self.index.api_keys(version).iter().take(MAX_KINDS).filter_map(|key| self.api_key(key));
        let old: Vec<Arc<Match>> = all.filter(|it| it.status.is_retired()).collect();
        let named = hints.map(|hint| hint[..hint.floor_char_boundary(MAX_KEY_BYTES)].to_lowercase()).find_map(|hint| {
            old.iter()
                .filter(|it| hint.contains(&it.key[version.len() + 1..].to_lowercase()))
                .max_by_key(|it| it.key.len())
        });
        named.or(old.iter().min_by_key(|it| (it.is_broken(), std::cmp::Reverse(it.removed)))).cloned()
    }

    /// The API that the version at `offset` is of. It has a `path` if it is a whole value.
    pub(super) fn api(
        &self,
        document: &Document<'_>,
        offset: usize,
        version: &str,
        path: Option<&NodePath<'_, '_>>,
    ) -> Option<(Place, Arc<Match>)> {
        let template = document.template;
        let guess = |place| {
            let root = document.tree.as_ref().and_then(|tree| tree.documents().next()?.text_of("kind"));
            let names = path.into_iter().flat_map(|path| path.names().take(6));
            let hints = template.definition_at(offset).into_iter().chain(names).chain(root).chain([self.file]);
            Some((place, self.api_by_guess(version, hints)?))
        };
        let field = path.filter(|it| !it.is_key && ends_in(it.name(0), "apiVersion"));
        if let Some((name, mapping)) = field.and_then(|it| Some((it.name(0), it.container(0)?))) {
            // Branches of a template may each give a kind.
            let others =
                mapping.pairs().take(MAX_KINDS).filter(|(key, _)| key.text() == Some("kind")).map(|(_, value)| value);
            let kinds: Vec<_> = mapping
                .get("kind")
                .into_iter()
                .chain(others)
                .filter(|it| name == "apiVersion" && !it.is_null())
                .collect();
            if kinds.is_empty() || kinds.iter().any(|kind| document.has_actions(document.span_of(*kind))) {
                return guess(Place::Other);
            }
            let found = kinds.iter().filter_map(|kind| self.api_of_kind(version, kind.text()?));
            return Some((Place::ApiVersion, found.max_by_key(|it| it.is_broken())?));
        }
        let action = template.action_at(offset);
        match kind_near(document.source(), offset, &document.span) {
            _ if action.is_some_and(|action| template.is_condition(action)) => None,
            Some(Some(kind)) if !kind.is_empty() => Some((Place::Text, self.api_of_kind(version, &kind)?)),
            None if action.is_none() && template.definition_at(offset).is_none() => None,
            _ => guess(Place::Text),
        }
    }
}

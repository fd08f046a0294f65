//! The names that one view seeks, and their standings.

use std::collections::BTreeSet;
use std::sync::Arc;

use foldhash::{HashMap, HashMapExt, HashSet};
use quick_cache::sync::Cache;

use super::METRIC_LEADS;
use super::anchors::{Anchors, anchor_of_version, anchors_of};
use crate::manifest::field::Fields;
use crate::model::{Entry, Invalid, Key, Kind};
use crate::rules::{At, Catalog, Match, Status, View, matches};

/// A name's standing in each project and kind, of which at least one is not current.
pub(in crate::manifest) type Matches = Arc<[Arc<Match>]>;

pub(in crate::manifest) struct Names {
    pub view: View,
    pub fields: Fields,
    pub(super) anchors: Anchors,
    /// The keys of each API group and version.
    api_versions: HashMap<Arc<str>, Vec<Key>>,
    standings: Cache<String, Option<Matches>>,
}

/// The group and version of an API key.
pub(in crate::manifest) fn api_version(key: &str) -> &str {
    key.rsplit_once('/').map_or(key, |(version, _)| version)
}

fn is_sought(at: At<'_>, entry: &Entry) -> bool {
    !at.is_doubtful(entry) && (at.stated || !at.project.is_on_request())
}

/// As Prometheus spells a label. kube-state-metrics also parts the words of a name in camel case.
fn metric_name(key: &str, part_words: bool) -> String {
    let spell = |c: char| match c {
        'A'..='Z' if part_words => [Some('_'), Some(c.to_ascii_lowercase())],
        _ => [Some(if c.is_ascii_alphanumeric() { c } else { '_' }), None],
    };
    key.chars().flat_map(spell).flatten().collect()
}

/// The keys that are not current, and the successors that are yet to come, each with the entry that names it.
/// With a `catalog`, only those of the entries that a lookup of a word would not find.
fn sought<'v>(view: &'v View, catalog: Option<&'v Catalog>) -> Vec<(&'v Kind, &'v Key, &'v Entry)> {
    let mut entries: Vec<(&Entry, At<'_>)> = Vec::new();
    for at in view.table().projects().map(|it| view.at(it)).filter(|at| at.stated || !at.project.is_on_request()) {
        match catalog {
            Some(catalog) => entries.extend(catalog.unusual_entries(at.project).map(|entry| (&**entry, at))),
            None => entries.extend(at.project.entries().map(|entry| (&**entry, at))),
        }
    }
    let mut sought = Vec::with_capacity(entries.len());
    for (entry, at) in entries {
        sought.extend((at.status(entry) != Status::Current).then_some((&entry.kind, &entry.key, entry)));
        let ahead = entry.replaced_by.iter().filter(|next| next.since > Some(at.version));
        sought.extend(ahead.filter_map(|next| Some((entry.kind_of(next), next.key.as_ref()?, entry))));
    }
    sought
}

impl Names {
    /// With a `catalog`, every word of a text is looked up, so that few entries need be read.
    pub fn new(view: View, catalog: Option<&Catalog>) -> Result<Self, Invalid> {
        let sought = sought(&view, catalog);
        let (mut anchors, mut fields) = (HashSet::default(), Fields::default());
        let apis = sought.iter().filter(|(kind, ..)| kind.as_str() == "api").count();
        let mut api_versions = HashMap::<Arc<str>, Vec<Key>>::with_capacity(apis);
        for (kind, key, entry) in sought {
            match kind.as_str() {
                "field" => fields.add(key, &entry.applies_to),
                "api" => api_versions.entry(api_version(key).into()).or_default().push(key.clone()),
                _ => anchors.extend(anchors_of(key)),
            }
        }
        let versions = api_versions.keys().map(|version| anchor_of_version(version));
        let all = anchors.into_iter().chain(versions).chain(fields.clues()).chain(METRIC_LEADS);
        let anchors = Anchors::new(all, catalog.is_some())?;
        Ok(Self { view, fields, anchors, api_versions, standings: Cache::new(4096) })
    }

    /// The standings of `name`, unless it is unknown or current in every kind.
    pub fn matches(&self, name: &str) -> Option<Matches> {
        if !self.view.table().knows(name) {
            return None;
        }
        self.standings.get(name).unwrap_or_else(|| {
            let all = matches(&self.view, name, is_sought);
            let all =
                all.iter().any(|it| it.status != Status::Current).then(|| all.into_iter().map(Arc::new).collect());
            self.standings.insert(name.to_owned(), all.clone());
            all
        })
    }

    /// Whether the caller gave the version that a match is about.
    pub fn is_stated(&self, found: &Match) -> bool {
        self.view.targets().iter().any(|target| target.project == found.project)
    }

    /// The entry that a match comes from.
    pub fn entry(&self, found: &Match) -> Option<&Arc<Entry>> {
        self.view.table().entry_for(&found.project, &found.kind, &found.key)
    }

    /// The names that stand for `found` at other versions: what replaces an old key, or what a new one is to replace.
    pub fn counterparts(&self, found: &Match) -> Vec<Key> {
        let same = |kind: &Kind| *kind == found.kind;
        if found.status != Status::Unavailable {
            return found
                .replacements
                .iter()
                .filter(|next| same(&next.kind))
                .filter_map(|next| next.key.clone())
                .collect();
        }
        let Some(at) = self.view.at_named(&found.project) else { return Vec::new() };
        let olds = self
            .view
            .table()
            .predecessors(&found.key)
            .filter(|old| old.project == found.project && same(&old.entry.kind));
        olds.filter(|old| !at.status(&old.entry).is_dead()).take(64).map(|old| old.entry.key.clone()).collect()
    }

    pub(super) fn api_version(&self, word: &str) -> Option<Arc<str>> {
        self.api_versions.get_key_value(word).map(|(version, _)| version.clone())
    }

    /// The sought keys of one API group and version.
    pub fn api_keys(&self, version: &str) -> &[Key] {
        self.api_versions.get(version).map_or(&[], Vec::as_slice)
    }

    pub(super) fn is_field_clue(&self, word: &str) -> bool {
        self.fields.is_clue(word)
    }

    /// The standings of the label or annotation that Prometheus spells as `name`.
    pub(super) fn by_metric_name(&self, name: &str) -> Option<Matches> {
        let is_meant = |key: &&Key| {
            let is_spelt_so = [false, true].into_iter().any(|part_words| metric_name(key, part_words) == name);
            is_spelt_so && key.contains('/') && key.wildcard().is_none()
        };
        let is_old =
            |it: &Arc<Match>| it.status != Status::Current && matches!(it.kind.as_str(), "label" | "annotation");
        let keys: BTreeSet<&Key> = self.view.table().spelt_like(name).filter(is_meant).collect();
        keys.into_iter().filter_map(|key| self.matches(key)).rfind(|all| all.iter().any(is_old))
    }
}

//! The keys that a scan looks for in one view, and what the registry says about each.

use std::sync::Arc;

use foldhash::{HashMap, HashMapExt, HashSet};
use quick_cache::sync::Cache;

use super::METRIC_LEADS;
use super::anchors::{Anchors, anchor_of_version, anchors_of};
use crate::model::{Entry, Invalid, Key, Kind};
use crate::object::api_version_of;
use crate::rules::{Match, ProjectView, Status, View, matches};
use crate::scan::field::Fields;

/// A name's match in each project and kind, of which at least one is not current.
pub(crate) type Matches = Arc<[Arc<Match>]>;

pub(crate) struct KeyIndex {
    pub view: View,
    pub fields: Fields,
    pub(super) anchors: Anchors,
    /// The keys of each API group and version.
    api_versions: HashMap<Arc<str>, Vec<Key>>,
    /// Labels and annotations by their Prometheus spellings.
    metric_names: HashMap<String, Vec<Key>>,
    matches: Cache<String, Option<Matches>>,
}

fn is_sought(at: ProjectView<'_>, entry: &Entry) -> bool {
    !at.is_doubtful(entry) && (at.stated || !at.project.is_on_request())
}

/// As Prometheus spells a label. kube-state-metrics also separates the words of a name in camel case.
fn metric_name(key: &str, split_words: bool) -> String {
    let spell = |c: char| match c {
        'A'..='Z' if split_words => [Some('_'), Some(c.to_ascii_lowercase())],
        _ => [Some(if c.is_ascii_alphanumeric() { c } else { '_' }), None],
    };
    key.chars().flat_map(spell).flatten().collect()
}

/// The keys that are not current, and the successors that are yet to come, each with the entry that names it.
fn sought(view: &View) -> Vec<(&Kind, &Key, &Entry)> {
    let projects = view.table().projects().map(|it| view.at(it)).filter(|at| at.stated || !at.project.is_on_request());
    let entries: Vec<_> = projects.flat_map(|at| at.project.entries().map(move |entry| (&**entry, at))).collect();
    let mut sought = Vec::with_capacity(entries.len());
    for (entry, at) in entries {
        sought.extend((at.status(entry) != Status::Current).then_some((&entry.kind, &entry.key, entry)));
        let ahead = entry.replaced_by.iter().filter(|next| next.since > Some(at.version));
        sought.extend(ahead.filter_map(|next| Some((entry.kind_of(next), next.key.as_ref()?, entry))));
    }
    sought
}

impl KeyIndex {
    pub fn new(view: View) -> Result<Self, Invalid> {
        let sought = sought(&view);
        let (mut anchors, mut fields) = (HashSet::default(), Fields::default());
        let apis = sought.iter().filter(|(kind, ..)| **kind == Kind::Api).count();
        let mut api_versions = HashMap::<Arc<str>, Vec<Key>>::with_capacity(apis);
        let mut metric_names = HashMap::<String, Vec<Key>>::default();
        for (kind, key, entry) in sought {
            if matches!(kind, Kind::Label | Kind::Annotation) && key.contains('/') && key.wildcard().is_none() {
                for split_words in [false, true] {
                    metric_names.entry(metric_name(key, split_words)).or_default().push(key.clone());
                }
            }
            match kind {
                Kind::Field => fields.add(key, &entry.applies_to),
                Kind::Api => api_versions.entry(api_version_of(key).into()).or_default().push(key.clone()),
                _ => anchors.extend(anchors_of(key)),
            }
        }
        let versions = api_versions.keys().map(|version| anchor_of_version(version));
        let all = anchors.into_iter().chain(versions).chain(fields.triggers()).chain(METRIC_LEADS);
        let anchors = Anchors::new(all)?;
        Ok(Self { view, fields, anchors, api_versions, metric_names, matches: Cache::new(4096) })
    }

    /// The matches of `name`, unless it is unknown or current in every kind.
    pub fn matches(&self, name: &str) -> Option<Matches> {
        if !self.view.table().knows(name) {
            return None;
        }
        self.matches.get(name).unwrap_or_else(|| {
            let all = matches(&self.view, name, is_sought);
            let all =
                all.iter().any(|it| it.status != Status::Current).then(|| all.into_iter().map(Arc::new).collect());
            self.matches.insert(name.to_owned(), all.clone());
            all
        })
    }

    /// Whether the caller gave the version that a match is about.
    pub fn has_target(&self, found: &Match) -> bool {
        self.view.targets().iter().any(|target| target.project == found.project)
    }

    /// The entry that a match comes from.
    pub fn entry(&self, found: &Match) -> Option<&Arc<Entry>> {
        self.view.table().entry_for(&found.project, &found.kind, &found.key)
    }

    /// The names that stand for `found` at other versions: what replaces an old key, or what a new one is to replace.
    pub fn other_names(&self, found: &Match) -> Vec<Key> {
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

    pub(super) fn may_have_field(&self, word: &str) -> bool {
        self.fields.is_trigger(word)
    }

    /// The matches of the label or annotation that Prometheus spells as `name`.
    pub(super) fn by_metric_name(&self, name: &str) -> Option<Matches> {
        self.metric_names.get(name)?.iter().max().and_then(|key| self.matches(key))
    }
}

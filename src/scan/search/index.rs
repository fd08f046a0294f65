//! The keys that a scan looks for in one view, and what the registry says about each.

use std::sync::Arc;

use foldhash::{HashMap, HashMapExt, HashSet};
use quick_cache::sync::Cache;

use super::METRIC_LEADS;
use super::anchors::{Anchors, anchor_of_version, anchors_of};
use crate::model::{Entry, Invalid, Key, Kind};
use crate::object::api_version_of;
use crate::rules::{Match, ProjectView, Status, View, matches};
use crate::scan::apis::KnownApis;
use crate::scan::field::Fields;

/// A name's match in each project and kind, of which at least one is not current.
type Matches = Arc<[Arc<Match>]>;

pub(crate) struct KeyIndex {
    pub view: View,
    pub fields: Fields,
    pub apis: KnownApis,
    pub(super) anchors: Anchors,
    /// The keys of each API group and version.
    api_versions: HashMap<Arc<str>, Vec<Key>>,
    api_wildcards: Vec<Key>,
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
        let ahead = entry.successors().filter(|next| next.since > Some(at.version));
        sought.extend(ahead.filter_map(|next| Some((entry.kind_of(next), next.key.as_ref()?, entry))));
    }
    sought
}

/// The key for `version` that a wildcard API key matches. Its kind keeps the `*` if the wildcard leaves that open.
fn fill_api(wildcard: &Key, version: &str) -> Option<String> {
    let (prefix, suffix) = wildcard.wildcard()?;
    let key = match suffix.rsplit_once('/') {
        Some((_, kind)) => format!("{version}/{kind}"),
        None if api_version_of(wildcard) == version => return Some(wildcard.to_string()),
        None => format!("{version}/*{suffix}"),
    };
    (version.starts_with(prefix) && wildcard.capture(&key).is_some()).then_some(key)
}

impl KeyIndex {
    pub fn new(view: View) -> Result<Self, Invalid> {
        let sought = sought(&view);
        let (mut anchors, mut fields) = (HashSet::default(), Fields::default());
        let apis = sought.iter().filter(|(kind, ..)| **kind == Kind::Api).count();
        let mut api_versions = HashMap::<Arc<str>, Vec<Key>>::with_capacity(apis);
        let (mut metric_names, mut api_wildcards) = (HashMap::<String, Vec<Key>>::default(), Vec::new());
        for (kind, key, entry) in sought {
            if matches!(kind, Kind::Label | Kind::Annotation) && key.contains('/') && key.wildcard().is_none() {
                for split_words in [false, true] {
                    metric_names.entry(metric_name(key, split_words)).or_default().push(key.clone());
                }
            }
            match kind {
                Kind::Field => fields.add(key, &entry.applies_to),
                Kind::Api if key.wildcard().is_some() => api_wildcards.push(key.clone()),
                Kind::Api => api_versions.entry(api_version_of(key).into()).or_default().push(key.clone()),
                _ => anchors.extend(anchors_of(key)),
            }
        }
        let versions = api_versions.keys().map(|version| anchor_of_version(version));
        // Every API version with a group has this in it.
        anchors.extend(api_wildcards.first().map(|_| "/v"));
        let all = anchors.into_iter().chain(versions).chain(fields.triggers()).chain(METRIC_LEADS);
        let anchors = Anchors::new(all)?;
        Ok(Self {
            apis: KnownApis::new(&view),
            view,
            fields,
            anchors,
            api_versions,
            api_wildcards,
            metric_names,
            matches: Cache::new(4096),
        })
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

    /// The keys that are looked for in one API group and version.
    pub fn api_keys(&self, version: &str) -> impl Iterator<Item = String> {
        let is_version = |(_, last): (&str, &str)| {
            matches!(last.as_bytes(), [b'v', b'0'..=b'9', ..]) && !last.contains(['-', '.', '_'])
        };
        let wildcards = self.api_wildcards.iter().take_while(move |_| version.rsplit_once('/').is_some_and(is_version));
        let exact = self.api_versions.get(version).into_iter().flatten().map(Key::to_string);
        exact.chain(wildcards.filter_map(move |wildcard| fill_api(wildcard, version)))
    }

    pub(super) fn may_have_field(&self, word: &str) -> bool {
        self.fields.is_trigger(word)
    }

    /// The label or annotation that Prometheus spells as `name`.
    pub(super) fn by_metric_name(&self, name: &str) -> Option<&Key> {
        self.metric_names.get(name)?.iter().max()
    }
}

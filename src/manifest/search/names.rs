//! The names that one view seeks, and their standings.

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use aho_corasick::{AhoCorasick, MatchKind};
use foldhash::{HashMap, HashSet};
use quick_cache::sync::Cache;

use super::{METRIC_LEADS, is_name_byte};
use crate::manifest::field::Fields;
use crate::model::{Entry, Key, Kind};
use crate::rules::{At, Match, Status, View, matches};

/// A name's standing in each project and kind, of which at least one is not current.
pub(in crate::manifest) type Matches = Arc<[Arc<Match>]>;

pub(in crate::manifest) struct Names {
    pub view: View,
    pub fields: Fields,
    pub(super) anchors: AhoCorasick,
    /// The keys of each API group and version.
    api_versions: HashMap<Arc<str>, Vec<Key>>,
    /// Labels and annotations, which Prometheus spells in its own way.
    metadata: Vec<Key>,
    metric_names: OnceLock<HashMap<String, Key>>,
    standings: Cache<String, Option<Matches>>,
}

/// The group and version of an API key.
pub(in crate::manifest) fn api_version(key: &str) -> &str {
    key.rsplit_once('/').map_or(key, |(version, _)| version)
}

fn is_sought(at: At<'_>, entry: &Entry) -> bool {
    !at.is_doubtful(entry) && (at.stated || !at.project.is_on_request())
}

/// A piece of `name` that every spelling of it has, and that many names share.
fn anchor(name: &str) -> &str {
    let fixed = name.split('*').max_by_key(|part| part.len()).unwrap_or(name);
    // Widening stops at an unusual character, so the anchor of such a name must hold them all.
    if !fixed.bytes().all(is_name_byte) {
        return fixed;
    }
    match fixed.split_once('/') {
        Some((domain, _)) if domain.len() >= 4 => {
            domain.rmatch_indices('.').nth(1).map_or(domain, |(dot, _)| &domain[dot + 1..])
        }
        Some(_) => fixed.split('/').max_by_key(|part| part.len()).filter(|part| !part.is_empty()).unwrap_or(fixed),
        None => &fixed[..fixed.len().min(12)],
    }
}

/// As Prometheus spells a label. kube-state-metrics also parts the words of a name in camel case.
fn metric_name(key: &str, part_words: bool) -> String {
    let spell = |c: char| match c {
        'A'..='Z' if part_words => [Some('_'), Some(c.to_ascii_lowercase())],
        _ => [Some(if c.is_ascii_alphanumeric() { c } else { '_' }), None],
    };
    key.chars().flat_map(spell).flatten().collect()
}

impl Names {
    pub fn new(view: View) -> Result<Self, aho_corasick::BuildError> {
        let (mut anchors, mut fields) = (HashSet::default(), Fields::default());
        let (mut api_versions, mut metadata) = (HashMap::<Arc<str>, Vec<Key>>::default(), Vec::new());
        let table = view.table().clone();
        for at in table.projects().map(|project| view.at(project)).filter(|at| at.stated || !at.project.is_on_request())
        {
            for entry in at.project.entries() {
                let own = (at.status(entry) != Status::Current).then_some((&entry.kind, &entry.key));
                let ahead = entry.replaced_by.iter().filter(|next| next.since > Some(at.version));
                let names =
                    own.into_iter().chain(ahead.filter_map(|next| Some((entry.kind_of(next), next.key.as_ref()?))));
                for (kind, key) in names {
                    match kind.as_str() {
                        "field" => fields.add(key, &entry.applies_to),
                        "api" => api_versions.entry(api_version(key).into()).or_default().push(key.clone()),
                        other => {
                            anchors.insert(anchor(key));
                            metadata.extend(
                                (matches!(other, "label" | "annotation") && key.contains('/')).then(|| key.clone()),
                            );
                        }
                    }
                }
            }
        }
        let unstable = |version: &str| ["alpha", "beta"].into_iter().find(|stage| version.contains(stage));
        let versions = api_versions.keys().map(|it| {
            let last = it.rsplit('/').next().unwrap_or(it);
            unstable(last).and_then(|stage| Some(&last[..last.find(stage)? + stage.len()])).unwrap_or(it)
        });
        let anchors: BTreeSet<&str> =
            anchors.into_iter().chain(versions).chain(fields.clues()).chain(METRIC_LEADS).collect();
        let anchors = AhoCorasick::builder()
            .match_kind(MatchKind::LeftmostLongest)
            .build(anchors.iter().filter(|it| !it.is_empty()))?;
        Ok(Self {
            view,
            fields,
            anchors,
            api_versions,
            metadata,
            metric_names: OnceLock::new(),
            standings: Cache::new(4096),
        })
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

    pub(super) fn by_metric_name(&self, name: &str) -> Option<Matches> {
        let all = self.metric_names.get_or_init(|| {
            let exact = self.metadata.iter().filter(|key| key.wildcard().is_none());
            exact.flat_map(|key| [false, true].map(|part_words| (metric_name(key, part_words), key.clone()))).collect()
        });
        self.matches(all.get(name)?)
    }
}

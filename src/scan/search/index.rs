//! The keys that a scan looks for in one view, and what the registry says about each.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use quick_cache::sync::Cache;

use super::METRIC_LEADS;
use super::anchors::{Anchors, anchor_of_version, anchors_of};
use super::retired::RetiredDomains;
use super::spelled::KindSearch;
use crate::model::{Entry, Invalid, Key, Kind};
use crate::object::{api_version_of, is_api_version};
use crate::rules::{Match, ProjectView, Status, View, matches};
use crate::scan::apis::{KnownApis, MovedApi, cluster_versions};
use crate::scan::field::Fields;
use crate::scan::kinds::{Settings, spelling_of};

/// A name's match in each project and kind, of which at least one is reported.
type Matches = Arc<[Arc<Match>]>;

pub(crate) struct KeyIndex {
    pub view: View,
    pub fields: Fields,
    pub settings: Settings,
    /// The kinds with spellings of their own that have a key to look for.
    pub spelled_kinds: BTreeSet<Kind>,
    /// For each API group: the kinds that have left it for another, each by its last API.
    pub moved_apis: HashMap<String, Vec<MovedApi>>,
    pub apis: KnownApis,
    /// What a template may be told that the cluster's version is.
    pub cluster_versions: Vec<String>,
    pub(super) anchors: Anchors,
    pub(super) by_kind: Vec<KindSearch>,
    pub(super) retired: RetiredDomains,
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

/// The keys that are not current or may not be, and the successors that are yet to come, each with the entry that names it.
fn sought(view: &View) -> impl Iterator<Item = (&Kind, &Key, &Entry, ProjectView<'_>)> {
    let projects = view.table().projects().map(|it| view.at(it)).filter(|at| at.stated || !at.project.is_on_request());
    projects.flat_map(|at| at.project.entries().map(move |entry| (&**entry, at))).flat_map(|(entry, at)| {
        let may_be_removed = entry.approximate && entry.deprecated.is_none() && entry.removed.is_some();
        let own = (at.status(entry) != Status::Current || may_be_removed).then_some((&entry.kind, &entry.key));
        let ahead = entry.successors().filter(move |next| next.since > Some(at.version));
        let ahead = ahead.filter_map(|next| Some((entry.kind_of(next), next.key.as_ref()?)));
        own.into_iter().chain(ahead).map(move |(kind, key)| (kind, key, entry, at))
    })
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
        let mut it = Self {
            apis: KnownApis::new(&view),
            cluster_versions: cluster_versions(&view),
            view: view.clone(),
            fields: Fields::default(),
            settings: Settings::default(),
            spelled_kinds: BTreeSet::new(),
            moved_apis: HashMap::default(),
            anchors: Anchors::default(),
            by_kind: Vec::new(),
            retired: RetiredDomains::new(&view),
            api_versions: HashMap::default(),
            api_wildcards: Vec::new(),
            metric_names: HashMap::default(),
            matches: Cache::new(4096),
        };
        let (mut anchors, mut by_kind) = (HashSet::default(), BTreeMap::<&Kind, Vec<String>>::new());
        for (kind, key, entry, at) in sought(&view) {
            let own = it.add(kind, key, entry, at);
            // Settings nest, so the main search finds them, with their parents.
            match spelling_of(kind).is_some() && !kind.is_setting() {
                true => by_kind.entry(kind).or_default().extend(own),
                false => anchors.extend(own),
            }
        }
        let search = |(kind, own): (&Kind, Vec<String>)| Some(KindSearch::new(kind.clone(), spelling_of(kind)?, &own));
        it.by_kind = by_kind.into_iter().filter_map(search).collect::<Result<_, _>>()?;
        let groups = it.moved_apis.keys().map(String::as_str).chain(it.retired.domains());
        it.anchors = Anchors::new(
            anchors.iter().map(String::as_str).chain(groups).chain(it.fields.triggers.names()).chain(METRIC_LEADS),
        )?;
        Ok(it)
    }

    /// Adds a key to look for, and returns its anchors.
    fn add(&mut self, kind: &Kind, key: &Key, entry: &Entry, at: ProjectView<'_>) -> Vec<String> {
        match kind {
            Kind::Field => {
                self.fields.add(&at.project.name, key, &entry.applies_to);
                return Vec::new();
            }
            Kind::Api if key.wildcard().is_some() => {
                self.api_wildcards.push(key.clone());
                // Every API version with a group has `/v` in it.
                let version = Some(api_version_of(key)).filter(|it| !it.contains('*'));
                return vec![version.map_or("/v", anchor_of_version).into()];
            }
            Kind::Api => {
                let version = api_version_of(key);
                self.api_versions.entry(version.into()).or_default().push(key.clone());
                if self.apis.has_left_its_group(at, entry) {
                    self.moved_apis.entry(api_version_of(version).into()).or_default().push(MovedApi::new(key));
                }
                // `v1` is in most texts, so the core group is found by its `apiVersion` fields alone.
                return Vec::from_iter((version != "v1").then(|| anchor_of_version(version).into()));
            }
            _ if kind.is_setting() => self.settings.add(kind, key),
            Kind::Label | Kind::Annotation if key.contains('/') && key.wildcard().is_none() => {
                for split_words in [false, true] {
                    self.metric_names.entry(metric_name(key, split_words)).or_default().push(key.clone());
                }
            }
            _ => {}
        }
        let Some(spelling) = spelling_of(kind) else { return anchors_of(key).map(String::from).collect() };
        self.spelled_kinds.insert(kind.clone());
        (spelling.anchors)(key)
    }

    /// The matches of `name`, unless it is unknown or current in every kind.
    pub fn matches(&self, name: &str) -> Option<Matches> {
        if !self.view.table().knows(name) && self.view.table().missing_api(name).is_none() {
            return None;
        }
        self.matches.get(name).unwrap_or_else(|| {
            let all = matches(&self.view, name, is_sought);
            let all = all.iter().any(Match::is_reported).then(|| all.into_iter().map(Arc::new).collect());
            self.matches.insert(name.to_owned(), all.clone());
            all
        })
    }

    /// Whether the caller gave the version that a match is about.
    pub fn has_target(&self, found: &Match) -> bool {
        self.view.targets().iter().any(|target| target.project == found.project)
    }

    /// Whether a key of this kind is reported.
    pub fn has(&self, kind: &Kind, name: &str) -> bool {
        self.matches(name).is_some_and(|all| all.iter().any(|it| it.kind == *kind && it.is_reported()))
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
        let wildcards = self
            .api_wildcards
            .iter()
            .take_while(move |_| version.rsplit_once('/').is_some_and(|(_, last)| is_api_version(last)));
        let exact = self.api_versions.get(version).into_iter().flatten().map(Key::to_string);
        exact.chain(wildcards.filter_map(move |wildcard| fill_api(wildcard, version)))
    }

    /// Whether the `kind` field at the top of `text` may name one that a conversion moves from this API version.
    pub fn may_convert(&self, version: &str, text: &str) -> bool {
        text.split("\nkind:").skip(1).any(|rest| {
            let kind = rest.lines().next().unwrap_or_default().trim().trim_matches(['"', '\'']);
            let is_word = !kind.is_empty() && kind.bytes().all(|b| b.is_ascii_alphanumeric());
            let matches = || self.matches(&format!("{version}/{kind}"));
            !is_word || matches().is_some_and(|all| all.iter().any(|it| it.conversion().is_some()))
        })
    }

    /// The label or annotation that Prometheus spells as `name`.
    pub(super) fn by_metric_name(&self, name: &str) -> Option<&Key> {
        self.metric_names.get(name)?.iter().max()
    }
}

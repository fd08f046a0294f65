//! How a key stands to its other name: alone, beside it, as a guarded fallback, or in conflict.

use foldhash::{HashMap, HashSet};

use super::api_kind::kind_near;
use super::document::Document;
use super::finding::Relation;
use super::place::Place;
use super::route::{ITEM, Route};
use super::search::{Names, api_version};
use super::site::Site;
use super::terms::{Terms, Values, digest};
use crate::model::{Key, MAX_KEY_BYTES};
use crate::rules::Status;
use crate::yaml::Node;

/// What the items of one list say. Each list is indexed once, so that long ones stay linear.
#[derive(Default)]
struct Items<'a> {
    keys: HashSet<&'a str>,
    /// The offset of an item with each key and terms.
    terms: HashMap<(&'a str, Terms), usize>,
    /// A digest of all that they say, which is the same under a key's old and new names.
    meaning: u64,
}

/// What the old keys of one new key say in one mapping.
struct Heirs {
    first: (Key, u64),
    several_keys: bool,
    several_values: bool,
}

/// The surroundings of the sites in one document.
pub(super) struct Neighbours<'a, 't> {
    pub document: &'a Document<'t>,
    pub names: &'a Names,
    pub values: Values<'a, 't>,
    lists: HashMap<u32, Items<'a>>,
    /// For each list of ORed terms: their lists of expressions, by meaning.
    alternatives: HashMap<u32, HashMap<u64, Vec<Node<'a, 't>>>>,
    heirs: HashMap<(u32, Key), Heirs>,
}

/// Whether keys stand here as the keys of a mapping. An object selector may also be a list.
pub(super) fn is_map(place: Place) -> bool {
    matches!(place, Place::Label | Place::Annotation | Place::NodeSelector | Place::Resource)
}

/// The item that a site is in and its list, where two items with one key bear on each other.
pub(super) fn item_and_list<'a, 't>(
    site: &Site<'a, 't>,
    route: &Route<'a, 't>,
) -> Option<(Node<'a, 't>, Node<'a, 't>)> {
    match (site.place, route.name(1), route.name(2)) {
        (Place::Topology, "topologyKeys", _) => site.node.zip(route.container(0)),
        (Place::Topology, ITEM, "topologySpreadConstraints") | (Place::Toleration | Place::NodeAffinity, ITEM, _) => {
            route.container(0).zip(route.container(1))
        }
        _ => None,
    }
}

/// What stands before a name on its line, such as `- key:`.
fn lead(text: &str, offset: usize) -> &str {
    let before = text[text.ceil_char_boundary(offset.saturating_sub(200))..offset].trim_end_matches([' ', '"', '\'']);
    before.rsplit(['\n', '\r', '}', ' ']).next().unwrap_or_default()
}

impl<'a, 't> Neighbours<'a, 't> {
    pub fn new(document: &'a Document<'t>, names: &'a Names, sites: &[Site<'a, 't>]) -> Self {
        let (lists, alternatives, heirs) = Default::default();
        let mut it = Self { document, names, values: Values::new(document), lists, alternatives, heirs };
        for site in sites.iter().filter(|site| is_map(site.place)) {
            let (Some(new), Some(value)) = (site.found.plain_rename(), site.node.and_then(Node::next)) else {
                continue;
            };
            let own = (site.found.key.clone(), it.values.of(value));
            for mapping in site.routes.iter().filter_map(|route| route.container(0)) {
                let first = || Heirs { first: own.clone(), several_keys: false, several_values: false };
                let heirs = it.heirs.entry((mapping.id(), new.clone())).or_insert_with(first);
                heirs.several_keys |= heirs.first.0 != own.0;
                heirs.several_values |= heirs.first.1 != own.1;
            }
        }
        it
    }

    fn items(&mut self, list: Node<'a, 't>) -> &Items<'a> {
        self.lists.entry(list.resolved().id()).or_insert_with(|| {
            let (mut index, mut said) = (Items::default(), HashSet::default());
            for item in list.items() {
                let key = item.text().or(item.text_of("key")).or(item.text_of("topologyKey"));
                let Some(key) = key.filter(|key| key.len() <= MAX_KEY_BYTES) else { continue };
                let (terms, found) = (self.values.terms(item), self.names.matches(key));
                let label = found.iter().flat_map(|all| all.iter()).find(|it| it.kind.as_str() == "label");
                let working = label.and_then(|it| self.names.counterparts(it).pop());
                said.insert(digest((working.as_deref().unwrap_or(key), terms)));
                index.keys.insert(key);
                index.terms.insert((key, terms), self.document.span_of(item).start);
            }
            // Saying a thing twice changes nothing, so a fix that removes a repeat leaves the meaning as it is.
            Items { meaning: said.into_iter().fold(0, u64::wrapping_add), ..index }
        })
    }

    /// Where `list` has an item for `key` with these terms.
    fn find(&mut self, list: Node<'a, 't>, key: &Key, terms: Terms) -> Option<usize> {
        let items = self.items(list);
        items.terms.get(&(*items.keys.get(key.as_str())?, terms)).copied()
    }

    /// Whether it has one that is rendered whenever `site` is.
    fn has(&mut self, site: &Site<'_, '_>, list: Node<'a, 't>, key: &Key, terms: Terms) -> bool {
        self.find(list, key, terms).is_some_and(|other| self.document.template.renders_with(other, site.span.start))
    }

    /// Some of the expression lists among ORed `terms` that say what `own` does.
    fn equals(&mut self, terms: Node<'a, 't>, own: Node<'a, 't>) -> Vec<Node<'a, 't>> {
        let id = terms.resolved().id();
        if !self.alternatives.contains_key(&id) {
            let mut by_meaning = HashMap::<u64, Vec<_>>::default();
            for term in terms.items().map(|term| term.get("preference").unwrap_or(term)) {
                if let Some(list) = term.get("matchExpressions").or(term.get("matchLabelExpressions")) {
                    by_meaning.entry(self.items(list).meaning).or_default().push(list);
                }
            }
            self.alternatives.insert(id, by_meaning);
        }
        let meaning = self.items(own).meaning;
        self.alternatives[&id].get(&meaning).into_iter().flatten().take(16).copied().collect()
    }

    /// Whether a template tests versions to choose between a site and its successor.
    fn is_guarded(&self, site: &Site<'a, 't>, others: &[Key]) -> bool {
        let (template, text, offset) = (self.document.template, self.document.source(), site.span.start);
        if site.found.kind.as_str() == "api" {
            // A test for an API is not a use of it.
            let is_probe = template.action_at(offset).is_some_and(|action| template.is_condition(action));
            let offers = |other: &Key| {
                let is_other_kind = |kind: String| !kind.is_empty() && other.rsplit('/').next() != Some(&kind);
                template.offers_instead(offset, api_version(other), |at| {
                    !kind_near(text, at, &(0..text.len())).flatten().is_some_and(is_other_kind)
                })
            };
            return is_probe || others.iter().any(offers);
        }
        let mut fields = site.found.replacements.iter().filter_map(|next| next.field.as_ref()?.rsplit('.').next());
        others.iter().any(|other| template.offers_instead(offset, other, |at| lead(text, at) == lead(text, offset)))
            || fields.any(|name| template.offers_instead(offset, name, |_| true))
    }

    /// The relation on one of a site's routes.
    pub fn relation(&mut self, site: &Site<'a, 't>, route: Option<&Route<'a, 't>>) -> Relation {
        let others = self.names.counterparts(&site.found);
        if self.is_guarded(site, &others) {
            return Relation::Fallback;
        }
        let each = route.into_iter().flat_map(|route| others.iter().map(move |other| (route, other)));
        let relations = each.map(|(route, other)| self.towards(site, route, other).unwrap_or(Relation::Alone));
        let is_ahead = site.found.status == Status::Unavailable;
        // An old key needs all its successors; a new one needs any of the names that it is to replace.
        match if is_ahead || site.found.scoped { relations.min() } else { relations.max() }.unwrap_or(Relation::Alone) {
            Relation::Alone if is_ahead && site.place == Place::Toleration => Relation::Ahead,
            relation => relation,
        }
    }

    fn towards(&mut self, site: &Site<'a, 't>, route: &Route<'a, 't>, other: &Key) -> Option<Relation> {
        if is_map(site.place) {
            return self.in_map(site, route.container(0)?, other);
        }
        let (item, list) = item_and_list(site, route)?;
        let terms = self.values.terms(item);
        match site.place {
            Place::Toleration => {
                terms.covered_by().iter().any(|it| self.has(site, list, other, *it)).then_some(Relation::Beside)
            }
            _ if self.has(site, list, other, terms) => {
                let excludes = matches!(item.text_of("operator"), Some("DoesNotExist" | "NotIn"));
                Some(if excludes { Relation::Fallback } else { Relation::BothRequired })
            }
            Place::NodeAffinity if self.items(list).keys.contains(other.as_str()) => Some(Relation::Conflict),
            Place::NodeAffinity if route.name(2) != "requirements" => {
                let ored = route.near.iter().skip(3).find(|step| step.name == ITEM)?.container;
                self.equals(ored, list)
                    .into_iter()
                    .any(|it| self.has(site, it, other, terms))
                    .then_some(Relation::Fallback)
            }
            _ => None,
        }
    }

    fn in_map(&self, site: &Site<'a, 't>, mapping: Node<'a, 't>, other: &Key) -> Option<Relation> {
        let Some(theirs) = mapping.get(other) else {
            let heirs = self.heirs.get(&(mapping.id(), other.clone()))?;
            // One key with two values is no conflict if a template chooses between them.
            let coexist = heirs.several_keys || !self.document.has_actions(self.document.span_of(mapping));
            return (heirs.several_values && coexist).then_some(Relation::Conflict);
        };
        if !self.document.template.renders_with(self.document.span_of(theirs).start, site.span.start) {
            return None;
        }
        // Where the value changes with the name, the two cannot be compared.
        let carries_over = site.found.replacements.iter().all(|next| next.manual.is_none());
        Some(match site.place {
            _ if carries_over && self.values.of(theirs) != self.values.of(site.node?.next()?) => Relation::Conflict,
            Place::Label | Place::Annotation => Relation::Beside,
            _ => Relation::BothRequired,
        })
    }

    /// Whether the new name is written anywhere in the site's mapping or list, in any branch of a template.
    pub fn is_taken(&mut self, site: &Site<'a, 't>, route: &Route<'a, 't>, new: &Key) -> bool {
        match item_and_list(site, route) {
            Some((item, list)) => self.find(list, new, self.values.terms(item)).is_some(),
            None => is_map(site.place) && route.container(0).is_some_and(|mapping| mapping.get(new).is_some()),
        }
    }
}

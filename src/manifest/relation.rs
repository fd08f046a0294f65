//! How a key stands to its other name: alone, beside it, as a guarded fallback, or in conflict.

use std::borrow::Cow;

use foldhash::{HashMap, HashSet};

use super::document::Document;
use super::finding::Relation;
use super::place::Place;
use super::route::{ITEM, Route};
use super::search::{Names, api_version};
use super::site::Site;
use crate::model::Key;
use crate::rules::Status;
use crate::yaml::Node;

/// What the items of one list say, each indexed once so that long lists stay linear.
#[derive(Default)]
struct Items {
    keys: HashSet<String>,
    /// The offset of an item with each key and terms.
    terms: HashMap<(String, String), usize>,
}

struct Heirs<'a> {
    first: (Key, Cow<'a, str>),
    several_keys: bool,
    several_values: bool,
}

/// The surroundings of the sites in one document.
pub(super) struct Neighbours<'a, 't> {
    pub document: &'a Document<'t>,
    pub names: &'a Names,
    lists: HashMap<(u32, bool), Items>,
    /// For each mapping or list and new key: what its old keys say.
    heirs: HashMap<(u32, Key), Heirs<'a>>,
}

/// The item of a list that a route ends in, and that list.
pub(super) fn item_and_list<'a, 't>(route: &Route<'a, 't>) -> Option<(Node<'a, 't>, Node<'a, 't>)> {
    route.container(0).zip(route.container(1).filter(|_| route.name(1) == ITEM))
}

impl<'a, 't> Neighbours<'a, 't> {
    pub fn new(document: &'a Document<'t>, names: &'a Names, sites: &[Site<'a, 't>]) -> Self {
        let mut it = Self { document, names, lists: HashMap::default(), heirs: HashMap::default() };
        for site in sites.iter().filter(|site| is_map(site.place)) {
            let (Some(new), Some(value)) = (site.found.plain_rename(), site.node.and_then(Node::next)) else {
                continue;
            };
            for mapping in site.routes.iter().filter_map(|route| route.container(0)) {
                let own = (site.found.key.clone(), document.value(value));
                let first = || Heirs { first: own.clone(), several_keys: false, several_values: false };
                let heirs = it.heirs.entry((mapping.id(), new.clone())).or_insert_with(first);
                heirs.several_keys |= heirs.first.0 != own.0;
                heirs.several_values |= heirs.first.1 != own.1;
            }
        }
        it
    }

    /// All that an expression or toleration says apart from its key, in a form that is equal for equal meanings.
    pub fn terms(&self, item: Node<'a, 't>) -> String {
        let text = |name| {
            item.get(name).filter(|value| !value.is_null()).map(|value| self.document.value(value)).unwrap_or_default()
        };
        let mut values: Vec<_> =
            item.get("values").into_iter().flat_map(Node::items).map(|it| self.document.value(it)).collect();
        values.sort();
        let listed = if values.is_empty() { text("values") } else { values.join("\n").into() };
        let operator = Some(text("operator")).filter(|it| it != "Equal").unwrap_or_default();
        [text("effect"), operator, text("value"), text("tolerationSeconds"), listed].join("\0")
    }

    /// The items of `list`, or with `nested`, those of the expression lists within its items.
    fn items(&mut self, list: Node<'a, 't>, nested: bool) -> &Items {
        let id = (list.resolved().id(), nested);
        if !self.lists.contains_key(&id) {
            let mut index = Items::default();
            let mut seen = HashSet::default();
            let inner = list.items().filter_map(|term| {
                let term = term.get("preference").unwrap_or(term);
                term.get("matchExpressions").or(term.get("matchLabelExpressions"))
            });
            let lists: Vec<_> =
                if nested { inner.filter(|it| seen.insert(it.resolved().id())).collect() } else { vec![list] };
            let mut seen = HashSet::default();
            for item in lists.into_iter().flat_map(Node::items).filter(|it| seen.insert(it.resolved().id())) {
                let Some(key) = item.text().or(item.text_of("key")).or(item.text_of("topologyKey")) else { continue };
                index.keys.insert(key.to_owned());
                index.terms.insert((key.to_owned(), self.terms(item)), self.document.span_of(item).start);
            }
            self.lists.insert(id, index);
        }
        &self.lists[&id]
    }

    /// Whether `list` has an item for `key` with these terms that is rendered whenever `site` is.
    fn has(&mut self, site: &Site<'_, '_>, list: Node<'a, 't>, nested: bool, key: &Key, terms: &str) -> bool {
        let template = self.document.template;
        let found = self.items(list, nested).terms.get(&(key.to_string(), terms.to_owned()));
        found.is_some_and(|other| template.renders_with(*other, site.span.start))
    }

    /// The relation on one of a site's routes.
    pub fn relation(&mut self, site: &Site<'a, 't>, route: Option<&Route<'a, 't>>) -> Relation {
        let (others, template) = (self.names.counterparts(&site.found), self.document.template);
        let is_api = site.found.kind.as_str() == "api";
        let offered =
            |other: &Key| template.offers_instead(site.span.start, if is_api { api_version(other) } else { other });
        // A test for an API is not a use of it.
        let is_probe =
            is_api && template.action_at(site.span.start).is_some_and(|action| template.is_condition(action));
        let fields = site.found.replacements.iter().filter_map(|next| next.field.as_ref()?.rsplit('.').next());
        if is_probe || others.iter().any(offered) || { fields }
            .any(|name| template.offers_instead(site.span.start, name))
        {
            return Relation::Fallback;
        }
        let each = route.into_iter().flat_map(|route| others.iter().map(move |other| (route, other)));
        let relations: Vec<Relation> =
            each.map(|(route, other)| self.towards(site, route, other).unwrap_or(Relation::Alone)).collect();
        let is_ahead = site.found.status == Status::Unavailable;
        // An old key needs all its successors; a new one needs any of the names that it is to replace.
        let relation =
            if is_ahead || site.found.scoped { relations.into_iter().min() } else { relations.into_iter().max() };
        match relation.unwrap_or(Relation::Alone) {
            Relation::Alone if is_ahead && site.place == Place::Toleration => Relation::Ahead,
            relation => relation,
        }
    }

    fn towards(&mut self, site: &Site<'a, 't>, route: &Route<'a, 't>, other: &Key) -> Option<Relation> {
        match site.place {
            place if is_map(place) => self.in_map(site, route.container(0)?, other),
            Place::Toleration => {
                let (item, list) = item_and_list(route)?;
                let effect = item.text_of("effect").unwrap_or_default();
                let covering = [self.terms(item), format!("{effect}\0Exists\0\0\0"), "\0Exists\0\0\0".to_owned()];
                covering.iter().any(|terms| self.has(site, list, false, other, terms)).then_some(Relation::Beside)
            }
            Place::NodeAffinity => {
                let (item, list) = item_and_list(route)?;
                let terms = self.terms(item);
                if self.has(site, list, false, other, &terms) {
                    let excludes = matches!(item.text_of("operator"), Some("DoesNotExist" | "NotIn"));
                    return Some(if excludes { Relation::Fallback } else { Relation::BothRequired });
                }
                if self.items(list, false).keys.contains(other.as_str()) {
                    return Some(Relation::Conflict);
                }
                let alternatives = route
                    .near
                    .iter()
                    .skip(3)
                    .find(|step| step.name == ITEM)
                    .filter(|_| route.name(2) != "requirements")?;
                self.has(site, alternatives.container, true, other, &terms).then_some(Relation::Fallback)
            }
            Place::Topology => {
                let list = route.near.iter().take(2).find(|step| step.name == ITEM)?.container;
                self.items(list, false).keys.contains(other.as_str()).then_some(Relation::BothRequired)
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
            _ if carries_over && self.document.value(theirs) != self.document.value(site.node?.next()?) => {
                Relation::Conflict
            }
            Place::Label | Place::Annotation => Relation::Beside,
            _ => Relation::BothRequired,
        })
    }

    /// Whether the new name is written anywhere in the site's mapping or list, in any branch of a template.
    pub fn is_taken(&mut self, site: &Site<'a, 't>, route: &Route<'a, 't>, new: &Key) -> bool {
        match (site.place, item_and_list(route)) {
            (place, _) if is_map(place) => route.container(0).is_some_and(|mapping| mapping.get(new).is_some()),
            (_, Some((item, list))) => {
                let id = (new.to_string(), self.terms(item));
                self.items(list, false).terms.contains_key(&id)
            }
            _ => false,
        }
    }
}

/// Whether keys stand here as the keys of a mapping. An object selector may also be a list.
pub(super) fn is_map(place: Place) -> bool {
    matches!(place, Place::Label | Place::Annotation | Place::NodeSelector | Place::Resource)
}

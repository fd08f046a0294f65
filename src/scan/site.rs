//! Turns the hits in one document into sites: an old key, in use, in a place.

use std::ops::Range;
use std::sync::Arc;

use super::Document;
use super::search::{Hit, KeyIndex, Name};
use crate::model::Kind;
use crate::object::shapes::Holder;
use crate::object::{NodePath, Place, paths_to};
use crate::rules::{FailOn, Match, Status};
use crate::template::{ActionKind, Comments};
use crate::yaml::{Node, Style};

/// A key that is not current, where it is used.
pub(crate) struct Site<'a, 't> {
    pub span: Range<usize>,
    pub matched: Arc<Match>,
    pub place: Place,
    /// The scalar that it is in.
    pub node: Option<Node<'a, 't>>,
    /// The paths on which it is in use, the one that decided its place first.
    pub paths: Vec<NodePath<'a, 't>>,
    /// Whether it is, on every path, a whole scalar in the same place.
    pub is_uniform: bool,
}

impl<'a, 't> Site<'a, 't> {
    pub fn holder(&self) -> Holder {
        self.paths.first().filter(|path| path.place() == self.place).map_or(Holder::Value, NodePath::holder)
    }

    /// The item that it is in and that item's list, where the list may have an item for its other name too.
    pub fn item_and_list(&self, path: &NodePath<'a, 't>) -> Option<(Node<'a, 't>, Node<'a, 't>)> {
        match Some(path).filter(|path| path.place() == self.place)?.holder() {
            Holder::Item => self.node.zip(path.container(0)),
            Holder::ItemField => path.container(0).zip(path.container(1)),
            Holder::MapKey | Holder::Value => None,
        }
    }
}

/// Reads the hits of one file, which must come in order.
pub(super) struct Locator<'s> {
    pub index: &'s KeyIndex,
    pub file: &'s str,
    pub comments: Comments<'s>,
}

/// The match that a place is about. Where it leaves the kind open, that is the mildest kind's.
pub(super) fn choose<'m>(matches: impl Iterator<Item = &'m Arc<Match>> + Clone) -> Option<Arc<Match>> {
    let weight = |it: &&'m Arc<Match>| (FailOn::Removed.level(it), it.status);
    let mildest = |it: &'m Arc<Match>| matches.clone().filter(|other| other.project == it.project).min_by_key(weight);
    matches.clone().filter_map(mildest).max_by_key(weight).filter(|it| it.status != Status::Current).cloned()
}

impl Locator<'_> {
    /// The sites of one document, in order.
    pub fn sites<'a, 't>(&mut self, document: &'a Document<'t>, hits: &[Hit]) -> Vec<Site<'a, 't>> {
        let mut sites: Vec<Site<'a, 't>> = hits.iter().filter_map(|hit| self.site(document, hit)).collect();
        if self.index.fields.may_be_in(self.file) || hits.iter().any(|hit| hit.may_have_field) {
            sites.extend(self.fields(document));
            sites.sort_by_key(|site| site.span.start);
        }
        sites
    }

    fn site<'a, 't>(&mut self, document: &'a Document<'t>, hit: &Hit) -> Option<Site<'a, 't>> {
        let (offset, action) = (hit.span.start, document.template.action_at(hit.span.start));
        let node = document.scalar_at(offset);
        let is_comment = match (action, node) {
            (Some(action), _) => action.kind == ActionKind::Comment || self.comments.covers(action.span.start),
            (None, Some(node)) => node.style() == Style::Block && self.comments.fills_line_of(offset),
            (None, None) => document.tree.is_some() || self.comments.covers(offset),
        };
        let (mut paths, is_complete) = node.map_or((Vec::new(), true), paths_to);
        paths.retain(|path| path.in_use);
        if is_comment || (node.is_some() && paths.is_empty() && is_complete) {
            return None;
        }
        let is_whole = action.is_none() && node.is_some_and(|node| document.is_exactly(node, &hit.span));
        // A key that a template completes still has its place.
        let is_placed = is_whole
            || (action.is_none() && node.is_some_and(|it| it.is_key() && document.has_actions(document.span_of(it))));
        let judge = |path: Option<&NodePath<'a, 't>>| match &hit.name {
            Name::Word => None,
            Name::ApiVersion(version) => {
                let is_value = |node: Node<'_, '_>| action.is_none() && node.text().map(str::trim) == Some(version);
                self.api(document, offset, version, path.filter(|_| node.is_some_and(is_value)))
            }
            Name::Key(matches) => {
                let (place, kind) = match path.filter(|_| is_placed).map(NodePath::place) {
                    Some(place) => (place, place.kind()),
                    None => text_place(&document.source()[..offset]),
                };
                let is_unparsed_key = node.is_none()
                    && !self.comments.is_source_code
                    && document.source()[hit.span.end..].starts_with(':');
                let fits = |it: &&Arc<Match>| {
                    kind.as_ref().map_or_else(|| self.may_be_anywhere(it, is_unparsed_key), |kind| it.kind == *kind)
                };
                Some((place, choose(matches.iter().filter(fits))?))
            }
        };
        // An anchor may be written where nothing reads it, and then only its uses count.
        if is_placed && paths.len() > 1 && paths[0].place() == Place::Other && matches!(hit.name, Name::Key(_)) {
            paths.remove(0);
        }
        let verdicts: Vec<_> =
            if paths.is_empty() { vec![judge(None)] } else { paths.iter().map(Some).map(judge).collect() };
        let known = verdicts.iter().enumerate().filter_map(|(index, it)| Some((index, it.as_ref()?)));
        let (index, (place, found)) =
            known.rev().max_by_key(|(_, (_, found))| (FailOn::Removed.level(found), found.status))?;
        let is_uniform =
            is_whole && is_complete && verdicts.iter().all(|it| it.as_ref().is_some_and(|it| it.0 == *place));
        if index > 0 {
            paths.swap(0, index);
        }
        // Some of its uses are unknown, so its siblings cannot make it harmless.
        if !is_complete {
            paths = Vec::new();
        }
        Some(Site { span: hit.span.clone(), matched: found.clone(), place: *place, node, paths, is_uniform })
    }

    /// A name that is an ordinary word counts only in its own places.
    fn may_be_anywhere(&self, found: &Match, is_unparsed_key: bool) -> bool {
        match found.kind {
            Kind::Field => false,
            Kind::Label | Kind::Annotation | Kind::Taint | Kind::Finalizer | Kind::Resource => {
                found.key.contains('/') || is_unparsed_key
            }
            _ if found.key.contains(|c: char| matches!(c, '.' | '/') || c.is_uppercase()) => true,
            _ => self.index.view.table().get(&found.project).is_some_and(|project| !project.is_on_request()),
        }
    }

    fn fields<'a, 't>(&self, document: &'a Document<'t>) -> Vec<Site<'a, 't>> {
        let site = |span, key: &str, node, paths| {
            let found = choose(self.index.matches(key)?.iter().filter(|it| it.kind == Kind::Field))?;
            Some(Site { span, matched: found, place: Place::Field, node, paths, is_uniform: true })
        };
        let Some(tree) = &document.tree else {
            let found = self.index.fields.in_text(document, self.file);
            return found.into_iter().filter_map(|(span, key)| site(span, &key, None, Vec::new())).collect();
        };
        let named = tree
            .nodes()
            .filter(|node| node.is_key() && node.text().is_some_and(|name| self.index.fields.has_name(name)));
        let sites = named.filter_map(|node| {
            let (key, path) =
                paths_to(node).0.into_iter().find_map(|path| Some((self.index.fields.at(&path, self.file)?, path)))?;
            site(document.unquoted_span(node), &key, Some(node), vec![path])
        });
        sites.collect()
    }
}

/// The place of a key inside a longer string, and its kind, by what leads up to it.
fn text_place(before: &str) -> (Place, Option<Kind>) {
    let lead = before
        .strip_suffix(['\'', '"'])
        .map(|it| it.trim_end_matches(['\'', '\\']))
        .and_then(|it| it.strip_suffix('['));
    match lead {
        Some(lead) if lead.ends_with("metadata.labels") => (Place::DownwardApi, Some(Kind::Label)),
        Some(lead) if lead.ends_with("metadata.annotations") => (Place::DownwardApi, Some(Kind::Annotation)),
        _ if before.ends_with("/annotations/") => (Place::Text, Some(Kind::Annotation)),
        _ if before.ends_with("/labels/") || before.ends_with("/nodeSelector/") => (Place::Text, Some(Kind::Label)),
        _ => (Place::Text, None),
    }
}

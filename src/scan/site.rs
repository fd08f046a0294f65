//! Turns the hits in one document into sites: an old key in a place.

use std::ops::Range;
use std::sync::Arc;

use super::embedded::Embedded;
use super::kinds::{self, nested_sites, spelling_of};
use super::search::{Hit, KeyIndex, Name};
use super::{Document, context, references};
use crate::model::{Kind, ProjectName};
use crate::object::shapes::Holder;
use crate::object::{NodePath, Object, Place, paths_to};
use crate::rules::{FailOn, Match, matches};
use crate::template::{ActionKind, Comments};
use crate::yaml::{Node, Style};

/// A key that is not current, where it stands.
pub(crate) struct Site<'a, 't> {
    pub span: Range<usize>,
    pub matched: Arc<Match>,
    pub place: Place,
    /// Another kind that the key could be here, as which it would have a lower level.
    pub milder_kind: Option<Kind>,
    /// For a kind with spellings of its own: the text that a plain rename puts in its place.
    pub respelled: Option<String>,
    /// Set if it is in YAML inside a string.
    pub embedded: Option<Embedded>,
    /// The scalar that it is in.
    pub node: Option<Node<'a, 't>>,
    /// The paths on which it is in use, the one that decided its place first.
    pub paths: Vec<NodePath<'a, 't>>,
    /// Whether it is, on every path, a whole scalar in the same place.
    pub is_uniform: bool,
}

impl<'a, 't> Site<'a, 't> {
    pub fn new(span: Range<usize>, place: Place, matched: Arc<Match>) -> Self {
        Self {
            span,
            matched,
            place,
            milder_kind: None,
            respelled: None,
            embedded: None,
            node: None,
            paths: Vec::new(),
            is_uniform: false,
        }
    }

    /// Whether its key is of a kind that has spellings of its own.
    pub fn is_spelled(&self) -> bool {
        spelling_of(&self.matched.kind).is_some()
    }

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

/// The match that decides among these, if it is one to report.
pub(super) fn choose<'m>(matches: impl Iterator<Item = &'m Arc<Match>> + Clone) -> Option<Arc<Match>> {
    FailOn::Removed.deciding(matches).filter(|it| it.is_reported()).cloned()
}

impl Locator<'_> {
    /// The sites of one hit. It has several if settings are nested below it.
    pub fn sites<'a, 't>(&mut self, document: &'a Document<'t>, hit: &Hit) -> Vec<Site<'a, 't>> {
        let is_setting = hit.name == Name::Parent || matches!(&hit.name, Name::Spelled(kind, _) if kind.is_setting());
        let mut sites = Vec::from_iter(self.site(document, hit));
        if is_setting
            && self.index.settings.is_parent(&document.source()[hit.span.clone()])
            && !self.comments.covers(hit.span.start)
        {
            let path = document.scalar_at(hit.span.start).and_then(|node| paths_to(node).0.into_iter().next());
            if path.as_ref().is_none_or(|path| path.in_use) {
                sites.extend(nested_sites(self.index, self.file, document, &hit.span, path.as_ref()));
            }
        }
        sites
    }

    pub fn site<'a, 't>(&mut self, document: &'a Document<'t>, hit: &Hit) -> Option<Site<'a, 't>> {
        let (offset, action) = (hit.span.start, document.template.action_at(hit.span.start));
        let node = document.scalar_at(offset);
        let is_comment = match (action, node) {
            (Some(action), _) => action.kind == ActionKind::Comment || self.comments.covers(action.span.start),
            (None, Some(node)) => node.style() == Style::Block && self.comments.fills_line_of(offset),
            (None, None) => document.tree.is_some() || self.comments.covers(offset),
        };
        if is_comment || matches!(hit.name, Name::Word | Name::Parent) {
            return None;
        }
        let (mut paths, is_complete) = node.map_or((Vec::new(), true), paths_to);
        paths.retain(|path| path.in_use);
        if node.is_some() && paths.is_empty() && is_complete {
            return None;
        }
        let scalar = node.filter(|_| action.is_none());
        let is_whole = scalar.is_some_and(|node| document.is_exactly(node, &hit.span));
        // A key that a template completes still has its place.
        let is_placed = is_whole || scalar.is_some_and(|it| it.is_key() && document.literal(it).is_none());
        let on_path = |path: Option<&NodePath<'a, 't>>| match &hit.name {
            Name::Word | Name::Parent => None,
            Name::Part => {
                let (word, path) = (&document.source()[hit.span.clone()], path.filter(|_| is_whole)?);
                let matched = references::selected_api(self.index, word, path)
                    .or_else(|| references::moved_api(self.index, word, path))?;
                Some(Site::new(hit.span.clone(), Place::Other, matched))
            }
            Name::Spelled(kind, key) => {
                let (spelling, text) = (spelling_of(kind)?, document.source());
                let matched = choose(
                    self.index.matches(key)?.iter().filter(|it| it.kind == *kind && self.may_be_anywhere(it, false)),
                )?;
                let starts_scalar = scalar.is_some_and(|node| document.unquoted_span(node).start == offset);
                let (index, file, span) = (self.index, self.file, hit.span.clone());
                let fit = (spelling.fit)(&kinds::Context {
                    index,
                    matched: &matched,
                    file,
                    text,
                    span: span.clone(),
                    document_start: document.span.start,
                    path,
                    starts_scalar,
                })?;
                let place = if fit.is_certain() {
                    Place::Setting
                } else if is_whole {
                    Place::Other
                } else {
                    Place::Text
                };
                let respelled = matched.plain_rename().map(|new| (spelling.respell)(&text[span.clone()], new));
                Some(Site { respelled, ..Site::new(span, place, matched) })
            }
            Name::Key(key) => self.key(document, hit.span.clone(), key, path.filter(|_| is_placed)),
            Name::ApiVersion(version) => {
                let is_value = scalar.and_then(Node::text).map(str::trim) == Some(version);
                let (place, matched) = self.api(document, offset, version, path.filter(|_| is_value))?;
                Some(Site::new(hit.span.clone(), place, matched))
            }
        };
        // An anchor may be written where nothing reads it, and then only its uses count.
        if is_placed && paths.len() > 1 && paths[0].place() == Place::Other && matches!(hit.name, Name::Key(_)) {
            paths.remove(0);
        }
        let each: Vec<_> =
            if paths.is_empty() { vec![on_path(None)] } else { paths.iter().map(Some).map(on_path).collect() };
        let places: Vec<_> = each.iter().map(|it| Some(it.as_ref()?.place)).collect();
        let known = each.into_iter().enumerate().filter_map(|(index, site)| Some((index, site?)));
        let (index, worst) =
            known.rev().max_by_key(|(_, it)| (FailOn::Removed.level(&it.matched), it.matched.status))?;
        let is_uniform = (is_whole || worst.place == Place::Setting)
            && is_complete
            && places.iter().all(|place| *place == Some(worst.place));
        if index > 0 {
            paths.swap(0, index);
        }
        // If some of its uses are unknown, its siblings cannot make it harmless.
        paths.retain(|_| is_complete);
        paths.iter_mut().for_each(NodePath::shorten);
        Some(Site { node, paths, is_uniform, ..worst })
    }

    /// The site of a key on one path. It has a `path` if it is a whole scalar.
    fn key<'a, 't>(
        &self,
        document: &Document<'t>,
        span: Range<usize>,
        key: &str,
        path: Option<&NodePath<'a, 't>>,
    ) -> Option<Site<'a, 't>> {
        let (text, matches) = (document.source(), self.index.matches(key)?);
        let (place, kind) = match (path, context::downward_api_kind(&text[..span.start])) {
            (Some(path), _) => (path.place(), path.place().kind()),
            (None, Some(kind)) => (Place::DownwardApi, Some(kind)),
            (None, None) => (Place::Text, context::pointer_kind(&text[..span.start])),
        };
        if let Some(kind) = kind {
            return Some(Site::new(span, place, choose(matches.iter().filter(|it| it.kind == kind))?));
        }
        let is_unparsed = document.tree.is_none() && !self.comments.is_source_code;
        let possible =
            matches.iter().filter(|it| spelling_of(&it.kind).is_none() && self.may_be_anywhere(it, is_unparsed));
        let likely = context::likely_kind(text, &span, path).filter(|kind| possible.clone().any(|it| it.kind == *kind));
        let possible = possible.filter(|it| likely.as_ref().is_none_or(|kind| it.kind == *kind));
        let (matched, level) = (choose(possible.clone())?, |it: &Match| FailOn::Removed.level(it));
        let milder = { possible }.find(|it| it.kind != matched.kind && level(it) < level(&matched));
        Some(Site { milder_kind: milder.map(|it| it.kind.clone()), ..Site::new(span, place, matched) })
    }

    /// A name that is an ordinary word counts only in its own places. In unparsed text, any place may be one of those.
    fn may_be_anywhere(&self, matched: &Match, is_unparsed: bool) -> bool {
        match matched.kind {
            Kind::Field => false,
            Kind::Label | Kind::Annotation | Kind::Taint | Kind::Finalizer | Kind::Resource => {
                matched.key.contains('/') || is_unparsed
            }
            _ if matched.key.contains(|c: char| matches!(c, '.' | '/') || c.is_uppercase()) => true,
            _ => self.index.view.table().get(&matched.project).is_some_and(|project| !project.is_on_request()),
        }
    }

    /// The old fields of a document, in order.
    pub fn fields<'a, 't>(&self, document: &'a Document<'t>, limit: usize) -> Vec<Site<'a, 't>> {
        let (fields, file) = (&self.index.fields, self.file);
        // Another project's entry for the same path is about another type.
        let site = |span, found: super::field::Found<'_>| {
            let of = |(project, key): &(&ProjectName, String)| {
                matches(&self.index.view, key, |at, entry| {
                    at.project.name == **project && entry.kind == Kind::Field && !at.is_doubtful(entry)
                })
            };
            let all: Vec<Arc<Match>> = found.iter().flat_map(of).map(Arc::new).collect();
            Some(Site::new(span, Place::Field, choose(all.iter())?))
        };
        let nodes = document.tree.iter().flat_map(|tree| tree.nodes());
        let kinds = document.tree.iter().flat_map(Object::all_in).filter_map(Object::kind);
        let kinds = kinds.chain([super::field::kind_by_name(file)]).collect();
        let named =
            nodes.filter(move |node| node.is_key() && node.text().is_some_and(|it| fields.may_end_in(it, &kinds)));
        let parsed = named.filter_map(move |node| {
            let (key, path) = paths_to(node)
                .0
                .into_iter()
                .find_map(|path| Some((fields.at(&path, file), path)).filter(|it| !it.0.is_empty()))?;
            Some(Site {
                node: Some(node),
                paths: vec![path],
                is_uniform: true,
                ..site(document.unquoted_span(node), key)?
            })
        });
        let unparsed = document.tree.is_none().then(|| fields.in_text(document, file)).into_iter().flatten();
        parsed.chain(unparsed.filter_map(move |(span, key)| site(span, key))).take(limit).collect()
    }
}

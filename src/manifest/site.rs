//! Turns the hits in one document into sites: an old key, in use, in a place.

use std::ops::Range;
use std::sync::Arc;

use super::comment::Comments;
use super::document::Document;
use super::place::Place;
use super::route::{Route, routes};
use super::search::{Hit, Name, Names};
use super::template::Role;
use crate::rules::{FailOn, Match, Status};
use crate::yaml::{Node, Style};

/// A key that is not current, where it is used.
pub(super) struct Site<'a, 't> {
    pub span: Range<usize>,
    pub found: Arc<Match>,
    pub place: Place,
    /// The scalar that it is in.
    pub node: Option<Node<'a, 't>>,
    /// The routes on which it is in use, the one that decided its place first.
    pub routes: Vec<Route<'a, 't>>,
    /// Whether it is, on every route, a whole scalar in the same place.
    pub is_uniform: bool,
}

/// Reads the hits of one file, which must come in order.
pub(super) struct Locator<'s> {
    pub names: &'s Names,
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
        if self.names.fields.expects(self.file) || hits.iter().any(|hit| hit.is_field_clue) {
            sites.extend(self.fields(document));
            sites.sort_by_key(|site| site.span.start);
        }
        sites
    }

    fn site<'a, 't>(&mut self, document: &'a Document<'t>, hit: &Hit) -> Option<Site<'a, 't>> {
        let (offset, action) = (hit.span.start, document.template.action_at(hit.span.start));
        let node = document.scalar_at(offset);
        let is_comment = match (action, node) {
            (Some(action), _) => action.role == Role::Comment || self.comments.covers(action.span.start),
            (None, Some(node)) => node.style() == Style::Block && self.comments.fills_line_of(offset),
            (None, None) => document.tree.is_some() || self.comments.covers(offset),
        };
        let (mut routes, is_complete) = node.map_or((Vec::new(), true), routes);
        routes.retain(|route| route.in_use);
        if is_comment || (node.is_some() && routes.is_empty() && is_complete) {
            return None;
        }
        let is_whole = action.is_none() && node.is_some_and(|node| document.is_exactly(node, &hit.span));
        // A key that a template completes still has its place.
        let is_placed = is_whole
            || (action.is_none() && node.is_some_and(|it| it.is_key() && document.has_actions(document.span_of(it))));
        let judge = |route: Option<&Route<'a, 't>>| match &hit.name {
            Name::Word => None,
            Name::ApiVersion(version) => {
                let is_value = |node: Node<'_, '_>| action.is_none() && node.text().map(str::trim) == Some(version);
                self.api(document, offset, version, route.filter(|_| node.is_some_and(is_value)))
            }
            Name::Key(matches) => {
                let (place, kind) = match route.filter(|_| is_placed).map(Place::of) {
                    Some(place) => (place, place.kind()),
                    None => text_place(&document.source()[..offset]),
                };
                let is_unparsed_key = node.is_none()
                    && !self.comments.is_source_code
                    && document.source()[hit.span.end..].starts_with(':');
                let fits = |it: &&Arc<Match>| {
                    kind.map_or_else(|| self.may_be_anywhere(it, is_unparsed_key), |kind| it.kind.as_str() == kind)
                };
                Some((place, choose(matches.iter().filter(fits))?))
            }
        };
        // An anchor may be written where nothing reads it, and then only its uses count.
        if is_placed && routes.len() > 1 && Place::of(&routes[0]) == Place::Other && matches!(hit.name, Name::Key(_)) {
            routes.remove(0);
        }
        let verdicts: Vec<_> =
            if routes.is_empty() { vec![judge(None)] } else { routes.iter().map(Some).map(judge).collect() };
        let known = verdicts.iter().enumerate().filter_map(|(index, it)| Some((index, it.as_ref()?)));
        let (index, (place, found)) =
            known.rev().max_by_key(|(_, (_, found))| (FailOn::Removed.level(found), found.status))?;
        let is_uniform =
            is_whole && is_complete && verdicts.iter().all(|it| it.as_ref().is_some_and(|it| it.0 == *place));
        if index > 0 {
            routes.swap(0, index);
        }
        // Not all its uses are known, so nothing beside it may excuse it.
        if !is_complete {
            routes = Vec::new();
        }
        Some(Site { span: hit.span.clone(), found: found.clone(), place: *place, node, routes, is_uniform })
    }

    /// A name that is an ordinary word counts only in its own places.
    fn may_be_anywhere(&self, found: &Match, is_unparsed_key: bool) -> bool {
        match found.kind.as_str() {
            "field" => false,
            "label" | "annotation" | "taint" | "finalizer" | "resource" => found.key.contains('/') || is_unparsed_key,
            _ if found.key.contains(|c: char| matches!(c, '.' | '/') || c.is_uppercase()) => true,
            _ => self.names.view.table().get(&found.project).is_some_and(|project| !project.is_on_request()),
        }
    }

    fn fields<'a, 't>(&self, document: &'a Document<'t>) -> Vec<Site<'a, 't>> {
        let site = |span, key: &str, node, routes| {
            let found = choose(self.names.matches(key)?.iter().filter(|it| it.kind.as_str() == "field"))?;
            Some(Site { span, found, place: Place::Field, node, routes, is_uniform: true })
        };
        let Some(tree) = &document.tree else {
            let found = self.names.fields.in_text(document, self.file);
            return found.into_iter().filter_map(|(span, key)| site(span, &key, None, Vec::new())).collect();
        };
        let named = tree
            .nodes()
            .filter(|node| node.is_key() && node.text().is_some_and(|name| self.names.fields.has_name(name)));
        let sites = named.filter_map(|node| {
            let (key, route) =
                routes(node).0.into_iter().find_map(|route| Some((self.names.fields.at(&route, self.file)?, route)))?;
            let (span, quotes) = (document.span_of(node), usize::from(node.style() == Style::Quoted));
            site(span.start + quotes..span.end - quotes, &key, Some(node), vec![route])
        });
        sites.collect()
    }
}

/// The place of a key inside a longer string, and its kind, by what leads up to it.
fn text_place(before: &str) -> (Place, Option<&'static str>) {
    let lead = before
        .strip_suffix(['\'', '"'])
        .map(|it| it.trim_end_matches(['\'', '\\']))
        .and_then(|it| it.strip_suffix('['));
    match lead {
        Some(lead) if lead.ends_with("metadata.labels") => (Place::DownwardApi, Some("label")),
        Some(lead) if lead.ends_with("metadata.annotations") => (Place::DownwardApi, Some("annotation")),
        _ if before.ends_with("/annotations/") => (Place::Text, Some("annotation")),
        _ if before.ends_with("/labels/") || before.ends_with("/nodeSelector/") => (Place::Text, Some("label")),
        _ => (Place::Text, None),
    }
}

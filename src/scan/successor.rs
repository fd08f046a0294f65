//! Looks for a key's successor where it is not a sibling in the tree: in a field of the object, or in nearby text.

use super::{Document, Site, has_word};
use crate::model::{Key, Kind};
use crate::object::{NodePath, Place};
use crate::yaml::Node;

/// How many items of a list, and how many bytes on each side of a line, are searched.
const MAX_ITEMS: usize = 64;
const REACH: usize = 1024;

/// Whether the object sets a field that replaces a label or an annotation, whenever it sets that, and not to another value.
pub(super) fn has_successor_field(document: &Document<'_>, site: &Site<'_, '_>, path: &NodePath<'_, '_>) -> bool {
    // The field's path starts at what has the metadata, which may be a pod template.
    let Some(owner) = path.container(2).filter(|_| site.place.may_hold_both() && path.name(2) == "metadata") else {
        return false;
    };
    // A key such as `…/CONTAINER` is about the item of that name.
    let item_name = site.matched.pattern.as_ref().and_then(|pattern| pattern.capture(&site.matched.key));
    let is_meant = |item: &Node<'_, '_>| item_name.is_none_or(|name| item.text_of("name") == Some(name));
    let own = site.node.and_then(Node::next).and_then(|value| document.literal(value));
    site.matched.replacements.iter().filter_map(|next| next.field.as_deref()).any(|field| {
        let value = field.split('.').try_fold(owner, |node, name| match name.strip_suffix("[*]") {
            Some(list) => node.get(list)?.items().take(MAX_ITEMS).find(is_meant),
            None => node.get(name),
        });
        value.is_some_and(|value| {
            let agrees = document.literal(value).zip(own).is_none_or(|(new, old)| new.eq_ignore_ascii_case(old));
            agrees && !value.is_null() && document.template.renders_with(document.span_of(value).start, site.span.start)
        })
    })
}

/// Whether a variable or a setting is set under its new name too, or a query asks for a metric under both names.
pub(super) fn has_new_spelling(document: &Document<'_>, site: &Site<'_, '_>) -> bool {
    let scope = match (&site.matched.kind, site.paths.first()) {
        (Kind::Metric, _) => site.node,
        (Kind::Env | Kind::Config | Kind::Property, Some(path)) if !path.is_key && path.name(0) == "name" => {
            path.container(1)
        }
        (Kind::Env | Kind::Config | Kind::Property, None) => None,
        (Kind::Env | Kind::Config | Kind::Property | Kind::HelmValue, Some(path)) if path.is_key => {
            return site
                .respelled
                .as_ref()
                .zip(path.container(0))
                .is_some_and(|(new, mapping)| mapping.get(new).is_some());
        }
        _ => return false,
    };
    let (text, scope) = (document.source(), scope.map_or(document.span.clone(), |node| document.span_of(node)));
    let near = text.ceil_char_boundary(site.span.start.saturating_sub(REACH).max(scope.start))
        ..text.floor_char_boundary((site.span.end + REACH).min(scope.end));
    let suffix =
        text[site.span.end..].split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap_or_default();
    // Each stage of a Dockerfile has its own variables.
    let (above, below) = (text[near.start..site.span.start].lines().rev(), text[site.span.end..near.end].lines());
    let is_in_stage = |line: &&str| !line.starts_with("FROM ");
    let lines = above.take_while(is_in_stage).chain(below.take_while(is_in_stage));
    let mut lines = lines.filter(|line| !line.trim_start().starts_with('#'));
    site.place == Place::Setting
        && !document.has_actions(near)
        && site.respelled.as_ref().is_some_and(|new| lines.any(|line| has_word(line, &format!("{new}{suffix}"))))
}

/// Whether an annotation in a helper or a string has a line beside it that says the same with its successor.
pub(super) fn has_successor_line(document: &Document<'_>, site: &Site<'_, '_>, successor: &Key) -> bool {
    if site.matched.kind != Kind::Annotation || !matches!(site.place, Place::Other | Place::Text) {
        return false;
    }
    let (text, span) = (document.source(), &site.span);
    let window = text.ceil_char_boundary(span.start.saturating_sub(REACH))..text.floor_char_boundary(span.end + REACH);
    let (mut above, mut below) = (text[window.start..span.start].rsplit('\n'), text[span.end..window.end].split('\n'));
    let (lead, rest) = (above.next().unwrap_or_default(), below.next().unwrap_or_default());
    let (wanted, indent) =
        (format!("{lead}{successor}{}", rest.trim_end()), |line: &str| line.len() - line.trim_start().len());
    let is_sibling = |line: &&str| indent(line) == indent(lead) || line.trim_start().starts_with("{{");
    let mut lines = above.take_while(is_sibling).chain(below.take_while(is_sibling));
    let offset = |line: &str| line.as_ptr().addr() - text.as_ptr().addr();
    lines.any(|line| line.trim_end() == wanted && document.template.renders_with(offset(line), span.start))
}

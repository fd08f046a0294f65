//! Looks for a key's successor where it is not a sibling in the tree: in a field of the object, or in nearby text.

use super::{Document, Site};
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

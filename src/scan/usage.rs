//! Tells a use of a key from a mention of it.

use super::{Document, Site};
use crate::model::{Entry, Kind, words};
use crate::object::{NodePath, Place, Role, ends_in};
use crate::yaml::Style;

/// Fields that hold text for people, by the end of their name.
const PROSE_FIELDS: [&str; 14] = [
    "description",
    "summary",
    "message",
    "msg",
    "title",
    "help",
    "comment",
    "note",
    "notes",
    "readme",
    "changes",
    "reason",
    "documentation",
    "tooltip",
];
/// How far from a key the rest of a patch in a string is looked for, in bytes.
const PATCH_REACH: usize = 512;

words! {
    /// Whether a key takes effect where it stands. It is `used`, or `maybe_rendered` if that depends on a template's
    /// helper that was not found. Otherwise it is harmless: `not_rendered` at the target, only a `mention`, `deleted`
    /// by a patch, or `still_valid` with the value that it has.
    Usage, "a usage" {
        Used = "used",
        MaybeRendered = "maybe_rendered",
        NotRendered = "not_rendered",
        Mention = "mention",
        Deleted = "deleted",
        StillValid = "still_valid",
    }
}

impl Usage {
    /// Why a key with this usage does no harm.
    pub fn phrase(self) -> Option<&'static str> {
        Some(match self {
            Self::Used | Self::MaybeRendered => return None,
            Self::NotRendered => "the template does not render it at this version, so it does no harm",
            Self::Mention => "it is only mentioned here, so it does no harm",
            Self::Deleted => "this deletes it, so it does no harm",
            Self::StillValid => "with this value it is still the right key",
        })
    }

    /// A key under an anchor is harmless only if it is so on every path.
    pub(super) fn of(document: &Document<'_>, site: &Site<'_, '_>, role: Role, entry: Option<&Entry>) -> Self {
        let on_all_paths =
            |test: &dyn Fn(&NodePath<'_, '_>) -> bool| !site.paths.is_empty() && site.paths.iter().all(test);
        let value = site.node.filter(|node| node.is_key()).and_then(|key| document.literal(key.next()?));
        if on_all_paths(&|path| is_deleted(document, site, path, role)) {
            Self::Deleted
        } else if value.zip(entry).is_some_and(|(value, entry)| entry.still_valid_for.iter().any(|it| it == value)) {
            Self::StillValid
        } else if on_all_paths(&|path| is_prose(site, path) || is_listed_to_ignore(document, site, path)) {
            Self::Mention
        } else {
            Self::Used
        }
    }
}

fn is_deleted(document: &Document<'_>, site: &Site<'_, '_>, path: &NodePath<'_, '_>, role: Role) -> bool {
    let sibling = |name| path.container(0).and_then(|mapping| mapping.text_of(name));
    if let Some(value) = site.node.filter(|_| path.is_key).and_then(|key| key.next()).filter(|it| it.is_null()) {
        // People leave a label's value out to mean "". In a whole workload the API server reads `null` so too.
        let is_explicit = !value.span().is_empty();
        let is_patch = role == Role::Patch;
        return if path.object.is_whole_workload() { is_explicit && is_patch } else { is_explicit || is_patch };
    }
    if sibling("$patch") == Some("delete") || (sibling("op") == Some("remove") && path.name(0) == "path") {
        return true;
    }
    let Some(scalar) = site.node.filter(|node| node.style() == Style::Block).map(|node| document.span_of(node)) else {
        return false;
    };
    let text = document.source();
    // The scalar's span starts after the indentation of its first line.
    let first_line = text[..scalar.start].trim_end_matches(' ').len();
    let start = text.ceil_char_boundary(site.span.start.saturating_sub(PATCH_REACH).max(first_line));
    let end = text.floor_char_boundary((site.span.end + PATCH_REACH).min(scalar.end));
    let (before, after) = (&text[start..site.span.start], &text[site.span.end..end]);
    if site.matched.kind != Kind::Api {
        let item = [before.rsplit("- ").next(), after.split("- ").next()];
        return before.contains("path: /") && item.iter().flatten().any(|part| part.contains("op: remove"));
    }
    // The directive must stand in the column of `apiVersion`, since a deeper one deletes only a part of the object.
    let indent = before.rsplit('\n').next().and_then(|line| line.split_once("apiVersion")).map(|(indent, _)| indent);
    let lines = [before.rsplit("---").next(), after.split("---").next()].into_iter().flatten().flat_map(str::lines);
    { lines }.any(|line| line.trim_end().strip_suffix("$patch: delete").is_some_and(|own| indent == Some(own)))
}

fn is_prose(site: &Site<'_, '_>, path: &NodePath<'_, '_>) -> bool {
    let is_sentence = site.node.and_then(|node| node.text()).is_some_and(|text| text.trim_end().contains(' '));
    let name = path.names().find(|name| *name != crate::object::ITEM).unwrap_or_default();
    // A task or a step has a sentence for its name, and an object never does.
    site.place == Place::Text && is_sentence && (name == "name" || PROSE_FIELDS.iter().any(|it| ends_in(name, it)))
}

/// Whether it is in a field, or is the value of a flag, that lists keys to ignore.
fn is_listed_to_ignore(document: &Document<'_>, site: &Site<'_, '_>, path: &NodePath<'_, '_>) -> bool {
    let says_so = |name: &str| {
        let name = name[..name.floor_char_boundary(128)].to_ascii_lowercase();
        name.contains("ignore") && !name.contains("ignoredduringexecution")
    };
    let flag = super::context::word_before(document.source(), site.span.start).filter(|word| word.starts_with("--"));
    let flag = flag.and_then(|word| word.split('=').next());
    matches!(site.place, Place::Text | Place::Other | Place::ApiVersion)
        && flag.into_iter().chain(path.names().take(4)).any(says_so)
}

//! Finds the kind that goes with an API version where there is no tree to ask.

use std::ops::Range;

/// How far from its API version a kind is sought, in bytes.
const REACH: usize = 4096;

const QUOTING: [char; 4] = [' ', '"', '\'', '\\'];

/// The start of the field that the text up to `offset` assigns to, if that is the API version.
fn api_version_field(text: &str, offset: usize) -> Option<usize> {
    let start = text.ceil_char_boundary(offset.saturating_sub(200));
    let line = &text[start..offset];
    // A template may choose the version between the field and its value.
    let head = line.rfind(['\n', '\r']).map_or(0, |at| at + 1);
    let name = line[head..].find("{{").or(line[head..].find("{%")).map_or(line, |at| &line[..head + at]);
    let name = name.trim_end_matches(QUOTING).strip_suffix([':', '='])?.trim_end_matches(QUOTING);
    ["apiVersion", "api_version", "APIVersion"]
        .iter()
        .find_map(|field| name.strip_suffix(field))
        .map(|rest| start + rest.len())
}

/// If `offset` is the value of an `apiVersion` field, the nearest `kind` in `within`; one in its column comes first.
/// The kind is empty if a template supplies it, and `Some(None)` is a field with no kind near it.
pub(super) fn kind_near(text: &str, offset: usize, within: &Range<usize>) -> Option<Option<String>> {
    let field = api_version_field(text, offset)?;
    let start = text.ceil_char_boundary(field.saturating_sub(REACH).max(within.start)).min(field);
    let end = text.floor_char_boundary((field + REACH).min(within.end)).max(field);
    // An embedded stream has its own document markers.
    let start = text[start..field].rfind("---").map_or(start, |at| start + at);
    let end = text[field..end].find("---").map_or(end, |at| field + at);
    let column =
        |at: usize| text.as_bytes()[..at].iter().rev().take(200).position(|b| matches!(b, b'\n' | b'\r')).unwrap_or(at);
    let kinds = text[start..end].match_indices("ind").filter_map(|(at, _)| {
        let name = text[..start + at].strip_suffix(['k', 'K'])?;
        let is_own_word = !name.ends_with(|c: char| c.is_alphanumeric() || c == '_') || name.ends_with("\\n");
        let value =
            text[start + at + 3..end].trim_start_matches(QUOTING).strip_prefix([':', '='])?.trim_start_matches(QUOTING);
        let kind = value.split(|c: char| !c.is_ascii_alphanumeric()).next()?;
        is_own_word.then(|| ((column(name.len()) != column(field), name.len().abs_diff(field + 10)), kind))
    });
    Some(kinds.min().map(|(_, kind)| kind.to_owned()))
}

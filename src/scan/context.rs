//! What the text around a key says about its kind, where its place in an object does not.

use std::ops::Range;

use crate::model::{Kind, is_name_byte};
use crate::object::{ITEM, NodePath};

/// How much of a line is read before a key, in bytes.
const REACH: usize = 256;
const TAINT_EFFECTS: [&str; 3] = [":NoSchedule", ":PreferNoSchedule", ":NoExecute"];

pub(super) fn line_before(text: &str, offset: usize) -> &str {
    text[text.ceil_char_boundary(offset.saturating_sub(REACH))..offset].rsplit(['\n', '\r']).next().unwrap_or_default()
}

/// The start of the shell word that a key is in, or else the word before it: `--node-labels=a=b,` or `--selector`.
pub(super) fn word_before(text: &str, offset: usize) -> Option<&str> {
    let mut words = line_before(text, offset).rsplit([' ', '\t']).map(|word| word.trim_matches(['"', '\'', '[', ']']));
    words.find(|word| !word.is_empty())
}

/// The kind of key in a downward API reference such as `metadata.labels['KEY']`.
pub(super) fn downward_api_kind(before: &str) -> Option<Kind> {
    match before.strip_suffix(['\'', '"'])?.trim_end_matches(['\'', '\\']).strip_suffix('[')? {
        lead if lead.ends_with("metadata.labels") => Some(Kind::Label),
        lead if lead.ends_with("metadata.annotations") => Some(Kind::Annotation),
        _ => None,
    }
}

/// The kind of key at the end of a JSON pointer.
pub(super) fn pointer_kind(before: &str) -> Option<Kind> {
    match before {
        _ if before.ends_with("/annotations/") => Some(Kind::Annotation),
        _ if before.ends_with("/labels/") || before.ends_with("/nodeSelector/") => Some(Kind::Label),
        _ => None,
    }
}

/// The kind that a field's or a flag's name speaks of, if it speaks of only one.
fn kind_named_by(name: &str) -> Option<Kind> {
    let name = name[..name.floor_char_boundary(REACH)].to_ascii_lowercase();
    let words = [
        (Kind::Taint, &["taint", "tolerat"][..]),
        (Kind::Label, &["label", "select"]),
        (Kind::Annotation, &["annotat"]),
    ];
    let mut named = words.into_iter().filter(|(_, words)| words.iter().any(|word| name.contains(word)));
    named.next().filter(|_| named.next().is_none()).map(|(kind, _)| kind).or((name == "-l").then_some(Kind::Label))
}

/// The kind that the key at `span` must be. Only what stands right beside it counts, since a wrong guess could pass.
/// `path` is given if the key is a whole scalar.
pub(super) fn likely_kind(text: &str, span: &Range<usize>, path: Option<&NodePath<'_, '_>>) -> Option<Kind> {
    let after = &text[span.end..];
    let after_value = after
        .strip_prefix('=')
        .map_or(after, |it| it.trim_start_matches(|c: char| c.is_ascii() && is_name_byte(c as u8)));
    let is_untainted = after.starts_with('-') && line_before(text, span.start).contains(" taint ");
    if is_untainted || TAINT_EFFECTS.iter().any(|effect| after_value.starts_with(effect)) {
        return Some(Kind::Taint);
    }
    match path {
        Some(path) if path.container(0).is_some_and(|item| item.own("effect").is_some()) => Some(Kind::Taint),
        Some(path) => kind_named_by(path.names().skip(path.is_key.into()).find(|name| ![ITEM, "key"].contains(name))?),
        None if text[span.clone()].starts_with("label") => Some(Kind::Label),
        None => {
            let word =
                word_before(text, span.start).filter(|word| word.starts_with('-') || word.contains([':', '=']))?;
            kind_named_by(word.split(['=', ':']).next()?)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_stands_right_beside_a_key_tells_its_kind() {
        for (text, expected) in [
            ("KEY:NoSchedule", Some(Kind::Taint)),
            ("--register-with-taints=KEY=true:NoExecute", Some(Kind::Taint)),
            ("kubectl taint nodes --all KEY-", Some(Kind::Taint)),
            ("kubectl taint nodes -l KEY a:NoSchedule", Some(Kind::Label)),
            ("kubectl taint nodes --selector='KEY' a:NoSchedule", Some(Kind::Label)),
            ("--node-labels=dedicated=tainted,KEY=", Some(Kind::Label)),
            ("--taints=a:NoSchedule $(nodes KEY)", None),
            ("taintSelector: KEY", None),
            ("has(KEY) && rack == 'r7'", None),
        ] {
            let start = text.find("KEY").unwrap();
            assert_eq!(likely_kind(text, &(start..start + 3), None), expected, "{text}");
        }
    }
}

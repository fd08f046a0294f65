//! Recognises a list of keys that `curl -d @FILE` has joined into one, by stripping its line breaks.

use crate::model::Kind;
use crate::rules::{FailOn, View, is_known, verdict};

/// The lengths of the keys that are looked for. Shorter ones occur by chance, and the upper limit bounds the work.
const KEY_BYTES: std::ops::RangeInclusive<usize> = 8..=100;

/// Whether `text` seems to be a known key run together with others.
pub(super) fn looks_joined(view: &View, text: &str) -> bool {
    let table = view.table();
    if is_known(table, text) {
        // A wildcard may have swallowed the keys that follow. Only an API has a second slash of its own.
        let mut entries = table.entries_matching(text).map(|it| &it.entry).filter(|entry| entry.kind != Kind::Api);
        return entries.any(|entry| entry.key.capture(text).is_some_and(|part| part.contains('/')));
    }
    let boundaries: Vec<usize> = (0..=text.len()).filter(|at| may_be_boundary(text, *at)).collect();
    let parts = boundaries.iter().flat_map(|start| boundaries.iter().filter_map(move |end| text.get(*start..*end)));
    parts.filter(|part| KEY_BYTES.contains(&part.len()) && is_known(table, part)).any(|part| {
        // A longer name that only starts or ends with a current key passes in either reading, so it is let through.
        let has_second_key = part.contains('/') && text.matches('/').count() > part.matches('/').count();
        has_second_key || verdict(view, part, None, FailOn::Removed).findings().next().is_some()
    })
}

/// Whether one key could end and the next begin here. No key ends with a separator, and only a flag starts with one.
fn may_be_boundary(text: &str, at: usize) -> bool {
    const SEPARATORS: [char; 5] = ['.', '-', '_', '/', ':'];
    text.split_at_checked(at).is_some_and(|(before, after)| {
        !before.ends_with(SEPARATORS) && (!after.starts_with(SEPARATORS) || after.starts_with("--"))
    })
}

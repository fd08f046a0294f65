//! A list of keys, one per line.

use crate::model::{Invalid, QueriedKey};

/// The keys of a list. Empty lines, `#` comments, and quotes or a separator around a key are skipped.
pub fn key_lines(text: &str) -> impl Iterator<Item = Result<&str, Invalid>> {
    let lines = text.lines().enumerate().flat_map(|(index, line)| line.split('\r').map(move |part| (index, part)));
    lines.filter_map(|(index, line)| {
        let key = line.trim().trim_end_matches([',', ';']);
        let key = key.strip_prefix('"').and_then(|key| key.strip_suffix('"')).unwrap_or(key);
        let checked =
            || QueriedKey::check(key).map(|()| key).map_err(|error| Invalid(format!("line {}: {error}", index + 1)));
        (!key.is_empty() && !key.starts_with('#')).then(checked)
    })
}

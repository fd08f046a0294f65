//! Users' text in Markdown, where it must not become markup, a link or a mention.

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use super::printable;

/// Text as code, in which nothing is markup, a link or a mention.
pub(super) fn code(text: &str) -> String {
    format!("`{}`", printable(text).replace('`', "'"))
}

/// A message, in which only the parts in backticks are markup.
pub(super) fn prose(text: &str) -> String {
    let plain = |part: &str| {
        let escape = |c: char| "\\*_[]<>&~|#!$".contains(c).then_some('\\').into_iter().chain([c]);
        let word = |word: &str| {
            if word.contains(['@', '/']) || word.contains("www.") {
                let name = word.trim_end_matches(['.', ',', ';', ':']);
                code(name) + &word[name.len()..]
            } else {
                word.chars().flat_map(escape).collect()
            }
        };
        part.split(' ').map(word).collect::<Vec<String>>().join(" ")
    };
    let text = printable(text);
    let parts = text.split('`').enumerate().filter(|(_, part)| !part.is_empty());
    // A comment keeps two code spans that touch from running together.
    parts
        .map(|(index, part)| if index % 2 == 1 { code(part) } else { plain(part) })
        .collect::<String>()
        .replace("``", "`<!-- -->`")
}

/// `label`, which is already Markdown, as a link to an http or https URL.
pub(super) fn link(label: &str, url: &str) -> String {
    const MARKUP: &AsciiSet = &CONTROLS.add(b' ').add(b'(').add(b')').add(b'<').add(b'>').add(b'\\').add(b'`');
    format!("[{label}]({})", utf8_percent_encode(url, MARKUP))
}

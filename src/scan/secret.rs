//! Keeps Secrets' values out of reports.

use std::ops::Range;

use super::document::{Document, split};
use crate::template::{Template, occurrences};
use crate::yaml::Node;

/// Whether a text may hold a Secret's values. It needs no parse, and says yes when in doubt.
pub(super) fn may_hold_secret(text: &str) -> bool {
    ["Secret", "SecretList", "stringData", "secretGenerator"]
        .iter()
        .any(|word| occurrences(text, word).next().is_some())
}

/// The bytes of a file that may be a Secret's values, in order.
pub fn secret_spans(text: &str) -> Vec<Range<usize>> {
    if !may_hold_secret(text) {
        return Vec::new();
    }
    let template = Template::new(text);
    let mut spans = Vec::new();
    for span in split(&template.masked).into_iter().filter(|span| may_hold_secret(&text[span.clone()])) {
        let Ok(document @ Document { tree: Some(_), .. }) = Document::parse(&template, span.clone()) else {
            spans.push(span);
            continue;
        };
        for node in document.tree.iter().flat_map(|tree| tree.nodes()) {
            // An item of a typed list has no kind, and a template may give several.
            let is_secret = || {
                let kinds = node
                    .parent()
                    .into_iter()
                    .flat_map(|object| object.pairs().take(64))
                    .filter(|(key, _)| key.text() == Some("kind"));
                let is_other =
                    |kind: Node<'_, '_>| kind.text() != Some("Secret") && !document.has_actions(document.span_of(kind));
                kinds.map(|(_, kind)| is_other(kind)).reduce(|a, b| a && b) != Some(true)
            };
            let holds = match node.key().and_then(|key| key.text()) {
                Some("data") => is_secret(),
                Some("stringData" | "literals") => true,
                // A string may embed a Secret, as the last applied configuration does.
                _ => node.text().is_some_and(|text| text.contains(':') && may_hold_secret(text)),
            };
            if holds && !node.is_null() {
                spans.extend(
                    node.descendants()
                        .filter(|it| it.is_alias())
                        .chain([node])
                        .map(|it| document.span_of(it.resolved())),
                );
            }
        }
    }
    spans.sort_by_key(|span| span.start);
    spans
}

//! Keeps Secrets' values out of reports.

use std::ops::Range;

use super::document::{Document, split};
use super::{FileType, has_word};
use crate::template::{Action, ActionKind, Template};
use crate::yaml::Node;

/// Whether a text may hold a Secret's values. It needs no parse, and says yes when in doubt.
pub(super) fn may_hold_secret(text: &str) -> bool {
    ["Secret", "SecretList", "stringData", "secretGenerator"].into_iter().any(|word| has_word(text, word))
}

/// The bytes of a file that may be a Secret's values, in order. A `.env` file is all such values.
pub fn secret_spans(file: &str, text: &str) -> Vec<Range<usize>> {
    if FileType::of(file) == Some(FileType::DotEnv) {
        return std::iter::once(0..text.len()).collect();
    }
    if !may_hold_secret(text) {
        return Vec::new();
    }
    let template = Template::new(text);
    // A variable that is set anywhere in a template may end up in a Secret.
    let has_literal = |action: &&Action| text[action.span.clone()].contains(['"', '\'', '`']);
    let actions = template.actions_in(0..text.len()).iter().filter(has_literal);
    let mut spans: Vec<_> = actions.filter(|it| template.is_assignment(it)).map(|it| it.span.clone()).collect();
    for span in split(&template.masked).into_iter().filter(|span| may_hold_secret(&text[span.clone()])) {
        let Ok(document @ Document { tree: Some(_), .. }) = Document::parse(&template, span.clone()) else {
            spans.push(span);
            continue;
        };
        // An action at the top level may render the whole `data`.
        let is_outer =
            |it: &&Action| it.kind == ActionKind::Output && !template.is_value(it) && template.column_of(it) == 0;
        let outer = template.actions_in(span.clone()).iter().filter(has_literal).filter(is_outer);
        spans.extend(outer.map(|it| it.span.clone()));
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
            if holds {
                // Template actions and comments are not in the tree, so all up to the next field counts.
                let start = document.span_of(node.key().unwrap_or(node)).end.min(document.span_of(node).start);
                let next = std::iter::successors(Some(node), |it| it.parent()).find_map(Node::next);
                let end = next.map_or(span.end, |next| document.span_of(next).start).max(start);
                let rest = text[start..end].trim_start_matches(|c: char| c == ':' || c.is_whitespace());
                spans.push(
                    end - rest.len()
                        ..end - rest.len() + rest.trim_end_matches(|c: char| c == '-' || c.is_whitespace()).len(),
                );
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

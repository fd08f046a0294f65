//! Finds the keys that are not current, in any spelling, without parsing.
//!
//! Keys share a few domains, so the search runs on those short anchors. Each anchor is widened to the whole name
//! around it, which is then looked up in the table.

mod anchors;
mod index;
mod unescape;

use std::ops::Range;

pub(crate) use index::KeyIndex;

use crate::model::{Kind, MAX_KEY_BYTES};
use unescape::Unescaped;

/// One name in a text.
pub(super) struct Hit {
    pub span: Range<usize>,
    pub name: Name,
    /// The word suggests that the document has an old field, so it must be parsed.
    pub may_have_field: bool,
}

pub(super) enum Name {
    Key(Box<str>),
    /// A group and version, which needs a kind to be a key.
    ApiVersion(Box<str>),
    /// Not a key: only a reason to look for fields.
    Word,
}

/// What leads to a key in `--set` arguments and in field paths.
const PATH_LEADS: [&str; 6] = ["abels.", "nnotations.", "elector.", "abels/", "nnotations/", "elector/"];
/// What leads to a key in a Prometheus label.
const METRIC_LEADS: [&str; 4] = ["label_", "labelpresent_", "annotation_", "annotationpresent_"];

impl KeyIndex {
    /// Every hit in `text`, in order.
    pub(super) fn find(&self, text: &str) -> Vec<Hit> {
        let mut hits = self.find_in(&Unescaped::new(text, false));
        // A backslash at the end of a line joins a name in a quoted scalar, and separates two names in a shell script.
        if unescape::splits_a_word(text) {
            hits.extend(self.find_in(&Unescaped::new(text, true)));
        }
        hits.sort_by_key(|hit| (hit.span.start, std::cmp::Reverse(hit.span.end)));
        hits.dedup_by(|later, earlier| later.span.start < earlier.span.end);
        hits
    }

    fn find_in(&self, plain: &Unescaped<'_>) -> Vec<Hit> {
        let (text, mut hits) = (&*plain.text, Vec::new());
        for Range { start, end } in self.anchors.words(text) {
            let word = &text[start..end];
            let mut add = |offset: usize, (span, name): (Range<usize>, Name)| {
                hits.push(Hit {
                    span: plain.source(start + offset + span.start)..plain.source(start + offset + span.end),
                    name,
                    may_have_field: self.may_have_field(word),
                });
            };
            if !word.contains('~') {
                self.name_in(word).into_iter().for_each(|found| add(0, found));
                continue;
            }
            let mut offset = 0;
            for step in word.split('/') {
                self.key(&step.replace("~1", "/")).into_iter().for_each(|name| add(offset, (0..step.len(), name)));
                offset += step.len() + 1;
            }
        }
        hits
    }

    /// A field is known by its path in a parsed document, and never by a word.
    fn key(&self, name: &str) -> Option<Name> {
        self.matches(name)?.iter().any(|it| it.kind != Kind::Field).then(|| Name::Key(name.into()))
    }

    /// The name that a word is, or ends in.
    fn name_in(&self, word: &str) -> Option<(Range<usize>, Name)> {
        if word.len() > 2 * MAX_KEY_BYTES {
            return None;
        }
        let api_version = || self.api_keys(word).next().map(|_| Name::ApiVersion(word.into()));
        if let Some(name) = api_version().or_else(|| self.key(word)) {
            return Some((0..word.len(), name));
        }
        if self.may_have_field(word) {
            return Some((0..word.len(), Name::Word));
        }
        // A template or a program may supply a wildcard's variable part.
        let open = match word.as_bytes() {
            [.., b'/' | b'-' | b'.' | b'_'] => self.key(&format!("{word}*")),
            [b'.' | b'/', ..] => self.key(&format!("*{word}")),
            _ => None,
        };
        if let Some(name) = open {
            return Some((0..word.len(), name));
        }
        // A sentence may end after a key, and `kubectl label` removes one with a dash.
        let end = word.trim_end_matches(['.', '-']).len();
        let bare = word.len() - word.trim_start_matches(['.', '-']).len();
        let leads = if word.contains(['.', '/']) { &PATH_LEADS[..] } else { &[] };
        let led = leads.iter().filter_map(|lead| Some(word.find(lead)? + lead.len()));
        let mut starts =
            (bare > 0 || end < word.len()).then_some(bare).into_iter().chain(led).filter(|start| *start < end);
        starts
            .find_map(|start| Some((start..end, self.key(&word[start..end])?)))
            .or_else(|| self.metric_label_in(&word[..end]))
    }

    fn metric_label_in(&self, word: &str) -> Option<(Range<usize>, Name)> {
        if !word.contains('_') {
            return None;
        }
        METRIC_LEADS.iter().find_map(|lead| {
            let start = word.find(lead)?;
            Some((start..word.len(), self.key(self.by_metric_name(&word[start + lead.len()..])?)?))
        })
    }
}

//! Finds the wildcard keys that could match a name, in time that does not grow with their number.
//!
//! Only the outline of each wildcard is kept. A name is turned into one pattern for each outline that it fits, and the
//! table looks that up like any key.

use std::sync::Arc;

use super::Key;

/// The length of the text on each side of a `*`, and the bytes that touch it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Outline {
    /// The most specific wildcard sorts first.
    fixed: std::cmp::Reverse<usize>,
    prefix: usize,
    suffix: usize,
    before: Option<u8>,
    after: Option<u8>,
}

impl Outline {
    fn fits(&self, name: &[u8]) -> bool {
        name.len() > self.fixed.0
            && self.before.is_none_or(|b| name[self.prefix - 1] == b)
            && self.after.is_none_or(|b| name[name.len() - self.suffix] == b)
    }
}

/// The outlines that a name could fit, by its first byte.
#[derive(Clone, Default)]
pub(super) struct Wildcards(Arc<Vec<Vec<Outline>>>);

impl Wildcards {
    pub fn add(&mut self, key: &Key) {
        let Some((prefix, suffix)) = key.wildcard() else { return };
        let outline = Outline {
            fixed: std::cmp::Reverse(prefix.len() + suffix.len()),
            prefix: prefix.len(),
            suffix: suffix.len(),
            before: prefix.bytes().next_back(),
            after: suffix.bytes().next(),
        };
        if self.0.is_empty() {
            self.0 = Arc::new(vec![Vec::new(); 256]);
        }
        for first in prefix.bytes().next().map_or(0..=255, |b| b..=b).map(usize::from) {
            if let Err(at) = self.0[first].binary_search(&outline) {
                Arc::make_mut(&mut self.0)[first].insert(at, outline);
            }
        }
    }

    /// The wildcard keys, other than `name` itself, that would match it, the most specific first.
    pub fn patterns(&self, name: &str) -> impl Iterator<Item = String> {
        let outlines =
            name.bytes().next().and_then(|first| self.0.get(usize::from(first))).map_or(&[][..], Vec::as_slice);
        let pattern = |it: &Outline| Some([name.get(..it.prefix)?, "*", name.get(name.len() - it.suffix..)?].concat());
        outlines.iter().filter(|it| it.fits(name.as_bytes())).filter_map(pattern).filter(move |pattern| pattern != name)
    }
}

//! Finds the wildcard keys that match a name, without trying each of them.
//!
//! Wildcards are grouped by shape: the lengths of the text before and after the `*`. For each shape that a name fits,
//! the name's middle is replaced by `*`, and the table looks that pattern up like any other key.

use std::sync::Arc;

use super::Key;

/// The length of the text on each side of a `*`, and the bytes next to it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Shape {
    /// The most specific wildcard sorts first.
    fixed: std::cmp::Reverse<usize>,
    prefix: usize,
    suffix: usize,
    before: Option<u8>,
    after: Option<u8>,
}

impl Shape {
    fn fits(&self, name: &[u8]) -> bool {
        name.len() > self.fixed.0
            && self.before.is_none_or(|b| name[self.prefix - 1] == b)
            && self.after.is_none_or(|b| name[name.len() - self.suffix] == b)
    }
}

/// The shapes that a name could fit, by its first byte.
#[derive(Clone, Default)]
pub(super) struct Wildcards(Arc<Vec<Vec<Shape>>>);

impl Wildcards {
    pub fn add(&mut self, key: &Key) {
        let Some((prefix, suffix)) = key.wildcard() else { return };
        let shape = Shape {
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
            if let Err(at) = self.0[first].binary_search(&shape) {
                Arc::make_mut(&mut self.0)[first].insert(at, shape);
            }
        }
    }

    /// The wildcard keys, other than `name` itself, that would match it, the most specific first.
    pub fn patterns(&self, name: &str) -> impl Iterator<Item = String> {
        let shapes =
            name.bytes().next().and_then(|first| self.0.get(usize::from(first))).map_or(&[][..], Vec::as_slice);
        let pattern = |it: &Shape| Some([name.get(..it.prefix)?, "*", name.get(name.len() - it.suffix..)?].concat());
        shapes.iter().filter(|it| it.fits(name.as_bytes())).filter_map(pattern).filter(move |pattern| pattern != name)
    }
}

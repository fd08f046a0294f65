//! One page of a sorted list, without keeping or sorting the whole of it.

use std::ops::Range;

/// Takes items in any order, and finds those that stand within a range of their sorted list.
pub(super) struct Sieve<T> {
    range: Range<usize>,
    kept: Vec<T>,
    /// An item that is known to come after the range.
    beyond: Option<T>,
    /// How many it has taken.
    pub total: usize,
}

impl<T: Ord + Copy> Sieve<T> {
    pub fn new(range: Range<usize>) -> Self {
        Self { range, kept: Vec::new(), beyond: None, total: 0 }
    }

    #[inline]
    pub fn add(&mut self, item: T) {
        self.total += 1;
        if !self.range.is_empty() && self.beyond.as_ref().is_none_or(|beyond| item < *beyond) {
            self.kept.push(item);
            if self.kept.len() / 2 > self.range.end {
                self.trim();
            }
        }
    }

    fn trim(&mut self) {
        if self.kept.len() > self.range.end {
            self.beyond = Some(*self.kept.select_nth_unstable(self.range.end).1);
            self.kept.truncate(self.range.end);
        }
    }

    /// The items within the range, as far as the list goes.
    pub fn sorted(&mut self) -> &[T] {
        self.trim();
        if self.range.start >= self.kept.len() {
            return &[];
        }
        self.kept.select_nth_unstable(self.range.start);
        self.kept[self.range.start..].sort_unstable();
        &self.kept[self.range.start..]
    }
}

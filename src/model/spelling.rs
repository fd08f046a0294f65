//! Finds the known keys nearest to a misspelt one, in time that hardly grows with their number.
//!
//! A typo leaves the start or the end of a key intact, so the right key lies close by in one of two orders:
//! read forwards, or read backwards.

use std::sync::{Arc, OnceLock};

use super::Key;

/// How many neighbours are compared on each side, in each order.
const REACH: usize = 24;
/// How many added keys are compared one by one before the orders are rebuilt.
const MAX_RECENT: usize = 256;

#[derive(Clone, Default)]
pub(super) struct Speller {
    /// Built on first use and shared with later revisions.
    sorted: Arc<OnceLock<[Vec<Word>; 2]>>,
    recent: Vec<Word>,
}

#[derive(Clone)]
struct Word {
    key: Key,
    /// One bit for each character that occurs. An edit changes at most two, which rules most keys out at once.
    letters: u64,
}

fn letters(text: &str) -> u64 {
    forwards(text).fold(0, |bits, b| bits | 1 << (if b >= b'a' { b - 32 } else { b } % 64))
}

fn forwards(text: &str) -> impl DoubleEndedIterator<Item = u8> + Clone {
    text.bytes().map(|b| b.to_ascii_lowercase())
}

impl Word {
    fn new(key: Key) -> Self {
        Self { letters: letters(&key), key }
    }
}

impl Speller {
    pub(super) fn add(&mut self, key: &Key) {
        // Orders that are not built yet could later be built from an older table, without this key.
        let unbuilt = self.sorted.get().is_none();
        if unbuilt && Arc::strong_count(&self.sorted) == 1 {
            return;
        }
        if unbuilt || self.recent.len() == MAX_RECENT {
            *self = Self::default();
        } else {
            self.recent.push(Word::new(key.clone()));
        }
    }

    /// Keys near `name`, the nearest first. Some may have been withdrawn since.
    pub(super) fn similar(&self, name: &str, all: impl FnOnce() -> Vec<Key>) -> Vec<Key> {
        let [by_start, by_end] = self.sorted.get_or_init(|| {
            let mut by_start: Vec<Word> = all().into_iter().map(Word::new).collect();
            let mut by_end = by_start.clone();
            by_start.sort_by_cached_key(|word| forwards(&word.key).collect::<Vec<_>>());
            by_end.sort_by_cached_key(|word| forwards(&word.key).rev().collect::<Vec<_>>());
            [by_start, by_end]
        });
        let around = |at: usize| at.saturating_sub(REACH)..(at + REACH).min(by_start.len());
        let start = around(by_start.partition_point(|word| forwards(&word.key).lt(forwards(name))));
        let end = around(by_end.partition_point(|word| forwards(&word.key).rev().lt(forwards(name).rev())));
        let (most, own) = ((name.len() / 6).clamp(1, 3), letters(name));
        let mut near: Vec<(usize, &Key)> = (by_start[start].iter().chain(&by_end[end]).chain(&self.recent))
            .filter(|word| (word.letters & !own).count_ones().max((own & !word.letters).count_ones()) as usize <= most)
            .filter_map(|word| Some((distance(name, &word.key, most)?, &word.key)))
            .filter(|(_, key)| key.as_str() != name)
            .collect();
        near.sort();
        near.dedup();
        near.into_iter().map(|(_, key)| key.clone()).collect()
    }
}

/// The edit distance, ignoring letter case, if it is at most `most`.
fn distance(a: &str, b: &str, most: usize) -> Option<usize> {
    if a.len().abs_diff(b.len()) > most {
        return None;
    }
    let start = forwards(a).zip(forwards(b)).take_while(|(a, b)| a == b).count();
    let (mut a, mut b): (Vec<u8>, Vec<u8>) = (forwards(a).skip(start).collect(), forwards(b).skip(start).collect());
    while !a.is_empty() && a.last() == b.last() {
        a.pop();
        b.pop();
    }
    Some(strsim::generic_levenshtein(&a, &b)).filter(|edits| *edits <= most)
}

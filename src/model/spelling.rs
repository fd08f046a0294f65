//! Finds the known keys nearest to a misspelt one, in time that hardly grows with their number.
//!
//! A typo leaves the start or the end of a key intact, so the right key lies close by in one of two orders:
//! read forwards, or read backwards. Both pass over letter case and punctuation.

use std::cmp::Ordering;
use std::sync::{Arc, OnceLock};

use super::Key;

/// How many neighbours are compared on each side, in each order.
const REACH: usize = 24;
/// How many changed keys are compared one by one before they are merged into the orders.
const MAX_RECENT: usize = 256;

#[derive(Clone, Default)]
pub(super) struct Speller {
    /// Forwards and backwards. Built on first use and shared with later revisions.
    sorted: Arc<OnceLock<[Vec<Word>; 2]>>,
    /// The keys that came or went since.
    recent: Vec<Word>,
}

#[derive(Clone)]
struct Word {
    key: Key,
    /// One bit for each character that occurs. An edit changes at most two, which rules most keys out at once.
    letters: u64,
}

#[derive(Clone, Copy)]
enum Order {
    Forwards,
    Backwards,
}

fn lowered(text: &str) -> impl DoubleEndedIterator<Item = u8> {
    text.bytes().map(|b| b.to_ascii_lowercase())
}

fn bare(text: &str) -> impl DoubleEndedIterator<Item = u8> {
    lowered(text).filter(|b| b.is_ascii_alphanumeric() || !b.is_ascii())
}

fn letters(text: &str) -> u64 {
    bare(text).fold(0, |bits, b| bits | 1 << (if b >= b'a' { b - 32 } else { b } % 64))
}

impl Word {
    fn new(key: &Key) -> Self {
        Self { letters: letters(key), key: key.clone() }
    }
}

impl Order {
    fn read(self, text: &str) -> Vec<u8> {
        let mut read = Vec::with_capacity(text.len());
        read.extend(bare(text));
        if matches!(self, Self::Backwards) {
            read.reverse();
        }
        read
    }

    /// How many of the sorted `words` come before `name`.
    fn place(self, words: &[Word], name: &str) -> usize {
        let read = self.read(name);
        words.partition_point(|word| {
            let order = match self {
                Self::Forwards => bare(&word.key).cmp(read.iter().copied()),
                Self::Backwards => bare(&word.key).rev().cmp(read.iter().copied()),
            };
            order.then_with(|| word.key.as_str().cmp(name)) == Ordering::Less
        })
    }

    fn sorted(self, words: &[Word]) -> Vec<Word> {
        let mut sorted: Vec<_> = words.iter().map(|word| (self.read(&word.key), word)).collect();
        sorted.sort_unstable_by(|a, b| (&a.0, &a.1.key).cmp(&(&b.0, &b.1.key)));
        sorted.into_iter().map(|(_, word)| word.clone()).collect()
    }

    fn merged(self, mut old: &[Word], changed: &[Word], is_known: impl Fn(&Key) -> bool) -> Vec<Word> {
        let (mut merged, mut changed) = (Vec::with_capacity(old.len() + changed.len()), self.sorted(changed));
        changed.dedup_by(|a, b| a.key == b.key);
        for word in changed {
            let (before, rest) = old.split_at(self.place(old, &word.key));
            merged.extend_from_slice(before);
            old = &rest[usize::from(rest.first().is_some_and(|it| it.key == word.key))..];
            merged.extend(Some(word).filter(|word| is_known(&word.key)));
        }
        merged.extend_from_slice(old);
        merged
    }
}

impl Speller {
    /// Takes note that `key` came or went.
    pub(super) fn note(&mut self, key: &Key) {
        if self.sorted.get().is_some() {
            self.recent.push(Word::new(key));
        } else if Arc::strong_count(&self.sorted) > 1 {
            // Orders that are not built yet could later be built from an older table.
            self.sorted = Arc::default();
        }
    }

    /// Builds the orders from `all` keys, unless they are there.
    pub(super) fn ready<'k>(&self, all: impl Iterator<Item = &'k Key>) -> Spellings<'_> {
        let sorted = self.sorted.get_or_init(|| {
            let all: Vec<Word> = all.map(Word::new).collect();
            [Order::Forwards.sorted(&all), Order::Backwards.sorted(&all)]
        });
        Spellings { sorted, recent: &self.recent }
    }

    /// Merges the changed keys into the orders, if there are many.
    pub(super) fn tidy(&mut self, is_known: impl Fn(&Key) -> bool + Copy) {
        if let Some([by_start, by_end]) = self.sorted.get().filter(|_| self.recent.len() > MAX_RECENT) {
            let merged = |order: Order, old| order.merged(old, &self.recent, is_known);
            let sorted = [merged(Order::Forwards, by_start), merged(Order::Backwards, by_end)];
            *self = Self { sorted: Arc::new(sorted.into()), recent: Vec::new() };
        }
    }
}

/// A speller whose orders are built. Some of the keys that it gives may have been withdrawn.
pub(super) struct Spellings<'s> {
    sorted: &'s [Vec<Word>; 2],
    recent: &'s [Word],
}

impl<'s> Spellings<'s> {
    /// Keys near `name`, the nearest first.
    pub(super) fn similar(self, name: &str) -> impl Iterator<Item = &'s Key> + use<'s> {
        let around = |order: Order| {
            let words = &self.sorted[order as usize];
            let at = order.place(words, name);
            &words[at.saturating_sub(REACH)..(at + REACH).min(words.len())]
        };
        let (most, own) = ((name.len() / 6).clamp(1, 3), letters(name));
        let mut near: Vec<(usize, &Key)> = [around(Order::Forwards), around(Order::Backwards), self.recent]
            .into_iter()
            .flatten()
            .filter(|word| (word.letters & !own).count_ones().max((own & !word.letters).count_ones()) as usize <= most)
            .filter_map(|word| Some((distance(name, &word.key, most)?, &word.key)))
            .filter(|(_, key)| key.as_str() != name)
            .collect();
        near.sort();
        near.dedup();
        near.into_iter().map(|(_, key)| key)
    }

    /// Keys that differ from `name` at most in letter case and punctuation, in no order.
    pub(super) fn alike(self, name: &str) -> impl Iterator<Item = &'s Key> {
        let (before, after) = self.sorted[0].split_at(Order::Forwards.place(&self.sorted[0], name));
        let own = letters(name);
        let is_alike = move |word: &&Word| word.letters == own && bare(&word.key).eq(bare(name));
        let sorted = before.iter().rev().take_while(is_alike).chain(after.iter().take_while(is_alike));
        sorted.chain(self.recent.iter().filter(is_alike)).map(|word| &word.key)
    }
}

/// The edit distance, ignoring letter case, if it is at most `most`.
fn distance(a: &str, b: &str, most: usize) -> Option<usize> {
    if a.len().abs_diff(b.len()) > most {
        return None;
    }
    let start = lowered(a).zip(lowered(b)).take_while(|(a, b)| a == b).count();
    let (mut a, mut b): (Vec<u8>, Vec<u8>) = (lowered(a).skip(start).collect(), lowered(b).skip(start).collect());
    while !a.is_empty() && a.last() == b.last() {
        a.pop();
        b.pop();
    }
    Some(strsim::generic_levenshtein(&a, &b)).filter(|edits| *edits <= most)
}

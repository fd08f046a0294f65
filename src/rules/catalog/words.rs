//! The words that keys are made of, with which a misspelt one is compared.

use foldhash::{HashMap, HashMapExt};

use super::lines::Lines;

/// Shorter words are too near to each other to be told apart by spelling.
const WORD_BYTES: std::ops::RangeInclusive<usize> = 4..=32;

/// The words of `text` that may be respelt.
pub(in crate::rules) fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_lowercase()).filter(|word| WORD_BYTES.contains(&word.len()))
}

/// The different words of some lines.
#[derive(Default)]
pub(in crate::rules) struct Words {
    outlines: Vec<Outline>,
    /// Where each word starts in the lines, and how often they have it.
    places: Vec<(u32, u32)>,
}

/// Enough of a word to rule most others out without a look at their text.
#[derive(Clone, Copy)]
struct Outline {
    /// One bit for each letter that occurs.
    letters: u32,
    length: u8,
    first: u8,
    last: [u8; 2],
}

impl Outline {
    fn of(word: &str) -> Self {
        let (word, length) = (word.as_bytes(), word.len());
        let letters = word.iter().fold(0, |bits, letter| bits | 1 << (letter - b'a'));
        Self { letters, length: length as u8, first: word[0], last: [word[length - 2], word[length - 1]] }
    }

    /// A typo leaves the start or the end intact, and an edit adds at most one letter and drops at most one.
    fn may_be_within(self, edits: u8, of: Self) -> bool {
        let only = |own: Self, other: Self| (own.letters & !other.letters).count_ones() <= edits.into();
        ((self.first == of.first) | (self.last == of.last)) & (self.length.abs_diff(of.length) <= edits)
            && only(self, of) & only(of, self)
    }
}

impl Words {
    pub(super) fn of(lines: &Lines) -> Self {
        let text = lines.text();
        let mut uses: HashMap<&str, u32> = HashMap::with_capacity(text.len() / 10);
        words_of(text).for_each(|word| *uses.entry(word).or_default() += 1);
        let start = |word: &str| (word.as_ptr().addr() - text.as_ptr().addr()) as u32;
        let (outlines, places) = uses.into_iter().map(|(word, uses)| (Outline::of(word), (start(word), uses))).unzip();
        Self { outlines, places }
    }

    /// The words of `lines` that may be within so many `edits` of the word `typed`, with their uses.
    pub fn near<'l>(&self, lines: &'l Lines, typed: &str, edits: u8) -> impl Iterator<Item = (&'l str, u32)> {
        let typed = Outline::of(typed);
        let near = self.outlines.iter().zip(&self.places).filter(move |(word, _)| word.may_be_within(edits, typed));
        near.map(|(word, (start, uses))| (&lines.text()[*start as usize..][..word.length.into()], *uses))
    }
}

//! Every known key in one block of text, so that a search is one pass over contiguous memory.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};
use memchr::memmem::Finder;

use super::memo::Weighed;
use crate::model::{Key, Table};

/// How many of the commonest words a misspelt one is compared with.
const MAX_WORDS: usize = 5000;
/// Shorter words are too near to each other to be told apart by spelling.
const WORD_BYTES: std::ops::RangeInclusive<usize> = 4..=32;

pub(super) struct NameIndex {
    keys: Vec<Key>,
    /// The keys in lower case, one a line.
    text: String,
    /// Where each line starts, and where the last one ends.
    starts: Vec<usize>,
    /// The commonest first.
    words: Vec<String>,
}

impl Weighed for NameIndex {
    fn bytes(&self) -> usize {
        self.text.len() + size_of_val(&self.keys[..]) + size_of_val(&self.starts[..]) + 48 * self.words.len()
    }
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| WORD_BYTES.contains(&word.len()))
}

impl NameIndex {
    pub fn of(table: &Table) -> Self {
        let mut seen = HashSet::default();
        let names = table.projects().flat_map(|project| project.entries()).flat_map(|entry| {
            let successors = entry.replaced_by.iter().filter_map(|next| next.key.as_ref());
            std::iter::once(&entry.key).chain(successors.filter(|key| key.wildcard().is_none()))
        });
        let keys: Vec<Key> = names.filter(|key| seen.insert(*key)).cloned().collect();
        let (mut text, mut starts) = (String::new(), vec![0]);
        for key in &keys {
            text.extend([key, "\n"]);
            starts.push(text.len());
        }
        text.make_ascii_lowercase();
        let mut uses: HashMap<&str, usize> = HashMap::default();
        words_of(&text).for_each(|word| *uses.entry(word).or_default() += 1);
        let mut words: Vec<_> = uses.into_iter().map(|(word, uses)| (Reverse(uses), word)).collect();
        words.sort_unstable();
        let words = words.into_iter().take(MAX_WORDS).map(|(_, word)| word.to_owned()).collect();
        Self { keys, text, starts, words }
    }

    /// The keys that hold every word of `query`, which is in lower case.
    pub fn containing<'s>(&'s self, query: &'s str) -> impl Iterator<Item = &'s Key> {
        let finders: Vec<Finder> = query.split_whitespace().map(Finder::new).collect();
        let mut line = 0;
        std::iter::from_fn(move || {
            // Each word leaps to its next line, until all stand on the same one.
            let mut agreed = 0;
            for finder in finders.iter().cycle() {
                let hit = self.starts[line] + finder.find(&self.text.as_bytes()[self.starts[line]..])?;
                let passed = self.starts[line + 1..].iter().take_while(|start| **start <= hit).count();
                (line, agreed) = (line + passed, if passed == 0 { agreed + 1 } else { 1 });
                if agreed == finders.len() {
                    line += 1;
                    return Some(&self.keys[line - 1]);
                }
            }
            None
        })
    }

    /// `query` with the nearest known word in the place of each of its first few unknown ones.
    pub fn respelt(&self, query: &str) -> String {
        let unknown = words_of(query).filter(|word| !self.words.iter().any(|known| known == word)).take(3);
        let unknown = unknown.filter(|word| self.containing(word).next().is_none());
        unknown.fold(query.to_owned(), |query, typed| {
            let most = if typed.len() > 6 { 2 } else { 1 };
            let near = self.words.iter().filter(|word| word.len().abs_diff(typed.len()) <= most);
            let near = near.filter(|word| word[..1] == typed[..1] || word.ends_with(&typed[typed.len() - 2..]));
            let best = near.map(|word| (strsim::osa_distance(typed, word), word)).min_by_key(|(edits, _)| *edits);
            best.filter(|(edits, _)| *edits <= most).map_or(query.clone(), |(_, word)| query.replace(typed, word))
        })
    }
}

//! Finds keys by any part of their name, in every project.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use foldhash::HashMap;

use crate::model::{Dictionary, Key, Kind, ProjectName, Table};

/// How many words of one query are looked at, and how many of those are corrected.
const MAX_WORDS: usize = 12;
const MAX_CORRECTIONS: usize = 3;
/// Shorter words are too close to each other to be told apart by spelling.
const WORD_BYTES: std::ops::RangeInclusive<usize> = 4..=32;

/// A key that a project has, as an entry or as a successor.
pub type SearchHit<'t> = (&'t ProjectName, &'t Key, &'t Kind);

/// Every entry's key and every successor that is not a wildcard, with repeats.
fn all_keys(table: &Table) -> impl Iterator<Item = SearchHit<'_>> {
    table.projects().flat_map(|project| {
        let names = project.entries().flat_map(|entry| {
            entry.names().filter(|(kind, key)| key.wildcard().is_none() || (*kind, *key) == (&entry.kind, &entry.key))
        });
        names.map(|(kind, key)| (&project.name, key, kind))
    })
}

/// The keys that contain every word of `query`, in any letter case, by project and key. An empty query finds none.
pub fn search<'t>(table: &'t Table, query: &str) -> BTreeSet<SearchHit<'t>> {
    let query = query.to_ascii_lowercase();
    let terms: Vec<&str> = query.split_whitespace().collect();
    let is_hit = |(_, key, _): &SearchHit<'_>| {
        let key = key.to_ascii_lowercase();
        !terms.is_empty() && terms.iter().all(|term| key.contains(term))
    };
    all_keys(table).filter(is_hit).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_lowercase()).filter(|word| WORD_BYTES.contains(&word.len()))
}

/// `query` with each word that no key contains replaced by the nearest one that a key does. `None` if there is no
/// such word, since a search would then find nothing.
pub fn correct_spelling(table: &Table, query: &str) -> Option<String> {
    let query = query.to_ascii_lowercase();
    let keys = all_keys(table).map(|(_, key, _)| key.as_str()).collect::<Vec<_>>().join(" ").to_ascii_lowercase();
    let mut counts: HashMap<&str, usize> = HashMap::default();
    words(&keys).for_each(|word| *counts.entry(word).or_default() += 1);
    // Of equally near words, the most common one is the best guess.
    let mut known: Vec<_> = counts.into_iter().map(|(word, count)| (Reverse(count), word)).collect();
    known.sort_unstable();
    let dictionary = Dictionary::new(known.into_iter().map(|(_, word)| word));

    let mut corrected = query.clone();
    for typo in words(&query).take(MAX_WORDS).filter(|word| !keys.contains(word)).take(MAX_CORRECTIONS) {
        corrected = corrected.replace(typo, dictionary.nearest(typo)?);
    }
    Some(corrected)
}

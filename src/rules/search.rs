//! Finds names by any part of their keys, in every project.

use std::cmp::Reverse;

use foldhash::HashMap;

use super::catalog::{Query, words_of};
use super::{Catalog, Name};
use crate::model::ProjectName;

/// How many words of one query are looked at, and how many of those are respelt.
const MAX_WORDS: usize = 12;
const MAX_RESPELT: usize = 3;

impl Catalog {
    /// The names whose key holds every term of `text`, in any letter case, by project and key. No term finds none.
    pub fn containing(&self, text: &str) -> impl Iterator<Item = (&ProjectName, &Name)> + use<'_> {
        let (query, has_terms) = (Query::new(text.split_whitespace()), !text.trim().is_empty());
        self.all().take_while(move |_| has_terms).flat_map(move |(project, shelf)| {
            shelf.name_lines.holding(&query).into_iter().map(move |line| (project, shelf.name(line)))
        })
    }

    /// `text` in lower case, with the nearest known word in the place of each of its first few unknown ones.
    /// It is empty if one of those has none, since then no key would hold it.
    pub fn respelt(&self, text: &str) -> String {
        let text = text.to_ascii_lowercase();
        let mut unknown: Vec<_> = words_of(&text).take(MAX_WORDS).map(|word| (word, Query::new([word]))).collect();
        for (_, shelf) in self.all() {
            unknown.retain(|(_, query)| shelf.name_lines.holding(query).is_empty());
        }
        let respell = |text: String, (typed, _): &(&str, _)| Some(text.replace(typed, self.nearest_word(typed)?));
        unknown.iter().take(MAX_RESPELT).try_fold(text.clone(), respell).unwrap_or_default()
    }

    /// Of equally near words, the commonest.
    fn nearest_word(&self, typed: &str) -> Option<&str> {
        let most = if typed.len() > 6 { 2 } else { 1 };
        let mut uses: HashMap<&str, u32> = HashMap::default();
        for (_, shelf) in self.all() {
            let near = shelf.words.near(&shelf.name_lines, typed, most);
            near.for_each(|(word, count)| *uses.entry(word).or_default() += count);
        }
        let ranked = uses.into_iter().map(|(word, uses)| (strsim::osa_distance(typed, word), Reverse(uses), word));
        ranked.min().filter(|(edits, ..)| *edits <= most.into()).map(|(.., word)| word)
    }
}

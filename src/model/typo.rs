//! The one typo matcher. Its metric is the edit distance, where swapping two letters is one edit and case is ignored.

use std::ops::Deref;

use super::excerpt;

/// Words that a typed word may be a misspelling of.
pub struct Dictionary<W> {
    words: Vec<W>,
    /// Each word's number of characters, letters and index, the shortest first.
    by_length: Vec<(usize, Letters, usize)>,
}

impl<W: Deref<Target = str>> Dictionary<W> {
    pub fn new(words: impl IntoIterator<Item = W>) -> Self {
        let words = Vec::from_iter(words);
        let mut by_length: Vec<_> =
            words.iter().enumerate().map(|(index, word)| (word.chars().count(), Letters::of(word), index)).collect();
        by_length.sort_unstable_by_key(|(length, ..)| *length);
        Self { words, by_length }
    }

    /// The distance and the index of each word that is at most `max_edits` from `typed`.
    fn near(&self, typed: &str, max_edits: usize) -> impl Iterator<Item = (usize, usize)> {
        let (letters, own) = (Letters::of(typed), typed.chars().count());
        let first = self.by_length.partition_point(|(length, ..)| length + max_edits < own);
        let end = self.by_length.partition_point(|(length, ..)| *length <= own + max_edits);
        let candidates = self.by_length[first..end].iter().filter(move |it| letters.min_edits(&it.1) <= max_edits);
        let measured = candidates.map(|(.., index)| (distance(typed, &self.words[*index]), *index));
        measured.filter(move |(edits, _)| *edits <= max_edits)
    }

    /// The words that are at most `max_edits` from `typed`, each with its distance, in no certain order.
    pub fn within(&self, typed: &str, max_edits: usize) -> impl Iterator<Item = (usize, &W)> {
        self.near(typed, max_edits).map(|(edits, index)| (edits, &self.words[index]))
    }

    /// The nearest word to a short name or word. Of equally near ones, the first.
    pub fn nearest(&self, typed: &str) -> Option<&W> {
        let max_edits = if typed.len() > 6 { 2 } else { 1 };
        self.near(typed, max_edits).min().map(|(_, index)| &self.words[index])
    }
}

/// How often each letter occurs in a word. Comparing these is far cheaper than an edit distance, and rules out most.
struct Letters([u8; 32]);

impl Letters {
    fn of(word: &str) -> Self {
        let mut counts = [0_u8; 32];
        // An ASCII letter and its capital are 32 apart, so they share a count.
        for index in word.chars().map(|c| c as usize % 32) {
            counts[index] = counts[index].saturating_add(1);
        }
        Self(counts)
    }

    /// A lower bound of the edit distance: one edit changes at most two counts, by one each.
    #[inline]
    fn min_edits(&self, other: &Self) -> usize {
        let difference: u32 = self.0.iter().zip(&other.0).map(|(a, b)| u32::from(a.abs_diff(*b))).sum();
        difference.div_ceil(2) as usize
    }
}

fn distance(a: &str, b: &str) -> usize {
    // Keys of one family share a long start or end, which would make up most of the quadratic cost.
    let same = |(a, b): &(char, char)| a.eq_ignore_ascii_case(b);
    let start: usize = a.chars().zip(b.chars()).take_while(same).map(|(c, _)| c.len_utf8()).sum();
    let (a, b) = (&a[start..], &b[start..]);
    let end: usize = a.chars().rev().zip(b.chars().rev()).take_while(same).map(|(c, _)| c.len_utf8()).sum();
    strsim::osa_distance(&a[..a.len() - end].to_ascii_lowercase(), &b[..b.len() - end].to_ascii_lowercase())
}

/// The valid name that `typed` most likely meant: one that it misspells, or else one that it shortens or extends.
pub fn nearest<'a>(typed: &str, valid: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let (typed, names) = (excerpt(typed).to_ascii_lowercase(), Dictionary::new(valid));
    let extends = |long: &str, short: &str| short.len() >= 3 && long.starts_with(short);
    let by_prefix = || names.words.iter().find(|name| extends(name, &typed) || extends(&typed, name));
    names.nearest(&typed).or_else(by_prefix).copied()
}

/// The message for an unknown field, parameter or project. It gives the nearest valid name, or else lists them.
pub fn unknown_name(what: &str, typed: &str, valid: &[&str]) -> String {
    let advice = match nearest(typed, valid.iter().copied()) {
        Some(name) => format!("did you mean `{name}`?"),
        None if valid.is_empty() => "remove it".to_owned(),
        None => format!("use one of {}", valid[..valid.len().min(30)].join(", ")),
    };
    format!("unknown {what} `{}`; {advice}", excerpt(typed))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_name_is_found_from_a_typo_or_a_prefix_but_not_from_another_word() {
        let found = |typed| nearest(typed, ["releases", "removed-in", "label"]);
        assert_eq!(["lable", "LABEL", "labels"].map(found), [Some("label"); 3]);
        assert_eq!(["removedIn", "removed", "removed-in-version"].map(found), [Some("removed-in"); 3]);
        assert_eq!(["aliases", "re", ""].map(found), [None; 3]);
    }

    #[test]
    fn of_equally_near_names_the_first_is_taken_whatever_its_length() {
        assert_eq!(nearest("labe", ["label", "lab"]), Some("label"));
        assert_eq!(nearest("labe", ["lab", "label"]), Some("lab"));
        assert_eq!(nearest("rem", ["removed-in", "removed"]), Some("removed-in"));
    }

    proptest! {
        #[test]
        fn the_shortcuts_do_not_change_the_distance(a in "[abA1qé]{0,7}", b in "[abA1qé]{0,7}", limit in 0..4_usize) {
            let expected = strsim::osa_distance(&a.to_ascii_lowercase(), &b.to_ascii_lowercase());
            let found = Dictionary::new([b]).within(&a, limit).next().map(|(edits, _)| edits);
            prop_assert_eq!(found, Some(expected).filter(|edits| *edits <= limit));
        }
    }
}

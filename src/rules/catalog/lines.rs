//! Keys as one block of text, so that a search is one pass over contiguous memory.

use memchr::memmem::Finder;

use crate::model::Key;

/// Lines of keys, in lower case and parted by spaces, which no key has.
#[derive(Default)]
pub(in crate::rules) struct Lines {
    text: Box<str>,
    ends: Vec<u32>,
}

/// The terms that a line must all hold.
pub(in crate::rules) struct Query(Vec<Finder<'static>>);

impl Query {
    /// Letter case does not count. The terms have no spaces.
    pub fn new<'a>(terms: impl IntoIterator<Item = &'a str>) -> Self {
        Self(terms.into_iter().map(|term| Finder::new(&term.to_ascii_lowercase()).into_owned()).collect())
    }
}

impl Lines {
    pub(super) fn new<'k>(lines: impl Iterator<Item = impl IntoIterator<Item = &'k Key>>) -> Self {
        let (mut text, mut ends) = (String::new(), Vec::new());
        for line in lines {
            line.into_iter().for_each(|key| text.extend([key, " "]));
            ends.push(text.len() as u32);
        }
        text.make_ascii_lowercase();
        Self { text: text.into(), ends }
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    /// The numbers of the lines that hold every term. With no terms, that is all.
    pub fn holding(&self, Query(finders): &Query) -> Vec<u16> {
        let (mut found, mut line, mut start) = (Vec::new(), 0, 0);
        let (mut finder, mut agreed) = (0, 0);
        // Each term leaps to its next line, until all stand on the same one.
        while line < self.ends.len() {
            if agreed == finders.len() {
                found.push(line as u16);
                (start, line, agreed) = (self.ends[line] as usize, line + 1, 0);
                continue;
            }
            let Some(offset) = finders[finder].find(&self.text.as_bytes()[start..]) else { break };
            let hit = start + offset;
            while self.ends[line] as usize <= hit {
                (start, line, agreed) = (self.ends[line] as usize, line + 1, 0);
            }
            (finder, agreed) = (if finder + 1 == finders.len() { 0 } else { finder + 1 }, agreed + 1);
        }
        found
    }
}

//! A text with its backslash escapes undone, so that an escaped spelling of a key is found like any other.

use std::borrow::Cow;

use crate::model::is_name_byte;

pub(super) struct Unescaped<'t> {
    pub text: Cow<'t, str>,
    /// After each escape, the offsets here and in the source.
    marks: Vec<(u32, u32)>,
}

/// If `rest` starts with a line break, the length of that and the next line's indentation.
fn line_break(rest: &str) -> Option<usize> {
    let after = rest.strip_prefix("\r\n").or(rest.strip_prefix(['\n', '\r']))?;
    Some(rest.len() - after.trim_start_matches([' ', '\t']).len())
}

/// Whether a backslash and a line break stand between two parts of what could be one name.
pub(super) fn splits_a_word(text: &str) -> bool {
    let is_name = |at: usize| text.as_bytes().get(at).is_some_and(|b| is_name_byte(*b));
    memchr::memchr_iter(b'\\', text.as_bytes()).any(|at| {
        line_break(&text[at + 1..]).is_some_and(|length| is_name(at.wrapping_sub(1)) && is_name(at + 1 + length))
    })
}

/// What the text after a backslash stands for, and its length.
fn escape(rest: &str) -> Option<(char, usize)> {
    let digits = match rest.chars().next()? {
        c @ ('/' | '.') => return Some((c, 1)),
        'n' | 'r' | 't' => return Some((' ', 1)),
        'x' => 2,
        'u' => 4,
        'U' => 8,
        _ => return None,
    };
    Some((char::from_u32(u32::from_str_radix(rest.get(1..=digits)?, 16).ok()?)?, 1 + digits))
}

impl<'t> Unescaped<'t> {
    /// A run of backslashes counts as one, since a document inside a string is escaped twice.
    pub fn new(source: &'t str, join_lines: bool) -> Self {
        let (mut text, mut marks, mut copied) = (String::new(), Vec::new(), 0);
        let mut searched = 0;
        while let Some(start) = memchr::memchr(b'\\', &source.as_bytes()[searched..]).map(|at| searched + at) {
            let rest = source[start..].trim_start_matches('\\');
            searched = source.len() - rest.len();
            let joined = line_break(rest).filter(|_| join_lines).map(|length| (None, length));
            let Some((meant, length)) = joined.or(escape(rest).map(|(c, length)| (Some(c), length))) else { continue };
            text.reserve(source.len() - copied);
            text.push_str(&source[copied..start]);
            text.extend(meant);
            (copied, searched) = (searched + length, searched + length);
            marks.push((text.len() as u32, copied as u32));
        }
        Self { text: if marks.is_empty() { source.into() } else { (text + &source[copied..]).into() }, marks }
    }

    /// The offset in the source that an offset here comes from.
    pub fn source(&self, offset: usize) -> usize {
        let passed = self.marks.partition_point(|(here, _)| *here as usize <= offset);
        self.marks[..passed].last().map_or(offset, |(here, there)| *there as usize + offset - *here as usize)
    }
}

//! Finds a template's actions. Plain YAML has braces too, so only what is well formed counts as one.

use std::ops::Range;

use memchr::memmem;

use super::Comments;

/// How far away a single quote's partner may be; without one it is an apostrophe.
const MAX_SINGLE_QUOTED: usize = 256;

/// The end of an action whose body starts at `at`. Strings are skipped. It must end within its document.
fn action_end(bytes: &[u8], mut at: usize, closer: &[u8]) -> Option<usize> {
    loop {
        let rest = bytes.get(at..).filter(|rest| !rest.is_empty())?;
        at += match rest[0] {
            b'}' | b'%' if rest.starts_with(closer) => return Some(at + 2),
            b'{' if matches!(rest.get(1), Some(b'{' | b'%')) => return None,
            b'\n' if rest[1..].starts_with(b"---") => return None,
            b'\\' => return None,
            b'`' => 2 + memchr::memchr(b'`', &rest[1..])?,
            b'"' => {
                let mut end = 1;
                while *rest.get(end).filter(|b| **b != b'\n')? != b'"' {
                    end += 1 + usize::from(rest[end] == b'\\');
                }
                end + 1
            }
            b'\'' => rest[1..]
                .iter()
                .take(MAX_SINGLE_QUOTED)
                .take_while(|b| **b != b'\n')
                .position(|b| *b == b'\'')
                .map_or(1, |end| end + 2),
            _ => 1,
        };
    }
}

/// Whether a quote is open on the line before `at`.
fn is_in_quotes(bytes: &[u8], at: usize) -> bool {
    let line = bytes[..at].iter().rev().take(MAX_SINGLE_QUOTED).take_while(|b| **b != b'\n');
    b"\"'".iter().any(|quote| line.clone().filter(|b| *b == quote).count() % 2 == 1)
}

/// The next occurrence of a text. It is cached, so that many openers without a closer cost one search.
struct Next(&'static str, Option<usize>);

impl Next {
    fn from(&mut self, bytes: &[u8], start: usize) -> usize {
        let find = || memmem::find(&bytes[start..], self.0.as_bytes()).map_or(bytes.len(), |at| start + at);
        *self.1.insert(self.1.filter(|at| *at >= start).unwrap_or_else(find))
    }
}

/// The span of each action, and whether it is a comment.
pub(super) fn actions(source: &str) -> impl Iterator<Item = (Range<usize>, bool)> {
    let (bytes, mut done, mut comments) = (source.as_bytes(), 0, Comments::new(source, false));
    let [mut go_end, mut jinja_end, mut marker] = ["*/", "#}", "\n---"].map(|text| Next(text, None));
    memchr::memchr_iter(b'{', bytes).filter_map(move |start| {
        let body = source.get(start + 2..).filter(|_| start >= done)?;
        let is_padding = |b: &u8| b.is_ascii_whitespace() || matches!(b, b'-' | b'#');
        let (end, is_comment) = match bytes[start + 1] {
            b'{' if body.strip_prefix("- ").or(body.strip_prefix(' ')).unwrap_or(body).starts_with("/*") => {
                let close = go_end.from(bytes, start + 4) + 2;
                (
                    close
                        + ["}}", " }}", " -}}", "-}}"]
                            .iter()
                            .find(|it| bytes.get(close..).is_some_and(|rest| rest.starts_with(it.as_bytes())))?
                            .len(),
                    true,
                )
            }
            b'{' => (action_end(bytes, start + 2, b"}}")?, false),
            b'%' => (action_end(bytes, start + 2, b"%}")?, false),
            b'#' if body.as_bytes().first().is_some_and(is_padding) && !is_in_quotes(bytes, start) => {
                let close = jinja_end.from(bytes, start + 2);
                (Some(close + 2).filter(|_| close < marker.from(bytes, start) && is_padding(&bytes[close - 1]))?, true)
            }
            _ => return None,
        };
        // An action that starts in a YAML comment must end on that line.
        if !is_comment && bytes[start..end].contains(&b'\n') && comments.covers(start) {
            return None;
        }
        done = end;
        Some((start..end, is_comment))
    })
}

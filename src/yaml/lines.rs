//! Byte offsets as lines and columns.

use std::ops::Range;

/// A place in a file. Both numbers start at 1, and columns count characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

/// Finds positions in a text. Each call resumes from the last, so ascending offsets take one pass in total.
#[derive(Clone)]
pub struct Lines<'t> {
    text: &'t str,
    offset: usize,
    position: Position,
    line: Range<usize>,
}

impl<'t> Lines<'t> {
    pub fn new(text: &'t str) -> Self {
        let end = memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len());
        Self { text, offset: 0, position: Position { line: 1, column: 1 }, line: 0..end }
    }

    /// The position of a byte offset. LF, CRLF and a lone CR each end a line.
    pub fn position(&mut self, offset: usize) -> Position {
        if offset < self.offset {
            *self = Self::new(self.text);
        }
        let bytes = self.text.as_bytes();
        let offset = offset.min(bytes.len());
        while offset > self.line.end {
            let start = self.line.end + 1 + usize::from(bytes[self.line.end..].starts_with(b"\r\n"));
            if start > offset {
                break;
            }
            self.line = start..memchr::memchr2(b'\n', b'\r', &bytes[start..]).map_or(bytes.len(), |at| start + at);
            self.offset = start;
            self.position = Position { line: self.position.line + 1, column: 1 };
        }
        self.position.column += bytes[self.offset..offset].iter().filter(|b| **b & 0xc0 != 0x80).count();
        self.offset = offset;
        self.position
    }

    /// The line of the last position, without its line break.
    pub fn line(&self) -> Range<usize> {
        self.line.clone()
    }
}

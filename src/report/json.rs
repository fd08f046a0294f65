//! JSON that is safe to show on a terminal.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::Formatter;

use super::terminal::is_active;

/// Compact JSON that also escapes the characters which JSON allows but a terminal acts on, such as the C1 controls.
struct Escaping;

impl Formatter for Escaping {
    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, fragment: &str) -> io::Result<()> {
        if fragment.bytes().fold(0, u8::max) < 0x7f {
            return out.write_all(fragment.as_bytes());
        }
        fragment
            .chars()
            .try_for_each(|c| if is_active(c) { write!(out, "\\u{:04x}", u32::from(c)) } else { write!(out, "{c}") })
    }
}

/// Writes a value as one line of JSON.
pub fn write_json(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    // A buffer of a known type spares a dynamic call for each token.
    let mut out = io::BufWriter::with_capacity(1 << 16, out);
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut out, Escaping))?;
    writeln!(out).and_then(|()| out.flush())
}

/// Writes a value as JSON with a line for each field, which suits a file under version control.
pub fn write_indented_json(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    let text = serde_json::to_string_pretty(value)?;
    text.lines().try_for_each(|line| Escaping.write_string_fragment(out, line).and_then(|()| writeln!(out)))
}

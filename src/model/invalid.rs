//! The error for text that does not parse.

/// Text that a checked constructor refused. The message quotes the text and says how to fix it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(pub String);

impl Invalid {
    /// "`text` is not `what`; `advice`".
    pub fn not_a(what: &str, text: &str, advice: &str) -> Self {
        Self(format!("`{}` is not {what}; {advice}", excerpt(text)))
    }
}

/// The start of a user's text, safe to put in a one-line message.
pub fn excerpt(text: &str) -> String {
    let mut characters = text.chars();
    let mut short = String::new();
    for c in characters.by_ref().take(80) {
        match c.is_control() {
            true => short.extend(c.escape_default()),
            false => short.push(c),
        }
    }
    if characters.next().is_some() {
        short.push('…');
    }
    short
}

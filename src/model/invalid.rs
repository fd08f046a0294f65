//! Errors for text that is not what it should be, with the mend.

/// Text that a checked constructor refused. The message names the text and the mend.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(pub String);

impl Invalid {
    /// "`text` is not `what`; `mend`".
    pub fn not_a(what: &str, text: &str, mend: &str) -> Self {
        Self(format!("`{}` is not {what}; {mend}", excerpt(text)))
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

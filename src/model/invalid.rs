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

/// The valid name that `typed` most likely meant.
pub fn nearest<'a>(typed: &str, valid: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = excerpt(typed).to_lowercase();
    valid
        .into_iter()
        .map(|name| (strsim::jaro_winkler(&typed, &name.to_lowercase()), name))
        .filter(|(likeness, _)| *likeness > 0.8)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}

/// The message for an unknown field, parameter or project: the nearest valid name, or else the valid ones.
pub fn unknown_name(what: &str, typed: &str, valid: &[&str]) -> String {
    let mend = match nearest(typed, valid.iter().copied()) {
        Some(name) => format!("did you mean `{name}`?"),
        None if valid.is_empty() => "leave it out".to_owned(),
        None => format!("use one of {}", valid[..valid.len().min(30)].join(", ")),
    };
    format!("unknown {what} `{}`; {mend}", excerpt(typed))
}

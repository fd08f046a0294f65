//! A key as it is given to a lookup or a check.

use std::ops::Deref;
use std::str::FromStr;

use super::{Invalid, Key};

const TAINT_EFFECTS: [&str; 3] = [":NoSchedule", ":PreferNoSchedule", ":NoExecute"];

/// A key, or a taint as kubectl prints it: `key:NoSchedule` or `key=value:NoSchedule`.
#[derive(Clone, PartialEq, Eq)]
pub struct QueriedKey(String);

text_form!(
    QueriedKey,
    "A key, an API version with no kind (`batch/v1beta1`), or a taint as kubectl prints it (`key=value:NoSchedule`).",
    "beta.kubernetes.io/instance-type",
    r#"^[^ "'`,;={}<>\\]+(=[A-Za-z0-9._/-]*:(NoSchedule|PreferNoSchedule|NoExecute)-?)?$"#
);

impl QueriedKey {
    /// Checks that `text` is one, without allocating.
    pub fn check(text: &str) -> Result<(), Invalid> {
        Key::check(Self::taint_key(text).unwrap_or(text))
    }

    /// The key of `text`, if that is a taint with its effect. `kubectl taint` adds a `-` to remove one.
    pub fn taint_key(text: &str) -> Option<&str> {
        let text = text.strip_suffix('-').unwrap_or(text);
        let taint = TAINT_EFFECTS.iter().find_map(|effect| text.strip_suffix(effect))?;
        let (key, value) = taint.split_once('=').unwrap_or((taint, ""));
        (value.len() <= super::MAX_KEY_BYTES && super::is_word(value)).then_some(key)
    }

    fn with_text<T>(&self, then: impl FnOnce(&str) -> T) -> T {
        then(&self.0)
    }
}

impl FromStr for QueriedKey {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        Self::check(text.trim()).map(|()| Self(text.trim().to_owned()))
    }
}

impl From<&Key> for QueriedKey {
    fn from(key: &Key) -> Self {
        Self(key.to_string())
    }
}

impl Deref for QueriedKey {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

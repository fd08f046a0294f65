//! A file's text, and errors with their line and column in it.

use std::fmt;

use serde::Serialize;
use utoipa::ToSchema;

use crate::yaml::{self, Fault, Lines};

/// A named text.
#[derive(Clone, Debug)]
pub struct Source {
    pub name: String,
    pub text: String,
}

/// An error at one position in a file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
pub struct FileFault {
    /// The file's name; `body` for a request.
    pub file: String,
    /// The line, counted from 1.
    pub line: usize,
    /// The column in characters, counted from 1.
    pub column: usize,
    /// What is wrong, and how to fix it.
    pub message: String,
}

impl fmt::Display for FileFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}: {}", self.file, self.line, self.column, self.message)
    }
}

/// Every error in some files. It prints one per line.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", .0.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"))]
pub struct FileFaults(pub Vec<FileFault>);

impl Source {
    /// Decodes a file's bytes.
    pub fn new(name: impl Into<String>, bytes: &[u8]) -> Self {
        Self { name: name.into(), text: yaml::text_of(bytes).into_owned() }
    }

    /// Gives each fault in this text its line and column.
    pub fn locate(&self, mut faults: Vec<Fault>) -> Vec<FileFault> {
        faults.sort_by_key(Fault::offset);
        let mut lines = Lines::new(&self.text);
        let located = faults.into_iter().map(|fault| {
            let at = lines.position(fault.offset());
            FileFault { file: self.name.clone(), line: at.line, column: at.column, message: fault.message }
        });
        located.collect()
    }
}

//! Finds old keys in files, and mends them. Text goes in; findings and edits come out.
//!
//! A [`Scanner`] is made once for a view. [`Scanner::scan`] takes one file through these steps:
//!
//! 1. `search` finds every spelling of a sought name in the raw text. Most files end here, unparsed.
//! 2. `template` masks Helm and Jinja actions, and `document` parses the documents that have a hit.
//! 3. `site` gives each hit its `place`, by its `route` from the root. Without a tree, a hit is text.
//! 4. `relation` sees whether the other name stands beside it, which sets the level.
//! 5. `fix` chooses the safe step and writes it as byte edits.
//!
//! [`Scanner::fix`] also applies the edits, and checks the result by parsing it again. [`Report`] gathers files.

mod api_kind;
mod baseline;
mod comment;
mod document;
mod field;
mod finding;
mod fix;
mod ignore;
pub mod krm;
mod outcome;
mod place;
mod relation;
mod route;
mod scanner;
mod search;
mod secret;
mod site;
mod template;
mod terms;

pub use baseline::Baseline;
pub use document::has_document;
pub use finding::{Edit, Finding, Fix, FixAction, Relation, Snippet};
pub use fix::{FixOptions, Pins, Stamp, UNVERIFIED};
pub use outcome::{FileCounts, FileScan, Ignored, Reading, Report, ScanSummary};
pub use place::Place;
pub use scanner::{File, Fixed, ScanError, Scanner};
pub use secret::secret_spans;

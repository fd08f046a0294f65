//! Results as text, one renderer a format. Each escapes what comes from users for its own format.

pub mod address;
mod answers;
mod calendar;
mod diff;
mod patch;
mod renames_csv;
mod scan;
mod terminal;

pub use answers::{write_lookup, write_upgrade};
pub use calendar::calendar;
pub use diff::{Action, Diff, FieldChange, RecordKind, write_diffs};
pub use patch::patch;
pub use renames_csv::renames_csv;
pub use scan::{ScanFormat, write_fixes, write_scan};
pub use terminal::{count, printable};

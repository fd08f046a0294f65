//! What the data means. Every function here is pure: the date is an argument.

mod catalog;
mod chain;
mod check;
mod deadlines;
mod grace;
mod life;
mod listing;
mod lookup;
mod migrate;
pub mod plan;
pub mod policy;
mod renames;
mod search;
mod sentence;
mod sieve;
mod standing;
mod upgrade;
mod view;

pub use catalog::{Catalog, Name};
pub use chain::{MAX_CHAIN, Replacement};
pub use check::{FailOn, Level, Summary, Tally, Verdict, case_notice, verdict};
pub use deadlines::{Agenda, Deadline, DeadlineKind, Excerpt};
pub use grace::GraceEnd;
pub use listing::EntryFilter;
pub use lookup::{Lookup, Question, lookup, matches};
pub use migrate::{Conflict, Migration, OldName, Resolution, Values, migrate, resolve};
pub use renames::{Rename, renames};
pub use standing::{Match, Status};
pub use upgrade::{ComponentChange, Crossing, ReleaseInfo, Upgrade, release};
pub use view::{ProjectView, View};

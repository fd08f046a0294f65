//! Helm and Jinja templates, read without rendering them.
//!
//! - `lexer` and `outline` find a template's actions, and the branches that they open.
//! - [`Template`] masks each action with filler of the same length, so that the rest parses as YAML with its offsets intact.
//! - [`Conditions`] works out which parts Helm can render on a given cluster, whatever the chart's values.

mod chart;
mod comment;
mod conditions;
mod constraint;
mod evaluate;
mod functions;
mod lexer;
mod mask;
mod outline;
mod value;

pub use chart::{Chart, ChartFile};
pub use comment::Comments;
pub use conditions::{Cluster, Conditions};
pub use mask::Template;
pub use outline::{Action, ActionKind};
pub use value::Reach;

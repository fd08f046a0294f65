//! Reads and writes project files, and holds their schema and the bundled data.

mod bundle;
mod key_list;
mod project_file;
mod schema;
mod source;

pub use bundle::Bundle;
pub use key_list::key_lines;
pub use project_file::{ProjectFiles, to_yaml};
pub use schema::project_schema;
pub use source::{FileFault, FileFaults, Source};

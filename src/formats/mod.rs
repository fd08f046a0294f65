//! Project files in and out: the reader, the writer, their schema, the bundled data and the importers.

mod bundle;
pub mod import;
mod key_list;
mod project_file;
mod schema;

pub use bundle::Bundle;
pub use key_list::key_lines;
pub use project_file::{FileFault, FileFaults, ProjectFiles, Source, to_yaml};
pub use schema::project_schema;

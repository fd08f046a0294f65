//! What the tests share: a folder to run commands in, and a server to call.

mod folder;
mod json;
mod maintainer;
mod page;
pub mod repo;
mod server;
mod socket;

pub use folder::{Folder, Run, input, repository};
pub use json::{assert_has, column};
pub use maintainer::Maintainer;
pub use page::run_page;
pub use server::{Answer, Server};

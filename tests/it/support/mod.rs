//! What the tests share: a folder to run commands in, and a server to call.

mod folder;
mod server;

pub use folder::{Folder, Run, input};
pub use server::{Answer, Server};

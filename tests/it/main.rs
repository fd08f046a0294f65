//! Every test runs the real binary, on a real database.
//!
//! With `KEYGRACE_TEST_POSTGRES` set to a server's URL, each test gets a database there in place of a SQLite file.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod support;

mod lookups;
#[cfg(unix)]
mod operations;

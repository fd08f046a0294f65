//! Finding old keys in files.

mod adoption;
mod cases;
mod corpus;
mod files;
mod formats;
mod http;
mod limits;
pub mod locator;
mod places;
mod templates;

//! The service: the API, the web pages, and the server around them. The only axum and HTML.

mod api;
mod app;
mod auth;
mod body;
mod cache;
mod extract;
mod gate;
mod memory;
mod metrics;
mod openapi;
mod operations;
mod problem;
mod query;
mod server;

use std::sync::Arc;

use axum::Router;
use axum::http::{Method, StatusCode, Uri};

pub use app::{App, Options};
pub use openapi::specification;
pub use server::serve;

use crate::model::excerpt;
use problem::Problem;

/// Every route, behind the gate that all requests pass.
pub fn router(app: Arc<App>) -> Router {
    Router::from(openapi::routes())
        .merge(openapi::docs())
        .fallback(async |uri: Uri| {
            Problem::not_found(format!("nothing is at {}; /docs lists the paths", excerpt(uri.path())))
        })
        .method_not_allowed_fallback(async |method: Method| {
            let detail = format!("this path does not take {method}; the Allow header lists what it takes");
            Problem::new(StatusCode::METHOD_NOT_ALLOWED, "method_not_allowed", detail)
        })
        .layer(axum::middleware::from_fn_with_state(app.clone(), gate::gate))
        .with_state(app)
}

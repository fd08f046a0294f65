//! Which other sites' scripts may read the API. None may write, and none may use a reader's cookie.

use std::str::FromStr;
use std::time::Duration;

use axum::http::{HeaderValue, Method, Request, header};
use tower_http::cors::{AllowOrigin, CorsLayer};

use super::Options;
use super::api::READ_ONLY_POSTS;
use super::gate::REQUEST_ID;
use crate::model::Invalid;

/// A site, as a browser names it in `Origin`.
#[derive(Clone, Debug)]
pub struct Origin(HeaderValue);

impl FromStr for Origin {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let read = || {
            let url = reqwest::Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"))?;
            let origin = url.origin().ascii_serialization();
            let is_exact = url.as_str() == format!("{origin}/") && !origin.contains('*');
            HeaderValue::try_from(origin).ok().filter(|_| is_exact)
        };
        let advice = "write it like https://portal.example, with no path or wildcard";
        read().map(Self).ok_or_else(|| Invalid::not_a("an origin", text, advice))
    }
}

/// The layer for this server; none if it allows no other origin.
pub(super) fn layer(options: &Options) -> Option<CorsLayer> {
    let origins = match &options.allowed_origins[..] {
        [] if options.private => return None,
        [] => AllowOrigin::any(),
        some => AllowOrigin::list(some.iter().map(|origin| origin.0.clone())),
    };
    let layer = CorsLayer::new()
        .allow_origin(origins)
        .allow_methods([Method::GET, Method::POST])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE, header::IF_NONE_MATCH, REQUEST_ID.clone()])
        .expose_headers([header::ETAG, header::RETRY_AFTER, REQUEST_ID.clone()])
        .max_age(Duration::from_secs(3600));
    Some(layer)
}

/// Whether a request goes through the layer: a read of the API, or a browser's preflight for one.
pub(super) fn applies<B>(request: &Request<B>) -> bool {
    let (path, headers) = (request.uri().path(), request.headers());
    let method = match *request.method() {
        Method::OPTIONS => headers.get(header::ACCESS_CONTROL_REQUEST_METHOD).map_or(&[][..], HeaderValue::as_bytes),
        _ => request.method().as_str().as_bytes(),
    };
    match method {
        b"POST" => headers.contains_key(header::ORIGIN) && READ_ONLY_POSTS.contains(&path),
        b"GET" | b"HEAD" if path == "/v1/lookup" => headers.contains_key(header::ORIGIN),
        // A CDN may store the answer to a request with no `Origin`, and give it to a browser later.
        b"GET" | b"HEAD" => path.starts_with("/v1/") || path == "/openapi.json",
        _ => false,
    }
}

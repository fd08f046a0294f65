//! The stylesheet and the icon, and the security headers that stop a page from loading anything else.

use std::sync::LazyLock;

use axum::http::{HeaderValue, header};
use axum::response::{IntoResponse, Response};

use crate::model::digest;

pub(super) const STYLESHEET_PATH: &str = "/assets/keygrace.css";
pub(super) const ICON_PATH: &str = "/assets/icon.svg";

const STYLESHEET: &str = include_str!("../../../templates/keygrace.css");
const ICON: &str = include_str!("../../../templates/icon.svg");

/// Changes with the assets, so that browsers can cache them forever.
pub(super) static ASSET_HASH: LazyLock<String> = LazyLock::new(|| digest(&[STYLESHEET, ICON])[..8].to_owned());

pub(super) const PAGE_POLICY: &str =
    "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

/// Swagger UI sets styles on its elements and has its icons as data URLs.
const DOCS_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; \
    img-src 'self' data:; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

fn asset(media: &'static str, text: &'static str) -> Response {
    let headers = [(header::CONTENT_TYPE, media), (header::CACHE_CONTROL, "max-age=31536000, immutable")];
    with_security_headers((headers, text).into_response(), PAGE_POLICY)
}

pub(super) async fn stylesheet() -> Response {
    asset("text/css; charset=utf-8", STYLESHEET)
}

pub(super) async fn icon() -> Response {
    asset("image/svg+xml", ICON)
}

pub(super) fn with_security_headers(mut response: Response, policy: &'static str) -> Response {
    let headers = [
        (header::CONTENT_SECURITY_POLICY, policy),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // With `no-referrer`, browsers would send `Origin: null` with our own forms.
        (header::REFERRER_POLICY, "same-origin"),
    ];
    response.headers_mut().extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

pub(in crate::http) async fn with_docs_security_headers(response: Response) -> Response {
    with_security_headers(response, DOCS_POLICY)
}

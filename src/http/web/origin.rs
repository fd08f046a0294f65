//! Where a request comes from, and how the browser reached this server.

use axum::extract::Request;
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::Next;
use axum::response::Response;

use crate::http::problem::Problem;

fn text<'h>(headers: &'h HeaderMap, name: &str) -> Option<&'h str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

/// Whether the browser used https to reach a reverse proxy, according to the proxy's or the browser's headers.
pub(super) fn is_https(headers: &HeaderMap) -> bool {
    let first_value =
        |name| text(headers, name).and_then(|it| it.split(',').next()).unwrap_or_default().to_ascii_lowercase();
    first_value("x-forwarded-proto").trim() == "https"
        || first_value("forwarded").replace('"', "").split(';').any(|pair| pair.trim() == "proto=https")
        || first_value("origin").starts_with("https://")
}

/// The server's address as the browser sees it. Pages show it in shell commands, so odd characters are refused.
pub(in crate::http) fn address(headers: &HeaderMap) -> String {
    let is_plain = |host: &&str| host.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_.:[]".contains(&b));
    let host = text(headers, "x-forwarded-host").or(text(headers, "host")).filter(is_plain).unwrap_or("localhost");
    format!("{}://{host}", if is_https(headers) { "https" } else { "http" })
}

/// `SameSite` allows other ports and subdomains, so the whole origin is compared. A page cannot forge these
/// headers. Browsers send `Sec-Fetch-Site` only to https and localhost, and `Origin` with every POST.
fn is_same_origin(headers: &HeaderMap) -> bool {
    match text(headers, "sec-fetch-site") {
        Some(site) => site == "same-origin",
        None => text(headers, "origin") == Some(&address(headers)),
    }
}

pub(super) async fn refuse_other_sites(request: Request, next: Next) -> Result<Response, Problem> {
    if !request.method().is_safe() && !is_same_origin(request.headers()) {
        let detail = "this form did not come from one of this server's pages, so nothing was changed; \
            open the form here and send it again";
        return Err(Problem::new(StatusCode::FORBIDDEN, "cross_site", detail));
    }
    Ok(next.run(request).await)
}

/// `next` if it is a path on this server, and otherwise `/`.
/// Browsers read `//host` and `/\host` as another host, even with a tab between the two characters.
pub(super) fn local_path(next: &str) -> &str {
    let is_plain = next.bytes().all(|b| b.is_ascii_graphic() && b != b'\\');
    if is_plain && next.starts_with('/') && !next.starts_with("//") { next } else { "/" }
}

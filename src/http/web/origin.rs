//! Where a request comes from, and how the browser reached this server.

use axum::extract::Request;
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::Next;
use axum::response::Response;

use crate::http::problem::Problem;

fn text<'h>(headers: &'h HeaderMap, name: &str) -> Option<&'h str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

/// Whether the browser spoke https to a proxy in front, as the proxy or the browser itself says.
pub(super) fn is_https(headers: &HeaderMap) -> bool {
    let says = |name| text(headers, name).and_then(|it| it.split(',').next()).unwrap_or_default().to_ascii_lowercase();
    says("x-forwarded-proto").trim() == "https"
        || says("forwarded").replace('"', "").split(';').any(|pair| pair.trim() == "proto=https")
        || says("origin").starts_with("https://")
}

/// The server's address as the reader knows it, with nothing in it that a shell would act on.
pub(super) fn address(headers: &HeaderMap) -> String {
    let is_plain = |host: &&str| host.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_.:[]".contains(&b));
    let host = text(headers, "x-forwarded-host").or(text(headers, "host")).filter(is_plain).unwrap_or("localhost");
    format!("{}://{host}", if is_https(headers) { "https" } else { "http" })
}

/// `SameSite` lets sibling ports and subdomains through, so the whole origin is compared. No page can set these
/// headers. Browsers send `Sec-Fetch-Site` only to https and localhost, and `Origin` with every POST.
fn is_own(headers: &HeaderMap) -> bool {
    match text(headers, "sec-fetch-site") {
        Some(site) => site == "same-origin",
        None => text(headers, "origin") == Some(&address(headers)),
    }
}

pub(super) async fn refuse_other_sites(request: Request, next: Next) -> Result<Response, Problem> {
    if !request.method().is_safe() && !is_own(request.headers()) {
        let detail = "this form did not come from one of this server's pages, so nothing was changed; \
            open the form here and send it again";
        return Err(Problem::new(StatusCode::FORBIDDEN, "cross_site", detail));
    }
    Ok(next.run(request).await)
}

//! Signing in and out. The token goes from the form into a cookie, and nowhere else.

use std::sync::Arc;

use askama::Template;
use axum::Extension;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{AppendHeaders, IntoResponse, Redirect, Response};

use super::form::Values;
use super::frame::{Page, Visit};
use super::{origin, parts};
use crate::http::body::Body;
use crate::http::problem::Problem;
use crate::http::{App, auth};
use crate::store::Secret;

#[derive(Template)]
#[template(path = "sign_in.html")]
struct SignIn<'a> {
    visit: &'a Visit,
    next: &'a str,
    error: Option<&'a str>,
}

/// `next` if it is a path on this server. Browsers read `//host` and `/\host` as another host, and drop tabs first.
fn own_path(next: &str) -> &str {
    let is_plain = next.bytes().all(|b| b.is_ascii_graphic() && b != b'\\');
    if is_plain && next.starts_with('/') && !next.starts_with("//") { next } else { "/" }
}

pub(super) fn page(visit: &Visit, next: &str, error: Option<&str>) -> Result<Page, Problem> {
    Page::new("Sign in", &SignIn { visit, next: own_path(next), error })
}

fn cookie(https: bool, value: &str) -> (header::HeaderName, String) {
    let (secure, end) = (if https { "; Secure" } else { "" }, if value.is_empty() { "; Max-Age=0" } else { "" });
    (
        header::SET_COOKIE,
        format!("{}={value}; Path=/; HttpOnly; SameSite=Strict{secure}{end}", auth::cookie_name(https)),
    )
}

pub(super) async fn show_sign_in(Extension(visit): Extension<Visit>) -> Result<Page, Problem> {
    page(&visit, Values::read(visit.uri.query().unwrap_or_default())?.text("next"), None)
}

pub(super) async fn sign_in(
    State(app): State<Arc<App>>,
    Extension(visit): Extension<Visit>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Problem> {
    let values = Values::posted(&app, body).await?;
    let (secret, next) = (Secret::new(values.text("token")), own_path(values.text("next")));
    match app.identify(Some(secret.clone())).await {
        Ok(_) => Ok(([cookie(origin::is_https(&headers), secret.expose())], Redirect::to(next)).into_response()),
        Err(problem) if problem.status() == StatusCode::UNAUTHORIZED => {
            let page = page(&visit, next, Some(&problem.detail))?.with(problem.status());
            Ok(([(header::WWW_AUTHENTICATE, "Bearer")], page).into_response())
        }
        Err(problem) => Err(problem),
    }
}

pub(super) async fn sign_out() -> impl IntoResponse {
    (AppendHeaders([cookie(false, ""), cookie(true, "")]), Redirect::to("/"))
}

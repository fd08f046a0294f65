//! Signing in and out. The token goes from the form into a cookie, and nowhere else.

use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};

use super::form::Values;
use super::frame::{Page, Visit};
use super::origin::{self, local_path};
use crate::http::body::Body;
use crate::http::problem::Problem;
use crate::http::{App, auth};
use crate::store::Secret;

fn cookie(https: bool, token: &str) -> Cookie<'static> {
    let cookie = Cookie::build((auth::cookie_name(https), token.to_owned()));
    cookie.path("/").http_only(true).same_site(SameSite::Strict).secure(https).build()
}

pub(super) async fn show_sign_in(Extension(visit): Extension<Visit>) -> Result<Page, Problem> {
    visit.sign_in_page(Values::read(visit.uri.query().unwrap_or_default())?.text("next"), None)
}

pub(super) async fn sign_in(
    State(app): State<Arc<App>>,
    Extension(visit): Extension<Visit>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Problem> {
    let values = Values::posted(&app, body).await?;
    let (secret, next) = (Secret::new(values.text("token")), local_path(values.text("next")));
    match app.identify(Some(secret.clone())).await {
        Ok(_) => {
            let jar = CookieJar::new().add(cookie(origin::is_https(&headers), secret.expose()));
            Ok((jar, Redirect::to(next)).into_response())
        }
        Err(problem) if problem.status() == StatusCode::UNAUTHORIZED => {
            let page = visit.sign_in_page(next, Some(&problem.detail))?.with(problem.status());
            Ok(([(header::WWW_AUTHENTICATE, "Bearer")], page).into_response())
        }
        Err(problem) => Err(problem),
    }
}

pub(super) async fn sign_out() -> impl IntoResponse {
    let expired = |https| Cookie::build(cookie(https, "")).removal();
    (CookieJar::new().add(expired(false)).add(expired(true)), Redirect::to("/"))
}

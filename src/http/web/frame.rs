//! What surrounds every page: who is visiting, the layout, and errors as pages.

use std::sync::Arc;

use askama::Template;
use axum::extract::{Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderValue, Method, StatusCode, Uri, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::assets::{EDITION, ICON_PATH, PAGE_POLICY, STYLESHEET_PATH, confine};
use super::{links, origin, parts, session};
use crate::http::problem::Problem;
use crate::http::{App, auth};
use crate::model::ProjectName;
use crate::store::Token;

const SECTIONS: [(&str, &str); 5] = [
    ("/", "Projects"),
    ("/upgrade", "Upgrade"),
    ("/check", "Check"),
    ("/deadlines", "Deadlines"),
    ("/history", "History"),
];

/// The part of a page that a handler makes. [`frame`] puts the layout around it.
#[derive(Clone)]
pub(super) struct Page {
    status: StatusCode,
    title: String,
    html: String,
}

impl Page {
    pub fn new(title: impl ToString, content: &impl Template) -> Result<Self, Problem> {
        Ok(Self {
            status: StatusCode::OK,
            title: title.to_string(),
            html: content.render().map_err(Problem::internal)?,
        })
    }

    pub fn with(self, status: StatusCode) -> Self {
        Self { status, ..self }
    }
}

impl IntoResponse for Page {
    fn into_response(self) -> Response {
        (self.status, axum::Extension(self)).into_response()
    }
}

/// Who asks for a page, and at which address.
#[derive(Clone)]
pub(super) struct Visit {
    /// The reader's token, or why there is none.
    pub token: Result<Arc<Token>, Problem>,
    /// The scheme, host and port.
    pub address: String,
    /// The path and query, less the fields that were left empty.
    pub uri: Uri,
    pub is_private: bool,
    /// Another site linked here, so the browser kept its cookie back.
    pub is_linked: bool,
    is_get: bool,
}

#[derive(Template)]
#[template(path = "layout.html")]
struct Layout<'a> {
    page: &'a Page,
    visit: &'a Visit,
    section: &'a str,
    /// The `revision` and `date` that the address pins.
    pins: Vec<String>,
}

#[derive(Template)]
#[template(path = "error.html")]
struct Failure<'a> {
    problem: &'a Problem,
}

/// A browser sends every field of a form, and the API refuses an empty one.
fn without_empty_fields(uri: &Uri) -> Uri {
    let is_given = |pair: &&str| pair.split_once('=').is_some_and(|(_, value)| !value.trim_matches('+').is_empty());
    let pairs: Vec<&str> = uri.query().unwrap_or_default().split('&').filter(is_given).collect();
    links::with_pairs(uri.path(), &pairs).parse().unwrap_or_else(|_| uri.clone())
}

impl Visit {
    async fn of(app: &App, head: &Parts) -> Self {
        Self {
            token: app.identify(auth::reader(&head.headers)).await,
            address: origin::address(&head.headers),
            uri: without_empty_fields(&head.uri),
            is_private: app.options.private,
            is_linked: head.headers.get("sec-fetch-site").is_some_and(|site| site == "cross-site"),
            is_get: head.method == Method::GET,
        }
    }

    pub fn may_write(&self, project: &ProjectName) -> bool {
        self.token.as_ref().is_ok_and(|token| token.may_write(project))
    }

    /// The sign-in page, which leads back here.
    pub fn sign_in(&self) -> String {
        match self.uri.path().starts_with("/sign-") || !self.is_get {
            true => "/sign-in".into(),
            false => format!("/sign-in?next={}", links::encoded(&self.uri.to_string())),
        }
    }

    fn page_for(&self, problem: &Problem) -> Result<Page, Problem> {
        match problem.status() {
            StatusCode::UNAUTHORIZED => session::page(self, &self.uri.to_string(), None),
            _ => Page::new(problem.title, &Failure { problem }),
        }
    }

    fn finish(&self, response: Response) -> Result<Response, Problem> {
        let (mut head, mut body) = response.into_parts();
        let failure = head.extensions.remove::<Problem>().map(|problem| self.page_for(&problem)).transpose()?;
        if let Some(page) = failure.or(head.extensions.remove()) {
            let path = self.uri.path();
            let section = SECTIONS.iter().rfind(|(start, _)| path.starts_with(start) || path.ends_with(start));
            let pairs = self.uri.query().unwrap_or_default().split('&');
            let pins = pairs.filter(|pair| pair.starts_with("revision=") || pair.starts_with("date="));
            let pins = pins.filter(|_| head.status.is_success()).map(|pair| pair.replace('=', " ")).collect();
            let section =
                section.filter(|_| head.status.is_success() && path != "/sign-in").map_or("", |(_, name)| name);
            body = Layout { page: &page, visit: self, section, pins }.render().map_err(Problem::internal)?.into();
            head.headers.remove(header::CONTENT_LENGTH);
            head.headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("text/html; charset=utf-8"));
        }
        head.headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("private, no-cache"));
        Ok(confine(Response::from_parts(head, body), PAGE_POLICY))
    }
}

pub(super) async fn frame(State(app): State<Arc<App>>, request: Request, next: Next) -> Result<Response, Problem> {
    let (mut head, body) = request.into_parts();
    let visit = Visit::of(&app, &head).await;
    head.uri = visit.uri.clone();
    head.extensions.insert(visit.clone());
    visit.finish(next.run(Request::from_parts(head, body)).await)
}

/// A problem that arises before any handler: a page for a browser, and JSON for a program.
pub(in crate::http) async fn explain(app: &App, head: &Parts, problem: Problem) -> Response {
    let accept = head.headers.get(header::ACCEPT).and_then(|value| value.to_str().ok()).unwrap_or_default();
    match accept.contains("text/html") && !head.uri.path().starts_with("/v1/") {
        true => Visit::of(app, head).await.finish(problem.into_response()).into_response(),
        false => problem.into_response(),
    }
}

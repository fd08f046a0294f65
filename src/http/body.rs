//! Reads request bodies, with limits on their size, upload time and total memory.

use std::borrow::Cow;
use std::sync::Arc;

use axum::extract::{FromRequest, Request};
use axum::http::{StatusCode, header};
use bytes::Bytes;
use http_body_util::BodyExt;
use hyper::body::Body as _;
use serde::de::DeserializeOwned;
use tokio::sync::OwnedSemaphorePermit;

use super::App;
use super::problem::Problem;
use crate::formats::{FileFaults, Source};
use crate::yaml;

pub(super) const MAX_BODY_BYTES: usize = 16 << 20;
/// Work on a body up to this size is quicker than a move to another thread.
const SMALL_BODY_BYTES: usize = 128 << 10;

/// A whole request body. Its content type is not trusted, since `curl` labels every body as a form.
#[derive(Clone)]
pub(super) struct Body {
    bytes: Bytes,
    /// It came as a form, as from `curl -d`, which strips line breaks from a file.
    pub is_form: bool,
    pub is_json: bool,
    _reservation: Option<Arc<OwnedSemaphorePermit>>,
}

impl FromRequest<Arc<App>> for Body {
    type Rejection = Problem;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self, Problem> {
        let too_large = || Problem::too_large("the body is over the limit of 16 MiB; send it in parts");
        let (head, mut body) = request.into_parts();
        let declared = body.size_hint().lower();
        if declared > MAX_BODY_BYTES as u64 {
            return Err(too_large());
        }
        if head.headers.get(header::CONTENT_ENCODING).is_some_and(|coding| coding != "identity") {
            return Err(Problem::body("the body is compressed; send it without a Content-Encoding"));
        }
        let media = head.headers.get(header::CONTENT_TYPE).and_then(|value| value.to_str().ok()).unwrap_or_default();
        if media.starts_with("multipart/") {
            return Err(Problem::body(
                "the body is a multipart form; send the file itself, as with `curl --data-binary @FILE`",
            ));
        }
        let mut bytes = Vec::with_capacity((declared as usize).min(SMALL_BODY_BYTES));
        let mut reservation: Option<OwnedSemaphorePermit> = None;
        let read = async {
            while let Some(frame) = body.frame().await {
                let frame = frame.map_err(|error| Problem::body(format!("the body was cut short: {error}")))?;
                let Ok(data) = frame.into_data() else { continue };
                if bytes.len() + data.len() > MAX_BODY_BYTES {
                    return Err(too_large());
                }
                // Memory is claimed as bytes arrive, so a client that only announces a large body holds none.
                let more = app.budget.claim(data.len())?;
                match &mut reservation {
                    Some(reservation) => reservation.merge(more),
                    None => reservation = Some(more),
                }
                bytes.extend_from_slice(&data);
            }
            Ok(())
        };
        let limit = app.options.client_timeout;
        let timed_out = |_| {
            Problem::new(
                StatusCode::REQUEST_TIMEOUT,
                "timeout",
                format!("the body did not arrive within {} s", limit.as_secs()),
            )
        };
        tokio::time::timeout(limit, read).await.map_err(timed_out)??;
        Ok(Self {
            bytes: bytes.into(),
            is_form: media.contains("x-www-form-urlencoded"),
            is_json: media.contains("json"),
            _reservation: reservation.map(Arc::new),
        })
    }
}

impl Body {
    pub fn text(&self) -> Cow<'_, str> {
        yaml::text_of(&self.bytes)
    }

    pub fn source(&self) -> Source {
        Source::new("body", &self.bytes)
    }

    /// Works on the body here if it is small, and else off the async threads. The handler keeps the body, so that
    /// what is made of it still counts against the budget while it waits to be written.
    pub async fn process<T: Send + 'static>(
        &self,
        app: &App,
        job: impl FnOnce(&Self) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        if self.bytes.len() <= SMALL_BODY_BYTES {
            return job(self);
        }
        let body = self.clone();
        app.offload(move || job(&body)).await
    }

    /// The body, in JSON or YAML, as a `T`.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        yaml::read(&self.text()).map_err(|fault| {
            let field = fault.path.clone();
            let problem = Problem::from(FileFaults(self.source().locate(vec![fault])));
            if field.is_empty() { problem } else { problem.at(&field) }
        })
    }
}

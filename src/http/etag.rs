//! Large GET responses, which are rendered once for each revision and date and have an ETag.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use sha2::{Digest, Sha256};

use super::App;
use super::cache::{Answer, AnswerKey};
use super::extract::{Read, tags};
use super::problem::Problem;

pub(super) const JSON: &str = "application/json";

/// Extracts what is needed to answer a GET from the cache, or with 304.
pub(super) struct Cached {
    app: Arc<App>,
    uri: Uri,
    if_none_match: Vec<String>,
}

impl FromRequestParts<Arc<App>> for Cached {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        let if_none_match = tags(&parts.headers, header::IF_NONE_MATCH).unwrap_or_default();
        Ok(Self { app: app.clone(), uri: parts.uri.clone(), if_none_match })
    }
}

impl Cached {
    /// Answers with the media type and body that `render` returns, or with 304 if the caller's copy is current.
    pub async fn answer<Q: Send + 'static>(
        self,
        read: Read<Q>,
        render: impl FnOnce(&Read<Q>) -> Result<(&'static str, Vec<u8>), Problem> + Send + 'static,
    ) -> Result<Response, Problem> {
        let key = AnswerKey::new(&read.snapshot, read.date, &self.uri);
        let (app, snapshot) = (self.app.clone(), key.snapshot);
        let rendering = self.app.offload(move || {
            // The cache favours entries with many hits, so those of older revisions would crowd out new ones.
            app.caches.answers.retain(|other, _| other.snapshot >= snapshot);
            let (media, mut body) = render(&read)?;
            body.shrink_to_fit();
            let tag = hex::encode(&Sha256::digest(&body)[..16]).into();
            Ok(Answer { tag, media, body: app.caches.budget.keep(body.into())? })
        });
        let answer = self.app.caches.answers.get_or_insert_async(&key, rendering).await?;
        // The tag is weak because the compressed response has the same one.
        let validators =
            [(header::ETAG, format!("W/\"{}\"", answer.tag)), (header::CACHE_CONTROL, "no-cache".to_owned())];
        Ok(match self.if_none_match.iter().any(|tag| tag == "*" || **tag == *answer.tag) {
            true => (StatusCode::NOT_MODIFIED, validators).into_response(),
            false => (validators, [(header::CONTENT_TYPE, answer.media)], answer.body).into_response(),
        })
    }
}

/// A value as the JSON body of a cached answer.
pub(super) fn json(value: &impl serde::Serialize) -> Result<(&'static str, Vec<u8>), Problem> {
    Ok((JSON, serde_json::to_vec(value).map_err(Problem::internal)?))
}

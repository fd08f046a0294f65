//! One key.

use std::sync::Arc;

use axum::extract::{FromRequestParts, Request, State};
use axum::http::{HeaderValue, header};
use axum::response::Response;
use bytes::Bytes;
use serde::Deserialize;
use utoipa::IntoParams;

use crate::http::App;
use crate::http::cache::AnswerKey;
use crate::http::etag::JSON;
use crate::http::extract::{AsOf, Read};
use crate::http::problem::Problem;
use crate::model::{Kind, ProjectName, QueriedKey, Target, Version};
use crate::rules::{Lookup, LookupQuery, lookup};
use crate::store::today;

/// With more keys than this, finding suggestions for an unknown key may take too long for an async thread.
const MAX_INLINE_KEYS: usize = 10_000;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct Parameters {
    /// The key to look up.
    #[param(example = "beta.kubernetes.io/instance-type")]
    key: QueriedKey,
    /// The version that you run. Use it instead of `target` if only one project has the key, or with `project`.
    #[param(example = "1.30")]
    version: Option<Version>,
    /// Only this project.
    project: Option<ProjectName>,
    /// Only this kind.
    kind: Option<Kind>,
    /// The version of a project that you run; repeatable.
    #[serde(default)]
    target: Vec<Target>,
}

/// Look up a key
///
/// Says whether the key is still right at the caller's version, what replaces it, and when its grace period ends.
/// A key that the registry does not know also returns 200, with the status `unknown` and any similar keys.
#[utoipa::path(get, path = "/v1/lookup", tag = "Checks", params(Parameters, AsOf),
    responses((status = 200, description = "The key's status.", body = Lookup)))]
pub(super) async fn lookup_key(State(app): State<Arc<App>>, request: Request) -> Result<Response, Problem> {
    // Pipelines ask the same questions again and again, so the cache is tried before the query is parsed.
    let key = AnswerKey::new(&app.store.snapshot(), today(), request.uri());
    let body = match app.caches.lookups.get(&key) {
        Some(body) => body,
        None => {
            let read: Read<Parameters> = Box::pin(Read::from_request_parts(&mut request.into_parts().0, &app)).await?;
            let table = read.snapshot.table();
            let is_slow = table.key_count() > MAX_INLINE_KEYS && !table.knows(&read.query.key);
            let body = if is_slow { Box::pin(app.offload_quick(|| answer(read))).await } else { answer(read) }?;
            app.caches.lookups.insert(key, body.clone());
            body
        }
    };
    let mut response = Response::new(body.into());
    response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static(JSON));
    Ok(response)
}

fn answer(read: Read<Parameters>) -> Result<Bytes, Problem> {
    read.check_kind(read.query.kind.as_ref())?;
    let (view, revision) = (read.view(&read.query.target)?, read.revision());
    let Parameters { key, version, project, kind, .. } = read.query;
    if let Some(Err(error)) = project.as_ref().map(|name| view.table().project(name)) {
        return Err(Problem::parameter("project", error));
    }
    let found = lookup(&view, revision, &LookupQuery { key, project, kind, version });
    let found = found.map_err(|error| Problem::parameter("version", error))?;
    // Growing a small buffer would cost as much as the lookup.
    let mut body = Vec::with_capacity(2048);
    serde_json::to_writer(&mut body, &found).map_err(Problem::internal)?;
    Ok(Bytes::copy_from_slice(&body))
}

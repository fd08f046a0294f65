//! One key.

use axum::http::{HeaderValue, header};
use axum::response::Response;
use serde::Deserialize;
use utoipa::IntoParams;

use crate::http::cache::JSON;
use crate::http::extract::{Pins, Read};
use crate::http::problem::Problem;
use crate::model::{Key, Kind, ProjectName, Target, Version};
use crate::rules::{Lookup, Question, lookup};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct Parameters {
    /// The key to look up.
    #[param(example = "beta.kubernetes.io/instance-type")]
    key: Key,
    /// The target, where only one project has the key or `project` names it.
    #[param(example = "1.30")]
    version: Option<Version>,
    /// Only this project.
    project: Option<ProjectName>,
    /// Only this kind.
    kind: Option<Kind>,
    /// The caller's version of a project; repeatable.
    #[serde(default)]
    target: Vec<Target>,
}

/// Look up a key
///
/// Says whether the key is still right at the caller's version, what replaces it, and how long its grace runs.
/// A key that the registry does not know is a 200 with the status `unknown` and any likely spellings.
#[utoipa::path(get, path = "/v1/lookup", tag = "Checks", params(Parameters, Pins),
    responses((status = 200, description = "The key's standing.", body = Lookup)))]
pub(super) async fn lookup_key(read: Read<Parameters>) -> Result<Response, Problem> {
    let (view, revision) = (read.view(&read.query.target)?, read.revision());
    let Parameters { key, version, project, kind, .. } = read.query;
    if let Some(Err(error)) = project.as_ref().map(|name| view.table().project(name)) {
        return Err(Problem::parameter("project", error));
    }
    let found = lookup(&view, revision, &Question { key, project, kind, version });
    let found = found.map_err(|error| Problem::parameter("version", error))?;
    // `Json` starts from a small buffer, and growing it costs as much as the lookup.
    let mut body = Vec::with_capacity(2048);
    serde_json::to_writer(&mut body, &found).map_err(Problem::internal)?;
    let mut response = Response::new(body.into());
    response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static(JSON));
    Ok(response)
}

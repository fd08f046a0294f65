//! The OpenAPI document, made from the handlers, and the page that shows it.

use std::sync::{Arc, LazyLock};

use axum::Router;
use axum::http::header;
use serde_json::{Value, json};
use utoipa::OpenApi;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use utoipa_swagger_ui::{Config, SwaggerUi};

use super::problem::{self, Problem};
use super::{App, api, operations};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "keygrace",
        description = "Is this key still right at my version, what replaces it, and how long do I have?\n\n\
            Every answer depends on the caller's version of each project, its *target*; the default is the last \
            verified one. Reads need no token unless the server is private. Unknown parameters and fields are errors, \
            and every error is an RFC 9457 problem document with a stable `code`.",
        license(name = "Apache-2.0", identifier = "Apache-2.0"),
    ),
    tags(
        (name = "Checks", description = "For CI: are these keys still right?"),
        (name = "Tables", description = "For tools: the renames as data, and the steps of a rename."),
        (name = "Projects", description = "Projects with their calendars and entries."),
        (name = "Maintenance", description = "For maintainers: writes, which the policy judges, and their history."),
        (name = "Operations", description = "Health and metrics."),
    ),
    components(schemas(Problem, crate::model::Target, crate::rules::FailOn, crate::report::ScanFormat, api::tables::RenamesFormat,
        api::tables::TableFormat, api::deadlines::DeadlinesFormat)),
)]
struct Frame;

/// Each route with its entry in the document.
pub(super) fn routes() -> OpenApiRouter<Arc<App>> {
    api::routes(OpenApiRouter::with_openapi(Frame::openapi()))
        .routes(routes!(operations::get_health))
        .routes(routes!(operations::get_readiness))
        .routes(routes!(operations::get_metrics))
}

/// The document and its page, whose scripts and styles are inside the binary.
pub(super) fn docs() -> Router<Arc<App>> {
    static SERVED: LazyLock<String> = LazyLock::new(specification);
    let page = SwaggerUi::new("/docs").config(Config::from("../openapi.json").validator_url("none"));
    let document = async || ([(header::CONTENT_TYPE, "application/json")], SERVED.as_str());
    Router::from(page).route("/openapi.json", axum::routing::get(document))
}

/// The OpenAPI 3.1 document, as `openapi/openapi.json` holds it.
pub fn specification() -> String {
    let mut spec = json!(routes().into_openapi());
    spec["components"]["securitySchemes"] =
        json!({"token": {"type": "http", "scheme": "bearer", "description": "A token from `keygrace token create`."}});
    let mut paths = spec["paths"].as_object().cloned().unwrap_or_default();
    for (path, operations) in &mut paths {
        for (method, operation) in operations.as_object_mut().into_iter().flatten() {
            add_errors(path, method, operation);
        }
    }
    // axum's `{*key}` lets a key's slash be raw, and OpenAPI has no such form.
    spec["paths"] = paths.into_iter().map(|(path, item)| (path.replace("{*", "{"), item)).collect();
    format!("{spec:#}\n")
}

/// Adds the errors that follow from what kind of operation it is.
fn add_errors(path: &str, method: &str, operation: &mut Value) {
    let (is_api, is_probe) = (path.starts_with("/v1/"), path.ends_with('z'));
    let is_write = method != "get" && !api::READ_ONLY_POSTS.contains(&path);
    let has_body = operation.get("requestBody").is_some();
    let is_conditional = is_write && !path.ends_with("revert") && !path.ends_with("reset");
    let errors = [
        (400, is_api, "A parameter or the body is not valid. `detail` names the field and the mend."),
        (
            401,
            !is_probe,
            if is_write {
                "The token is missing, wrong, expired or revoked."
            } else {
                "The server is private, and there is no valid token."
            },
        ),
        (403, is_write, "The token may not write to this project."),
        (404, is_api, "There is no such project, record or revision."),
        (408, has_body, "The body arrived too slowly."),
        (409, path.ends_with("revert"), "A later revision changed the same record."),
        (412, is_conditional, "What the write builds on has changed since it was read."),
        (413, has_body, "The body is over a limit: 16 MiB, or 100,000 keys."),
        (422, is_write, "The policy refuses the write. `violations` lists every reason."),
        (428, method == "put" && path.contains("entries"), "The entry exists, and `If-Match` is missing."),
        (503, path != "/healthz", "The server is overloaded or its database is out of reach. See `Retry-After`."),
    ];
    for (status, _, description) in errors.into_iter().filter(|(_, applies, _)| *applies) {
        let content = json!({problem::CONTENT_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}});
        operation["responses"][status.to_string()] = json!({"description": description, "content": content});
    }
    if !is_probe {
        operation["security"] = if is_write { json!([{"token": []}]) } else { json!([{}, {"token": []}]) };
    }
}

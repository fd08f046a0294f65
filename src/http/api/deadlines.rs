//! The deadlines, as JSON or as a calendar feed.

use axum::response::Response;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::http::etag::{Cached, json};
use crate::http::extract::{AsOf, Read};
use crate::http::problem::Problem;
use crate::model::{ProjectName, Target, words};
use crate::report::calendar;
use crate::rules::{Deadline, deadlines};

words! {
    /// The formats of the deadlines.
    DeadlinesFormat, "a format" {
        Json = "json",
        Ics = "ics",
    }
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct Parameters {
    /// Only this project.
    project: Option<ProjectName>,
    /// The caller's version of a project; repeatable.
    #[serde(default)]
    target: Vec<Target>,
    /// The default is JSON. `ics` is a calendar feed of the deadlines that have a date.
    format: Option<DeadlinesFormat>,
}

/// The open deadlines.
#[derive(Serialize, ToSchema)]
struct Deadlines {
    /// The revision of the registry that answered.
    revision: u64,
    /// By date, and then those without one.
    deadlines: Vec<Deadline>,
}

/// List deadlines
///
/// Grace periods that have not ended, removals that are planned, and removals that are overdue.
#[utoipa::path(get, path = "/v1/deadlines", tag = "Tables", params(Parameters, AsOf), responses(
    (status = 200, description = "The deadlines.", content((Deadlines = "application/json"), (String = "text/calendar"))),
    (status = 304, description = "The caller's copy is current.")))]
pub(super) async fn list_deadlines(cached: Cached, read: Read<Parameters>) -> Result<Response, Problem> {
    let render = |read: &Read<Parameters>| {
        let view = read.view(&read.query.target)?;
        let projects =
            view.select(read.query.project.as_ref()).map_err(|error| Problem::parameter("project", error))?;
        let deadlines = deadlines(&projects);
        let changed = read.snapshot.log().last().map(|revision| revision.time).unwrap_or_default();
        match read.query.format {
            Some(DeadlinesFormat::Ics) => {
                Ok(("text/calendar; charset=utf-8", calendar(&deadlines, changed).into_bytes()))
            }
            _ => json(&Deadlines { revision: read.revision(), deadlines }),
        }
    };
    cached.answer(read, render).await
}

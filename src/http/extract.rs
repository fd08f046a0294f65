//! Extractors for a request's query, headers and path.

use std::str::FromStr;
use std::sync::Arc;

use axum::extract::{FromRequestParts, RawPathParams};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use utoipa::IntoParams;

use super::etag::record_tag;
use super::problem::Problem;
use super::query::parameters;
use super::{App, auth};
use crate::model::{Day, Kind, Project, ProjectName, Target, Version};
use crate::rules::{ProjectView, View};
use crate::store::{Precondition, Snapshot, Token, Write, today};

/// For an operation with no parameters of its own.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct NoParameters {}

/// For a read whose only parameter is the caller's versions.
#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct TargetParameter {
    /// The version of a project that you run; repeatable.
    #[serde(default)]
    pub target: Vec<Target>,
}

/// The parameters that every read takes. With both set, its answer never changes.
#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct AsOf {
    /// Evaluate grace periods as of this date. The default is today, in UTC.
    date: Option<Day>,
    /// Use the registry as it was at this revision. The default is the newest.
    revision: Option<u64>,
}

/// The parameters that every write takes.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct WriteOptions {
    /// The reason for the write, which is kept in the history.
    reason: Option<String>,
    /// Lets this write break the policy, for the reason given. It is kept in the history, and on each entry that needs
    /// it.
    exception: Option<String>,
    /// Check the write and return its diff, but store nothing.
    dry_run: Option<bool>,
}

/// A read: its own parameters `Q`, and the snapshot and date to answer from.
pub(super) struct Read<Q> {
    pub query: Q,
    pub snapshot: Arc<Snapshot>,
    pub date: Day,
    /// The caller named the revision.
    pub is_pinned: bool,
}

/// A write by a caller with a live token, and its own parameters `Q`.
pub(super) struct Writer<Q> {
    pub query: Q,
    pub write: Write,
    /// What `If-Match` or `If-None-Match` says.
    pub expect: Precondition,
}

/// The live token of a caller who sends a usage report.
pub(super) struct Reporter(pub Arc<Token>);

/// The parameters of the path.
pub(super) struct PathParams(RawPathParams);

impl<Q: DeserializeOwned + Send> FromRequestParts<Arc<App>> for Read<Q> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        let (query, as_of): (Q, AsOf) = parameters(parts.uri.query(), &["date", "revision"])?;
        let snapshot = match as_of.revision {
            None => app.store.snapshot(),
            Some(number) => Box::pin(app.snapshot_at(number, "revision")).await?,
        };
        let date = as_of.date.unwrap_or_else(today);
        Ok(Self { query, snapshot, date, is_pinned: as_of.revision.is_some() })
    }
}

impl<Q> Read<Q> {
    pub fn revision(&self) -> u64 {
        self.snapshot.revision()
    }

    /// The registry as a caller with these targets sees it.
    pub fn view(&self, targets: &[Target]) -> Result<View, Problem> {
        View::new(self.snapshot.table().clone(), targets, self.date)
            .map_err(|error| Problem::parameter("target", error))
    }

    /// One project as the caller sees it. `version` is a shorter way to give its target, and they must agree.
    pub fn at<'r>(
        &'r self,
        project: &'r Project,
        targets: &[Target],
        version: Option<Version>,
    ) -> Result<ProjectView<'r>, Problem> {
        let view = self.view(targets)?;
        let target = view.targets().iter().find(|it| it.project == project.name).and_then(|it| it.version);
        let version = version.map(|it| project.check_version(it)).transpose();
        let at = ProjectView::verified(self.snapshot.table(), project, self.date);
        match (version.map_err(|error| Problem::parameter("version", error))?, target) {
            (Some(version), Some(target)) if version != target => {
                Err(Problem::parameter("version", format!("it is {version}, but `target` says {target}; give one")))
            }
            (version, target) => Ok(version.or(target).map_or(at, |version| at.with(version))),
        }
    }

    /// Refuses a misspelt kind.
    pub fn check_kind(&self, kind: Option<&Kind>) -> Result<(), Problem> {
        kind.map_or(Ok(()), |kind| self.snapshot.table().check_kind(kind))
            .map_err(|error| Problem::parameter("kind", error))
    }

    /// The project that a path names.
    pub fn project(&self, name: &ProjectName) -> Result<&Project, Problem> {
        self.snapshot.table().project(name).map_err(|error| Problem::not_found(error).at("project"))
    }
}

/// The projects that the parameter `project` names, or else all.
pub(super) fn selected<'v>(view: &'v View, projects: &[ProjectName]) -> Result<Vec<ProjectView<'v>>, Problem> {
    view.select(projects).map_err(|error| Problem::parameter("project", error))
}

impl<Q: DeserializeOwned + Send> FromRequestParts<Arc<App>> for Writer<Q> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        let token = app.identify(auth::bearer(&parts.headers)).await?;
        let (query, options) = parameters(parts.uri.query(), &["reason", "exception", "dry_run"])?;
        let WriteOptions { reason, exception, dry_run } = options;
        let expect = match (tags(&parts.headers, header::IF_MATCH), tags(&parts.headers, header::IF_NONE_MATCH)) {
            (Some(tags), _) if tags == ["*"] => Precondition::Present,
            (Some(tags), _) => Precondition::Tags(tags.iter().map(|tag| record_tag(tag)).collect()),
            (None, Some(tags)) if tags == ["*"] => Precondition::Absent,
            _ => Precondition::Unstated,
        };
        let write = Write { token, reason, exception, dry_run: dry_run.unwrap_or(false), previewed: None };
        Ok(Self { query, write, expect })
    }
}

impl FromRequestParts<Arc<App>> for Reporter {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        app.identify_any(auth::bearer(&parts.headers)).await.map(Self)
    }
}

impl<Q> Writer<Q> {
    /// Refuses `If-Match` on a write of many records. Ignoring it would let the caller believe that it was checked.
    pub fn refuse_precondition(&self, hint: &str) -> Result<(), Problem> {
        let refusal = || Problem::parameter("If-Match", format!("it works only on a write of a single record; {hint}"));
        (self.expect == Precondition::Unstated).then_some(()).ok_or_else(refusal)
    }
}

/// The entity tags of a header, without quotes. A weak tag counts, since proxies weaken tags when they compress.
pub(super) fn tags(headers: &HeaderMap, name: header::HeaderName) -> Option<Vec<String>> {
    let values = headers.get_all(&name).iter().flat_map(|value| value.to_str().unwrap_or_default().split(','));
    let tags = values.map(|tag| tag.trim().trim_start_matches("W/").trim_matches('"').to_owned());
    headers.contains_key(&name).then(|| tags.collect())
}

impl FromRequestParts<Arc<App>> for PathParams {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        RawPathParams::from_request_parts(parts, app).await.map(Self).map_err(|error| Problem::parameter("path", error))
    }
}

impl PathParams {
    pub fn get<T: FromStr<Err: std::fmt::Display>>(&self, name: &str) -> Result<T, Problem> {
        let text = self.0.iter().find(|(key, _)| *key == name).map_or("", |(_, text)| text);
        text.parse().map_err(|error| Problem::parameter(name, error))
    }
}

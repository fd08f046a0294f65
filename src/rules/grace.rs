//! Grace arithmetic, in minor releases and calendar months.

use serde::Serialize;
use utoipa::ToSchema;

use super::ProjectView;
use crate::model::{Day, Entry, Project, Version};

/// When a deprecated key's grace ends. Both parts must pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct GraceEnd {
    /// The first release that may remove the key; null for a project on dates.
    #[schema(required)]
    pub until_release: Option<Version>,
    /// The first day on which it may be removed; null if the calendar lacks the day of the deprecation.
    #[schema(required)]
    pub until_date: Option<Day>,
    /// Whether both have passed, at the target and the date.
    pub expired: bool,
    /// Whether any time must pass. If so, a null `until_date` means "not known".
    #[serde(skip)]
    pub timed: bool,
}

impl GraceEnd {
    /// What a deprecation starts: the later of the policy's grace and the entry's own. It is not yet `expired`.
    pub(super) fn of(project: &Project, entry: &Entry) -> Option<Self> {
        let deprecated = entry.deprecated?;
        let spans = [project.grace_for(entry.stage_at(deprecated)), entry.grace.unwrap_or_default()];
        let until_release = minors_after(project, deprecated, spans[0].releases.max(spans[1].releases));
        let start = project.date_of(deprecated);
        let until_date = start.and_then(|day| spans.iter().map(|span| day.plus(span.months, span.days)).max());
        Some(Self { until_release, until_date, expired: false, timed: spans.iter().any(|span| span.is_timed()) })
    }
}

impl ProjectView<'_> {
    /// The end of the grace that `entry`'s deprecation starts.
    pub fn grace(self, entry: &Entry) -> Option<GraceEnd> {
        let end = GraceEnd::of(self.project, entry)?;
        let release = end.until_release.or(entry.deprecated)?;
        Some(GraceEnd { expired: self.version >= release && self.has_waited(end.timed, end.until_date), ..end })
    }

    /// Whether the time of a grace has passed, if it is `timed` at all.
    pub(super) fn has_waited(self, timed: bool, until: Option<Day>) -> bool {
        !timed || until.is_some_and(|day| self.version.day().unwrap_or(self.date) >= day)
    }
}

/// The release `count` minors after `version`. The calendar tells where a major ends; past it, minors go on by one.
fn minors_after(project: &Project, version: Version, count: u8) -> Option<Version> {
    (0..count).try_fold(version.line().map(|_| version)?, |version, _| {
        let (major, minor) = version.line()?;
        let next = Version::minor(major, minor + 1);
        let listed = project.releases_in(next..).next().map(|release| release.version);
        Some(listed.filter(|it| *it == next || it.line().is_some_and(|line| line.0 > major)).unwrap_or(next))
    })
}

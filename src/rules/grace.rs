//! When a grace period ends, in minor releases and calendar months.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::ProjectView;
use crate::model::{Day, Entry, Project, Version};

/// When a deprecated key's grace period ends. Both the release and the date must be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct GraceEnd {
    /// The first release that may remove the key; null for a project on dates.
    #[schema(required)]
    pub until_release: Option<Version>,
    /// The first day on which it may be removed; null if the calendar lacks the day of the deprecation.
    #[schema(required)]
    pub until_date: Option<Day>,
    /// Whether both have passed, at the target and the date.
    pub expired: bool,
    /// Whether the period includes a length of time. If so, a null `until_date` means "not known".
    #[serde(skip)]
    pub timed: bool,
}

impl ProjectView<'_> {
    /// When the grace period of a deprecated entry ends: by the policy or by the entry's own, whichever is later.
    pub fn grace(self, entry: &Entry) -> Option<GraceEnd> {
        let deprecated = entry.deprecated?;
        let spans = [self.project.grace_for(entry.stage_at(deprecated)), entry.grace.unwrap_or_default()];
        let until_release = minors_after(self.project, deprecated, spans[0].releases.max(spans[1].releases));
        let start = self.project.date_of(deprecated);
        let until_date = start.and_then(|day| spans.iter().map(|span| day.plus(span.months, span.days)).max());
        let timed = spans.iter().any(|span| span.is_timed());
        let today = self.version.day().unwrap_or(self.date);
        let expired =
            self.version >= until_release.unwrap_or(deprecated) && (!timed || until_date.is_some_and(|it| today >= it));
        Some(GraceEnd { until_release, until_date, expired, timed })
    }
}

/// The release `count` minors after `version`. The calendar tells when the next one starts a new major.
fn minors_after(project: &Project, version: Version, count: u8) -> Option<Version> {
    (0..count).try_fold(version.line().map(|_| version)?, |version, _| {
        let (major, minor) = version.line()?;
        let next = Version::minor(major, minor + 1);
        let listed = project.releases_in(next..).next().map(|release| release.version);
        Some(listed.filter(|it| *it == next || it.line().is_some_and(|line| line.0 > major)).unwrap_or(next))
    })
}

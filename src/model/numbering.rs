//! How a project numbers its releases, which decides how they are counted.

use super::{Day, Version};

words! {
    /// What a project's version numbers mean. After the `semantic` version 1.4 comes 1.5, whether or not the calendar
    /// lists it. After a `calendar` version such as 25.04 comes the next release that is listed.
    Versioning, "a kind of versioning" {
        Semantic = "semantic",
        Calendar = "calendar",
    }
}

/// What a project's versions show about its numbering.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbering {
    pub versioning: Versioning,
    /// Whether a version may be one number, like `21`.
    pub is_single: bool,
}

impl Numbering {
    /// The numbering of a calendar's releases, each with its date.
    pub(super) fn of_releases(releases: &[(Version, Option<Day>)]) -> Self {
        let is_named_after_its_month = |(version, day): &&(Version, Option<Day>)| {
            let month = day.map(|day| (day.date().year() as u32 % 100, day.date().month() as u32));
            month.is_some() && version.line() == month
        };
        // One such release could be a coincidence.
        let is_calendar = releases.iter().any(|(version, _)| looks_like_a_date(*version))
            || releases.iter().filter(is_named_after_its_month).count() > 1;
        Self {
            versioning: if is_calendar { Versioning::Calendar } else { Versioning::Semantic },
            is_single: releases.iter().any(|(version, _)| version.is_single()),
        }
    }

    /// The numbering of a project with no calendar. A `130` among versions like `1.29` is taken for a typo.
    pub(super) fn of_mentions(versions: impl Iterator<Item = Version>) -> Self {
        let versions: Vec<_> = versions.map(|version| (version, None)).collect();
        let has_minors = versions.iter().any(|(version, _)| version.line().is_some_and(|(_, minor)| minor > 0));
        let numbering = Self::of_releases(&versions);
        Self { is_single: numbering.is_single && !has_minors, ..numbering }
    }
}

/// Whether it starts with a year, like `2026.11`, or has a padded month, like `25.04`.
fn looks_like_a_date(version: Version) -> bool {
    version.line().is_some_and(|(major, minor)| (1990..2200).contains(&major) || (minor < 10 && version.digits().0 > 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn versioning(releases: &str) -> Versioning {
        let release = |text: &str| {
            let (version, day) = text.split_once('=').unwrap_or((text, ""));
            (version.parse().unwrap(), day.parse().ok())
        };
        Numbering::of_releases(&releases.split(' ').map(release).collect::<Vec<_>>()).versioning
    }

    #[test]
    fn a_year_a_padded_month_or_two_matching_dates_show_calendar_versions() {
        for releases in ["2026.11", "2019 2022", "24.10 25.04", "24.8.0=2024-08-02 24.10.0=2024-10-07"] {
            assert_eq!(versioning(releases), Versioning::Calendar, "{releases}");
        }
        for releases in ["1.9 1.10", "0.0.1", "20 21", "24.8=2024-08-02 24.9=2024-11-07", "24.0=2023-05-16"] {
            assert_eq!(versioning(releases), Versioning::Semantic, "{releases}");
        }
    }
}

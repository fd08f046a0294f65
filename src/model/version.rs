//! Points on a project's timeline.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use super::{Day, Invalid};

/// A number of this length fits in a `u32`.
const MAX_DIGITS: usize = 9;

/// A release such as `1.30`, `0.12.0` or `21`, or a day for a project on the `dates` timeline.
///
/// `1.30` equals `1.30.0`. Each prints as it was typed, without any `v` or suffix. `semver` parses releases,
/// but its own type is not `Copy` and keeps no spelling, so only the numbers are stored.
#[derive(Clone, Copy)]
pub struct Version {
    point: Point,
    /// How many digits were typed for the minor and for the patch; 0 for one that was left out.
    widths: (u8, u8),
}

/// Days sort after all releases. A suffix is not kept, so `1.29.0-eks-1` does not sort before `1.29.0`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Point {
    Release(u32, u32, u32),
    Day(Day),
}

text_form!(
    Version,
    "A release (`1.30`, `21`, `v1.29.0-eks-c417bb3`; suffixes do not affect order), or a date if the timeline is `dates`.",
    "1.30",
    r"^([vV]?[0-9]{1,9}(\.[0-9]{1,9}(\.([0-9]{1,9}|x))?([-+][0-9A-Za-z.+-]*)?|\+[0-9A-Za-z.-]*)?|[0-9]{4}-[0-9]{2}-[0-9]{2})$"
);

impl Version {
    /// The release before all others.
    pub const FIRST: Self = Self::minor(0, 0);

    /// The first release of a minor line.
    pub const fn minor(major: u32, minor: u32) -> Self {
        Self { point: Point::Release(major, minor, 0), widths: (1, 0) }
    }

    /// A release that is written as one number.
    pub const fn single(major: u32) -> Self {
        Self { point: Point::Release(major, 0, 0), widths: (0, 0) }
    }

    /// Whether it was written as one number, like `21`.
    pub fn is_single(self) -> bool {
        self.widths.0 == 0 && self.line().is_some()
    }

    /// How many digits were typed for the minor and the patch, which tells `1.8` from `1.8.0`.
    pub(super) fn digits(self) -> (u8, u8) {
        self.widths
    }

    /// The major and minor number of a release.
    pub fn line(self) -> Option<(u32, u32)> {
        match self.point {
            Point::Release(major, minor, _) => Some((major, minor)),
            Point::Day(_) => None,
        }
    }

    /// The day, on the `dates` timeline.
    pub fn day(self) -> Option<Day> {
        match self.point {
            Point::Day(day) => Some(day),
            Point::Release(..) => None,
        }
    }

    /// Whether `other` is this release or an earlier one. `1.36` includes all its patches, and `1.36.0` does not.
    pub fn covers(self, other: Self) -> bool {
        other <= self || (self.widths.1 == 0 && self.line().is_some() && self.line() == other.line())
    }

    /// Avoids `format!`, which was a large part of the time of a lookup.
    fn with_text<T>(&self, then: impl FnOnce(&str) -> T) -> T {
        let (major, minor, patch) = match self.point {
            Point::Day(day) => return day.with_text(then),
            Point::Release(major, minor, patch) => (major, minor, patch),
        };
        let (mut text, mut digits) = (String::with_capacity(32), itoa::Buffer::new());
        text.push_str(digits.format(major));
        for (number, width) in [(minor, self.widths.0), (patch, self.widths.1)].into_iter().filter(|it| it.1 > 0) {
            let number = digits.format(number);
            text.push('.');
            text.extend(std::iter::repeat_n('0', usize::from(width).saturating_sub(number.len())));
            text.push_str(number);
        }
        then(&text)
    }

    /// Accepts the spellings that `semver` refuses (`v1.30`, `1.30.x`, `22.04`, `1.27+`) by rewriting them for it.
    fn release(text: &str) -> Option<Self> {
        let text = text.strip_prefix(['v', 'V']).unwrap_or(text);
        // Nearly every version is two or three short numbers, which need none of the checks below.
        let number = |part: &str| {
            let is_short = part.len() < 4 && part.bytes().all(|b| b.is_ascii_digit());
            is_short.then(|| Some((part.parse().ok()?, part.len() as u8)))?
        };
        let mut numbers = text.splitn(3, '.').map(number);
        let (major, minor) = (numbers.next().flatten(), numbers.next().flatten());
        let patch = numbers.next().unwrap_or(Some((0, 0)));
        if let (Some((major, _)), Some((minor, minor_width)), Some((patch, patch_width))) = (major, minor, patch) {
            return Some(Self { point: Point::Release(major, minor, patch), widths: (minor_width, patch_width) });
        }
        // A query string turns the `+` of `1.28.2+k3s1` into a space.
        let (core, suffix) = text.split_once(['-', '+', ' ']).unwrap_or((text, ""));
        let (major, minor, patch) = match core.split('.').collect::<Vec<_>>()[..] {
            // With a dash, it would be a day or a range.
            [major] if core == text || text[core.len()..].starts_with('+') => (major, None, None),
            [major, minor] | [major, minor, "x"] => (major, Some(minor), None),
            [major, minor, patch] => (major, Some(minor), Some(patch)),
            _ => return None,
        };
        // `1.29-1.30` and `1.29 1.30` are a range and a list, not one release.
        if patch.is_none()
            && !suffix.is_empty()
            && (Self::release(suffix).is_some_and(|it| !it.is_single()) || text.contains(' '))
        {
            return None;
        }
        let numbers = [major, minor.unwrap_or("0"), patch.unwrap_or("0")].map(without_leading_zeros).join(".");
        let build = if suffix.is_empty() { String::new() } else { format!("+{}", suffix.replacen('+', ".", 1)) };
        let parsed = semver::Version::parse(&(numbers + &build)).ok()?;
        let widths = (minor.map_or(0, str::len) as u8, patch.map_or(0, str::len) as u8);
        let point = Point::Release(parsed.major as u32, parsed.minor as u32, parsed.patch as u32);
        core.split('.').all(|number| number.len() <= MAX_DIGITS).then_some(Self { point, widths })
    }
}

/// A version that names a release in a calendar. It may not be a pre-release, which would overwrite its release.
#[derive(Clone, Copy, serde::Serialize)]
pub struct ReleaseVersion(pub Version);

impl ReleaseVersion {
    /// Refuses a pre-release, and accepts any other text.
    pub fn check(text: &str) -> Result<(), Invalid> {
        let text = text.trim();
        match Version::release(text).filter(|_| text.matches(['-', '+', ' ']).next().is_some_and(|it| it != "+")) {
            Some(release) => Err(Invalid(format!(
                "`{text}` is a pre-release, and the calendar holds only releases; leave it out, or write {release} if you mean that"
            ))),
            None => Ok(()),
        }
    }

    /// For `deserialize_with`.
    pub(super) fn read<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Version, D::Error> {
        super::parse_text(from).map(|Self(version)| version)
    }
}

impl FromStr for ReleaseVersion {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        Self::check(text).and_then(|()| text.parse()).map(Self)
    }
}

impl<'de> serde::Deserialize<'de> for ReleaseVersion {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        super::parse_text(from)
    }
}

fn without_leading_zeros(number: &str) -> &str {
    let rest = number.trim_start_matches('0');
    if rest.is_empty() && !number.is_empty() { "0" } else { rest }
}

impl From<Day> for Version {
    fn from(day: Day) -> Self {
        Self { point: Point::Day(day), widths: (0, 0) }
    }
}

impl FromStr for Version {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let trimmed = text.trim();
        let read = if trimmed.len() > 100 { None } else { Self::release(trimmed) };
        read.or_else(|| trimmed.parse::<Day>().ok().map(Self::from)).ok_or_else(|| {
            Invalid::not_a(
                "a version",
                text,
                "write it like 1.30 or v1.30.2, or like 2026-01-31 for a project with `timeline: dates`",
            )
        })
    }
}

impl PartialEq for Version {
    fn eq(&self, other: &Self) -> bool {
        self.point == other.point
    }
}

impl Eq for Version {}

impl PartialOrd for Version {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Version {
    fn cmp(&self, other: &Self) -> Ordering {
        self.point.cmp(&other.point)
    }
}

impl Hash for Version {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.point.hash(state);
    }
}

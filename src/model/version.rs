//! Points on a project's timeline.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use super::{Day, Invalid};

/// A release such as `1.30` or `0.12.0`, or a day for a project on the `dates` timeline.
///
/// `1.30` equals `1.30.0`, and each prints as it was typed, less any `v` and suffix.
#[derive(Clone, Copy)]
pub struct Version {
    point: Point,
    /// The digits typed for the minor and the patch; none for a patch that was left out.
    widths: (u8, u8),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Point {
    Release(u32, u32, u32),
    Day(Day),
}

text_form!(
    Version,
    "A release (`1.30`, `v1.29.0-eks-c417bb3`; suffixes do not affect order), or a day for a `dates` project.",
    "1.30",
    r"^([vV]?[0-9]{1,9}\.[0-9]{1,9}(\.([0-9]{1,9}|x))?([-+][0-9A-Za-z.+-]*)?|[0-9]{4}-[0-9]{2}-[0-9]{2})$"
);

impl Version {
    /// The release before all others.
    pub const FIRST: Self = Self::minor(0, 0);

    /// The first release of a minor line.
    pub const fn minor(major: u32, minor: u32) -> Self {
        Self { point: Point::Release(major, minor, 0), widths: (1, 0) }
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

    /// Whether `other` is this release or earlier, where `1.36` takes in all its patches.
    pub fn covers(self, other: Self) -> bool {
        other <= self || (self.widths.1 == 0 && self.line().is_some() && self.line() == other.line())
    }

    /// Every answer has several versions, so this does without the formatting machinery.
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

    fn release(text: &str) -> Option<Self> {
        let text = text.strip_prefix(['v', 'V']).unwrap_or(text);
        // A query string turns the `+` of `1.28.2+k3s1` into a space.
        let (core, suffix) = text.split_once(['-', '+', ' ']).unwrap_or((text, ""));
        let parts: Vec<&str> = core.split('.').collect();
        let (major, minor, patch) = match parts[..] {
            [major, minor] | [major, minor, "x"] => (major, minor, ""),
            [major, minor, patch] if !patch.is_empty() => (major, minor, patch),
            _ => return None,
        };
        // After two numbers, `-1.30` or ` 1.30` is a range or a list, which names no one release.
        if patch.is_empty() && !suffix.is_empty() && (Self::release(suffix).is_some() || text.contains(' ')) {
            return None;
        }
        if !suffix.is_empty() {
            semver::BuildMetadata::new(&suffix.replacen('+', ".", 1)).ok()?;
        }
        let number = |digits: &str| digits.parse::<u32>().ok().filter(|_| digits.len() <= 9);
        let patch_number = if patch.is_empty() { 0 } else { number(patch)? };
        Some(Self {
            point: Point::Release(number(major)?, number(minor)?, patch_number),
            widths: (u8::try_from(minor.len()).ok()?, u8::try_from(patch.len()).ok()?),
        })
    }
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
                "write it like 1.30 or v1.30.2, or like 2026-01-31 for a project on dates",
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

//! Calendar days.

use std::str::FromStr;

use jiff::civil::Date;

use super::Invalid;

/// A day of the calendar, written `2026-01-31`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(Date);

text_form!(Day, "A day, as year-month-day.", "2026-01-31", "^[0-9]{4}-[0-9]{2}-[0-9]{2}$");

impl Day {
    /// The day, if the calendar has it.
    pub fn new(year: i16, month: i8, day: i8) -> Option<Self> {
        Date::new(year, month, day).ok().filter(|_| year >= 1000).map(Self)
    }

    /// The day in UTC on which `time` falls.
    pub fn of(time: jiff::Timestamp) -> Self {
        Self(jiff::tz::Offset::UTC.to_datetime(time).date())
    }

    /// This day plus calendar months, then days. 31 January plus one month is the last day of February.
    pub fn plus(self, months: u16, days: u16) -> Self {
        Self(self.0.saturating_add(jiff::Span::new().months(months).days(days)))
    }

    /// The same day as jiff's type.
    pub fn date(self) -> Date {
        self.0
    }

    pub(super) fn with_text<T>(&self, then: impl FnOnce(&str) -> T) -> T {
        then(&self.0.to_string())
    }
}

impl FromStr for Day {
    type Err = Invalid;

    /// Only spellings that start with the year are read, since the others are ambiguous.
    fn from_str(text: &str) -> Result<Self, Invalid> {
        let read = || {
            let mut parts = text.trim().split(['-', '/', '.']);
            let (year, month, day) = (parts.next()?, parts.next()?, parts.next()?);
            let day = Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?);
            day.filter(|_| parts.next().is_none())
        };
        read().ok_or_else(|| Invalid::not_a("a date", text, "write year-month-day, like 2026-01-31"))
    }
}

//! Days as people and spreadsheets spell them.

use crate::model::{Day, words};

words! {
    /// Whether 01/02/2026 starts with the day or the month.
    DateOrder, "a date order" {
        DayFirst = "dmy",
        MonthFirst = "mdy",
    }
}

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
const WEEKDAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/// A text that has the form of a date.
pub(super) enum DateText {
    /// It has one meaning; none if the calendar has no such day.
    Plain(Option<Day>),
    /// What it means with the day first, and with the month first.
    Ordered(Option<Day>, Option<Day>),
}

fn day(year: &str, month: &str, day: &str) -> Option<Day> {
    let century = match year.len() {
        2 => 2000,
        4 => 0,
        _ => return None,
    };
    Day::new(year.parse::<i16>().ok()? + century, month.parse().ok()?, day.parse().ok()?)
}

fn position(word: &str, names: &[&str]) -> Option<usize> {
    names.iter().position(|name| word.len() >= 3 && name.starts_with(word))
}

/// Reads `text` if it has the form of a date, with or without a time of day. `1.2.3` has not.
pub(super) fn parse_date(text: &str) -> Option<DateText> {
    let text = text.get(..text.find(':').unwrap_or(text.len())).filter(|part| part.len() <= 40).map(|part| {
        let timed = part.len() < text.len();
        if timed { part.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches(['T', ' ']) } else { part }
    })?;
    let text = text.to_ascii_lowercase();
    let parts =
        text.split(['-', '/', '.', ',', ' ']).filter(|part| !part.is_empty() && position(part, &WEEKDAYS).is_none());
    let parts: Vec<&str> = parts.collect();
    let is_number = |part: &&str| part.bytes().all(|b| b.is_ascii_digit());
    let named = parts.iter().enumerate().find_map(|(at, part)| Some((at, position(part, &MONTHS)? + 1)));
    let count =
        |part: &str| ["st", "nd", "rd", "th"].iter().find_map(|end| part.strip_suffix(end)).unwrap_or(part).to_owned();
    match (&parts[..], named) {
        ([year, _, last], Some((1, month))) if year.len() == 4 && is_number(year) => {
            Some(DateText::Plain(day(year, &month.to_string(), &count(last))))
        }
        ([_, own, year], Some((0, month))) | ([own, _, year], Some((1, month))) => {
            Some(DateText::Plain(day(year, &month.to_string(), &count(own))))
        }
        _ if !parts.iter().all(is_number) => None,
        ([all], _) if all.len() == 8 => Some(DateText::Plain(day(&all[..4], &all[4..6], &all[6..]))),
        ([a, b, c], _) => match (text.contains('.'), a.len(), b.len(), c.len()) {
            (true, 4, 2, 2) | (false, 4, ..) => Some(DateText::Plain(day(a, b, c))),
            (true, 1 | 2, 1 | 2, 4) | (true, 2, 2, 2) | (false, 1 | 2, 1 | 2, 2 | 4) => {
                Some(DateText::Ordered(day(c, b, a), day(c, a, b)))
            }
            _ => None,
        },
        _ => None,
    }
}

//! Reads a cell as a version or a day, using the sheet's other cells to settle ambiguous ones.

use foldhash::HashMap;

use super::dates::{DateOrder, DateText, parse_date};
use crate::import::Options;
use crate::model::{Invalid, Version, excerpt};

/// What the cells of one sheet show about how it was written.
pub(super) struct Conventions {
    order: Option<DateOrder>,
    /// Zeros at the end of versions have survived.
    keeps_zeros: bool,
    /// The highest minor number of each major one.
    highest: HashMap<u32, u32>,
}

/// The two numbers of a version that a spreadsheet would take for a decimal fraction.
fn decimal(text: &str) -> Option<(&str, &str)> {
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
    text.split_once(['.', ',']).filter(|(major, minor)| is_number(major) && is_number(minor))
}

fn release(text: &str) -> Result<Version, Invalid> {
    match decimal(text) {
        Some((major, minor)) if text.contains(',') => format!("{major}.{minor}").parse(),
        _ => text.parse(),
    }
}

impl Conventions {
    pub(super) fn of<'c>(cells: impl Iterator<Item = &'c str>, options: &Options<'_>) -> Self {
        let (mut keeps_zeros, mut highest) = (options.exact_versions, HashMap::<u32, u32>::default());
        let (mut day_first, mut month_first) = (false, false);
        for cell in cells.collect::<foldhash::HashSet<_>>() {
            match parse_date(cell) {
                Some(DateText::Ordered(Some(_), None)) => day_first = true,
                Some(DateText::Ordered(None, Some(_))) => month_first = true,
                Some(_) => {}
                None => {
                    keeps_zeros |= decimal(cell).is_some_and(|(_, minor)| minor.ends_with('0'));
                    if let Some((major, minor)) = release(cell).ok().and_then(Version::line) {
                        highest.entry(major).and_modify(|most| *most = minor.max(*most)).or_insert(minor);
                    }
                }
            }
        }
        let shown =
            (day_first != month_first).then_some(if day_first { DateOrder::DayFirst } else { DateOrder::MonthFirst });
        Self { order: options.date_order.or(shown), keeps_zeros, highest }
    }

    /// What `cell` would be if a spreadsheet had dropped its zero (1.30 for `1.3`), and whether the sheet has other
    /// versions near that.
    pub(super) fn with_zero(&self, cell: &str) -> Option<(Version, bool)> {
        let (major, minor) = decimal(cell).filter(|(_, minor)| !self.keeps_zeros && minor.len() == 1)?;
        let (major, minor) = (major.parse().ok()?, minor.parse::<u32>().ok()? * 10);
        let highest = self.highest.get(&major).copied()?;
        Some((Version::minor(major, minor), minor <= highest + if highest < 10 { 2 } else { 5 }))
    }

    /// Reads a cell that should not be earlier than `after`.
    pub(super) fn read(&self, cell: &str, after: Option<Version>) -> Result<Version, Invalid> {
        let day = match (parse_date(cell), self.order) {
            (None, _) => return self.read_release(cell, after),
            (Some(DateText::Plain(day)), _)
            | (Some(DateText::Ordered(day, _)), Some(DateOrder::DayFirst))
            | (Some(DateText::Ordered(_, day)), Some(DateOrder::MonthFirst)) => day,
            (Some(DateText::Ordered(Some(one), Some(other))), None) if one != other => {
                return Err(Invalid(format!(
                    "`{}` is ambiguous: {one} or {other}; write one of those, or give --date-order dmy or mdy",
                    excerpt(cell)
                )));
            }
            (Some(DateText::Ordered(one, other)), None) => one.or(other),
        };
        day.map(Version::from).ok_or_else(|| Invalid::not_a("a date", cell, "write year-month-day, like 2026-01-31"))
    }

    fn read_release(&self, cell: &str, after: Option<Version>) -> Result<Version, Invalid> {
        // Where other versions have a dot, `2` is what is left of `2.0`. A longer number may be a day.
        let is_single = cell.len() < 5 && self.highest.values().all(|minor| *minor == 0);
        if cell.bytes().all(|b| b.is_ascii_digit()) && !is_single {
            let hint = match cell.len() {
                ..4 => format!("a spreadsheet may have cut it short, so write v{cell}.0"),
                _ => "if it is a spreadsheet's number for a day, format the column as dates".to_owned(),
            };
            return Err(Invalid::not_a("a version", cell, &hint));
        }
        let version = release(cell)?;
        // If adding the zero puts the row's versions in order, it was probably dropped, unless that is far ahead.
        let restores_order = |longer: Version| {
            let ahead = after.filter(|after| version < *after && *after <= longer).and_then(Version::line);
            ahead.zip(longer.line()).is_some_and(|((_, after), (_, longer))| longer <= after + 20)
        };
        match self.with_zero(cell) {
            Some((longer, is_near)) if is_near || restores_order(longer) => Err(Invalid(format!(
                "`{cell}` may be {longer}, cut short by a spreadsheet; write v{version} or v{longer}, or give --exact-versions"
            ))),
            _ => Ok(version),
        }
    }
}

//! Finds the header and the rows of a sheet, whatever its separator and whatever is above it.

use csv::StringRecord;

use super::columns::{Column, Headings, column_of};
use crate::import::{Diagnostics, Place};
use crate::model::excerpt;
use crate::yaml::Lines;

/// How many rows may come before the header.
const MAX_TITLE_ROWS: usize = 50;
/// How many recognised columns a sheet may have.
const MAX_COLUMNS: usize = 64;
/// A sheet of 100,000 renames has about a million cells.
const MAX_CELLS: usize = 10_000_000;
const MAX_LINES: usize = 1_000_000;
const SEPARATORS: &[u8] = b"|\t;,";
/// What people type for "nothing".
const BLANKS: [&str; 10] = ["-", "--", "–", "—", "n/a", "none", "null", "tbd", "?", "(none)"];

/// Whether a cell with this text reads as empty.
pub fn is_placeholder(cell: &str) -> bool {
    BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(cell))
}

pub(super) struct Grid {
    header: Row,
    /// Each column that was found, and its position.
    columns: Vec<(Column, usize)>,
    pub rows: Vec<Row>,
}

pub(super) struct Row {
    cells: StringRecord,
    /// Its number as a spreadsheet shows it.
    number: usize,
    pub place: Place,
    /// A quote opens in it and never closes, so it has swallowed the rows below.
    is_unclosed: bool,
}

fn rows(source: usize, text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let (mut lines, mut breaks_in_cells, mut cells) = (Lines::new(text), 0, StringRecord::new());
    std::iter::from_fn(move || {
        let start = reader.position().byte() as usize;
        // Text in memory with rows of any length cannot fail to be read.
        reader.read_record(&mut cells).ok().filter(|more| *more)?;
        let end = reader.position().byte() as usize;
        let raw = text[start..end].trim_start_matches(['\r', '\n']);
        let (offset, breaks) = (end - raw.len(), cells.as_slice().matches('\n').count());
        let number = lines.position(offset).line - breaks_in_cells;
        breaks_in_cells += breaks;
        let is_unclosed = cells.as_slice().contains(['\n', '\r']) && raw.matches('"').count() % 2 == 1;
        // A clone would be as large as the widest row so far.
        Some(Row { cells: cells.iter().collect(), number, place: Place { source, offset }, is_unclosed })
    })
}

/// Counts separators and line breaks, so that a sheet past the limits is refused before any of it is parsed.
fn is_too_large(text: &str) -> bool {
    let count = |byte: u8| memchr::memchr_iter(byte, text.as_bytes()).count();
    let lines = count(b'\n').max(count(b'\r'));
    lines > MAX_LINES || SEPARATORS.iter().any(|separator| lines + count(*separator) > MAX_CELLS)
}

impl Row {
    fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(str::trim).enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    /// A comment, the heading of a section, or a row of sums. Cells before `start` may be anything, such as `#12`.
    fn is_prose(&self, start: usize) -> bool {
        let Some((at, first)) = self.filled().next() else { return false };
        let is_alone = self.filled().count() == 1;
        (first.starts_with('#') && (is_alone || at >= start))
            || (is_alone && first.contains(' ') && !first.contains([',', ';', '\t']))
            || matches!(first.trim_end_matches(':'), "Total" | "TOTAL" | "Sum")
    }
}

impl Grid {
    pub(super) fn read(source: usize, text: &str, headings: &Headings, diagnostics: &mut Diagnostics) -> Option<Self> {
        if is_too_large(text) {
            let message = format!("the sheet has more than {MAX_LINES} lines or {MAX_CELLS} cells; import it in parts");
            diagnostics.error(Place { source, offset: 0 }, message);
            return None;
        }
        let columns = |row: &Row| -> Vec<(Column, usize)> {
            row.filled().filter_map(|(at, cell)| Some((column_of(cell, headings)?, at))).collect()
        };
        let (needed, names) = headings[0];
        let candidates = SEPARATORS.iter().flat_map(|separator| {
            let top = rows(source, text, *separator).take(MAX_TITLE_ROWS).enumerate();
            top.map(|(index, row)| (*separator, index, columns(&row)))
        });
        let best = candidates
            .filter(|(.., found)| found.len() > 1 && found.iter().any(|(column, _)| *column == needed))
            .max_by_key(|(_, index, found)| (found.len(), std::cmp::Reverse(*index)));
        let Some((separator, index, columns)) = best else {
            let message = match text.starts_with("PK") || text.contains('\0') {
                true => "this is not text; save the sheet as CSV UTF-8".to_owned(),
                false => format!("found no header; it needs columns such as `{}` and `{}`", names[0], headings[1].1[0]),
            };
            diagnostics.error(Place { source, offset: 0 }, message);
            return None;
        };
        let mut below = rows(source, text, separator);
        for title in below.by_ref().take(index).filter(|row| row.filled().count() > 1 && !row.is_prose(0)) {
            diagnostics.note(title.place, "left out this row, which is above the header");
        }
        let mut grid = Self { header: below.next()?, columns, rows: Vec::new() };
        if grid.columns.len() > MAX_COLUMNS {
            diagnostics.error(
                grid.header.place,
                format!("more than {MAX_COLUMNS} columns are recognised; remove the repeated ones"),
            );
            return None;
        }
        grid.check_header(diagnostics);
        let headings: Vec<_> = grid.header.filled().collect();
        let below = below.filter(|row| !row.filled().eq(headings.iter().copied()));
        grid.rows = below.filter(|row| grid.is_data_row(row, diagnostics)).collect();
        Some(grid)
    }

    fn check_header(&self, diagnostics: &mut Diagnostics) {
        let mut columns = self.columns.iter().peekable();
        for (at, heading) in self.header.filled().map(|(at, heading)| (at, excerpt(heading))) {
            let Some((column, _)) = columns.next_if(|(_, own)| *own == at) else {
                diagnostics.note(
                    self.header.place,
                    format!("left out the column `{heading}`, which keygrace does not recognise"),
                );
                continue;
            };
            if let Some(first) = self.position(*column).filter(|first| *first != at && *column != Column::Note) {
                let first = excerpt(self.header.cells[first].trim());
                let message = format!("the columns `{first}` and `{heading}` mean the same; remove or rename one");
                diagnostics.error(self.header.place, message);
            }
        }
    }

    fn is_data_row(&self, row: &Row, diagnostics: &mut Diagnostics) -> bool {
        let unnamed = |(at, _): &(usize, &str)| self.header.cells.get(*at).is_none_or(|it| it.trim().is_empty());
        if row.is_unclosed {
            diagnostics.error(row.place, "a quote opens in this row and never closes");
        } else if row.filled().next().is_none() {
            return false;
        } else if row.is_prose(self.columns[0].1) {
            diagnostics.note(row.place, "left out this row, which is a heading, a comment or a total");
        } else if row.cells.as_slice().contains('\u{fffd}') {
            diagnostics.error(row.place, "this row is not UTF-8; save the sheet as CSV UTF-8");
        } else if let Some((at, cell)) = row.filled().filter(unnamed).last() {
            let cell = format!("cell {}{}: `{}` has no heading", letters(at), row.number, excerpt(cell));
            if at < self.header.cells.len() {
                diagnostics.note(row.place, format!("{cell}, and is left out"));
                return true;
            }
            diagnostics.error(row.place, format!("{cell}; put a cell that holds the separator in quotes"));
        } else {
            return true;
        }
        false
    }

    fn position(&self, column: Column) -> Option<usize> {
        self.columns.iter().find(|(own, _)| *own == column).map(|(_, at)| *at)
    }

    /// A cell's text, unless it is empty. A leading `'` says that the rest is text, whatever it looks like.
    pub(super) fn cell<'r>(&self, row: &'r Row, column: Column) -> Option<&'r str> {
        self.cells(row, column).next()
    }

    /// The same for each column of that meaning, as a sheet may have several of notes.
    pub(super) fn cells<'r>(&self, row: &'r Row, column: Column) -> impl Iterator<Item = &'r str> {
        self.columns.iter().filter(move |(own, _)| *own == column).filter_map(move |(_, at)| {
            let cell = row.cells.get(*at)?.trim();
            let is_empty = || column != Column::Note && is_placeholder(cell);
            cell.strip_prefix('\'').or_else(|| (!is_empty()).then_some(cell)).filter(|cell| !cell.is_empty())
        })
    }

    /// The heading of a column that the sheet has.
    pub(super) fn heading(&self, column: Column) -> Option<&str> {
        self.header.cells.get(self.position(column)?)
    }

    /// `message`, prefixed with the cell's name (such as B7) and its heading.
    pub(super) fn about(&self, row: &Row, column: Column, message: impl std::fmt::Display) -> String {
        match self.position(column) {
            Some(at) => {
                format!("cell {}{} ({}): {message}", letters(at), row.number, excerpt(self.header.cells[at].trim()))
            }
            None => message.to_string(),
        }
    }
}

/// A column's name: A to Z, then AA.
fn letters(at: usize) -> String {
    let last = char::from(b'A' + (at % 26) as u8);
    if at < 26 { last.into() } else { format!("{}{last}", letters(at / 26 - 1)) }
}

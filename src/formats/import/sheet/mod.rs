//! Rename sheets and release calendars, as spreadsheets save them.

mod columns;
mod dates;
mod grid;
mod moments;
mod row;
mod rows;

use std::collections::BTreeMap;
use std::str::FromStr;

use columns::{CALENDAR, Column, RENAMES};
pub use dates::DateOrder;
use grid::Grid;
pub use grid::is_placeholder;
use moments::Habits;
use row::{Cells, MOMENTS};
use rows::Rows;

use super::{Import, Options, Remarks};
use crate::formats::Source;
use crate::model::{Day, Invalid, Kind, ProjectName, Version};

/// A sheet's own project names, by row; `None` for a row that has none.
type Named = BTreeMap<Option<ProjectName>, Rows>;

pub(super) fn read(sources: &[Source], options: &Options<'_>) -> Import {
    let mut remarks = Remarks::default();
    let grids = sources.iter().enumerate().filter_map(|(at, it)| Grid::read(at, &it.text, RENAMES, &mut remarks));
    let grids: Vec<Grid> = grids.collect();
    let names = grids.iter().flat_map(|grid| grid.rows.iter().filter_map(|row| grid.cell(row, Column::Project)));
    // A sheet of one project takes the name that is asked for; those of several keep theirs.
    let is_one = names.clone().zip(names.skip(1)).all(|(a, b)| a.eq_ignore_ascii_case(b));
    let asked = options.project.as_ref().map(|name| options.resolve(name));
    let mut named = Named::new();
    for grid in &grids {
        read_rows(grid, options, asked.as_ref(), is_one, &mut named, &mut remarks);
    }
    if let Some(name) = asked.filter(|name| !is_one && !named.contains_key(&Some(name.clone()))) {
        remarks.note(Default::default(), format!("the rows name several projects, so none is named {name}"));
    }
    let mut projects = BTreeMap::new();
    for (name, rows) in named {
        let draft = rows.into_draft(options, &mut remarks);
        match name {
            Some(name) => drop(projects.insert(name, draft)),
            None => {
                let place = draft.rows.first().map(|(_, place)| *place).unwrap_or_default();
                remarks.refuse(place, "this row names no project; give one with --project");
            }
        }
    }
    Import { projects, remarks }
}

fn read_rows(
    grid: &Grid,
    options: &Options<'_>,
    asked: Option<&ProjectName>,
    is_one: bool,
    named: &mut Named,
    remarks: &mut Remarks,
) {
    let moments =
        || grid.rows.iter().flat_map(|row| MOMENTS.iter().filter_map(move |it| Some((row, *it, grid.cell(row, *it)?))));
    let habits = Habits::of(moments().map(|(.., cell)| cell), options);
    // Nothing shows that these were cut, but versions of 10, 20 and 30 are common enough to say so once.
    let doubt = moments().find_map(|(row, column, cell)| {
        let (longer, _) =
            habits.longer(cell).filter(|(longer, is_near)| !is_near && longer.line().is_some_and(|it| it.1 <= 30))?;
        let message = format!("took `{cell}` as it stands; if a spreadsheet cut it short, write v{longer}");
        Some((row.place, grid.about(row, column, message)))
    });
    doubt.into_iter().for_each(|(place, message)| remarks.note(place, message));
    let shown = grid.heading(Column::Old).and_then(columns::kind_in);
    let usual: Kind = options.kind.clone().unwrap_or_else(|| shown.unwrap_or("label").parse().expect("it is a word"));
    if let Some(row) = grid.rows.iter().find(|row| options.kind.is_none() && grid.cell(row, Column::Kind).is_none()) {
        let message = format!(
            "rows with no kind, like this one, get the kind `{usual}`; a scan misses keys of the wrong kind, so give --kind or a `kind` column"
        );
        remarks.note(row.place, message);
    }
    let mut resolved = foldhash::HashMap::default();
    for row in &grid.rows {
        let mut cells = Cells::new(grid, row, remarks);
        let own = if is_one && asked.is_some() { None } else { cells.with(Column::Project, ProjectName::from_str) };
        let own = own.map(|name| resolved.entry(name).or_insert_with_key(|name| options.resolve(name)).clone());
        if let Some((entry, standing)) = cells.entry(&habits, &usual) {
            named.entry(own.or(asked.cloned())).or_default().add(entry, standing, row.place, remarks);
        }
    }
}

/// The releases of a sheet with the columns `version` and `date`.
pub(super) fn calendar(
    source: usize,
    text: &str,
    options: &Options<'_>,
    remarks: &mut Remarks,
) -> Vec<(Version, Option<Day>)> {
    let Some(grid) = Grid::read(source, text, CALENDAR, remarks) else { return Vec::new() };
    let cells = grid.rows.iter().flat_map(|row| CALENDAR.iter().filter_map(|(column, _)| grid.cell(row, *column)));
    let habits = Habits::of(cells, options);
    let day = |cell: &str| {
        habits.read(cell, None)?.day().ok_or_else(|| Invalid::not_a("a date", cell, "write it like 2026-01-31"))
    };
    let releases = grid.rows.iter().filter_map(|row| {
        let mut cells = Cells::new(&grid, row, remarks);
        let (version, date) =
            (cells.required(Column::Version, |cell| habits.read(cell, None)), cells.with(Column::Date, day));
        Some((version?, date))
    });
    releases.collect()
}

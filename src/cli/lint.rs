//! `lint`: checks project files, alone or against a registry.

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::registry::{self, located};
use super::{AnswerFormat, Passed, files, print, print_json};
use crate::formats::{FileFault, ProjectFiles, Source};
use crate::model::{Day, ProjectDocument, Table};
use crate::report::{Diff, count, printable, write_diffs};
use crate::rules::plan;
use crate::rules::policy::Proposal;
use crate::store::today;

pub(super) fn read(paths: &[PathBuf]) -> Result<(Vec<Source>, ProjectFiles)> {
    let sources = files::sources(paths)?;
    let files = ProjectFiles::read(&sources);
    if files.projects.is_empty() && files.faults.is_empty() {
        bail!("no project was found in the files; a project file starts with `project: NAME`");
    }
    Ok((sources, files))
}

pub(super) fn print_faults(faults: &[FileFault]) -> Result<()> {
    print(|out| {
        faults.iter().try_for_each(|fault| writeln!(out, "{}", printable(&fault.to_string())))?;
        writeln!(out, "{}", count(faults.len(), "fault"))
    })
}

fn print_text(
    projects: &[ProjectDocument],
    faults: &[FileFault],
    warnings: &[FileFault],
    diffs: Option<&[Diff]>,
) -> Result<()> {
    print(|out| {
        warnings.iter().try_for_each(|warning| writeln!(out, "{}", printable(&warning.to_string())))?;
        let Some(diffs) = diffs else { return Ok(()) };
        write_diffs(out, diffs)?;
        writeln!(out, "Applying these files would make {}.", count(diffs.len(), "change"))
    })?;
    if !faults.is_empty() {
        return print_faults(faults);
    }
    let entries = projects.iter().map(|project| project.entries.len()).sum();
    print(|out| writeln!(out, "No faults in {} with {}.", count(projects.len(), "project"), count(entries, "entry")))
}

/// Check project files against the format and the policy
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  keygrace lint registry/
  keygrace lint registry/ --against http://127.0.0.1:8080")]
pub(super) struct Lint {
    /// Project files, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Compare with this server or these saved files, and show and check the changes as `apply` would
    #[arg(long, value_name = "URL|FILE")]
    against: Option<String>,
    /// Check as `apply --prune` would, which withdraws the records of these projects that the files omit
    #[arg(long, requires = "against")]
    prune: bool,
    /// Evaluate grace periods as of this date [default: today, in UTC]
    #[arg(long, env = "KEYGRACE_DATE", value_name = "YYYY-MM-DD")]
    date: Option<Day>,
    /// The output format
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: AnswerFormat,
}

impl Lint {
    pub fn run(self) -> Passed {
        let (sources, files) = read(&self.paths)?;
        let against =
            self.against.as_ref().map(|it| registry::fetch(it, registry::token().as_deref(), None)).transpose()?;
        let before = &Table::of(against.iter().flat_map(|(_, files)| &files.projects));
        // A record that could not be read must not count as withdrawn.
        let changes = &plan::apply(before, &files.projects, self.prune && files.faults.is_empty());
        let (after, date) = (&plan::changed(before, changes), self.date.unwrap_or_else(today));
        let mut faults = located(&files, &sources, &Proposal { before, after, changes, date }.violations(false)).0;
        let found = super::warnings::warnings(after, &files.projects);
        let mut warnings =
            files.locate(&sources, found.iter().map(|(id, field, message)| (id, *field, message.clone())));
        warnings.sort();
        faults.extend(files.faults);
        faults.sort();
        let diffs: Option<Vec<Diff>> = against.map(|_| changes.iter().map(Diff::from).collect());
        match self.format {
            AnswerFormat::Json => {
                let mut report =
                    serde_json::json!({"passed": faults.is_empty(), "faults": faults, "warnings": warnings});
                if let Some(diffs) = diffs {
                    report["changes"] = serde_json::json!(diffs);
                }
                print_json(&report)?;
            }
            AnswerFormat::Text => print_text(&files.projects, &faults, &warnings, diffs.as_deref())?,
        }
        Ok(faults.is_empty())
    }
}

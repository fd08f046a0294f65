//! Prints a scan's report, and fits it to the CI system that reads it.

use std::collections::HashMap;
use std::io::Write;
use std::sync::Arc;

use anyhow::{Context, Result, bail};

use super::Input;
use crate::cli::{files, print, print_plain, tell};
use crate::report::{ScanFormat, ScanReport, write_scan, write_summary};
use crate::rules::Level;

/// What is printed, and how.
#[derive(clap::Args)]
pub(super) struct OutputOptions {
    /// The output format: text, json, markdown, sarif, github, gitlab or junit
    #[arg(long, env = "KEYGRACE_FORMAT", default_value = "text")]
    format: ScanFormat,
    /// Print one line for each key, without its locations
    #[arg(long)]
    summary: bool,
    /// List only findings of this level or above: note, warning or error. The counts and the exit code stay the same
    #[arg(long, default_value = "note")]
    level: Level,
}

/// CI systems look for files from the repository's root, whatever the working folder is.
fn name_from_repository_root(report: &mut ScanReport, inputs: &[Input]) -> Result<()> {
    let here = files::working_folder()?;
    let inputs: HashMap<&str, &Input> = inputs.iter().map(|input| (&*input.name, input)).collect();
    let (own_root, mut names) = (files::repository_root(&here), HashMap::<Arc<str>, Arc<str>>::new());
    let rooted = |input: &Input| {
        let path = if files::is_stdin(&input.path) { here.join(&input.name) } else { input.path.clone() };
        let root = own_root.filter(|root| path.starts_with(root)).or_else(|| files::repository_root(&path))?;
        Some(files::with_slashes(path.strip_prefix(root).ok()?).into())
    };
    for finding in report.findings.iter_mut().chain(&mut report.suppressed) {
        let name = names
            .entry(finding.file.clone())
            .or_insert_with_key(|name| inputs.get(&**name).and_then(|it| rooted(it)).unwrap_or(name.clone()));
        finding.file = name.clone();
    }
    Ok(())
}

/// GitHub shows only ten annotations of each level for a step, so the whole report goes into the job's summary.
fn write_job_summary(report: &ScanReport) -> Result<()> {
    let Some(path) = std::env::var_os("GITHUB_STEP_SUMMARY").filter(|path| !path.is_empty()) else { return Ok(()) };
    let mut text = Vec::new();
    write_scan(&mut text, report, ScanFormat::Markdown)?;
    let file = std::fs::File::options().create(true).append(true).open(&path);
    file.and_then(|mut file| file.write_all(&text))
        .with_context(|| format!("cannot write the job summary {}", path.display()))
}

impl OutputOptions {
    pub fn check(&self) -> Result<()> {
        if self.summary && self.format != ScanFormat::Text {
            bail!("--summary works only with text output, not with --format {}", self.format);
        }
        Ok(())
    }

    pub fn print(&self, report: &mut ScanReport, inputs: &[Input]) -> Result<()> {
        report.findings.retain(|finding| finding.level >= self.level);
        report.suppressed.retain(|finding| finding.level >= self.level);
        if matches!(self.format, ScanFormat::Sarif | ScanFormat::Github | ScanFormat::Gitlab | ScanFormat::Markdown) {
            name_from_repository_root(report, inputs)?;
        }
        match self.format {
            ScanFormat::Text if self.summary => print(|out| write_summary(out, report))?,
            ScanFormat::Text => print(|out| write_scan(out, report, self.format))?,
            format => print_plain(|out| write_scan(out, report, format))?,
        }
        match self.format {
            ScanFormat::Github => write_job_summary(report)?,
            // Its format has no room for notices.
            ScanFormat::Gitlab => report.notices.iter().for_each(|notice| tell(&format!("notice: {notice}"))),
            _ => {}
        }
        Ok(())
    }
}

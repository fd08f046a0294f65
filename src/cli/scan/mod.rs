//! `scan`: finds old keys in files.

mod job;
mod patterns;
mod walk;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

pub(super) use job::{Job, JobOptions};
pub(super) use walk::Input;

use super::registry::RegistryOptions;
use super::{Passed, files, print, print_plain, tell};
use crate::manifest::{Baseline, FixOptions, Report};
use crate::report::{ScanFormat, count, write_scan};
use crate::yaml;

/// Find old keys and API versions in manifests, charts and other files
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  keygrace scan . --target kubernetes@1.30
  helm template chart/ | keygrace scan - --target kubernetes@1.30
  keygrace scan . --target opentelemetry@1.44 --include '*.go' --format sarif > keygrace.sarif")]
pub(super) struct Scan {
    #[command(flatten)]
    job: JobOptions,
    /// The output: text, json, sarif, github, gitlab or junit
    #[arg(long, env = "KEYGRACE_FORMAT", default_value = "text")]
    format: ScanFormat,
    /// Report only findings that this file does not record
    #[arg(long, env = "KEYGRACE_BASELINE", value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Record the findings in this file, and pass
    #[arg(long, value_name = "FILE")]
    write_baseline: Option<PathBuf>,
    #[command(flatten)]
    registry: RegistryOptions,
}

impl Scan {
    pub fn run(self) -> Passed {
        let job = Job::new(&self.job, &self.registry)?;
        let scan = |input: &Input, bytes: &[u8], options: &FixOptions| {
            Ok(job.with_file(input, &yaml::text_of(bytes), |scanner, file| scanner.scan(file, options))?)
        };
        let mut report = job.report(job.each(&FixOptions::default(), scan));
        if let Some(path) = &self.write_baseline {
            return finish(&report).and_then(|_| write_baseline(&job, &report, path)).map(|()| true);
        }
        let config = &job.registry.config;
        if let Some(path) = self.baseline.or(config.baseline.as_ref().map(|path| config.folder.join(path))) {
            apply_baseline(&job, &mut report, &path)?;
        }
        report.conclude(job.fail_on);
        match self.format {
            ScanFormat::Text => print(|out| write_scan(out, &report, self.format))?,
            format => print_plain(|out| write_scan(out, &report, format))?,
        }
        if self.format == ScanFormat::Gitlab {
            report.notices.iter().for_each(|notice| tell(&format!("notice: {notice}")));
        }
        finish(&report)
    }
}

/// A file that could not be read ends the command with exit code 2, whatever the others hold.
pub(super) fn finish(report: &Report) -> Passed {
    if !report.failures.is_empty() {
        bail!("{}", report.failures.join("\n"));
    }
    Ok(report.passed)
}

/// Each input's path from a baseline's folder, by its name in the report.
fn baseline_names<'j>(job: &'j Job, baseline: &Path) -> Result<HashMap<&'j str, String>> {
    let folder = std::path::absolute(baseline)?.parent().map_or(Ok(PathBuf::new()), Path::canonicalize);
    let folder = folder.with_context(|| format!("cannot find the folder of {}", baseline.display()))?;
    let name = |input: &Input| {
        let shared =
            folder.ancestors().enumerate().find_map(|(up, above)| Some((up, input.path.strip_prefix(above).ok()?)));
        shared.map_or(input.name.clone(), |(up, rest)| {
            "../".repeat(up) + &rest.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
        })
    };
    Ok(job.inputs.iter().map(|input| (&*input.name, name(input))).collect())
}

fn write_baseline(job: &Job, report: &Report, path: &Path) -> Result<()> {
    let names = baseline_names(job, path)?;
    let baseline = Baseline::of(&report.findings, |file| names[file].clone());
    files::replace(path, format!("{}\n", serde_json::to_string_pretty(&baseline)?).as_bytes())?;
    tell(&format!("Recorded {} in {}.", count(report.findings.len(), "finding"), path.display()));
    Ok(())
}

fn apply_baseline(job: &Job, report: &mut Report, path: &Path) -> Result<()> {
    let not_one = || format!("{} is not a baseline; --write-baseline makes one", path.display());
    let baseline: Baseline = serde_json::from_str(&files::source(path)?.text).with_context(not_one)?;
    let names = baseline_names(job, path)?;
    let read: HashSet<&str> = names.values().map(String::as_str).collect();
    baseline.apply(
        report,
        |file| names[file].clone(),
        |file| read.contains(file) || !path.with_file_name(file).exists(),
    );
    Ok(())
}

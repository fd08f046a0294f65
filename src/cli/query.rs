//! `lookup` and `upgrade`: the same answers as over HTTP.

use std::path::Path;

use anyhow::{Result, bail};

use super::registry::{RegistryOptions, TargetOptions};
use super::{AnswerFormat, Passed, files, print, print_json, print_plain};
use crate::formats::key_lines;
use crate::model::{Kind, ProjectName, QueriedKey, Version};
use crate::report::{write_lookup, write_upgrade};
use crate::rules::{self, FailOn, LookupQuery, Tally, Verdict};

/// Say whether keys are still right, and what replaces them
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  keygrace lookup beta.kubernetes.io/instance-type --target kubernetes@1.30
  keygrace lookup - --fail-on deprecated < keys.txt")]
pub(super) struct Lookup {
    /// The keys, which may be API versions with no kind, or taints like key:NoSchedule; `-` reads one a line from standard input
    #[arg(required = true, value_name = "KEY")]
    keys: Vec<QueriedKey>,
    /// Only this project
    #[arg(long)]
    project: Option<ProjectName>,
    /// Only this kind, such as label or taint
    #[arg(long)]
    kind: Option<Kind>,
    /// Your version, where only one project has the key
    #[arg(long)]
    version: Option<Version>,
    #[command(flatten)]
    targets: TargetOptions,
    /// What gives exit code 1: removed, expired, deprecated or never [default: removed]
    #[arg(long, env = "KEYGRACE_FAIL_ON", value_name = "LEVEL")]
    fail_on: Option<FailOn>,
    /// Also give exit code 1 for a key that the registry does not know
    #[arg(long)]
    fail_on_unknown: bool,
    /// The output; JSON is one line a key
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: AnswerFormat,
    #[command(flatten)]
    registry: RegistryOptions,
}

impl Lookup {
    pub fn run(self) -> Passed {
        let registry = self.registry.load(None)?;
        let view = registry.view(&[&self.targets.targets])?;
        let fail_on = self.fail_on.or(registry.config.fail_on).unwrap_or_default();
        self.kind.iter().try_for_each(|kind| registry.table.check_kind(kind))?;
        let (mut tally, mut answers) = (Tally::default(), Vec::new());
        for key in self.all_keys()? {
            let query =
                LookupQuery { key, project: self.project.clone(), kind: self.kind.clone(), version: self.version };
            let answer = rules::lookup(&view, registry.revision, &query)?;
            let verdict = Verdict::of(answer.matches.clone(), fail_on);
            tally.add(verdict.status, verdict.level);
            answers.push(answer);
        }
        match self.format {
            AnswerFormat::Text => print(|out| answers.iter().try_for_each(|answer| write_lookup(out, answer)))?,
            AnswerFormat::Json => print_plain(|out| {
                answers.iter().try_for_each(|answer| {
                    serde_json::to_writer(&mut *out, answer).map_err(Into::into).and_then(|()| writeln!(out))
                })
            })?,
        }
        Ok(tally.passed(fail_on, self.fail_on_unknown))
    }

    fn all_keys(&self) -> Result<Vec<QueriedKey>> {
        let mut keys = Vec::new();
        for key in &self.keys {
            if &**key != "-" {
                keys.push(key.clone());
                continue;
            }
            for line in key_lines(&files::source(Path::new("-"))?.text) {
                keys.push(line?.parse()?);
            }
        }
        if keys.is_empty() {
            bail!("standard input has no keys");
        }
        Ok(keys)
    }
}

/// List what is removed, deprecated and introduced between two versions
#[derive(clap::Args)]
#[command(after_help = "Example:\n  keygrace upgrade kubernetes 1.24 1.30")]
pub(super) struct Upgrade {
    /// The project's name or alias
    project: ProjectName,
    /// The version in use
    from: Version,
    /// The version to move to
    to: Version,
    /// The output
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: AnswerFormat,
    #[command(flatten)]
    registry: RegistryOptions,
}

impl Upgrade {
    pub fn run(self) -> Passed {
        let registry = self.registry.load(None)?;
        let at = rules::ProjectView::verified(&registry.table, registry.table.project(&self.project)?, registry.date);
        let upgrade = at.upgrade(registry.revision, self.from, self.to)?;
        match self.format {
            AnswerFormat::Text => print(|out| write_upgrade(out, &upgrade))?,
            AnswerFormat::Json => print_json(&upgrade)?,
        }
        Ok(true)
    }
}

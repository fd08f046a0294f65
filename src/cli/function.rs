//! `fn`: scan or fix as a KRM function.

use std::path::Path;

use anyhow::{Context, bail};

use super::fix::{NEEDS_A_VERSION, StepOptions};
use super::registry::{RegistryOptions, TargetOptions};
use super::{Passed, files, print_plain, tell};
use crate::formats::FileFaults;
use crate::manifest::krm::{self, Mode, Settings};
use crate::manifest::{File, Finding, Report, Scanner};
use crate::rules::{FailOn, Level};

/// Check or fix as a KRM function, for kustomize and kpt
///
/// It reads a ResourceList on standard input, and writes one with results. The `data` of its functionConfig takes
/// `mode`, `target`, `fail_on`, `old`, `recreate` and `stamp`; flags come before those.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  kpt fn eval . --exec 'keygrace fn' -- target=kubernetes@1.30 mode=fix")]
pub(super) struct Function {
    /// `check` or `fix` [default: check]
    #[arg(long)]
    mode: Option<Mode>,
    #[command(flatten)]
    targets: TargetOptions,
    /// What gives exit code 1: removed, expired, deprecated or never [default: removed]
    #[arg(long, env = "KEYGRACE_FAIL_ON", value_name = "LEVEL")]
    fail_on: Option<FailOn>,
    #[command(flatten)]
    steps: StepOptions,
    #[command(flatten)]
    registry: RegistryOptions,
}

impl Function {
    pub fn run(self) -> Passed {
        let source = files::source(Path::new("-"))?;
        let settings = Settings::of(&source.text).map_err(|fault| FileFaults(source.locate(vec![fault])))?;
        let registry = self.registry.load(None)?;
        let view = registry.view(&[&self.targets.targets, &settings.targets()?])?;
        let fail_on = self.fail_on.or(settings.fail_on).or(registry.config.fail_on).unwrap_or_default();
        let StepOptions { old, recreate, stamp } = self.steps;
        let steps = StepOptions {
            old: old.or(settings.old),
            recreate: recreate || settings.recreate,
            stamp: stamp || settings.stamp,
        };
        let (scanner, options) = (Scanner::new(view.clone(), fail_on)?, steps.options());
        // Items have no path here, so only waivers for every path apply.
        let waivers = registry.config.waivers.iter().filter(|it| it.path.is_none() && it.is_live(registry.date));
        let is_waived =
            &|finding: &Finding| krm::is_protocol(finding) || waivers.clone().any(|it| finding.is_named_by(&it.key));

        let mut text = source.text;
        if self.mode.or(settings.mode) == Some(Mode::Fix) {
            if view.targets().is_empty() {
                bail!(NEEDS_A_VERSION);
            }
            let file = File { is_waived, ..File::manifest("items", &text) };
            text = scanner.fix(file, &options, steps.stamp(&registry).as_ref())?.text.unwrap_or(text);
        }
        let mut report = Report { notices: view.notices(), ..Report::default() };
        report.add(scanner.scan(File { is_waived, ..File::manifest("items", &text) }, &options)?);
        report.conclude(fail_on);

        let output = krm::with_results(&text, &report).context("cannot add results to this ResourceList")?;
        print_plain(|out| out.write_all(output.as_bytes()))?;
        // kustomize shows standard error and not the results.
        for it in report.findings.iter().filter(|finding| finding.level > Level::Note) {
            tell(&format!("{}: {}: {}", it.level, it.object.as_deref().unwrap_or("an item"), it.message()));
        }
        Ok(report.passed)
    }
}

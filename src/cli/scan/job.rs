//! What `scan` and `fix` share: the files, the scanner for each, and the waivers.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressDrawTarget};
use rayon::prelude::*;

use super::patterns::Patterns;
use super::walk::{self, Found, Input, Walk};
use crate::cli::config::Waiver;
use crate::cli::files;
use crate::cli::registry::{Registry, RegistryOptions, TargetOptions};
use crate::manifest::{File, FileScan, Finding, FixOptions, Report, Scanner, has_document};
use crate::rules::FailOn;

/// A run that is shorter than this shows no progress.
const QUIET: Duration = Duration::from_millis(400);

/// The options that say what to read, and how to judge it.
#[derive(clap::Args)]
pub(in crate::cli) struct JobOptions {
    /// Files and folders; `-` is standard input
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    targets: TargetOptions,
    /// What gives exit code 1: removed, expired, deprecated or never [default: removed]
    #[arg(long, env = "KEYGRACE_FAIL_ON", value_name = "LEVEL")]
    fail_on: Option<FailOn>,
    /// Also read these files, as text, like '*.go' or '*.tf'; repeatable
    #[arg(long, value_name = "PATTERN")]
    include: Vec<String>,
    /// Pass over these paths, written as in a .gitignore; repeatable
    #[arg(long, value_name = "PATTERN")]
    exclude: Vec<String>,
}

struct Leave {
    waiver: Waiver,
    paths: Option<Patterns>,
    is_used: AtomicBool,
}

/// One run over some files.
pub(in crate::cli) struct Job {
    pub registry: Registry,
    pub fail_on: FailOn,
    pub inputs: Vec<Input>,
    /// What is known before any file is read.
    report: Report,
    scanner: Scanner,
    by_path: Vec<(Patterns, Scanner)>,
    waivers: Vec<Leave>,
    /// Whether the run covers all that the settings file does.
    is_whole: bool,
}

impl Job {
    pub fn new(options: &JobOptions, registry: &RegistryOptions) -> Result<Self> {
        let roots = walk::roots(&options.paths)?;
        let mut registry = registry.load(roots.iter().find(|root| !files::is_stdin(root)).map(PathBuf::as_path))?;
        let waivers = std::mem::take(&mut registry.config.waivers);
        let (config, flags) = (&registry.config, &options.targets.targets[..]);
        let (home, fail_on) =
            (std::slice::from_ref(&config.folder), options.fail_on.or(config.fail_on).unwrap_or_default());
        let scanner = Scanner::new(registry.view(&[flags])?, fail_on)?;
        let by_path = config.paths.iter().map(|it| {
            Ok((Patterns::new([&it.path], home)?, Scanner::new(registry.view(&[flags, &it.targets.0])?, fail_on)?))
        });
        let by_path: Vec<(Patterns, Scanner)> = by_path.collect::<Result<_>>()?;
        let leave = |waiver: Waiver| {
            let paths = waiver.path.as_ref().map(|path| Patterns::new([path], home)).transpose()?;
            Ok(Leave { waiver, paths, is_used: false.into() })
        };
        let waivers = waivers.into_iter().map(leave).collect::<Result<_>>()?;

        let named = roots
            .iter()
            .map(|root| if root.is_dir() { root } else { root.parent().unwrap_or(root) })
            .map(Path::to_owned);
        let mut folders: Vec<PathBuf> = named.chain([std::env::current_dir()?]).collect();
        folders.sort();
        folders.dedup();
        let include = &[Patterns::new(&options.include, &folders)?, Patterns::new(&config.include, home)?];
        let exclude = &[Patterns::new(&options.exclude, &folders)?, Patterns::new(&config.exclude, home)?];
        let Found { inputs, ignored, mut notices, failures } =
            Walk { roots: &roots, home: &config.folder, include, exclude, found: Default::default() }
                .run(&options.paths)?;

        notices.extend(
            by_path.iter().map(|(_, scanner)| scanner).chain([&scanner]).flat_map(|scanner| scanner.view().notices()),
        );
        notices.dedup();
        let mut report = Report { revision: registry.revision, notices, failures, ..Report::default() };
        report.summary.ignored = ignored;
        let is_whole = roots.iter().any(|root| config.folder.starts_with(root));
        Ok(Self { registry, fail_on, inputs, report, scanner, by_path, waivers, is_whole })
    }

    /// Whether the user gave any project's version.
    pub fn has_targets(&self) -> bool {
        self.by_path.iter().map(|(_, scanner)| scanner).chain([&self.scanner]).any(|it| !it.view().targets().is_empty())
    }

    /// Calls `work` with the scanner for an input, and its text as a file to scan.
    pub fn with_file<T>(&self, input: &Input, text: &str, work: impl FnOnce(&Scanner, File<'_>) -> T) -> T {
        let own = self.by_path.iter().rfind(|(paths, _)| paths.matches(&input.path, false));
        let is_live = |it: &&Leave| it.waiver.is_live(self.registry.date);
        let is_waived = &|finding: &Finding| {
            let mut named = self.waivers.iter().filter(is_live).filter(|it| finding.is_named_by(&it.waiver.key));
            let found = named.find(|it| it.paths.as_ref().is_none_or(|paths| paths.matches(&input.path, false)));
            found.inspect(|it| it.is_used.store(true, Ordering::Relaxed)).is_some()
        };
        let file = File { is_source_code: input.is_source_code, is_waived, ..File::manifest(&input.name, text) };
        work(own.map_or(&self.scanner, |(_, scanner)| scanner), file)
    }

    /// Runs `work` on the bytes of each input, in parallel. Where one file's fixes would take away an old key that
    /// another still reads, that file is done again.
    pub fn each<T: Send + Sync + AsRef<FileScan>>(
        &self,
        options: &FixOptions,
        work: impl Fn(&Input, &[u8], &FixOptions) -> Result<T> + Sync,
    ) -> Vec<Result<T>> {
        let (began, watched) = (Instant::now(), std::io::stderr().is_terminal());
        let progress = ProgressBar::with_draw_target(Some(self.inputs.len() as u64), ProgressDrawTarget::hidden());
        let first = self.inputs.par_iter().map(|input| {
            if watched {
                progress.inc(1);
                if began.elapsed() > QUIET && progress.is_hidden() {
                    progress.set_draw_target(ProgressDrawTarget::stderr());
                }
            }
            let bytes = read(input)?;
            // A pipe cannot be read twice, so its bytes are kept.
            Ok((work(input, &bytes, options)?, input.is_pipe.then_some(bytes)))
        });
        let first: Vec<Result<(T, Option<Vec<u8>>)>> = first.collect();
        progress.finish_and_clear();
        let options = options.respecting(first.iter().flatten().map(|(done, _)| done.as_ref()));
        let settled = first.into_par_iter().zip(&self.inputs).map(|(first, input)| match first? {
            (done, bytes) if options.pins.forbid(done.as_ref()) => {
                work(input, &bytes.map_or_else(|| read(input), Ok)?, &options)
            }
            (done, _) => Ok(done),
        });
        settled.collect()
    }

    /// The report of these results, yet to be concluded.
    pub fn report(&self, scans: impl IntoIterator<Item = Result<FileScan>>) -> Report {
        let mut report = self.report.clone();
        for scan in scans {
            match scan {
                Ok(scan) => report.add(scan),
                Err(error) => report.failures.push(format!("{error:#}")),
            }
        }
        for Leave { waiver, is_used, .. } in &self.waivers {
            let Waiver { key, reason, expires, .. } = waiver;
            match expires.filter(|_| !waiver.is_live(self.registry.date)) {
                Some(last) => report.notices.push(format!("the waiver for {key} ({reason}) expired on {last}")),
                None if self.is_whole && !is_used.load(Ordering::Relaxed) => {
                    report.notices.push(format!("the waiver for {key} ({reason}) is unused; remove it"));
                }
                None => {}
            }
        }
        if let Some(url) = &self.registry.url {
            crate::report::address::link(&mut report, url);
        }
        report
    }
}

/// A command that fails before a pipe leaves it empty, and that must not pass.
fn read(input: &Input) -> Result<Vec<u8>> {
    let bytes = files::read(&input.path)?;
    if input.is_pipe && !input.is_source_code && !has_document(&crate::yaml::text_of(&bytes)) {
        bail!("{} has no YAML or JSON document", input.name);
    }
    Ok(bytes)
}

//! `fix`: takes the safe step of each rename in files.

use std::io::Write;

use anyhow::{Context, Result, bail};
use encoding_rs::{Encoding, UTF_8, UTF_16BE};
use rayon::prelude::*;

use super::registry::{Registry, RegistryOptions};
use super::scan::{Input, Job, JobOptions, finish};
use super::{Passed, files, print, print_plain, print_styled};
use crate::fix::{self, FilePlan, FixOptions, Stamp};
use crate::report::{ReportBuilder, patch, write_fixes};
use crate::rules::OldName;

pub(super) const NEEDS_A_VERSION: &str =
    "a fix needs your version, since a name that is too new would break things; give it like --target kubernetes@1.30";

/// How far a fix goes.
#[derive(clap::Args)]
pub(super) struct StepOptions {
    /// `keep` adds the new name wherever both may stand; `drop` finishes a migration [default: the safe step for each place]
    #[arg(long, value_name = "keep|drop")]
    pub old: Option<OldName>,
    /// Also change immutable places, for objects that you delete and create again
    #[arg(long)]
    pub recreate: bool,
    /// Note in each changed object's annotations what changed it, and when
    #[arg(long)]
    pub stamp: bool,
}

impl StepOptions {
    pub fn options(&self, registry: &Registry) -> FixOptions {
        // A table that is not from a server has no revision, so its digest names it.
        let revision = || match registry.revision {
            0 => format!("digest-{}", &registry.table.digest()[..12]),
            revision => revision.to_string(),
        };
        let stamp = self.stamp.then(|| Stamp { revision: revision(), time: jiff::Timestamp::now() });
        FixOptions { old: self.old, recreate: self.recreate, stamp, ..FixOptions::default() }
    }
}

/// Rename old keys in files, where that is safe, and say why not elsewhere
///
/// The exit code is that of a scan of the result.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  keygrace fix . --target kubernetes@1.30 --diff
  keygrace fix . --target kubernetes@1.30
  keygrace fix . --target kubernetes@1.30 --old drop")]
pub(super) struct Fix {
    #[command(flatten)]
    job: JobOptions,
    #[command(flatten)]
    steps: StepOptions,
    /// Print a patch for `git apply`, and change nothing
    #[arg(long)]
    diff: bool,
    #[command(flatten)]
    registry: RegistryOptions,
}

/// A file's bytes before and after its fixes. Standard input has them even if nothing changes.
type Change = Option<(Vec<u8>, Vec<u8>)>;

/// One file after its fixes.
struct Done {
    /// The plan that was carried out, if the file changed.
    applied: Option<FilePlan>,
    /// A scan of the result.
    left: FilePlan,
    /// A patch, or the new text of standard input.
    output: Vec<u8>,
}

/// `text` in the encoding of `old`, with its byte-order mark.
fn encoded_like(old: &[u8], text: &str) -> Vec<u8> {
    let (encoding, mark) = Encoding::for_bom(old).unwrap_or((UTF_8, 0));
    let unit = if encoding == UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes };
    match encoding == UTF_8 {
        true => [&old[..mark], text.as_bytes()].concat(),
        false => old[..mark].iter().copied().chain(text.encode_utf16().flat_map(unit)).collect(),
    }
}

impl Fix {
    pub fn run(self) -> Passed {
        let job = Job::new(&self.job, &self.registry)?;
        if !job.has_targets() {
            bail!(NEEDS_A_VERSION);
        }
        let mut options = self.steps.options(&job.registry);
        let plans = job.plan_all(&mut options, |input, bytes, options| plan(&job, input, bytes, options));
        let done =
            plans.into_par_iter().zip(&job.inputs).map(|(plan, input)| self.carry_out(&job, input, plan?, &options));
        let (report, mut done) = job.report(done.collect());
        let output: Vec<u8> = done.iter().flat_map(|it| &it.output).copied().collect();
        let fixed = ReportBuilder::default().build(done.iter_mut().filter_map(|it| it.applied.take())).findings;
        let report = report.build(done.into_iter().map(|it| it.left));
        let tell_all = |out: &mut dyn Write| write_fixes(out, &fixed, &report, self.diff);
        if self.diff || self.job.paths.iter().any(|path| files::is_stdin(path)) {
            print_plain(|out| out.write_all(&output))?;
            print_styled(std::io::stderr().lock(), tell_all)?;
        } else {
            print(tell_all)?;
        }
        finish(&report)
    }

    fn carry_out(
        &self,
        job: &Job,
        input: &Input,
        (plan, change): (FilePlan, Change),
        options: &FixOptions,
    ) -> Result<Done> {
        let Some((old, new)) = change else { return Ok(Done { applied: None, left: plan, output: Vec::new() }) };
        let mut left =
            job.with_file(input, &crate::yaml::text_of(&new), |scanner, file| fix::plan(scanner, file, options))?;
        left.unstamped.clone_from(&plan.unstamped);
        // Whatever is still fixable in the result was refused by the verifier.
        left.fixes.iter_mut().filter(|fix| fix.is_ok()).for_each(|fix| *fix = Err(fix::UNVERIFIED.into()));
        let name = &input.name;
        let output = match (self.diff, files::is_stdin(&input.path)) {
            (true, _) if old == new => Vec::new(),
            (true, _) => {
                let texts = str::from_utf8(&old).ok().zip(str::from_utf8(&new).ok());
                let (old, new) = texts
                    .with_context(|| format!("{name} is UTF-16, which a patch cannot hold; fix it without --diff"))?;
                let here = std::env::current_dir()?;
                let path = input
                    .path
                    .strip_prefix(here)
                    .map_or(name.trim_start_matches('/').into(), |path| path.to_string_lossy());
                patch(&path, old, new)
                    .with_context(|| format!("a patch for {name} would show a Secret's values; fix it without --diff"))?
                    .into()
            }
            (false, true) => new,
            (false, false) if input.is_pipe => {
                bail!("{name} is not a file that can be changed; pipe it to `keygrace fix -`")
            }
            (false, false) if files::read(&input.path)? != old => {
                bail!("{name} changed while it was being fixed; run again")
            }
            (false, false) => files::replace(&input.path, &new).map(|()| Vec::new())?,
        };
        Ok(Done { applied: Some(plan), left, output })
    }
}

fn plan(job: &Job, input: &Input, bytes: &[u8], options: &FixOptions) -> Result<(FilePlan, Change)> {
    let (text, _, is_damaged) = UTF_8.decode(bytes);
    let mut plan = job.with_file(input, &text, |scanner, file| fix::fix(scanner, file, options))?;
    let new = match plan.text.take() {
        Some(_) if is_damaged => {
            bail!("{} is not valid UTF-8, so a fix would change other bytes too; save it as UTF-8", input.name)
        }
        Some(_) if input.is_outside => {
            bail!("{} links to a file outside the named paths; name that file to fix it", input.name)
        }
        Some(text) => Some(encoded_like(bytes, &text)),
        None => files::is_stdin(&input.path).then(|| bytes.to_vec()),
    };
    Ok((plan, new.map(|new| (bytes.to_vec(), new))))
}

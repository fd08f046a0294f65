//! The options that every reading command shares, and the table that they select.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail};

use super::config::Config;
use super::files;
use crate::client::{self, Client};
use crate::formats::{Bundle, FileFaults, ProjectFiles, Source};
use crate::model::{Day, Table, Target};
use crate::rules::policy::{Proposal, Violation};
use crate::rules::{Match, View, plan};
use crate::store::today;

pub(super) const TOKEN_WITHHELD: &str =
    "KEYGRACE_TOKEN is sent only to a registry named by --registry or KEYGRACE_REGISTRY";

/// Where the data comes from.
#[derive(clap::Args, Default)]
#[command(next_help_heading = "Data")]
pub(super) struct RegistryOptions {
    /// A server's URL or an exported file, to use instead of the bundled data. KEYGRACE_TOKEN is sent to the server
    #[arg(long, env = "KEYGRACE_REGISTRY", value_name = "URL|FILE", hide_env_values = true)]
    registry: Option<String>,
    /// Use the server's data as it was at this revision
    #[arg(long, value_name = "N")]
    revision: Option<u64>,
    /// Add your own project file, or a folder of them; repeatable
    #[arg(long, env = "KEYGRACE_DATA", value_name = "PATH")]
    data: Vec<PathBuf>,
    /// Evaluate grace periods as of this date [default: today, in UTC]
    #[arg(long, env = "KEYGRACE_DATE", value_name = "YYYY-MM-DD")]
    date: Option<Day>,
    /// The settings file [default: the nearest keygrace.toml]
    #[arg(long, env = "KEYGRACE_CONFIG", value_name = "FILE")]
    config: Option<PathBuf>,
}

/// The caller's versions.
#[derive(clap::Args, Default)]
pub(super) struct TargetOptions {
    /// The version of a project that you run, like kubernetes@1.30; repeatable [default: the last one that its data
    /// covers]
    #[arg(long = "target", short, env = "KEYGRACE_TARGET", value_name = "PROJECT@VERSION", value_delimiter = ',')]
    pub targets: Vec<Target>,
}

/// A table, and the settings that selected it.
#[derive(Clone)]
pub(super) struct Registry {
    pub table: Arc<Table>,
    /// The server's revision; 0 for the bundled data and for files that name none.
    pub revision: u64,
    /// The server that it came from.
    pub url: Option<String>,
    pub server: Option<Client>,
    pub date: Day,
    pub config: Config,
}

/// The token for a server that a flag or variable names. It has no flag, which would show in process lists.
pub(super) fn token() -> Option<String> {
    std::env::var("KEYGRACE_TOKEN").ok().filter(|token| !token.trim().is_empty())
}

/// A server's table, or a saved one. There is no fallback.
pub(super) fn fetch(registry: &str, token: Option<&str>, revision: Option<u64>) -> Result<(Vec<Source>, ProjectFiles)> {
    let read = |sources: Vec<Source>| ProjectFiles::read(&sources).checked().map(|files| (sources, files));
    if client::is_url(registry) {
        let client = Client::new(registry, token);
        let table = read(vec![Source::new("its table", &client.table(revision)?)]);
        let table = table.ok().filter(|(_, table)| table.revision.is_some());
        return table.with_context(|| {
            format!(
                "{} sent no table that this keygrace can read; is it a keygrace server of this version?",
                client.url()
            )
        });
    }
    if !Path::new(registry).exists() && registry.contains(':') {
        bail!("the registry is neither a file nor a URL; a URL starts with http:// or https://");
    }
    Ok(read(files::sources(&[registry.into()])?)?)
}

/// The violations as faults at their places in the files.
pub(super) fn located(files: &ProjectFiles, sources: &[Source], violations: &[Violation]) -> FileFaults {
    FileFaults(files.locate(sources, violations.iter().map(|it| (&it.id, it.field, it.to_string()))))
}

impl RegistryOptions {
    /// Flags and variables come before the settings file, which is searched for from `near` upwards.
    pub fn load(&self, near: Option<&Path>) -> Result<Registry> {
        let config = Config::load(self.config.as_deref(), near)?;
        let date = self.date.unwrap_or_else(today);
        // A pull request can edit the settings file, so a registry that it names gets no token.
        let (registry, token) = match (&self.registry, &config.registry) {
            (Some(named), _) => (Some(named.clone()), token()),
            (None, Some(file)) if !client::is_url(file) => {
                (Some(config.folder.join(file).to_string_lossy().into_owned()), None)
            }
            (None, url) => (url.clone(), None),
        };
        let server = registry.as_deref().filter(|it| client::is_url(it)).map(|url| Client::new(url, token.as_deref()));
        let url = server.as_ref().map(Client::url);
        if self.revision.is_some() && url.is_none() {
            bail!("--revision needs a server; name it with --registry URL");
        }
        let (mut table, revision) = match &registry {
            Some(registry) => {
                let is_withheld = self.registry.is_none() && url.is_some() && self::token().is_some();
                let (sources, files) =
                    fetch(registry, token.as_deref(), self.revision).map_err(|error| match is_withheld {
                        true => error.context(TOKEN_WITHHELD),
                        false => error,
                    })?;
                (validated(&Table::default(), &sources, &files, date)?, files.revision)
            }
            None => (Table::of(&Bundle::built_in()?.projects), None),
        };
        let data = if self.data.is_empty() {
            config.data.iter().map(|path| config.folder.join(path)).collect()
        } else {
            self.data.clone()
        };
        if !data.is_empty() {
            table = overlay(&table, &data, date)?;
        }
        Ok(Registry { table: Arc::new(table), revision: revision.unwrap_or(0), url, server, date, config })
    }
}

/// Adds the user's project files to a table.
fn overlay(before: &Table, paths: &[PathBuf], date: Day) -> Result<Table> {
    let sources = files::sources(paths)?;
    let files = ProjectFiles::read(&sources).checked()?;
    if files.projects.is_empty() {
        bail!("no project was found in --data; a project file starts with `project: NAME`");
    }
    validated(before, &sources, &files, date)
}

/// `before` with the projects of `files`. Invalid data is an error. Other violations of the policy are left to `lint`.
fn validated(before: &Table, sources: &[Source], files: &ProjectFiles, date: Day) -> Result<Table> {
    let changes = plan::apply(before, &files.projects, false);
    let after = plan::changed(before, &changes);
    let mut violations = Proposal { before, after: &after, changes: &changes, date }.violations(true);
    violations.retain(|violation| !violation.rule.allows_exception());
    if violations.is_empty() { Ok(after) } else { Err(located(files, sources, &violations).into()) }
}

impl Registry {
    /// Asks the server when a deprecation was recorded, which its history knows and its table does not. The answer is
    /// right without it, so nothing fails for a project that only `--data` has, or a table on a plain web server.
    pub fn recorded_late(&self, found: &Match) -> Option<Day> {
        let server = self.server.as_ref().filter(|_| found.deprecated.is_some())?;
        let parameters = [
            ("key", found.key.to_string()),
            ("kind", found.kind.to_string()),
            ("project", found.project.to_string()),
            ("version", found.version.to_string()),
            ("revision", self.revision.to_string()),
        ];
        let mut answer: serde_json::Value = serde_json::from_slice(&server.lookup(&parameters).ok()?).ok()?;
        let served: Match = serde_json::from_value(answer.pointer_mut("/matches/0")?.take()).ok()?;
        served.recorded_late.filter(|_| served.deprecated == found.deprecated)
    }

    /// The view with these lists of targets. For each project the first list wins, and the settings file comes last.
    pub fn view(&self, layers: &[&[Target]]) -> Result<View> {
        let mut targets: Vec<Target> = Vec::new();
        for layer in layers.iter().copied().chain([&self.config.targets.0[..]]) {
            let own = View::new(self.table.clone(), layer, self.date)?;
            let stronger = targets.clone();
            targets.extend(
                own.targets().iter().filter(|it| stronger.iter().all(|other| other.project != it.project)).cloned(),
            );
        }
        if self.table.projects().next().is_none() {
            bail!("the registry has no projects, so every key would pass");
        }
        Ok(View::new(self.table.clone(), &targets, self.date)?)
    }
}

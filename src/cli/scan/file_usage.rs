//! The usage report of a scan of files.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Result, ensure};

use super::{Input, Job, JobOptions, walk};
use crate::cli::files::{is_stdin, repository_root, with_slashes};
use crate::model::{Scope, UsageReport, UsePlace};
use crate::report::{ScanFinding, ScanReport, count, key_uses};

/// A path from its repository's root, which is what a link needs, whatever the working folder is. Outside git, the
/// root is the settings file's folder or else the working folder.
fn from_root(path: &Path, home: &Path) -> String {
    let root =
        repository_root(home).filter(|it| path.starts_with(it)).or_else(|| repository_root(path)).unwrap_or(home);
    let rest = with_slashes(path.strip_prefix(root).unwrap_or(path));
    if rest.is_empty() { ".".into() } else { rest }
}

/// Scans the files again, for the current keys, and counts the uses in both scans.
pub(super) fn usage_report(job: &Job, options: &JobOptions, scan: &ScanReport) -> Result<UsageReport> {
    let again = job.for_census(options)?;
    let (census, plans) = again.scan();
    let census = census.build(plans);
    ensure!(census.failures.is_empty(), "{}", census.failures.join("\n"));

    let (config, home) = (&job.registry.config, &job.registry.config.folder);
    let path_of = |input: &Input| (!input.is_pipe).then(|| from_root(&input.path, home));
    let paths: HashMap<&str, Option<String>> =
        job.inputs.iter().chain(&again.inputs).map(|input| (&*input.name, path_of(input))).collect();
    // A line of rendered output leads nowhere, so the object is named instead.
    let place = |it: &ScanFinding| match (&paths[&*it.file], &it.namespace, &it.object) {
        (Some(path), ..) => UsePlace::file(path, it.line),
        (None, Some(namespace), Some(object)) => UsePlace::object(format!("{namespace}/{object}")),
        (None, _, object) => UsePlace::object(object.as_deref().unwrap_or(&it.file)),
    };
    let is_stream = |root: &Path| is_stdin(root) || !(root.is_dir() || root.is_file());
    let roots = walk::roots(&options.paths)?;
    let roots = roots.iter().map(|root| if is_stream(root) { "-".into() } else { from_root(root, home) });
    let unread = [(again.archives.len(), "packaged subchart"), (again.unread_links, "linked folder")];
    Ok(UsageReport {
        targets: job.view().targets().to_vec(),
        scope: Scope {
            paths: roots.collect(),
            included: [&options.include[..], &config.include].concat(),
            excluded: [&options.exclude[..], &config.exclude].concat(),
        },
        gaps: unread.into_iter().filter(|(number, _)| *number > 0).map(|(number, what)| count(number, what)).collect(),
        keys: key_uses(job.view(), scan, &census, place),
        ..UsageReport::default()
    })
}

//! GitLab's code quality report.

use serde::Serialize;

use super::output::ScanReport;
use super::{fingerprinted, full_message, rule_id};
use crate::rules::Level;

#[derive(Serialize)]
pub(super) struct Issue<'r> {
    description: String,
    check_name: String,
    fingerprint: String,
    severity: &'static str,
    location: Location<'r>,
}

#[derive(Serialize)]
struct Location<'r> {
    path: &'r str,
    lines: Lines,
}

#[derive(Serialize)]
struct Lines {
    begin: usize,
}

pub(super) fn issues(report: &ScanReport) -> Vec<Issue<'_>> {
    let issues = fingerprinted(&report.findings).map(|(it, fingerprint)| Issue {
        description: full_message(it),
        check_name: rule_id(it),
        fingerprint,
        severity: match it.level {
            Level::Error => "critical",
            Level::Warning => "minor",
            Level::Note => "info",
        },
        location: Location { path: &it.file, lines: Lines { begin: it.line } },
    });
    issues.collect()
}

//! The result for a manifest: its findings, and its whole text once fixed.

use std::collections::BTreeSet;

use askama::Template;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::de::IgnoredAny;

use super::{Asked, Caveat, Headline, MAX_ROWS, TEXT_NAME, has_unverified_target};
use crate::fix::{FixOptions, fix};
use crate::http::extract::Read;
use crate::http::problem::Problem;
use crate::http::web::{links, parts};
use crate::http::{App, auth};
use crate::model::Target;
use crate::report::{ReportBuilder, ScanFinding, ScanReport, count, patch};
use crate::rules::{Level, View};
use crate::scan::{File, Notice};

#[derive(Template)]
#[template(path = "check_manifest.html")]
pub(super) struct CheckedManifest {
    headline: Headline,
    notices: Vec<String>,
    rows: Vec<FindingRow>,
    unknown_groups: Vec<String>,
    pub fixed: Option<Fixed>,
    /// The browser does not store the page, so a link must not replace it.
    has_secret: bool,
}

impl askama::filters::HtmlSafe for CheckedManifest {}

struct FindingRow {
    finding: ScanFinding,
    message: String,
    href: String,
}

pub(super) struct Fixed {
    text: String,
    /// The changed lines with their context. `None` if they would show a Secret's values.
    changes: Option<String>,
    /// The versions that the fix is for, although the reader did not give them.
    assumed: Vec<Target>,
    resolved: usize,
    /// How many errors and warnings are still in it.
    left: usize,
}

impl Fixed {
    pub fn download(&self) -> Response {
        let (media, disposition) = match serde_json::from_str::<IgnoredAny>(&self.text) {
            Ok(_) => ("application/json", "attachment; filename=\"fixed.json\""),
            Err(_) => ("application/yaml", "attachment; filename=\"fixed.yaml\""),
        };
        let headers = [
            (header::CONTENT_TYPE, media),
            (header::CONTENT_DISPOSITION, disposition),
            (header::CACHE_CONTROL, auth::NO_STORE),
        ];
        (headers, self.text.clone()).into_response()
    }
}

/// The report, and the fixed text if anything changes.
fn scan(
    app: &App,
    read: &Read<IgnoredAny>,
    view: &View,
    asked: &Asked,
) -> Result<(ScanReport, Option<String>), Problem> {
    let scanner = app.caches.scanner(&read.snapshot, view, asked.fail_on)?;
    let file = File { must_parse: true, max_findings: MAX_ROWS, ..File::manifest(TEXT_NAME, asked.text) };
    let options = FixOptions { old: asked.old, recreate: asked.recreate, ..FixOptions::default() };
    let mut plan = fix(&scanner, file, &options).map_err(Problem::body)?;
    let (text, mut notices) = (plan.text.take(), std::mem::take(&mut plan.scan.notices));
    notices.sort();
    let mut report = ReportBuilder::of(&scanner, 0).build([plan]);
    report.notices.extend(notices.iter().map(|Notice { line, message }| format!("line {line}: {message}")));
    Ok((report, text))
}

/// The version at which each finding's project was judged, where the reader gave none.
fn assumed_targets(view: &View, report: &ScanReport) -> Vec<Target> {
    let judged: BTreeSet<_> = report.findings.iter().map(|it| (&it.matched.project, it.matched.version)).collect();
    (judged.into_iter())
        .filter(|(project, version)| version.day().is_none() && view.at_named(project).is_some_and(|at| !at.stated))
        .map(|(project, version)| Target { project: project.clone(), version: Some(version), suffix: None })
        .collect()
}

/// A notice for the first `apiVersion` that is filled in later. A paste lacks the values and helpers that a scan would read.
fn unread_api_version(text: &str) -> Option<String> {
    let mut values = text.lines().map(|line| line.trim_start_matches([' ', '-']).strip_prefix("apiVersion:"));
    let line = 1 + values.position(|value| value.is_some_and(|it| it.contains("{{") || it.contains('$')))?;
    Some(format!(
        "line {line}: a template or a variable supplies this apiVersion; paste the rendered manifest to check it"
    ))
}

fn counts(report: &ScanReport) -> String {
    let it = &report.summary;
    let levels = [(it.errors, "error"), (it.warnings, "warning"), (it.notes, "note"), (it.waived, "waived finding")];
    let groups = [(it.unknown_api_groups.len(), "unknown API group")];
    let counts = levels.into_iter().chain(groups).filter(|(number, _)| *number > 0);
    let counts: Vec<String> = counts.map(|(number, noun)| count(number, noun)).collect();
    if counts.is_empty() { "it has no key that the registry knows to be old".into() } else { counts.join(", ") }
}

impl FindingRow {
    /// `fixing` is the scan that made the fixed text, if that was another one.
    fn new(mut finding: ScanFinding, fixing: Option<&ScanReport>) -> Self {
        let id = |it: &ScanFinding| (it.line, it.column, it.matched.kind.clone(), it.matched.key.clone());
        let same = fixing.and_then(|report| report.findings.iter().find(|it| id(it) == id(&finding)));
        if let Some(same) = same {
            (finding.fix, finding.left_alone) = (same.fix.clone(), same.left_alone.clone());
        }
        let it = &same.unwrap_or(&finding).matched;
        let (message, href) = (it.message.clone(), links::entry(&it.project, &it.kind, &it.key, Some(it.version)));
        Self { finding, message, href }
    }
}

impl CheckedManifest {
    /// The verdict is that of `keygrace scan`. `fix` needs a version of each project, so where the reader gave none the
    /// text is fixed in a second pass, for the version at which it was judged.
    pub fn new(app: &App, read: &Read<IgnoredAny>, view: &View, asked: &Asked) -> Result<Self, Problem> {
        let (mut report, mut text) = scan(app, read, view, asked)?;
        let (assumed, mut fixing) = (assumed_targets(view, &report), None);
        if !assumed.is_empty() {
            let (second, fixed) = scan(app, read, &read.view(&[view.targets(), &assumed].concat())?, asked)?;
            (fixing, text) = (Some(second), fixed);
        }
        let worst = report.findings.iter().map(|it| it.level).max();
        let unread = unread_api_version(asked.text);
        let is_partial = !report.summary.unknown_api_groups.is_empty()
            || report.summary.files.as_text > 0
            || report.findings.iter().any(|it| it.matched.may_be_retired())
            || unread.is_some();
        report.notices.extend(unread);
        let unknown = (is_partial || has_unverified_target(view)).then_some(Caveat::Unknown);
        let caveat = (report.summary.waived > 0).then_some(Caveat::Waived).or(unknown);
        let headline = Headline::new(asked.fail_on, worst, caveat, counts(&report));

        let fixed = text.map(|text| {
            let findings = &fixing.as_ref().unwrap_or(&report).findings;
            let resolved = findings.iter().filter(|it| it.fix.is_some()).count();
            let left = findings.iter().filter(|it| it.fix.is_none() && it.level > Level::Note).count();
            Fixed { changes: patch(TEXT_NAME, asked.text, &text), text, assumed, resolved, left }
        });
        let findings = report.findings.into_iter().chain(report.suppressed);
        let mut rows: Vec<FindingRow> = findings.map(|it| FindingRow::new(it, fixing.as_ref())).collect();
        rows.sort_by_key(|row| (row.finding.line, row.finding.column));
        let (notices, unknown_groups) = (report.notices, report.summary.unknown_api_groups);
        Ok(Self { headline, notices, rows, unknown_groups, fixed, has_secret: asked.has_secret })
    }
}

//! Assembles a report from the results of its files.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::output::{Fix, Ignored, ScanFinding, ScanReport};
use crate::fix::{self, FilePlan, FixAction, Reason};
use crate::report::address;
use crate::report::baseline::BaselineFilter;
use crate::rules::{FailOn, Level};
use crate::scan::{Finding, Notice, ReadMode, Scanner};

/// All that a report says apart from its files' results.
#[derive(Default)]
pub struct ReportBuilder<'a> {
    pub revision: u64,
    pub fail_on: FailOn,
    /// The server whose pages the findings link to.
    pub server: Option<&'a str>,
    pub baseline: Option<BaselineFilter<'a>>,
    pub ignored: Ignored,
    pub notices: Vec<String>,
    pub failures: Vec<String>,
}

impl ScanFinding {
    fn new(file: &Arc<str>, finding: Finding, fix: Result<fix::Fix, Reason>, server: Option<&str>) -> Self {
        let Finding { found, region, snippet, matched, level, place, path, object, relation, .. } = finding;
        let left_alone = fix.as_ref().err().map(Reason::to_string);
        let fix = fix.ok().map(|fix::Fix { action, new_name, edit, region }| {
            let description = match action {
                FixAction::Rename => format!("rename it to {new_name}"),
                FixAction::Add => format!("add {new_name} beside it"),
                FixAction::Remove => format!("remove it, since {new_name} is there"),
            };
            Fix { action, description, edit: Some((region, edit.text)) }
        });
        let page = || address::entry(&matched.project, &matched.kind, &matched.key, Some(matched.version));
        let (url, line, column) =
            (server.map(|base| format!("{base}{}", page())), region.start.line, region.start.column);
        Self {
            file: file.clone(),
            line,
            column,
            found,
            level,
            place,
            path,
            object,
            relation,
            fix,
            left_alone,
            url,
            matched,
            snippet,
        }
    }
}

impl ReportBuilder<'_> {
    /// For a run with one scanner, and no files to account for but those that it scans.
    pub fn of(scanner: &Scanner, revision: u64) -> Self {
        Self { revision, fail_on: scanner.fail_on, notices: scanner.view().notices(), ..Self::default() }
    }

    pub fn build(mut self, files: impl IntoIterator<Item = FilePlan>) -> ScanReport {
        let mut report = ScanReport { revision: self.revision, notices: self.notices, ..ScanReport::default() };
        let (summary, mut assumed) = (&mut report.summary, BTreeSet::new());
        for FilePlan { mut scan, fixes, unstamped, .. } in files {
            summary.files.read += 1;
            *match scan.read_mode {
                ReadMode::Searched => &mut summary.files.searched,
                ReadMode::Parsed => &mut summary.files.parsed,
                ReadMode::AsText => &mut summary.files.as_text,
            } += 1;
            let file = Arc::from(scan.file);
            scan.notices.sort();
            let notices = scan.notices.iter().chain(&unstamped);
            report.notices.extend(notices.map(|Notice { line, message }| format!("{file}:{line}: {message}")));
            for (finding, fix) in scan.findings.into_iter().zip(fixes) {
                let (is_waived, has_target) = (finding.is_waived, finding.has_target);
                let finding = ScanFinding::new(&file, finding, fix, self.server);
                if is_waived {
                    summary.waived += 1;
                } else if self.baseline.as_mut().is_some_and(|baseline| baseline.take(&finding)) {
                    summary.baselined += 1;
                } else {
                    *match finding.level {
                        Level::Error => &mut summary.errors,
                        Level::Warning => &mut summary.warnings,
                        Level::Note => &mut summary.notes,
                    } += 1;
                    summary.fixable += usize::from(finding.fix.is_some());
                    assumed.extend((!has_target).then(|| (finding.matched.project.clone(), finding.matched.version)));
                    report.findings.push(finding);
                }
            }
        }
        report.notices.extend(self.baseline.and_then(BaselineFilter::notice));
        report.notices.extend(assumed.into_iter().map(|(project, version)| {
            format!("{project} has no target, so it is judged at {version}; give yours as {project}@VERSION")
        }));
        report.passed = self.fail_on.passes(summary.errors) && self.failures.is_empty();
        (summary.ignored, report.failures) = (self.ignored, self.failures);
        report
    }
}

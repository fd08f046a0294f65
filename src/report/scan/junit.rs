//! JUnit XML: a suite for each file, and a case for each finding. Only errors are failures.

use std::io::{self, Write};

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::output::{ScanFinding, ScanReport};
use super::{full_message, rule_id};
use crate::report::printable;
use crate::rules::Level;

fn failed(kind: NonSuccessKind, message: &str) -> TestCaseStatus {
    let mut status = TestCaseStatus::non_success(kind);
    status.set_message(&*printable(message));
    status
}

fn case(it: &ScanFinding, fails: bool) -> TestCase {
    let message = full_message(it);
    let status = if fails && it.level == Level::Error {
        failed(NonSuccessKind::Failure, &message)
    } else {
        TestCaseStatus::success()
    };
    let mut case = TestCase::new(&*printable(&format!("{}:{} {}", it.line, it.column, rule_id(it))), status);
    case.set_classname(&*printable(&it.file)).set_system_out(&*printable(&format!("{}: {message}", it.level)));
    case
}

pub(super) fn write(out: &mut dyn Write, report: &ScanReport) -> io::Result<()> {
    let mut all = quick_junit::Report::new("keygrace");
    for findings in report.findings.chunk_by(|a, b| a.file == b.file) {
        let mut suite = TestSuite::new(&*printable(&findings[0].file));
        suite.add_test_cases(findings.iter().map(|it| case(it, !report.passed)));
        all.add_test_suite(suite);
    }
    // This suite is always there, since some tools fail a report that has no test.
    let mut reading = TestSuite::new("keygrace");
    let status = match report.failures.is_empty() {
        true => TestCaseStatus::success(),
        false => failed(NonSuccessKind::Error, &report.failures.join("; ")),
    };
    let mut case = TestCase::new("every file is read", status);
    case.set_classname("keygrace")
        .set_system_out(report.notices.iter().map(|it| printable(it)).collect::<Vec<_>>().join("\n"));
    reading.add_test_case(case);
    all.add_test_suite(reading);
    all.serialize(out).map_err(io::Error::other)
}

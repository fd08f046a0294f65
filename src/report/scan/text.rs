//! Findings as a compiler gives them, then a summary by key.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};

use super::output::{FileCounts, Ignored, ScanFinding, ScanReport};
use crate::report::terminal::{BOLD, DIM, GOOD, count, printable, style_of};
use crate::rules::Level;

/// How many ignored paths are named.
const NAMED: usize = 5;

/// A CI runner may take a line that starts with `::` for a command.
fn location(finding: &ScanFinding) -> String {
    let guard = if finding.file.trim_start().starts_with("::") { "./" } else { "" };
    format!("{guard}{}:{}:{}", printable(&finding.file), finding.line, finding.column)
}

fn write_finding(out: &mut dyn Write, it: &ScanFinding, with_advice: bool) -> io::Result<()> {
    let (style, level) = (style_of(it.level), it.level);
    writeln!(out, "{BOLD}{}:{BOLD:#} {style}{level}:{style:#} {}", location(it), printable(&it.message()))?;
    let [before, found, after] = [&it.snippet.before, &it.found, &it.snippet.after].map(|text| printable(text));
    let (before, number) = (before.trim_start(), it.line.to_string());
    let (margin, lead) = (" ".repeat(number.len()), " ".repeat(before.chars().count()));
    writeln!(out, "  {DIM}{number} |{DIM:#} {before}{found}{after}")?;
    writeln!(out, "  {margin} {DIM}|{DIM:#} {lead}{style}{}{style:#}", "^".repeat(found.chars().count()))?;
    writeln!(out, "  {margin} = {}", printable(&it.consequence()))?;
    match (&it.fix, &it.left_alone) {
        (Some(fix), _) => writeln!(out, "  {margin} = fix: {}", printable(&fix.description))?,
        (None, Some(why)) if it.level != Level::Note => writeln!(out, "  {margin} = no fix: {}", printable(why))?,
        _ => {}
    }
    for advice in [&it.matched.note, &it.url].into_iter().flatten().filter(|_| with_advice) {
        writeln!(out, "  {margin} = {}", printable(advice))?;
    }
    writeln!(out)
}

/// A key's advice is given once, at its first finding.
fn write_findings(out: &mut dyn Write, findings: &[ScanFinding]) -> io::Result<()> {
    let mut advised = HashSet::new();
    findings.iter().try_for_each(|it| write_finding(out, it, advised.insert((&it.matched.kind, &it.matched.key))))
}

fn write_by_key(out: &mut dyn Write, findings: &[ScanFinding]) -> io::Result<()> {
    let mut keys = BTreeMap::new();
    for it in findings {
        let id =
            (std::cmp::Reverse(it.level), it.matched.pattern.as_ref().unwrap_or(&it.matched.key), &it.matched.kind);
        keys.entry(id).or_insert((0_usize, &it.matched)).0 += 1;
    }
    for ((std::cmp::Reverse(level), key, kind), (number, matched)) in &keys {
        let style = style_of(*level);
        writeln!(
            out,
            "{number:>6} {style}{level:<7}{style:#} {kind} {BOLD}{}{BOLD:#}: {}",
            printable(key),
            printable(&matched.message)
        )?;
    }
    if keys.is_empty() { Ok(()) } else { writeln!(out) }
}

fn listed(paths: &[String], why: &str) -> Option<String> {
    let names: Vec<_> = paths.iter().take(NAMED).map(|path| printable(path)).collect();
    let more = if paths.len() > NAMED { ", …" } else { "" };
    (!paths.is_empty()).then(|| format!("{} {why} ({}{more})", count(paths.len(), "path"), names.join(", ")))
}

/// What was read and ignored, and the verdict.
pub(super) fn write_summary(out: &mut dyn Write, report: &ScanReport) -> io::Result<()> {
    let it = &report.summary;
    let FileCounts { read, parsed, as_text, searched } = it.files;
    writeln!(
        out,
        "Read {}: {parsed} parsed, {as_text} as text, {searched} searched and found to need no parse.",
        count(read, "file")
    )?;
    let Ignored { gitignored, excluded, other_files } = &it.ignored;
    let others = (*other_files > 0).then(|| format!("{} of other types", count(*other_files, "file")));
    let ignored: Vec<String> =
        [listed(gitignored, "by .gitignore"), listed(excluded, "excluded"), others].into_iter().flatten().collect();
    if !ignored.is_empty() {
        writeln!(out, "Ignored {}.", ignored.join("; "))?;
    }
    let (style, verdict) = match (report.passed, report.failures.is_empty()) {
        (true, _) => (GOOD, "Passed"),
        (false, true) => (style_of(Level::Error), "Failed"),
        (false, false) => (style_of(Level::Error), "Incomplete"),
    };
    write!(
        out,
        "{style}{verdict}:{style:#} {}, {}, {}",
        count(it.errors, "error"),
        count(it.warnings, "warning"),
        count(it.notes, "note")
    )?;
    for (number, what) in
        [(it.waived, "waived"), (it.baselined, "in the baseline"), (it.fixable, "that `keygrace fix` would fix")]
    {
        if number > 0 {
            write!(out, "; {number} {what}")?;
        }
    }
    writeln!(out, ".")
}

fn write_end(out: &mut dyn Write, report: &ScanReport) -> io::Result<()> {
    report.notices.iter().try_for_each(|notice| writeln!(out, "notice: {}", printable(notice)))?;
    write_summary(out, report)
}

pub(super) fn write(out: &mut dyn Write, report: &ScanReport) -> io::Result<()> {
    write_findings(out, &report.findings)?;
    write_by_key(out, &report.findings)?;
    write_end(out, report)
}

/// Writes what `fix` fixed, by the old lines, and then what it left.
pub fn write_fixes(out: &mut dyn Write, fixed: &[ScanFinding], left: &ScanReport, is_preview: bool) -> io::Result<()> {
    write_findings(out, &left.findings)?;
    let verb = if is_preview { "would fix" } else { "fixed" };
    let fixed: Vec<_> = fixed.iter().filter_map(|it| Some((it, it.fix.as_ref()?))).collect();
    for (it, fix) in &fixed {
        writeln!(
            out,
            "{BOLD}{}:{BOLD:#} {GOOD}{verb}:{GOOD:#} {}: {}",
            location(it),
            printable(&it.found),
            printable(&fix.description)
        )?;
    }
    let files = fixed.chunk_by(|a, b| a.0.file == b.0.file).count();
    let verb = if is_preview { "Would fix" } else { "Fixed" };
    writeln!(
        out,
        "{verb} {} in {}; {} left.",
        count(fixed.len(), "finding"),
        count(files, "file"),
        left.findings.len()
    )?;
    write_end(out, left)
}

//! GitHub Actions workflow commands, which show as annotations on a pull request.

use std::io::{self, Write};

use super::full_message;
use super::output::ScanReport;
use crate::report::printable;
use crate::rules::Level;

fn data(text: &str) -> String {
    printable(&text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")).into_owned()
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}

pub(super) fn write(out: &mut dyn Write, report: &ScanReport) -> io::Result<()> {
    for it in &report.findings {
        let end = it.region().end;
        let command = if it.level == Level::Note { "notice" } else { it.level.as_str() };
        let title = property(&format!("{} {}", it.matched.status, it.matched.key));
        write!(out, "::{command} file={},line={},endLine={}", property(&it.file), it.line, end.line)?;
        // GitHub refuses columns on an annotation that spans lines.
        if end.line == it.line {
            write!(out, ",col={},endColumn={}", it.column, end.column)?;
        }
        let parts = [Some(full_message(it)), it.matched.note.clone(), it.url.clone()];
        writeln!(out, ",title={title}::{}", data(&parts.into_iter().flatten().collect::<Vec<_>>().join("\n")))?;
    }
    report.notices.iter().try_for_each(|notice| writeln!(out, "::notice title=keygrace::{}", data(notice)))?;
    report.failures.iter().try_for_each(|failure| writeln!(out, "::error title=keygrace::{}", data(failure)))?;
    let mut summary = anstream::StripStream::new(Vec::new());
    super::text::write_verdict(&mut summary, report)?;
    // The runner also acts on an older form of command, anywhere in a line, and the summary names files.
    out.write_all(String::from_utf8_lossy(&summary.into_inner()).replace("##[", "## [").as_bytes())
}

//! Takes one file through every step of a scan.

use std::ops::Range;

use super::document::{Document, split};
use super::ignore::Ignores;
use super::search::{Hit, KeyIndex};
use super::secret::may_hold_secret;
use super::site::Locator;
use super::{Finding, Siblings, Site, Snippet};
use crate::model::{Invalid, excerpt};
use crate::rules::{FailOn, View};
use crate::template::{Comments, Template};
use crate::yaml::Lines;

/// The longest path that a finding shows, in bytes. A longer one loses its start.
const MAX_PATH_BYTES: usize = 512;

/// Finds the keys that are not current in one view. It can be shared between threads.
pub struct Scanner {
    index: KeyIndex,
    pub fail_on: FailOn,
}

/// A file to scan.
#[derive(Clone, Copy)]
pub struct File<'a> {
    pub name: &'a str,
    pub text: &'a str,
    /// It is not YAML or JSON, and is read as text.
    pub is_source_code: bool,
    /// Says which findings may stay.
    pub is_waived: &'a dyn Fn(&Finding) -> bool,
    /// A file with more findings than this is refused.
    pub max_findings: usize,
}

impl<'a> File<'a> {
    /// A YAML or JSON file, or a template of one, with no waivers.
    pub fn manifest(name: &'a str, text: &'a str) -> Self {
        Self { name, text, is_source_code: false, is_waived: &|_| false, max_findings: usize::MAX }
    }
}

/// A file that cannot be scanned.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct ScanError(String);

/// How far a file had to be read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum ReadMode {
    /// The search found no old key in any spelling, so it needed no parse.
    #[default]
    Searched,
    Parsed,
    /// It is not YAML or JSON, or one of its documents does not parse.
    AsText,
}

/// Something that the user should know about one line of a file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Notice {
    pub line: usize,
    pub message: String,
}

/// The result for one file.
#[derive(Clone, Debug, Default)]
pub struct FileScan {
    pub file: String,
    pub read_mode: ReadMode,
    /// In the order of the text.
    pub findings: Vec<Finding>,
    pub notices: Vec<Notice>,
}

/// The findings of one document, while its tree is still there to plan fixes on.
pub(crate) struct DocumentScan<'a, 't> {
    pub siblings: Siblings<'a, 't>,
    /// One for each finding.
    pub sites: &'a [Site<'a, 't>],
    pub findings: &'a [Finding],
}

impl Scanner {
    /// Reads the whole table once, so that a scan can skip most of each text.
    pub fn new(view: View, fail_on: FailOn) -> Result<Self, Invalid> {
        Ok(Self { index: KeyIndex::new(view)?, fail_on })
    }

    pub fn view(&self) -> &View {
        &self.index.view
    }

    /// Scans a file, and shows `visit` each document that has a finding.
    pub(crate) fn scan(
        &self,
        file: File<'_>,
        visit: &mut dyn FnMut(DocumentScan<'_, '_>),
    ) -> Result<FileScan, ScanError> {
        let File { name, text, is_source_code, .. } = file;
        if !is_source_code && memchr::memchr(0, text.as_bytes()).is_some() {
            return Err(ScanError(format!(
                "{name} has NUL bytes, so it is binary, or UTF-16 without a byte-order mark; save it as UTF-8"
            )));
        }
        let read_mode = if is_source_code { ReadMode::AsText } else { ReadMode::Searched };
        let scan = FileScan { file: name.to_owned(), read_mode, ..FileScan::default() };
        let ignores = Ignores::new(text, self.view().date());
        let mut reader = Reader { scanner: self, file, lines: Lines::new(text), ignores, scan };
        reader.read(&self.index.find(text), visit)?;
        reader.scan.notices.extend(reader.ignores.notices());
        Ok(reader.scan)
    }
}

/// The state of one file's scan.
struct Reader<'a> {
    scanner: &'a Scanner,
    file: File<'a>,
    lines: Lines<'a>,
    ignores: Ignores,
    scan: FileScan,
}

impl Reader<'_> {
    fn read(&mut self, mut hits: &[Hit], visit: &mut dyn FnMut(DocumentScan<'_, '_>)) -> Result<(), ScanError> {
        let (File { name, text, is_source_code, max_findings, .. }, index) = (self.file, &self.scanner.index);
        let parse_all = !is_source_code && index.fields.may_be_in(name);
        if hits.is_empty() && !parse_all {
            return Ok(());
        }
        let template = if is_source_code { Template::plain(text) } else { Template::new(text) };
        let mut locator = Locator { index, file: name, comments: Comments::new(&template.masked, is_source_code) };
        let spans = if is_source_code { std::iter::once(0..text.len()).collect() } else { split(&template.masked) };
        for span in spans {
            let own;
            (own, hits) = hits.split_at(hits.partition_point(|hit| hit.span.start < span.end));
            if own.is_empty() && !parse_all {
                continue;
            }
            let document = self.parse(&template, span)?;
            let sites = locator.sites(&document, own);
            let first = self.scan.findings.len();
            if first + sites.len() > max_findings {
                return Err(ScanError(format!("{name} has more than {max_findings} findings; scan it in parts")));
            }
            if sites.is_empty() {
                continue;
            }
            let (mut siblings, is_secret) = (Siblings::new(&document, index, &sites), may_hold_secret(document.text()));
            for site in &sites {
                let mut finding = self.finding(&mut siblings, site, is_secret);
                finding.is_waived = self.ignores.take(&finding) | (self.file.is_waived)(&finding);
                self.scan.findings.push(finding);
            }
            visit(DocumentScan { siblings, sites: &sites, findings: &self.scan.findings[first..] });
        }
        Ok(())
    }

    fn parse<'t>(&mut self, template: &'t Template<'t>, span: Range<usize>) -> Result<Document<'t>, ScanError> {
        let unparsed = Document::unparsed(template, span.clone());
        if self.file.is_source_code {
            return Ok(unparsed);
        }
        let error = match Document::parse(template, span) {
            Ok(document) => {
                self.scan.read_mode = self.scan.read_mode.max(ReadMode::Parsed);
                return Ok(document);
            }
            Err(error) => error,
        };
        let line = self.lines.position(unparsed.first_content()).line;
        let at = self.lines.clone().position(error.offset).line;
        if error.too_deep {
            return Err(ScanError(format!("{}:{at}: {}", self.file.name, error.message)));
        }
        self.scan.read_mode = ReadMode::AsText;
        let message =
            format!("the document at line {line} does not parse, and was read as text (line {at}: {})", error.message);
        self.scan.notices.push(Notice { line, message });
        Ok(unparsed)
    }

    fn finding<'a, 't>(&mut self, siblings: &mut Siblings<'a, 't>, site: &Site<'a, 't>, is_secret: bool) -> Finding {
        let (document, text, span) = (siblings.document, self.file.text, site.span.clone());
        let (relation, start) = (siblings.worst_relation(site), self.lines.position(span.start));
        let path = site.node.map(|node| node.path()).unwrap_or_default();
        let object = site.paths.first().and_then(|path| {
            let parts = [Some(path.object.node.get("kind")?), path.object.metadata("name")].into_iter().flatten();
            let literal = parts.filter_map(|part| document.literal(part));
            Some(literal.map(excerpt).collect::<Vec<_>>().join("/")).filter(|object| !object.is_empty())
        });
        Finding {
            found: text[span.clone()].to_owned(),
            region: start..self.lines.clone().position(span.end),
            snippet: if is_secret { Snippet::default() } else { Snippet::new(text, self.lines.line(), &span) },
            span,
            matched: site.matched.clone(),
            has_target: self.scanner.index.has_target(&site.matched),
            level: relation.level(self.scanner.fail_on.level(&site.matched)),
            place: site.place,
            path: path[path.ceil_char_boundary(path.len().saturating_sub(MAX_PATH_BYTES))..].to_owned(),
            object,
            relation,
            is_waived: false,
        }
    }
}

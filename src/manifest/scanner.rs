//! Takes one file through every step.

use std::ops::Range;
use std::sync::Arc;

use super::comment::Comments;
use super::document::{Document, split};
use super::fix::{self, FixOptions, Planner, Stamp};
use super::ignore::Ignores;
use super::relation::Neighbours;
use super::search::{Hit, Names};
use super::secret::may_hold_secret;
use super::site::{Locator, Site};
use super::template::Template;
use super::{Edit, FileScan, Finding, Reading, Relation, Snippet};
use crate::model::{Invalid, excerpt};
use crate::rules::{FailOn, View};
use crate::yaml::{Lines, Position};

/// Finds what is not current in one view. It can be shared between threads.
pub struct Scanner {
    names: Names,
    fail_on: FailOn,
}

/// A file to scan.
#[derive(Clone, Copy)]
pub struct File<'a> {
    pub name: &'a str,
    pub text: &'a str,
    /// It is not YAML or JSON, and is read as text.
    pub is_source_code: bool,
    /// Tells the findings that may stay. They are neither reported nor fixed.
    pub is_waived: &'a dyn Fn(&Finding) -> bool,
    /// A file with more findings than this is refused.
    pub most_findings: usize,
}

impl<'a> File<'a> {
    /// A YAML or JSON file, or a template of one, with no waivers.
    pub fn manifest(name: &'a str, text: &'a str) -> Self {
        Self { name, text, is_source_code: false, is_waived: &|_| false, most_findings: usize::MAX }
    }
}

/// A file that cannot be judged.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct ScanError(String);

/// A file after its fixes.
#[derive(Clone, Debug)]
pub struct Fixed {
    /// `None` if nothing changed.
    pub text: Option<String>,
    /// The findings in the old text. Those with a `fix` are mended.
    pub scan: FileScan,
}

/// The work on one file.
struct Pass<'a> {
    scanner: &'a Scanner,
    file: File<'a>,
    name: Arc<str>,
    options: &'a FixOptions,
    lines: Lines<'a>,
    ignores: Ignores,
    scan: FileScan,
    notices: Vec<(usize, String)>,
    /// Set when fixing: the changed documents, each as one edit.
    rewrites: Option<(Vec<Edit>, Option<&'a Stamp>)>,
}

impl Scanner {
    /// A scanner that reads the whole table once, and then passes over most of each text unread.
    pub fn new(view: View, fail_on: FailOn) -> Result<Self, Invalid> {
        Ok(Self { names: Names::new(view)?, fail_on })
    }

    pub fn view(&self) -> &View {
        &self.names.view
    }

    /// The findings of a file, each with what [`Scanner::fix`] would do about it.
    pub fn scan(&self, file: File<'_>, options: &FixOptions) -> Result<FileScan, ScanError> {
        self.run(file, options, None).map(|fixed| fixed.scan)
    }

    /// The file with each safe step taken. A document changes only if it parses again to just what was meant.
    pub fn fix(&self, file: File<'_>, options: &FixOptions, stamp: Option<&Stamp>) -> Result<Fixed, ScanError> {
        self.run(file, options, Some(stamp))
    }

    /// What the file still reads is known only at its end, so now and then it takes a second pass.
    fn run(&self, file: File<'_>, options: &FixOptions, fixing: Option<Option<&Stamp>>) -> Result<Fixed, ScanError> {
        let first = self.pass(file, options, fixing)?;
        match first.scan.pins.forbid(&first.scan) {
            true => self.pass(file, &options.respecting([&first.scan]), fixing),
            false => Ok(first),
        }
    }

    fn pass<'a>(
        &'a self,
        file: File<'a>,
        options: &'a FixOptions,
        fixing: Option<Option<&'a Stamp>>,
    ) -> Result<Fixed, ScanError> {
        let rewrites = fixing.map(|stamp| (Vec::new(), stamp));
        let File { name, text, is_source_code, .. } = file;
        if !is_source_code && memchr::memchr(0, text.as_bytes()).is_some() {
            return Err(ScanError(format!(
                "{name} has NUL bytes, so it is binary, or UTF-16 without a byte-order mark; save it as UTF-8"
            )));
        }
        let (hits, ignores) = (self.names.find(text), Ignores::new(text, self.view().date()));
        let scan = FileScan {
            reading: if is_source_code { Reading::AsText } else { Reading::Searched },
            ..FileScan::default()
        };
        let mut pass = Pass {
            scanner: self,
            file,
            name: name.into(),
            options,
            lines: Lines::new(text),
            ignores,
            scan,
            notices: Vec::new(),
            rewrites,
        };
        let has_fields = !is_source_code && self.names.fields.expects(name);
        if !hits.is_empty() || has_fields {
            pass.read(&hits, has_fields)?;
        }
        let Pass { mut scan, mut notices, ignores, rewrites, .. } = pass;
        notices.extend(ignores.notices());
        notices.sort();
        scan.notices = notices.into_iter().map(|(line, notice)| format!("{name}:{line}: {notice}")).collect();
        let edits = rewrites.map(|(edits, _)| edits).filter(|edits| !edits.is_empty());
        Ok(Fixed { text: edits.and_then(|edits| fix::apply(text, 0..text.len(), edits.iter())), scan })
    }
}

impl Pass<'_> {
    fn read(&mut self, mut hits: &[Hit], has_fields: bool) -> Result<(), ScanError> {
        let File { name, text, is_source_code, .. } = self.file;
        let template = if is_source_code { Template::plain(text) } else { Template::new(text) };
        let mut locator = Locator {
            names: &self.scanner.names,
            file: name,
            comments: Comments::new(&template.masked, is_source_code),
        };
        let spans = if is_source_code { std::iter::once(0..text.len()).collect() } else { split(&template.masked) };
        for span in spans {
            let own;
            (own, hits) = hits.split_at(hits.partition_point(|hit| hit.span.start < span.end));
            if !own.is_empty() || has_fields {
                let document = self.parse(&template, span)?;
                let sites = locator.sites(&document, own);
                if self.scan.findings.len() + sites.len() > self.file.most_findings {
                    return Err(ScanError(format!(
                        "{name} has more than {} findings; scan it in parts",
                        self.file.most_findings
                    )));
                }
                self.judge(&document, sites);
            }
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
                self.scan.reading = self.scan.reading.max(Reading::Parsed);
                return Ok(document);
            }
            Err(error) => error,
        };
        let line = self.lines.position(unparsed.first_content()).line;
        let at = self.lines.clone().position(error.offset).line;
        if error.too_deep {
            return Err(ScanError(format!("{}:{at}: {}", self.name, error.message)));
        }
        self.scan.reading = Reading::AsText;
        self.notices.push((
            line,
            format!("the document at line {line} does not parse, and was read as text (line {at}: {})", error.message),
        ));
        Ok(unparsed)
    }

    fn judge<'a, 't>(&mut self, document: &'a Document<'t>, sites: Vec<Site<'a, 't>>) {
        if sites.is_empty() {
            return;
        }
        let start = self.lines.clone();
        let is_secret = may_hold_secret(document.text());
        let mut planner = Planner::new(Neighbours::new(document, &self.scanner.names, &sites), self.options);
        let first = self.scan.findings.len();
        for site in &sites {
            let mut finding = self.finding(document, site, planner.relation(site), is_secret);
            let is_waived = self.ignores.take(&finding) | (self.file.is_waived)(&finding);
            match (!is_waived).then(|| planner.plan(site, finding.relation)) {
                Some(Ok(fix)) => finding.fix = Some(fix),
                left => {
                    finding.left_alone = left.and_then(Result::err).map(Into::into);
                    self.scan.pins.add(&finding, document.template.action_at(site.span.start).is_some());
                }
            }
            self.scan.waived += usize::from(is_waived);
            self.scan.findings.extend((!is_waived).then_some(finding));
        }
        let findings = &mut self.scan.findings[first..];
        let mut fixes: Vec<_> = findings.iter_mut().filter_map(|finding| finding.fix.as_mut()).collect();
        fixes.sort_by_key(|fix| (fix.edit.span.start, fix.edit.span.end));
        let mut lines = start;
        for fix in &mut fixes {
            fix.region = (lines.position(fix.edit.span.start), lines.position(fix.edit.span.end));
        }
        let Some((rewrites, stamp)) = self.rewrites.as_mut().filter(|_| !fixes.is_empty()) else { return };
        match planner.rewrite(fixes.iter().map(|fix| &fix.edit), *stamp) {
            Some((text, notice)) => {
                self.notices.extend(notice.map(|notice| (findings[0].line, notice.to_owned())));
                rewrites.push(Edit { span: document.span.clone(), text });
            }
            None => findings.iter_mut().filter(|finding| finding.fix.is_some()).for_each(|finding| {
                (finding.fix, finding.left_alone) = (None, Some(fix::UNVERIFIED.to_owned()));
            }),
        }
    }

    fn finding(
        &mut self,
        document: &Document<'_>,
        site: &Site<'_, '_>,
        relation: Relation,
        is_secret: bool,
    ) -> Finding {
        let (text, span) = (self.file.text, site.span.clone());
        let Position { line, column } = self.lines.position(span.start);
        let snippet = if is_secret { Snippet::default() } else { Snippet::new(text, self.lines.line(), &span) };
        let path = site.node.map(|node| node.path()).unwrap_or_default();
        let object = site.routes.first().and_then(|route| {
            let name = route.object.get("metadata").and_then(|metadata| metadata.get("name"));
            let parts = [Some(route.object.get("kind")?), name].into_iter().flatten();
            let fixed =
                parts.filter(|part| !document.has_actions(document.span_of(*part))).filter_map(|part| part.text());
            Some(fixed.map(excerpt).collect::<Vec<_>>().join("/")).filter(|object| !object.is_empty())
        });
        Finding {
            file: self.name.clone(),
            line,
            column,
            found: text[span.clone()].to_owned(),
            level: relation.level(self.scanner.fail_on.level(&site.found)),
            place: site.place,
            path: path[path.ceil_char_boundary(path.len().saturating_sub(512))..].to_owned(),
            object,
            relation,
            fix: None,
            left_alone: None,
            url: None,
            is_stated: self.scanner.names.is_stated(&site.found),
            standing: site.found.clone(),
            end: self.lines.clone().position(span.end),
            span,
            snippet,
        }
    }
}

//! Dotted settings and Helm values, which can be written flat, nested or mixed.

use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::{Context, Spelled, places};
use crate::model::{Key, Kind};
use crate::object::{NodePath, Place};
use crate::scan::search::KeyIndex;
use crate::scan::site::choose;
use crate::scan::{Document, Site};
use crate::yaml::{self, Node};

/// How much of a string is read for the settings that are nested below one of its lines, in bytes.
const MAX_BLOCK_BYTES: usize = 64 << 10;

/// The settings that a scan looks for.
#[derive(Default)]
pub(crate) struct Settings {
    /// By their [`letters`].
    by_letters: HashMap<String, Vec<(Kind, Key)>>,
    /// The same for each parent of a setting.
    parents: HashSet<String>,
}

/// What all spellings of a setting share.
pub(crate) fn letters(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect()
}

/// A key's path. One that ends in `.*` stands for its parent, which covers its children.
fn path_of(key: &str) -> &str {
    key.strip_suffix(".*").unwrap_or(key)
}

fn is_variable(word: &str) -> bool {
    word.contains('_') && word.bytes().all(|b| b.is_ascii_uppercase() || b.is_ascii_digit() || b == b'_')
}

/// The start of the first name, which is the same in camel and kebab case, and that as a variable has it.
pub(super) fn anchors(key: &Key) -> Vec<String> {
    let end = key.bytes().skip(1).position(|b| !b.is_ascii_lowercase()).map_or(key.len(), |at| at + 1);
    let start = &key[..key.floor_char_boundary(end)];
    super::words::anchors(key).into_iter().chain([start.to_owned(), start.to_ascii_uppercase()]).collect()
}

pub(super) fn respell(found: &str, new: &Key) -> String {
    match is_variable(found) {
        true => path_of(new).replace('-', "").replace('.', "_").to_ascii_uppercase(),
        false => path_of(new).to_owned(),
    }
}

impl Settings {
    pub fn add(&mut self, kind: &Kind, key: &Key) {
        let path = path_of(key);
        self.parents.extend(path.match_indices('.').map(|(dot, _)| letters(&path[..dot])));
        self.by_letters.entry(letters(path)).or_default().push((kind.clone(), key.clone()));
    }

    /// Whether settings may be nested below this word.
    pub fn is_parent(&self, word: &str) -> bool {
        !self.parents.is_empty() && self.parents.contains(&letters(word))
    }

    /// The settings that `path` spells. Helm takes a value only as it is written.
    fn spelled_by<'s>(&'s self, path: &'s str) -> impl Iterator<Item = &'s (Kind, Key)> {
        self.by_letters.get(&letters(path)).into_iter().flatten().filter(move |(kind, key)| match path_of(key) {
            own if own.contains('*') => false,
            own if *kind == Kind::HelmValue => own == path,
            own if is_variable(path) => own.contains('.'),
            own => own.split('.').map(letters).eq(path.split('.').map(letters)),
        })
    }
}

/// The longest setting that a word starts with, after any `-D`, `--`, `.Values.` or subchart's name.
pub(super) fn read(index: &KeyIndex, kind: &Kind, word: &str) -> Vec<Spelled> {
    let after_values = word.find("Values.").map(|at| at + "Values.".len());
    let start =
        after_values.unwrap_or(word.len() - word.strip_prefix("-D").unwrap_or(word).trim_start_matches('-').len());
    let below_subchart = word[start..].find('.').map(|dot| start + dot + 1).filter(|_| *kind == Kind::HelmValue);
    let separator = if is_variable(word) { '_' } else { '.' };
    let spelled = |from: usize| {
        let ends = word.rmatch_indices(separator).map(|(at, _)| at);
        [word.len()].into_iter().chain(ends).filter(|end| *end > from).find_map(|end| {
            let mut keys = index.settings.spelled_by(&word[from..end]);
            let (_, key) = keys.find(|(own, key)| own == kind && (from == start || path_of(key).contains('.')))?;
            Some((from..end, key.as_str().into()))
        })
    };
    let exact = || index.has(kind, word).then(|| (0..word.len(), word.into()));
    [start].into_iter().chain(below_subchart).find_map(spelled).or_else(exact).into_iter().collect()
}

/// A setting that is written nested: the span of its last name, and how many of its names stand above that.
struct Nested<'s> {
    span: Range<usize>,
    names_above: usize,
    kind: &'s Kind,
    key: &'s Key,
}

/// The settings below a mapping's key, whose own path is `path`.
fn descend<'s>(settings: &'s Settings, key: Node<'_, '_>, path: &str, offset: usize, found: &mut Vec<Nested<'s>>) {
    for (child, _) in key.next().into_iter().flat_map(Node::fields) {
        let own = format!("{path}.{}", child.text().unwrap_or_default());
        let quotes = usize::from(child.style() == yaml::Style::Quoted);
        let start = offset + child.span().start + quotes;
        // A child such as `cache.host` may go on below the setting that it starts with.
        for end in own.match_indices('.').map(|(dot, _)| dot).chain([own.len()]).filter(|end| *end > path.len()) {
            let all = settings.by_letters.get(&letters(&own[..end])).into_iter().flatten();
            let spelled = all.filter(|it| settings.spelled_by(&own[..end]).any(|other| other == *it));
            let span = start..(start + end - path.len() - 1).min(offset + child.span().end - quotes);
            found.extend(spelled.map(|(kind, key)| Nested {
                span: span.clone(),
                names_above: path.split('.').count(),
                kind,
                key,
            }));
        }
        if settings.is_parent(&own) && !letters(child.text().unwrap_or_default()).is_empty() {
            descend(settings, child, &own, offset, found);
        }
    }
}

/// The line at `span` with the lines that are indented below it, from the start of `span`'s indentation.
fn block_at(text: &str, span: &Range<usize>) -> Option<Range<usize>> {
    let start = text[..span.start].trim_end_matches(' ').len();
    let rest = &text[span.end..text.floor_char_boundary(span.end + MAX_BLOCK_BYTES)];
    let is_below = |line: &&str| line.bytes().take(span.start - start + 1).all(|b| b.is_ascii_whitespace());
    let mut lines =
        rest.strip_prefix(':').filter(|_| start == 0 || text[..start].ends_with(['\n', '\r']))?.split_inclusive('\n');
    Some(start..span.end + 1 + lines.next()?.len() + lines.take_while(is_below).map(str::len).sum::<usize>())
}

/// The settings that are nested below the word at `span`, which is a key of the document or a line of a string in it.
pub(in crate::scan) fn nested_sites<'a, 't>(
    index: &KeyIndex,
    file: &str,
    document: &'a Document<'t>,
    span: &Range<usize>,
    path: Option<&NodePath<'a, 't>>,
) -> Vec<Site<'a, 't>> {
    let (word, mut found) = (&document.source()[span.clone()], Vec::new());
    let key = document.scalar_at(span.start).filter(|node| node.is_key() && document.is_exactly(*node, span));
    if let Some(key) = key {
        descend(&index.settings, key, word, document.span.start, &mut found);
    } else if let Some(block) = block_at(&document.template.masked, span)
        && let Ok(tree) = yaml::parse(&document.template.masked[block.clone()])
    {
        let keys = tree.documents().flat_map(Node::pairs).take(1);
        keys.for_each(|(key, _)| descend(&index.settings, key, word, block.start, &mut found));
    }
    let site = |Nested { span, names_above, kind, key: old }: Nested<'_>| {
        let matched = choose(index.matches(old)?.iter().filter(|it| it.kind == *kind))?;
        let (text, document_start, path) = (document.source(), document.span.start, path.filter(|_| key.is_some()));
        let context = Context {
            index,
            matched: &matched,
            file,
            text,
            span: span.clone(),
            document_start,
            path,
            starts_scalar: true,
        };
        let is_certain = places::below_root(&context)?.is_certain();
        // A rename in place keeps the names above. Helm reads a dot in a key as part of one name.
        let respelled = matched.plain_rename().and_then(|new| {
            let (old, new): (Vec<&str>, Vec<&str>) =
                (path_of(old).split('.').collect(), path_of(new).split('.').collect());
            let own = new.strip_prefix(&old[..names_above])?;
            (own.len() == 1 || (own.len() > 1 && *kind != Kind::HelmValue)).then(|| own.join("."))
        });
        let node = document.scalar_at(span.start);
        let paths = node.map(|node| crate::object::paths_to(node).0).unwrap_or_default();
        let place = if is_certain && key.is_some() {
            Place::Setting
        } else if key.is_some() {
            Place::Other
        } else {
            Place::Text
        };
        Some(Site { node, is_uniform: paths.len() == 1, paths, respelled, ..Site::new(span, place, matched) })
    };
    found.into_iter().filter_map(site).collect()
}

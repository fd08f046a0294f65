//! Old fields, which are known by their whole path from the top of an object.

use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::Document;
use crate::model::{Key, MAX_KEY_BYTES};
use crate::object::{ITEM, NodePath};

struct Field {
    key: Key,
    /// The kinds of object that have it; none for any.
    kinds: Vec<String>,
}

/// The fields that a scan looks for.
#[derive(Default)]
pub(crate) struct Fields {
    by_last_name: HashMap<String, Vec<Field>>,
    wildcards: Vec<Field>,
    /// Field names are ordinary words, so a document is parsed only if it has one of these.
    triggers: HashSet<String>,
    /// The kinds, in lower case.
    kinds: HashSet<String>,
}

/// The steps of a path like `spec.containers[*].name`, the innermost first.
fn steps(path: &str) -> impl Iterator<Item = &str> {
    path.rsplit('.')
        .flat_map(|part| match part.strip_suffix("[*]").or(part.strip_suffix("[]")) {
            Some(list) => [Some(ITEM), Some(list)],
            None => [Some(part), None],
        })
        .flatten()
}

/// `kustomization.yaml` may leave its kind to its name.
fn kind_by_name(file: &str) -> &str {
    file.rsplit(['/', '\\']).next().and_then(|name| name.split('.').next()).unwrap_or_default()
}

impl Field {
    fn applies_to(&self, kind: &str) -> bool {
        self.kinds.is_empty() || self.kinds.iter().any(|own| own.eq_ignore_ascii_case(kind))
    }

    /// The path of these `names`, the outermost first, if this wildcard matches it and none of its parents.
    fn capture(&self, names: &[&str]) -> Option<String> {
        let (mut path, item) = (String::new(), if self.key.contains("[]") { "[]" } else { "[*]" });
        for name in names {
            if path.len() + name.len() > MAX_KEY_BYTES || self.key.capture(&path).is_some() {
                return None;
            }
            path.extend(if *name == ITEM { [item, ""] } else { [if path.is_empty() { "" } else { "." }, name] });
        }
        self.key.capture(&path).is_some().then_some(path)
    }

    /// Whether this wildcard's last step, or the one before a bare `*`, could be `name`.
    fn may_end_in(&self, name: &str) -> bool {
        let last = steps(&self.key).find(|step| !["*", ITEM].contains(step)).unwrap_or_default();
        last.split_once('*').map_or(last == name, |(start, end)| name.starts_with(start) && name.ends_with(end))
    }
}

impl Fields {
    pub fn add(&mut self, key: &Key, kinds: &[String]) {
        let (field, name) = (Field { key: key.clone(), kinds: kinds.to_vec() }, steps(key).next().unwrap_or_default());
        self.triggers.extend(if kinds.is_empty() { vec![name.to_owned()] } else { kinds.to_vec() });
        self.kinds.extend(kinds.iter().map(|kind| kind.to_lowercase()));
        match key.wildcard() {
            Some(_) => self.wildcards.push(field),
            None => self.by_last_name.entry(name.to_owned()).or_default().push(field),
        }
    }

    pub fn triggers(&self) -> impl Iterator<Item = &str> {
        self.triggers.iter().map(String::as_str)
    }

    pub fn is_trigger(&self, word: &str) -> bool {
        self.triggers.contains(word)
    }

    /// Whether a file may have an old field although it has no trigger.
    pub fn may_be_in(&self, file: &str) -> bool {
        self.kinds.contains(&kind_by_name(file).to_lowercase()) || self.wildcards.iter().any(|it| it.kinds.is_empty())
    }

    pub fn may_end_in(&self, name: &str) -> bool {
        self.by_last_name.contains_key(name) || !self.wildcards.is_empty()
    }

    /// The key of the old field that a path ends at.
    pub fn at(&self, path: &NodePath<'_, '_>, file: &str) -> Option<String> {
        let kind = path.object.kind().unwrap_or(kind_by_name(file));
        let named = self.by_last_name.get(path.name(0)).into_iter().flatten();
        let exact = { named }.find(|it| it.applies_to(kind) && steps(&it.key).eq(path.names()));
        exact.map(|it| it.key.to_string()).or_else(|| {
            let names: Vec<&str> = path.names().rev().collect();
            self.wildcards.iter().filter(|it| it.applies_to(kind)).find_map(|it| it.capture(&names))
        })
    }

    /// The old fields that a document which does not parse may have. Nesting is unknown there, so a field counts if
    /// its name is a key, and the other names of its path are keys before it.
    pub fn in_text(&self, document: &Document<'_>, file: &str) -> Vec<(Range<usize>, &Key)> {
        let (text, is_padding) = (document.text(), |c: char| c.is_whitespace() || matches!(c, '"' | '\''));
        let mut start = 0;
        let keys = text.match_indices(':').map(|(colon, _)| {
            let before = text[std::mem::replace(&mut start, colon + 1)..colon].trim_end_matches(is_padding);
            let name = before.rsplit(|c: char| is_padding(c) || matches!(c, '{' | ',')).next().unwrap_or_default();
            (name, name.as_ptr().addr() - text.as_ptr().addr(), colon)
        });
        let keys: Vec<_> = keys.collect();
        let value = |colon: usize| {
            text[colon + 1..].trim_start_matches(is_padding).split(|c: char| !c.is_alphanumeric()).next()
        };
        let kinds = keys.iter().filter(|(name, ..)| *name == "kind").filter_map(|(.., colon)| value(*colon));
        let kinds: Vec<&str> = kinds.take(64).chain([kind_by_name(file)]).collect();
        let (mut found, mut seen) = (Vec::new(), HashSet::default());
        for (name, offset, _) in keys {
            let wildcards = self.wildcards.iter().filter(|it| it.may_end_in(name));
            seen.insert(name);
            let field = self.by_last_name.get(name).into_iter().flatten().chain(wildcards).find(|it| {
                kinds.iter().any(|kind| it.applies_to(kind))
                    && steps(&it.key).all(|step| step == ITEM || step.contains('*') || seen.contains(step))
            });
            let start = document.span.start + offset;
            found.extend(field.map(|it| (start..start + name.len(), &it.key)));
        }
        found
    }
}

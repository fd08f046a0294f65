//! Old fields, which are known by their whole path from the top of an object.

use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::Document;
use crate::model::Key;
use crate::object::{ITEM, NodePath};

struct Field {
    key: Key,
    /// The kinds of object that have it; none for any.
    kinds: Vec<String>,
}

/// The fields that a view seeks.
#[derive(Default)]
pub(crate) struct Fields {
    by_last_name: HashMap<String, Vec<Field>>,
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

impl Fields {
    pub fn add(&mut self, key: &Key, kinds: &[String]) {
        let name = steps(key).next().unwrap_or_default();
        self.triggers.extend(if kinds.is_empty() { vec![name.to_owned()] } else { kinds.to_vec() });
        self.kinds.extend(kinds.iter().map(|kind| kind.to_lowercase()));
        self.by_last_name.entry(name.to_owned()).or_default().push(Field { key: key.clone(), kinds: kinds.to_vec() });
    }

    pub fn triggers(&self) -> impl Iterator<Item = &str> {
        self.triggers.iter().map(String::as_str)
    }

    pub fn is_trigger(&self, word: &str) -> bool {
        self.triggers.contains(word)
    }

    /// Whether a file's name alone says that it may have an old field.
    pub fn may_be_in(&self, file: &str) -> bool {
        self.kinds.contains(&kind_by_name(file).to_lowercase())
    }

    pub fn has_name(&self, name: &str) -> bool {
        self.by_last_name.contains_key(name)
    }

    fn named<'f>(&'f self, name: &str, kind: &'f str) -> impl Iterator<Item = &'f Key> {
        let all = self.by_last_name.get(name).into_iter().flatten();
        all.filter(move |it| it.kinds.is_empty() || it.kinds.iter().any(|own| own.eq_ignore_ascii_case(kind)))
            .map(|it| &it.key)
    }

    /// The old field that a path to a key ends at.
    pub fn at(&self, path: &NodePath<'_, '_>, file: &str) -> Option<Key> {
        let kind = path.object.kind().unwrap_or(kind_by_name(file));
        self.named(path.name(0), kind).find(|key| steps(key).eq(path.names())).cloned()
    }

    /// In a document that does not parse, the old fields whose name starts a line at the indentation of their depth.
    pub fn in_text(&self, document: &Document<'_>, file: &str) -> Vec<(Range<usize>, Key)> {
        let lines = || document.text().split_inclusive(['\n', '\r']);
        let kind = lines()
            .find_map(|line| line.strip_prefix("kind:"))
            .map_or(kind_by_name(file), |kind| kind.trim().trim_matches(['"', '\'']));
        let (mut found, mut offset, mut top) = (Vec::new(), document.span.start, "");
        for line in lines() {
            let rest = line.trim_start_matches([' ', '-']);
            if let Some((name, _)) = rest.split_once(':') {
                let (start, is_top) = (offset + line.len() - rest.len(), rest.len() == line.len());
                top = if is_top { name } else { top };
                let fits = |key: &&Key| steps(key).last() == Some(top) && is_top == (steps(key).count() == 1);
                found.extend(self.named(name, kind).find(fits).map(|key| (start..start + name.len(), key.clone())));
            }
            offset += line.len();
        }
        found
    }
}

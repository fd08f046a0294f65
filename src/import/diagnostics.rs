//! An importer's errors and notes, each with its position in the files.

use serde::de::DeserializeOwned;

use crate::formats::{FileFault, Source};
use crate::yaml::{Fault, Node};

/// A byte offset in one of the sources.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub source: usize,
    pub offset: usize,
}

/// Faults stop an import. Notes say what was left out or assumed.
#[derive(Default)]
pub struct Diagnostics {
    /// The source that is being read, to which nodes belong.
    pub(super) source: usize,
    faults: Vec<(Place, String)>,
    notes: Vec<(Place, String)>,
}

impl Diagnostics {
    pub fn error(&mut self, place: Place, message: impl Into<String>) {
        self.faults.push((place, message.into()));
    }

    pub fn note(&mut self, place: Place, message: impl Into<String>) {
        self.notes.push((place, message.into()));
    }

    /// The faults, in the order of the files.
    pub fn faults(&self, sources: &[Source]) -> Vec<FileFault> {
        located(&self.faults, sources)
    }

    /// The notes, in the order of the files.
    pub fn notes(&self, sources: &[Source]) -> Vec<FileFault> {
        located(&self.notes, sources)
    }

    pub(super) fn place(&self, node: Node<'_, '_>) -> Place {
        Place { source: self.source, offset: node.span().start }
    }

    pub(super) fn fault(&mut self, fault: Fault) {
        self.error(Place { source: self.source, offset: fault.offset() }, fault.message);
    }

    pub(super) fn keep<T>(&mut self, result: Result<T, Fault>) -> Option<T> {
        result.map_err(|fault| self.fault(fault)).ok()
    }

    /// The value of a field that must be there.
    pub(super) fn required<T: DeserializeOwned>(&mut self, node: Node<'_, '_>, name: &str) -> Option<T> {
        let value = node.get(name).ok_or_else(|| node.fault(format!("`{name}` is missing")));
        self.keep(value.and_then(Node::decode))
    }

    /// The value of a field that may be absent or empty.
    pub(super) fn optional<T: DeserializeOwned>(&mut self, node: Node<'_, '_>, name: &str) -> Option<T> {
        let value = node.get(name).filter(|value| !value.is_null() && value.text() != Some(""))?;
        self.keep(value.decode())
    }

    /// The items of a list that may be absent or empty.
    pub(super) fn items<'a, 't>(&mut self, node: Node<'a, 't>, name: &str) -> Vec<Node<'a, 't>> {
        let Some(list) = node.get(name).filter(|list| !list.is_null()) else { return Vec::new() };
        if !list.is_sequence() {
            self.fault(list.fault("expected a list"));
        }
        let items = list.items().filter(|item| !item.is_null());
        items.map_while(|item| self.keep(item.spend()).map(|()| item)).collect()
    }

    /// The named values of a mapping that may be empty. A name that is given twice is a fault.
    pub(super) fn fields<'a, 't>(&mut self, node: Node<'a, 't>) -> Vec<(&'a str, Node<'a, 't>, Node<'a, 't>)> {
        if !node.is_mapping() && !node.is_null() {
            self.fault(node.fault("expected a mapping of names to values"));
        }
        let mut fields = Vec::new();
        for (key, value) in node.fields() {
            let name = key.text().unwrap_or_default();
            if self.keep(key.spend()).is_none() {
                break;
            }
            match node.get(name) == Some(value) {
                true => fields.push((name, key, value)),
                false => self.fault(key.fault(format!("`{}` is given twice; keep one", crate::model::excerpt(name)))),
            }
        }
        fields
    }
}

fn located(diagnostics: &[(Place, String)], sources: &[Source]) -> Vec<FileFault> {
    let mut by_source = vec![Vec::new(); sources.len()];
    for (place, message) in diagnostics {
        by_source[place.source].push(Fault::new(place.offset, message));
    }
    sources.iter().zip(by_source).flat_map(|(source, faults)| source.locate(faults)).collect()
}

//! Compares values by hash, so that a value that many aliases stand for is read once.

use std::cell::RefCell;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use foldhash::HashMap;

use super::Document;
use crate::yaml::Node;

pub(super) fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

/// All that an expression, toleration or spread constraint says apart from its key. An unset field is 0.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct ItemFingerprint {
    effect: u64,
    operator: u64,
    rest: [u64; 4],
}

impl ItemFingerprint {
    /// The fingerprints of the tolerations of one key that tolerate all that this one does.
    pub fn covered_by(self) -> [Self; 4] {
        let [same_effect, any_effect] = self.covered_by_any_key();
        [self, Self { effect: 0, ..self }, same_effect, any_effect]
    }

    /// Those of them that tolerate any value, as a toleration without a key must.
    pub fn covered_by_any_key(self) -> [Self; 2] {
        [self.effect, 0].map(|effect| Self { effect, operator: hash("Exists"), ..Self::default() })
    }
}

/// Hashes the values of one document, each once.
pub(super) struct ValueHasher<'a, 't> {
    document: &'a Document<'t>,
    known: RefCell<HashMap<u32, u64>>,
}

impl<'a, 't> ValueHasher<'a, 't> {
    pub fn new(document: &'a Document<'t>) -> Self {
        Self { document, known: RefCell::default() }
    }

    /// A hash that is equal for equal values, and 0 for an empty one. The order of a list does not count.
    pub fn value(&self, node: Node<'a, 't>) -> u64 {
        let node = node.resolved();
        if let Some(known) = self.known.borrow().get(&node.id()) {
            return *known;
        }
        let item =
            |item: Node<'a, 't>| if item.text().is_some() { self.value(item) } else { item.resolved().id().into() };
        let value = match node.is_sequence() {
            true => node.items().map(item).map(hash).fold(0, u64::wrapping_add),
            false => Some(self.document.value(node)).filter(|it| !it.is_empty()).map_or(0, hash),
        };
        self.known.borrow_mut().insert(node.id(), value);
        value
    }

    pub fn item(&self, item: Node<'a, 't>) -> ItemFingerprint {
        let field = |name| item.get(name).filter(|value| !value.is_null()).map_or(0, |value| self.value(value));
        ItemFingerprint {
            effect: field("effect"),
            operator: Some(field("operator")).filter(|it| *it != hash("Equal")).unwrap_or(0),
            rest: ["value", "values", "tolerationSeconds", "whenUnsatisfiable"].map(field),
        }
    }
}

//! Compares values by digest, so that one that many aliases stand for is read once.

use std::cell::RefCell;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use foldhash::HashMap;

use super::document::Document;
use crate::yaml::Node;

pub(super) fn digest(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

/// All that an expression, toleration or spread constraint says apart from its key. What is unset is 0.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Terms {
    effect: u64,
    operator: u64,
    rest: [u64; 4],
}

impl Terms {
    /// The terms of each toleration that tolerates all that one with these does.
    pub fn covered_by(self) -> [Self; 3] {
        let any_value = Self { operator: digest("Exists"), ..Self::default() };
        [self, Self { effect: self.effect, ..any_value }, any_value]
    }
}

/// The values of one document.
pub(super) struct Values<'a, 't> {
    document: &'a Document<'t>,
    known: RefCell<HashMap<u32, u64>>,
}

impl<'a, 't> Values<'a, 't> {
    pub fn new(document: &'a Document<'t>) -> Self {
        Self { document, known: RefCell::default() }
    }

    /// A digest that is equal for equal values, and 0 for an empty one. The order of a list does not count.
    pub fn of(&self, node: Node<'a, 't>) -> u64 {
        let node = node.resolved();
        let scalar = |node: Node<'a, 't>| Some(self.document.value(node)).filter(|it| !it.is_empty()).map_or(0, digest);
        let cached = |node: Node<'a, 't>, make: &dyn Fn() -> u64| {
            let known = self.known.borrow().get(&node.id()).copied();
            known.unwrap_or_else(|| {
                let made = make();
                self.known.borrow_mut().insert(node.id(), made);
                made
            })
        };
        let item = |item: Node<'a, 't>| if item.text().is_some() { self.of(item) } else { item.resolved().id().into() };
        cached(node, &|| {
            if node.is_sequence() {
                node.items().map(item).map(digest).fold(0, u64::wrapping_add)
            } else {
                scalar(node)
            }
        })
    }

    pub fn terms(&self, item: Node<'a, 't>) -> Terms {
        let field = |name| item.get(name).filter(|value| !value.is_null()).map_or(0, |value| self.of(value));
        let operator = Some(field("operator")).filter(|it| *it != digest("Equal")).unwrap_or(0);
        Terms {
            effect: field("effect"),
            operator,
            rest: ["value", "values", "tolerationSeconds", "whenUnsatisfiable"].map(field),
        }
    }
}

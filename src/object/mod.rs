//! Kubernetes objects in a parsed document, and the places in them where keys stand.
//!
//! All that keygrace knows about Kubernetes' shapes is data in [`shapes`].

mod path;
mod place;
pub mod shapes;

pub use path::{ITEM, NodePath, paths_to};
pub use place::Place;

use crate::yaml::{Node, Tree};
use shapes::KindShape;

/// A document's root, or an item of a list of objects. A values file is an object without a kind.
#[derive(Clone, Copy)]
pub struct Object<'a, 't> {
    pub node: Node<'a, 't>,
}

impl<'a, 't> Object<'a, 't> {
    /// The objects of a tree, with lists unwrapped. The order is the same for trees of the same structure.
    pub fn all_in(tree: &'a Tree<'t>) -> Vec<Self> {
        let (mut found, mut waiting): (Vec<_>, Vec<_>) = (Vec::new(), tree.documents().collect());
        while let Some(node) = waiting.pop() {
            let list = shapes::OBJECT_LISTS.iter().find_map(|name| node.own(name)).unwrap_or(node);
            waiting.extend(list.items().filter(|item| !item.is_alias() && !list.is_alias()));
            found.push(Self { node });
        }
        found
    }

    pub fn api_version(self) -> Option<&'a str> {
        self.node.text_of("apiVersion")
    }

    pub fn kind(self) -> Option<&'a str> {
        self.node.text_of("kind")
    }

    /// A field of its `metadata`, such as `name` or `namespace`.
    pub fn metadata(self, field: &str) -> Option<Node<'a, 't>> {
        self.node.get("metadata")?.get(field).filter(|value| !value.is_null())
    }

    /// What is known about its kind, if that is built into Kubernetes.
    pub fn shape(self) -> Option<&'static KindShape> {
        let kind = self.kind()?;
        shapes::KINDS.iter().find(|shape| shape.kind == kind)
    }
}

/// The group and version of an API key: `batch/v1` of `batch/v1/Job`.
pub fn api_version_of(key: &str) -> &str {
    key.rsplit_once('/').map_or(key, |(version, _)| version)
}

/// Whether `name` ends in `word`, in any letter case, as `podLabels` and `node_labels` end in `labels`.
pub fn ends_in(name: &str, word: &str) -> bool {
    name.len().checked_sub(word.len()).and_then(|at| name.get(at..)).is_some_and(|end| end.eq_ignore_ascii_case(word))
}

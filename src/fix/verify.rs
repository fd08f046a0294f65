//! Parses an edited document, and compares it with what the operations should have made of the old one.

use std::borrow::Cow;

use foldhash::HashMap;
use serde_json::Value;

use super::Operation;
use crate::scan::Document;
use crate::template::Template;
use crate::yaml::{Node, Tree};

/// A tree's content, flattened. An alias counts as itself, so that nothing is expanded.
#[derive(PartialEq)]
enum Token<'a> {
    Scalar(Cow<'a, str>),
    Null,
    Alias,
    Anchor,
    Mapping,
    Sequence,
    End,
}

#[derive(Default)]
struct Flattener<'a, 't> {
    /// The operations on scalars and values, by node.
    on_nodes: HashMap<u32, &'a Operation<'a, 't>>,
    /// The operations on pairs and items, by their first node.
    on_elements: HashMap<u32, &'a Operation<'a, 't>>,
    tokens: Vec<Token<'a>>,
}

impl<'a, 't> Flattener<'a, 't> {
    /// Inside a copy, `renamed` is the scalar that differs from the original.
    fn node(&mut self, node: Node<'a, '_>, renamed: Option<(u32, &'a str)>) {
        self.tokens.extend(node.is_anchored().then_some(Token::Anchor));
        let token = match (self.on_nodes.get(&node.id()), renamed, node.text()) {
            (_, Some((id, name)), _) if id == node.id() => Token::Scalar(name.into()),
            (Some(Operation::Rename { name, .. }), ..) => Token::Scalar(name.into()),
            (Some(Operation::Set { value, .. }), ..) => return self.value(value),
            _ if node.is_alias() => Token::Alias,
            _ if node.is_null() => Token::Null,
            (.., Some(text)) => Token::Scalar(text.into()),
            (.., None) => return self.collection(node, renamed),
        };
        self.tokens.push(token);
    }

    fn collection(&mut self, node: Node<'a, '_>, renamed: Option<(u32, &'a str)>) {
        self.tokens.push(if node.is_mapping() { Token::Mapping } else { Token::Sequence });
        let pairs = node.pairs().map(|(key, value)| (key, Some(value)));
        for (first, value) in pairs.chain(node.items().map(|item| (item, None))) {
            let operation = self.on_elements.get(&first.id()).copied();
            let mut write = |renamed| [first].into_iter().chain(value).for_each(|node| self.node(node, renamed));
            if !matches!(operation, Some(Operation::Remove { .. })) {
                write(renamed);
            }
            match operation {
                Some(Operation::Copy { scalar, name, .. }) => write(Some((scalar.id(), name))),
                Some(Operation::Insert { pairs, .. }) => self.pairs(pairs),
                _ => {}
            }
        }
        self.tokens.push(Token::End);
    }

    fn pairs(&mut self, pairs: &'a serde_json::Map<String, Value>) {
        for (name, value) in pairs {
            self.tokens.push(Token::Scalar(name.into()));
            self.value(value);
        }
    }

    fn value(&mut self, value: &'a Value) {
        match value {
            Value::Null => return self.tokens.push(Token::Null),
            Value::String(text) => return self.tokens.push(Token::Scalar(text.into())),
            Value::Bool(_) | Value::Number(_) => return self.tokens.push(Token::Scalar(value.to_string().into())),
            Value::Array(items) => {
                self.tokens.push(Token::Sequence);
                items.iter().for_each(|item| self.value(item));
            }
            Value::Object(pairs) => {
                self.tokens.push(Token::Mapping);
                self.pairs(pairs);
            }
        }
        self.tokens.push(Token::End);
    }
}

fn flatten<'a, 't>(tree: &'a Tree<'_>, operations: &'a [Operation<'a, 't>]) -> Vec<Token<'a>> {
    let mut it = Flattener::default();
    for operation in operations {
        match operation {
            Operation::Rename { scalar: node, .. } | Operation::Set { node, .. } => {
                it.on_nodes.insert(node.id(), operation)
            }
            Operation::Copy { element, .. }
            | Operation::Remove { element, .. }
            | Operation::Insert { after: element, .. } => it.on_elements.insert(element.id(), operation),
        };
    }
    tree.documents().for_each(|root| it.node(root, None));
    it.tokens
}

pub(super) fn verify(old: &Document<'_>, operations: &[Operation<'_, '_>], new: &str) -> bool {
    let template = if old.has_actions(old.span.clone()) { Template::new(new) } else { Template::plain(new) };
    let tree = Document::parse(&template, 0..new.len()).ok().and_then(|document| document.tree);
    tree.as_ref().zip(old.tree.as_ref()).is_some_and(|(new, old)| flatten(new, &[]) == flatten(old, operations))
}

//! Parses a changed document again, and compares it with what the fixes were meant to make of the old one.

use foldhash::HashMap;

use crate::manifest::document::Document;
use crate::manifest::template::Template;
use crate::yaml::{Node, Style, Tree};

/// What a fix means to do to a scalar, or to the pair or item that starts with a node.
pub(super) enum Intent {
    Rename(String),
    Copy { scalar: u32, name: String },
    Remove,
}

/// A tree's content, flattened. An alias counts as itself, so that nothing is expanded.
#[derive(PartialEq)]
enum Token<'a> {
    Scalar(&'a str, Style, bool),
    Alias,
    Open(bool, Style, bool),
    Close,
}

struct Flattener<'a> {
    intents: &'a HashMap<u32, Intent>,
    tokens: Vec<Token<'a>>,
}

impl<'a> Flattener<'a> {
    fn node(&mut self, node: Node<'a, '_>, renamed: Option<(u32, &'a str)>) {
        if node.is_alias() {
            return self.tokens.push(Token::Alias);
        }
        if let Some(text) = node.text() {
            let text = match (self.intents.get(&node.id()), renamed) {
                (_, Some((id, name))) if id == node.id() => name,
                (Some(Intent::Rename(name)), _) => name,
                _ => text,
            };
            return self.tokens.push(Token::Scalar(text, node.style(), node.is_anchored()));
        }
        self.tokens.push(Token::Open(node.is_mapping(), node.style(), node.is_anchored()));
        for (first, value) in
            node.pairs().map(|(key, value)| (key, Some(value))).chain(node.items().map(|item| (item, None)))
        {
            let versions = match self.intents.get(&first.id()) {
                Some(Intent::Remove) => [None, None],
                Some(Intent::Copy { scalar, name }) => [Some(renamed), Some(Some((*scalar, name.as_str())))],
                _ => [Some(renamed), None],
            };
            for renamed in versions.into_iter().flatten() {
                [first].into_iter().chain(value).for_each(|node| self.node(node, renamed));
            }
        }
        self.tokens.push(Token::Close);
    }
}

fn flatten<'a>(tree: &'a Tree<'_>, intents: &'a HashMap<u32, Intent>) -> Vec<Token<'a>> {
    let mut flattener = Flattener { intents, tokens: Vec::new() };
    tree.documents().for_each(|root| flattener.node(root, None));
    flattener.tokens
}

pub(super) fn is_as_meant(old: &Tree<'_>, intents: &HashMap<u32, Intent>, new: &str) -> bool {
    let template = Template::new(new);
    let tree = Document::parse(&template, 0..new.len()).ok().and_then(|document| document.tree);
    tree.is_some_and(|tree| flatten(&tree, &HashMap::default()) == flatten(old, intents))
}

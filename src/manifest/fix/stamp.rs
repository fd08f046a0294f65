//! Notes on each changed object what last touched it. Only the object's own annotations change, so nothing restarts.

use super::layout::Element;
use crate::manifest::Edit;
use crate::manifest::document::Document;
use crate::manifest::template::Template;
use crate::yaml::{self, Node, Style, Tree};

/// What `--stamp` writes.
#[derive(Clone, Debug)]
pub struct Stamp {
    /// The revision of the registry, or a name for a table that has none.
    pub revision: String,
    pub time: jiff::Timestamp,
}

/// The objects of a tree in order: its roots, and the items of lists among them.
pub(super) fn objects<'a, 't>(tree: &'a Tree<'t>) -> Vec<Node<'a, 't>> {
    let (mut found, mut waiting): (Vec<_>, Vec<_>) = (Vec::new(), tree.documents().collect());
    while let Some(node) = waiting.pop() {
        let list = node.own("items").or(node.own("objects")).unwrap_or(node);
        waiting.extend(list.items().filter(|item| !item.is_alias() && !list.is_alias()));
        found.push(node);
    }
    found
}

/// Whether a change to this mapping would show nowhere else, and hide nothing that is merged into it.
fn is_private(node: Node<'_, '_>) -> bool {
    !node.is_alias() && !node.is_anchored() && node.own("<<").is_none()
}

/// An edit that adds pairs to a mapping, or puts them in the place of an empty value.
fn add(document: &Document<'_>, mapping: Node<'_, '_>, lines: &[String]) -> Option<Edit> {
    match mapping.pairs().last() {
        Some((key, _)) => Element::pair(key)?.followed_by(document, lines),
        None if !mapping.span().is_empty() => {
            Some(Edit { span: mapping.span(), text: format!("{{{}}}", lines.join(", ")) })
        }
        None => {
            let colon = mapping.key()?.span().end;
            let at = colon + document.source()[colon..].find(':')? + 1;
            Some(Edit { span: at..at, text: format!(" {{{}}}", lines.join(", ")) })
        }
    }
}

impl Stamp {
    /// The notice for a changed document that could not take a stamp.
    pub const OMITTED: &str = "no stamp was added, since this is a template, is no object, or shares its metadata";

    fn annotations(&self) -> [(&'static str, String); 3] {
        [
            ("keygrace/version", env!("CARGO_PKG_VERSION").to_owned()),
            ("keygrace/revision", self.revision.clone()),
            ("keygrace/fixed-at", self.time.strftime("%Y-%m-%dT%H:%M:%SZ").to_string()),
        ]
    }

    fn edits(&self, document: &Document<'_>, object: Node<'_, '_>) -> Option<Vec<Edit>> {
        let metadata =
            object.own("metadata").filter(|it| it.is_mapping() && is_private(*it) && object.own("kind").is_some())?;
        let annotations = metadata.own("annotations");
        if annotations.is_some_and(|it| !is_private(it) || !(it.is_mapping() || it.is_null())) {
            return None;
        }
        let is_block = annotations.unwrap_or(metadata).style() == Style::Block;
        let (mut edits, mut missing) = (Vec::new(), Vec::new());
        for (name, value) in self.annotations() {
            let value = serde_json::Value::from(value).to_string();
            match annotations.and_then(|it| it.own(name)) {
                Some(old) => edits.push(Edit { span: Some(old.span()).filter(|_| is_private(old))?, text: value }),
                None => {
                    missing.push(if is_block { format!("{name}: {value}") } else { format!("\"{name}\": {value}") })
                }
            }
        }
        edits.extend(match annotations {
            Some(_) if missing.is_empty() => None,
            Some(annotations) => Some(add(document, annotations, &missing)?),
            None if is_block => {
                let lines: Vec<String> =
                    ["annotations:".to_owned()].into_iter().chain(missing.iter().map(|it| format!("  {it}"))).collect();
                Some(add(document, metadata, &lines)?)
            }
            None => Some(add(document, metadata, &[format!("\"annotations\": {{{}}}", missing.join(", "))])?),
        });
        Some(edits)
    }

    /// `text` with the stamp on the objects that are `changed`, and whether all of them could take it.
    pub(super) fn put_on(&self, text: &str, changed: &[bool]) -> Option<(String, bool)> {
        let template = Template::plain(text);
        let document = Document::parse(&template, 0..text.len()).ok()?;
        let all = objects(document.tree.as_ref()?);
        let plans: Vec<_> =
            all.iter().zip(changed).map(|(object, changed)| changed.then(|| self.edits(&document, *object))).collect();
        let mut edits: Vec<&Edit> = plans.iter().flatten().flatten().flatten().collect();
        edits.sort_by_key(|edit| (edit.span.start, edit.span.end));
        let stamped = super::apply(text, 0..text.len(), edits.into_iter())?;

        let has_stamp = |object: &Node<'_, '_>| {
            let annotations = object.own("metadata").and_then(|metadata| metadata.own("annotations"));
            self.annotations().iter().all(|(name, value)| annotations.and_then(|it| it.text_of(name)) == Some(value))
        };
        let is_right = {
            let tree = yaml::parse(&stamped).ok()?;
            let now = objects(&tree);
            now.len() == all.len()
                && now.iter().zip(&plans).all(|(object, plan)| !matches!(plan, Some(Some(_))) || has_stamp(object))
        };
        is_right.then_some((stamped, plans.iter().flatten().all(Option::is_some)))
    }
}

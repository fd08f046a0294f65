//! Chooses the safe step for each site, and writes it so that only the bytes concerned change.

mod check;
mod choice;
pub(super) mod layout;
mod pins;
mod stamp;

use std::borrow::Cow;
use std::ops::Range;

use foldhash::{HashMap, HashSet};

pub use pins::Pins;
pub use stamp::Stamp;

use super::place::Place;
use super::relation::{Neighbours, is_map};
use super::search::api_version;
use super::site::Site;
use super::terms::Terms;
use super::{Edit, Fix, FixAction, Relation};
use crate::model::Key;
use crate::rules::OldName;
use crate::yaml::{Node, Style};
use check::Intent;
use layout::Element;

/// Why a document is left as it was when its changed form fails the check.
pub const UNVERIFIED: &str = "the changed document would not read back as it was meant";

/// How far `fix` goes.
#[derive(Clone, Debug, Default)]
pub struct FixOptions {
    /// Keep old names wherever both may stand, or drop them. By default, each place gets its own safe step.
    pub old: Option<OldName>,
    /// The objects are made afresh, so their immutable parts may change.
    pub recreate: bool,
    /// What other files need left as it is.
    pub pins: Pins,
}

/// Why a site is left alone.
type Why = Cow<'static, str>;

/// Plans the fixes of one document, site by site in order.
pub(super) struct Planner<'a, 't> {
    neighbours: Neighbours<'a, 't>,
    options: &'a FixOptions,
    /// The new names that earlier fixes put into each mapping or list, with their terms: where, and for which old key.
    claimed: HashMap<(u32, Key, Terms), (usize, Key)>,
    /// Elements that are removed, with all before them in their collection.
    removed_from_start: HashSet<u32>,
    /// Whether a template adds keys to each mapping.
    open_ended: HashMap<u32, bool>,
    intents: HashMap<u32, Intent>,
    changed_objects: HashSet<u32>,
}

/// `text[within]` after edits that are in order; `None` if they overlap.
pub(super) fn apply<'e>(text: &str, within: Range<usize>, edits: impl Iterator<Item = &'e Edit>) -> Option<String> {
    let (mut result, mut copied) = (String::with_capacity(within.len() + 256), within.start);
    for edit in edits {
        result.extend([text.get(copied..edit.span.start)?, &edit.text]);
        copied = edit.span.end;
    }
    Some(result + text.get(copied..within.end)?)
}

impl<'a, 't> Planner<'a, 't> {
    pub fn new(neighbours: Neighbours<'a, 't>, options: &'a FixOptions) -> Self {
        let (claimed, removed_from_start, open_ended, intents, changed_objects) = Default::default();
        Self { neighbours, options, claimed, removed_from_start, open_ended, intents, changed_objects }
    }

    /// The worst of a site's relations, over its routes.
    pub fn relation(&mut self, site: &Site<'a, 't>) -> Relation {
        let worst = site.routes.iter().map(|route| self.neighbours.relation(site, Some(route))).max();
        worst.unwrap_or_else(|| self.neighbours.relation(site, None))
    }

    /// The fix for a site, whose `relation` is what [`Self::relation`] gave.
    pub fn plan(&mut self, site: &Site<'a, 't>, relation: Relation) -> Result<Fix, Why> {
        let (action, new, node) = self.choose(site, relation)?;
        let document = self.neighbours.document;
        let name = if site.place == Place::ApiVersion { api_version(&new) } else { &new };
        let unusual = "an anchor, a comment or template logic within it is in the way";
        let is_plain_word = name.starts_with(|c: char| c.is_ascii_alphabetic()) && crate::model::is_word(name);
        if node.style() == Style::Plain && !is_plain_word {
            return Err("the new name would need quotes".into());
        }
        let element = || if is_map(site.place) { Element::pair(node) } else { Element::item(node.parent()?) };
        let renamed = Edit { span: site.span.clone(), text: name.to_owned() };
        let (edit, id, intent) = match action {
            FixAction::Rename => (renamed, node.id(), Intent::Rename(name.to_owned())),
            FixAction::Add => {
                let element = element().ok_or(unusual)?;
                let edit = element.copy(document, &renamed).ok_or(unusual)?;
                (edit, element.id(), Intent::Copy { scalar: node.id(), name: name.to_owned() })
            }
            FixAction::Remove => {
                let element = element().ok_or(unusual)?;
                let is_leading =
                    element.previous().is_none_or(|previous| self.removed_from_start.contains(&previous.id()));
                let edit = element.remove(document, is_leading).ok_or(unusual)?;
                self.removed_from_start.extend(is_leading.then(|| element.id()));
                (edit, element.id(), Intent::Remove)
            }
        };
        self.claim(site, &new);
        self.intents.insert(id, intent);
        self.changed_objects.extend(site.routes.iter().map(|route| route.object.id()));
        let description = match action {
            FixAction::Rename => format!("rename it to {name}"),
            FixAction::Add => format!("add {name} beside it"),
            FixAction::Remove => format!("remove it, since {name} is there"),
        };
        Ok(Fix { action, description, edit, region: Default::default() })
    }

    /// The document's text after the planned edits, and a notice; `None` if that is not what was meant.
    pub fn rewrite<'e>(
        &self,
        edits: impl Iterator<Item = &'e Edit>,
        stamp: Option<&Stamp>,
    ) -> Option<(String, Option<&'static str>)> {
        let document = self.neighbours.document;
        let text = apply(document.source(), document.span.clone(), edits)?;
        let tree = document.tree.as_ref().filter(|tree| check::is_as_meant(tree, &self.intents, &text))?;
        let Some(stamp) = stamp else { return Some((text, None)) };
        let changed: Vec<bool> = stamp::objects(tree)
            .iter()
            .map(|object: &Node<'_, '_>| self.changed_objects.contains(&object.id()))
            .collect();
        let stamped = (!document.has_actions(document.span.clone())).then(|| stamp.put_on(&text, &changed)).flatten();
        Some(match stamped {
            Some((stamped, true)) => (stamped, None),
            partial => (partial.map_or(text, |it| it.0), Some(Stamp::OMITTED)),
        })
    }
}

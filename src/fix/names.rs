//! Plans the plain rename of a setting, Helm value, variable, flag or metric.

use foldhash::HashMap;

use super::{Operation, Reason};
use crate::model::{Key, is_word};
use crate::object::Place;
use crate::scan::{Document, Site, has_word};

/// The names that one document has, or gets from earlier fixes.
#[derive(Default)]
pub(super) struct NewNames {
    /// For each new spelling: the old key that is renamed to it, or `None` if the document had it already.
    taken: HashMap<String, Option<Key>>,
}

impl NewNames {
    pub fn rename<'a, 't>(
        &mut self,
        document: &Document<'t>,
        site: &Site<'a, 't>,
    ) -> Result<(String, Operation<'a, 't>), Reason> {
        if site.place != Place::Setting || document.template.action_at(site.span.start).is_some() {
            return Err("keygrace is not sure what it means here".into());
        }
        let name = site.respelled.clone().ok_or("it moves below another parent, which must be done by hand")?;
        if !is_word(&name) || (site.node.is_some() && !site.is_uniform) {
            return Err("its new name or an anchor makes it unsafe to rename in place".into());
        }
        // One of several nested names is common, and matters only in its own mapping.
        let mapping = site.node.filter(|node| node.is_key() && !name.contains(['.', '_'])).and_then(|key| key.parent());
        let scope = format!("{} {name}", mapping.map_or(0, |it| it.id()));
        let is_there = || mapping.map_or_else(|| has_word(document.text(), &name), |it| it.get(&name).is_some());
        let owner = self.taken.entry(scope).or_insert_with(|| (!is_there()).then(|| site.matched.key.clone()));
        if owner.as_ref() != Some(&site.matched.key) && site.matched.kind != crate::model::Kind::Metric {
            return Err("its new name is in this document too; remove one of them by hand".into());
        }
        Ok((name.clone(), Operation::Replace { span: site.span.clone(), name }))
    }
}

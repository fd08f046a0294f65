//! The safe step for each place, or the reason why there is none.

use super::{Planner, Why};
use crate::manifest::relation::{is_map, item_and_list};
use crate::manifest::route::Route;
use crate::manifest::site::Site;
use crate::manifest::template::{Action, Role};
use crate::manifest::terms::Terms;
use crate::manifest::{FixAction, Place, Relation};
use crate::model::Key;
use crate::rules::{Match, OldName, Status};
use crate::yaml::{Node, Style};

const UNLIKE_USES: &str = "it is under an anchor that is used in unlike places";

/// The key that may take an old one's place.
fn successor(found: &Match) -> Result<&Key, Why> {
    found.plain_rename().ok_or_else(|| match found.replacements.first() {
        _ if found.status == Status::Unavailable => "it does not exist yet at the target".into(),
        None => "nothing replaces it at the target".into(),
        Some(next) => match (&next.field, &next.manual) {
            (Some(field), _) => format!("it becomes the field {field}, which must be set by hand").into(),
            (None, Some(reason)) => format!("it must be changed by hand: {reason}").into(),
            (None, None) => "its successor depends on where it is used".into(),
        },
    })
}

/// Why no fix ever touches a place.
fn refusal(place: Place) -> Option<&'static str> {
    Some(match place {
        Place::ObjectSelector => "a selector that changes alone stops matching its objects, and many are immutable",
        Place::Taint => "a new taint repels every pod that does not tolerate it yet",
        Place::Finalizer => "a finalizer that no controller removes blocks deletion",
        Place::Text | Place::DownwardApi => "it is inside a string, template logic or text that was not parsed",
        Place::Field => "fields are changed by hand",
        Place::Other => "it stands in a place whose meaning is not known",
        _ => return None,
    })
}

impl<'a, 't> Planner<'a, 't> {
    /// The step, the new key, and the scalar that the step is about.
    pub(super) fn choose(
        &mut self,
        site: &Site<'a, 't>,
        relation: Relation,
    ) -> Result<(FixAction, Key, Node<'a, 't>), Why> {
        let (found, document) = (&site.found, self.neighbours.document);
        if relation == Relation::Fallback {
            return Err("it is a deliberate fallback".into());
        }
        let new = successor(found)?;
        refusal(site.place).map_or(Ok(()), Err)?;
        if document.template.depends_on_version(site.span.start) {
            return Err("a template tests versions to decide on it".into());
        }
        let node =
            site.node.filter(|node| document.is_exactly(*node, &site.span)).ok_or("a template supplies part of it")?;
        let mut steps = site.routes.iter().map(|route| self.step(site, route, new)).collect::<Vec<_>>().into_iter();
        let first = steps.next().filter(|_| site.is_uniform).ok_or(UNLIKE_USES)?;
        if !steps.all(|other| other == first) {
            return Err(UNLIKE_USES.into());
        }
        let action = first?;
        if !self.neighbours.names.is_stated(found) {
            return Err(format!("your version is not known; give it with --target {}@VERSION", found.project).into());
        }
        Ok((action, new.clone(), node))
    }

    fn step(&mut self, site: &Site<'a, 't>, route: &Route<'a, 't>, new: &Key) -> Result<FixAction, Why> {
        let found = &site.found;
        let relation = self.neighbours.relation(site, Some(route));
        let has_new = match relation {
            Relation::Conflict => return Err("its names disagree, and only you know which is right".into()),
            Relation::Alone => self.is_claimed(site, route, new)?,
            _ => true,
        };
        let is_read = self.options.pins.read.contains(&found.key);
        let drops = self.options.old == Some(OldName::Drop);
        // Where both names may stand, this says why the old one stays.
        let stays: Option<Why> = match site.place {
            Place::ApiVersion if route.below_object.len() != 1 => {
                return Err("it refers to an object that may not have moved yet".into());
            }
            Place::Label if route.name(2) != "metadata" && !matches!(route.name(1), "podLabels" | "nodeLabels") => {
                return Err("these labels may be copied into a selector".into());
            }
            Place::Topology if has_new => return Err("both names are listed; remove one by hand".into()),
            Place::Toleration if drops && found.status != Status::Removed => {
                Some("nodes may still have the old taint".into())
            }
            place if place.may_hold_both() && is_read && (drops || !has_new) => {
                Some("a selector, taint or string that cannot be fixed still uses the old name".into())
            }
            Place::Annotation if !has_new && self.options.old.is_none() => None,
            place if place.may_hold_both() && !drops => {
                Some("both names are written; --old drop removes the old one".into())
            }
            _ => None,
        };
        let action = match (stays, has_new) {
            (Some(why), true) => return Err(why),
            (Some(_), false) => FixAction::Add,
            (None, true) => FixAction::Remove,
            (None, false) => FixAction::Rename,
        };
        let is_overridden = !route.is_key && route.container(0).and_then(|item| item.own(route.name(0))) != site.node;
        if action != FixAction::Rename && is_overridden {
            return Err("its item gives its key twice, or takes it from an anchor".into());
        }
        if let Some(file) = self.options.pins.addressed.get(&found.key).filter(|_| action != FixAction::Add) {
            return Err(
                format!("a patch or template logic in {file} finds it by its old name; change them together").into()
            );
        }
        if action != FixAction::Remove
            && is_map(site.place)
            && route.container(0).is_some_and(|it| self.is_open_ended(it))
        {
            return Err("a template adds more keys here, and the new name may be among them".into());
        }
        let allows = |kind: &str| {
            self.neighbours.names.entry(found).is_some_and(|entry| entry.renamable_in.iter().any(|own| own == kind))
        };
        match route.frozen_by.filter(|kind| !(self.options.recreate || action == FixAction::Rename && allows(kind))) {
            Some(kind) => Err(format!(
                "this part of a {kind} is immutable; --recreate allows it for objects that are made afresh"
            )
            .into()),
            None => Ok(action),
        }
    }

    /// Whether a template renders further pairs into a mapping.
    fn is_open_ended(&mut self, mapping: Node<'a, 't>) -> bool {
        let (document, template) = (self.neighbours.document, self.neighbours.document.template);
        *self.open_ended.entry(mapping.id()).or_insert_with(|| {
            let own = document.span_of(mapping);
            let start = mapping.key().map_or(own.start, |key| document.span_of(key).end);
            let column = own.start - document.source()[..own.start].trim_end_matches(' ').len();
            let adds_pairs =
                |it: &Action| it.role == Role::Output && !template.is_value(it) && template.column_of(it) == column;
            mapping.style() == Style::Block
                && template.actions_in(start..template.content_from(own.end)).iter().any(adds_pairs)
        })
    }

    /// The mapping or list in which the new name must be unique, and what the site says there.
    fn slot(&self, site: &Site<'a, 't>, route: &Route<'a, 't>) -> Option<(u32, Terms)> {
        match is_map(site.place) {
            true => Some((route.container(0)?.id(), Terms::default())),
            false => item_and_list(site, route).map(|(item, list)| (list.id(), self.neighbours.values.terms(item))),
        }
    }

    /// Whether an earlier fix writes the new name here. It is an error if that is written only in some renderings.
    fn is_claimed(&mut self, site: &Site<'a, 't>, route: &Route<'a, 't>, new: &Key) -> Result<bool, Why> {
        let apart = || Err("template logic decides which of its names is written".into());
        if self.neighbours.is_taken(site, route, new) {
            return apart();
        }
        let Some((container, terms)) = self.slot(site, route) else { return Ok(false) };
        match self.claimed.get(&(container, new.clone(), terms)) {
            None => Ok(false),
            Some((at, _)) if self.neighbours.document.template.renders_with(*at, site.span.start) => Ok(true),
            // The same key in two branches becomes the same new key in both.
            Some((_, old)) if *old == site.found.key => Ok(false),
            Some(_) => apart(),
        }
    }

    pub(super) fn claim(&mut self, site: &Site<'a, 't>, new: &Key) {
        for (container, terms) in site.routes.iter().filter_map(|route| self.slot(site, route)).collect::<Vec<_>>() {
            self.claimed.entry((container, new.clone(), terms)).or_insert((site.span.start, site.found.key.clone()));
        }
    }
}

//! Chooses the safe step for each finding, or gives the reason why there is none.

use foldhash::{HashMap, HashSet};

use super::allowed::{MIXED_USES, safe_fix, successor_if_allowed};
use super::conversions::Conversions;
use super::convert::adds_children;
use super::names::NewNames;
use super::{Element, Fix, FixAction, FixOptions, Operation, Reason};
use crate::model::{Key, Version, is_word};
use crate::object::shapes::{Holder, KUBERNETES, KindShape, SafeFix};
use crate::object::{NodePath, Place, api_version_of};
use crate::rules::{Match, OldName, Status};
use crate::scan::{Document, Finding, ItemFingerprint, Relation, Siblings, Site};
use crate::yaml::{Node, Style};

const IN_THE_WAY: &str = "it contains a YAML anchor, a comment or template logic that the edit could break";
pub(super) const BOTH_NAMES: &str = "both names are present; --old drop removes the old one";

pub(super) fn immutable(shape: &KindShape) -> Reason {
    let kind = shape.kind;
    format!("this part of a {kind} is immutable; use --recreate if you will delete and recreate the object").into()
}

pub(super) fn check_condition(document: &Document<'_>, site: &Site<'_, '_>) -> Result<(), Reason> {
    match document.template.is_conditional(site.span.start) {
        true => Err(
            "it is under a template condition that may depend on the cluster, and the chart may support older clusters"
                .into(),
        ),
        false => Ok(()),
    }
}

/// The scalar that is a site's key and nothing more.
pub(super) fn whole_scalar<'a, 't>(document: &Document<'_>, site: &Site<'a, 't>) -> Result<Node<'a, 't>, Reason> {
    site.node.filter(|node| document.is_exactly(*node, &site.span)).ok_or("part of it comes from a template".into())
}

/// Whether the caller's version is known, and nothing elsewhere stands against the step.
pub(super) fn check_run(options: &FixOptions, finding: &Finding, action: FixAction) -> Result<(), Reason> {
    if !finding.has_target {
        let project = &finding.matched.project;
        return Err(format!("your version is not known; give it with --target {project}@VERSION").into());
    }
    options.protected.objection(finding, action).map_or(Ok(()), Err)
}

/// Plans the fixes of one document, site by site in order.
pub(super) struct Planner<'a, 't, 'o> {
    siblings: Siblings<'a, 't>,
    file: &'o str,
    options: &'o FixOptions,
    /// The new names that earlier fixes write into each mapping or list, with the offset and old key of each.
    written: HashMap<(u32, Key, ItemFingerprint), (usize, Key)>,
    /// Elements that are removed together with all before them in their collection.
    removed_from_start: HashSet<u32>,
    /// Whether a template adds keys to each mapping.
    open_ended: HashMap<u32, bool>,
    new_names: NewNames,
    pub operations: Vec<Operation<'a, 't>>,
    pub changed_objects: HashSet<u32>,
}

impl<'a, 't, 'o> Planner<'a, 't, 'o> {
    pub fn new(siblings: Siblings<'a, 't>, file: &'o str, options: &'o FixOptions) -> Self {
        let (written, removed_from_start, open_ended, new_names, operations, changed_objects) = Default::default();
        Self {
            siblings,
            file,
            options,
            written,
            removed_from_start,
            open_ended,
            new_names,
            operations,
            changed_objects,
        }
    }

    /// The fix for each finding.
    pub fn plan_all(&mut self, sites: &'a [Site<'a, 't>], findings: &[Finding]) -> Vec<Result<Fix, Reason>> {
        let conversions = Conversions { index: self.siblings.index, file: self.file, options: self.options };
        let (converted, operations) = conversions.plan(self.siblings.document, sites, findings);
        let all = converted.into_iter().zip(sites.iter().zip(findings));
        let fixes = all.map(|(converted, (site, finding))| {
            let fix = converted.unwrap_or_else(|| self.plan(site, finding))?;
            self.changed_objects.extend(site.paths.iter().map(|path| path.object.node.id()));
            Ok(fix)
        });
        let fixes = fixes.collect();
        // Where two edits add lines at one byte, those of a conversion belong further out.
        self.operations.extend(operations);
        fixes
    }

    /// The plain step for a finding. Its operation joins [`Self::operations`].
    fn plan(&mut self, site: &Site<'a, 't>, finding: &Finding) -> Result<Fix, Reason> {
        let new = successor_if_allowed(site, finding)?;
        if site.is_spelled() {
            let (name, operation) = self.new_names.rename(self.siblings.document, site)?;
            check_condition(self.siblings.document, site)?;
            site.paths.iter().try_for_each(|path| self.check_mutable(site, path, FixAction::Rename))?;
            return self.accept(finding, FixAction::Rename, name, operation);
        }
        let (action, scalar) = self.choose(site, new)?;
        let name = if site.place == Place::ApiVersion { api_version_of(new) } else { new }.to_owned();
        if scalar.style() == Style::Plain && !(name.starts_with(|c: char| c.is_ascii_alphabetic()) && is_word(&name)) {
            return Err("the new name would need quotes".into());
        }
        let element = match site.holder() {
            Holder::MapKey => Element::pair(scalar),
            _ => scalar.parent().and_then(Element::item),
        };
        let operation = match (action, element) {
            (FixAction::Rename, _) => Operation::Rename { scalar, name: name.clone() },
            (FixAction::Add, Some(element)) => Operation::Copy { element, scalar, name: name.clone() },
            (FixAction::Remove, Some(element)) => {
                let is_leading = element.previous().is_none_or(|it| self.removed_from_start.contains(&it.id()));
                Operation::Remove { element, is_leading }
            }
            _ => return Err(IN_THE_WAY.into()),
        };
        let fix = self.accept(finding, action, name, operation)?;
        for (scope, item) in site.paths.iter().filter_map(|path| self.siblings.scope(site, path)) {
            let origin = (site.span.start, site.matched.key.clone());
            self.written.entry((scope.id(), new.clone(), item)).or_insert(origin);
        }
        Ok(fix)
    }

    fn accept(
        &mut self,
        finding: &Finding,
        action: FixAction,
        new_name: String,
        operation: Operation<'a, 't>,
    ) -> Result<Fix, Reason> {
        check_run(self.options, finding, action)?;
        let edit = operation.edits(self.siblings.document).ok_or(IN_THE_WAY)?.pop();
        if let Operation::Remove { element, is_leading: true } = operation {
            self.removed_from_start.insert(element.id());
        }
        self.operations.push(operation);
        Ok(Fix { action, new_name, edit, region: Default::default(), fields: Vec::new() })
    }

    /// The step, and the scalar that holds the old key.
    fn choose(&mut self, site: &Site<'a, 't>, new: &Key) -> Result<(FixAction, Node<'a, 't>), Reason> {
        safe_fix(site, site.paths.first())?;
        check_condition(self.siblings.document, site)?;
        let scalar = whole_scalar(self.siblings.document, site)?;
        let mut steps: Vec<_> = site.paths.iter().map(|path| self.step(site, path, new)).collect();
        steps.dedup();
        Ok((steps.pop().filter(|_| site.is_uniform && steps.is_empty()).ok_or(MIXED_USES)??, scalar))
    }

    fn step(&mut self, site: &Site<'a, 't>, path: &NodePath<'a, 't>, new: &Key) -> Result<FixAction, Reason> {
        let fix = safe_fix(site, Some(path))?;
        let has_new = match self.siblings.relation(site, Some(path)) {
            Relation::Conflict => return Err("the old and new names have different values; choose one by hand".into()),
            Relation::Alone => self.is_written_by_earlier_fix(site, path, new)?,
            _ => true,
        };
        let action = match (self.reason_to_keep(site, fix, has_new), has_new) {
            (Some(reason), true) => return Err(reason.into()),
            (Some(_), false) => FixAction::Add,
            (None, true) if site.place == Place::Topology => {
                return Err("both names are listed; remove one by hand".into());
            }
            (None, true) => FixAction::Remove,
            (None, false) => FixAction::Rename,
        };
        let is_overridden = !path.is_key && path.container(0).and_then(|item| item.own(path.name(0))) != site.node;
        if action != FixAction::Rename && is_overridden {
            return Err("its list item sets the key twice, or inherits it from a YAML anchor".into());
        }
        let mapping = path.container(0).filter(|_| site.holder() == Holder::MapKey && action != FixAction::Remove);
        let document = self.siblings.document;
        if mapping.is_some_and(|it| *self.open_ended.entry(it.id()).or_insert_with(|| adds_children(document, it))) {
            return Err("a template adds more keys here, and the new name may be among them".into());
        }
        self.check_mutable(site, path, action).map(|()| action)
    }

    fn check_mutable(&self, site: &Site<'a, 't>, path: &NodePath<'a, 't>, action: FixAction) -> Result<(), Reason> {
        match path.immutable_in.filter(|_| !self.options.recreate) {
            Some(shape) if !(action == FixAction::Rename && self.accepts_rename(shape, &site.matched)) => {
                Err(immutable(shape))
            }
            _ => Ok(()),
        }
    }

    /// Whether the API server at the target makes an exception for this rename in an immutable part of a kind.
    fn accepts_rename(&self, shape: &KindShape, matched: &Match) -> bool {
        let index = self.siblings.index;
        let target = index.view.targets().iter().find(|target| target.project.as_str() == KUBERNETES);
        target.and_then(|target| target.version).unwrap_or(Version::FIRST) >= shape.renames_from
            && index.entry(matched).is_some_and(|entry| entry.renamable_in.iter().any(|kind| kind == shape.kind))
    }

    /// Why the old name must stay, in a place where both names may stand.
    fn reason_to_keep(&self, site: &Site<'a, 't>, fix: SafeFix, has_new: bool) -> Option<&'static str> {
        let (drops, entry) = (self.options.old == Some(OldName::Drop), self.siblings.index.entry(&site.matched));
        match fix {
            SafeFix::Rename | SafeFix::Never(_) => None,
            _ if site.place == Place::Toleration && drops && site.matched.status != Status::Removed => {
                Some("nodes may still have the old taint")
            }
            _ if site.place == Place::Toleration && drops && entry.is_some_and(|it| !it.still_set_by.is_empty()) => {
                Some("some distributions still apply the old taint")
            }
            _ if self.options.protected.is_read(&site.matched.key) && (drops || !has_new) => {
                Some("a selector, taint or string that cannot be fixed still uses the old name")
            }
            SafeFix::RenameOrKeep if !has_new && self.options.old.is_none() => None,
            _ => (!drops).then_some(BOTH_NAMES),
        }
    }

    /// It is an error if the new name stands there only in some renderings of a template.
    fn is_written_by_earlier_fix(
        &mut self,
        site: &Site<'a, 't>,
        path: &NodePath<'a, 't>,
        new: &Key,
    ) -> Result<bool, Reason> {
        let in_other_branch = || Err("template logic chooses between the old and new names".into());
        if self.siblings.is_written(site, path, new) {
            return in_other_branch();
        }
        let Some((scope, item)) = self.siblings.scope(site, path) else { return Ok(false) };
        match self.written.get(&(scope.id(), new.clone(), item)) {
            None => Ok(false),
            Some((at, _)) if self.siblings.document.template.renders_with(*at, site.span.start) => Ok(true),
            // The same key in two branches becomes the same new key in both.
            Some((_, old)) if *old == site.matched.key => Ok(false),
            Some(_) => in_other_branch(),
        }
    }
}

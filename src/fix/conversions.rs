//! Plans the conversions of one document, and of the documents in its block scalars.

use super::allowed::{check_convertible, safe_fix};
use super::convert::{Converter, Request};
use super::embedded::{self, IN_A_STRING};
use super::patched::Field;
use super::plan::{check_condition, check_run, whole_scalar};
use super::{Fix, FixAction, FixOptions, Operation, Reason, UNVERIFIED, rewrite};
use crate::model::{Kind, is_word};
use crate::object::{Place, api_version_of};
use crate::rules::OldName;
use crate::scan::{Document, Finding, KeyIndex, Site};

/// For each finding: its fix, or `None` if it is no matter for a conversion.
type Fixes = Vec<Option<Result<Fix, Reason>>>;

pub(super) struct Conversions<'o> {
    pub index: &'o KeyIndex,
    pub file: &'o str,
    pub options: &'o FixOptions,
}

/// In a string, an API version that only gets a new name counts as a conversion with no steps.
fn is_wanted(site: &Site<'_, '_>, is_embedded: bool) -> bool {
    let matched = &site.matched;
    matched.conversion().is_some() || (is_embedded && matched.kind == Kind::Api && matched.plain_rename().is_some())
}

impl Conversions<'_> {
    pub fn plan<'a, 't>(
        &self,
        document: &'a Document<'t>,
        sites: &'a [Site<'a, 't>],
        findings: &[Finding],
    ) -> (Fixes, Vec<Operation<'a, 't>>) {
        let (mut fixes, mut operations) = self.plan_own(document, sites, findings, false);
        let mut start = 0;
        for own in sites.chunk_by(|a, b| a.embedded.map(|it| it.document) == b.embedded.map(|it| it.document)) {
            let range = start..start + own.len();
            start = range.end;
            if own.iter().any(|site| site.embedded.is_some() && is_wanted(site, true)) {
                let planned = self.plan_embedded(document, own, &findings[range.clone()]);
                planned.into_iter().for_each(|(inner, operation)| {
                    fixes.splice(range.clone(), inner);
                    operations.extend(operation);
                });
            }
        }
        (fixes, operations)
    }

    /// Plans the `sites` of one document in a string.
    fn plan_embedded<'a, 't>(
        &self,
        outer: &Document<'t>,
        sites: &[Site<'_, 't>],
        findings: &[Finding],
    ) -> Option<(Fixes, Option<Operation<'a, 't>>)> {
        let inner = embedded::document_of(outer, &sites[0]).filter(|_| sites[0].paths.len() == 1)?;
        // What holds the string may not change, whatever is in it.
        sites[0].paths[0].immutable_in.is_none_or(|_| self.options.recreate).then_some(())?;
        let inner_sites: Vec<_> = sites.iter().map(|site| embedded::site_in(&inner, site)).collect();
        let (mut fixes, operations) = self.plan_own(&inner, &inner_sites, findings, true);
        if operations.is_empty() {
            return Some((fixes, None));
        }
        let edit = rewrite(&inner, &operations).and_then(|text| embedded::edit(&inner, text));
        let refused = fixes.iter_mut().flatten().filter(|fix| fix.is_ok() && edit.is_none());
        refused.for_each(|fix| *fix = Err(UNVERIFIED.into()));
        Some((fixes, edit.map(Operation::Embedded)))
    }

    fn plan_own<'a, 't>(
        &self,
        document: &'a Document<'t>,
        sites: &'a [Site<'a, 't>],
        findings: &[Finding],
        is_embedded: bool,
    ) -> (Fixes, Vec<Operation<'a, 't>>) {
        let (mut fixes, mut operations) = (vec![None; sites.len()], Vec::new());
        let mut converter = Converter::new(document, sites, findings);
        let mut wanted: Vec<usize> = (0..sites.len()).filter(|at| is_wanted(&sites[*at], is_embedded)).collect();
        // An old API's defaults come from the object as it was written.
        wanted.sort_by_key(|at| sites[*at].matched.kind != Kind::Api);
        for at in wanted {
            let (site, finding) = (&sites[at], &findings[at]);
            let allowed = check_convertible(self.file, site, finding)
                .and_then(|()| if is_embedded { embedded::check_object(site) } else { Ok(()) });
            fixes[at] =
                Some(allowed.and_then(|()| self.convert(document, &mut converter, site, finding, &mut operations)));
        }
        operations.extend(converter.operations());
        (fixes, operations)
    }

    fn convert<'a, 't>(
        &self,
        document: &Document<'t>,
        converter: &mut Converter<'a, 't>,
        site: &'a Site<'a, 't>,
        finding: &Finding,
        operations: &mut Vec<Operation<'a, 't>>,
    ) -> Result<Fix, Reason> {
        let (matched, path) = (&site.matched, site.paths.first().ok_or(IN_A_STRING)?);
        if site.place != Place::Field {
            safe_fix(site, Some(path))?;
        }
        check_condition(document, site)?;
        let (scalar, next) = (whole_scalar(document, site)?, &matched.replacements[0]);
        let new_name = match (&next.key, matched.kind == Kind::Api) {
            (Some(key), true) => {
                let mut kinds = [key, &matched.key].into_iter().map(|key| key.rsplit('/').next());
                let is_own = kinds.all(|kind| kind == path.object.kind()) && is_word(key);
                is_own.then(|| api_version_of(key).to_owned()).ok_or("the object's kind would have to change too")?
            }
            (Some(key), false) => format!("the {} {key}", next.kind),
            (None, _) => format!("the field {}", next.field.as_deref().unwrap_or_default()),
        };
        let (old, may_stay) = (self.options.old, site.place.may_hold_both());
        let converted = converter.convert(&Request {
            site,
            conversions: &next.conversions,
            applies_to: self.index.entry(matched).map_or(&[], |entry| &entry.applies_to),
            keeps_key: may_stay && (old == Some(OldName::Keep) || self.options.protected.is_read(&matched.key)),
            drops_key: old.map_or(!may_stay, |old| old == OldName::Drop),
            recreate: self.options.recreate,
        })?;
        let action = if next.convertible { converted.action } else { FixAction::Rename };
        check_run(self.options, finding, action)?;
        let kind = Some(path.object.kind().unwrap_or_default().to_owned());
        let fields = converted.routes.iter().map(|route| Field { kind: kind.clone(), route: route.clone() }).collect();
        converter.accept(converted);
        operations.extend((matched.kind == Kind::Api).then(|| Operation::Rename { scalar, name: new_name.clone() }));
        Ok(Fix { action, new_name, edit: None, region: Default::default(), fields })
    }
}

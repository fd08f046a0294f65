//! What a fix in one place must leave alone for the sake of another. A key is renamed everywhere that it matters, or
//! nowhere.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::{HashMap, HashSet};

use super::{FilePlan, FixAction, Reason, patches};
use crate::model::{Key, Kind};
use crate::object::kustomize::ApiSelector;
use crate::object::{Place, Role};
use crate::scan::{File, Finding, Usage};

/// More selectors than this count as one that selects anything, which bounds the work of matching them.
const MAX_SELECTORS: usize = 1000;

/// The keys that something which no fix changes depends on.
#[derive(Clone, Debug, Default)]
pub struct ProtectedKeys {
    /// A selector, taint or string reads them, so no label, annotation or toleration loses them.
    read: HashSet<Key>,
    /// They are changed nowhere, each for a reason.
    frozen: HashMap<Key, Reason>,
    /// No key is changed, for this reason.
    all: Option<Reason>,
    /// The places in whose lists no item may move, each with a file that counts on their positions.
    counted: BTreeMap<Place, String>,
    /// The selectors of patches, each with its file.
    selectors: BTreeMap<ApiSelector, String>,
    /// The old and new API of each planned fix. Together with the selectors, they freeze more keys.
    api_changes: BTreeSet<(Key, Key)>,
}

impl ProtectedKeys {
    /// Adds what these plans protect.
    pub fn extend<'p>(&mut self, others: impl IntoIterator<Item = &'p Self>) {
        for other in others {
            self.read.extend(other.read.iter().cloned());
            other.frozen.iter().for_each(|(key, reason)| self.freeze(key, || reason.clone()));
            other
                .counted
                .iter()
                .for_each(|(place, file)| _ = self.counted.entry(*place).or_insert_with(|| file.clone()));
            other.selectors.iter().for_each(|(selector, file)| self.add_selector(selector.clone(), file));
            self.api_changes.extend(other.api_changes.iter().cloned());
        }
        self.match_selectors();
    }

    /// Freezes each API that a patch would stop or start to select if it changed.
    pub(super) fn match_selectors(&mut self) {
        for (old, new) in std::mem::take(&mut self.api_changes) {
            match self.selectors.iter().find(|(selector, _)| selector.tells_apart(&old, &new)) {
                Some((_, file)) => {
                    let reason = format!("a patch in {file} selects objects by API version; change them together");
                    self.freeze(&old, || reason.into());
                }
                None => _ = self.api_changes.insert((old, new)),
            }
        }
    }

    pub(super) fn freeze(&mut self, key: &Key, reason: impl FnOnce() -> Reason) {
        self.frozen.entry(key.clone()).or_insert_with(reason);
    }

    /// A file that could not be read may use any key.
    pub fn freeze_all(&mut self) {
        self.all = Some("a file that may use it could not be read".into());
    }

    fn add_selector(&mut self, selector: ApiSelector, file: &str) {
        let selector = if self.selectors.len() < MAX_SELECTORS { selector } else { ApiSelector::unknown() };
        self.selectors.entry(selector).or_insert_with(|| file.to_owned());
    }

    /// Whether a plan that was made without these keys breaks what they protect.
    pub fn forbids(&self, plan: &FilePlan) -> bool {
        plan.scan.findings.iter().zip(&plan.fixes).any(|(finding, fix)| {
            let key = &finding.matched.key;
            fix.as_ref().is_ok_and(|fix| {
                let loses_name = fix.action != FixAction::Add && finding.place.may_hold_both();
                self.objection(key, finding.place, fix.action).is_some() || (loses_name && self.is_read(key))
            })
        })
    }

    pub(super) fn is_read(&self, key: &Key) -> bool {
        self.read.contains(key)
    }

    /// Why a step may not be taken.
    pub(super) fn objection(&self, key: &Key, place: Place, action: FixAction) -> Option<Reason> {
        self.all.as_ref().or(self.frozen.get(key)).cloned().or_else(|| {
            let file = self.counted.get(&place).filter(|_| action != FixAction::Rename)?;
            Some(format!("{file} finds items of such a list by their position, which the fix could change").into())
        })
    }

    /// Records how the patches in a file find their objects and list items.
    pub(super) fn add_patches(&mut self, file: File<'_>) {
        self.counted.extend(patches::counted_places(file.text).map(|place| (place, file.name.to_owned())));
        patches::selectors(file).into_iter().for_each(|selector| self.add_selector(selector, file.name));
    }

    pub(super) fn add_fixed(&mut self, finding: &Finding) {
        let new = finding.matched.plain_rename().filter(|_| finding.matched.kind == Kind::Api);
        self.api_changes.extend(new.map(|new| (finding.matched.key.clone(), new.clone())));
    }

    /// Records what a finding that stays as it is depends on.
    pub(super) fn add_unfixed(&mut self, file: &str, finding: &Finding, is_in_action: bool) {
        let key = &finding.matched.key;
        if !finding.place.may_hold_both() {
            self.read.insert(key.clone());
        }
        // A patch replaces these lists whole, so their keys do not have to match those of the object.
        let is_replaced_whole = matches!(finding.place, Place::Toleration | Place::NodeAffinity);
        let user = match finding.role {
            Role::Encrypted => "the encrypted file",
            Role::Policy => "a policy in",
            Role::Patch if !is_replaced_whole => "a patch in",
            _ if finding.usage == Usage::Deleted || finding.found.contains("~1") => "a patch in",
            _ if is_in_action && finding.matched.kind != Kind::Api => "template logic in",
            _ => return,
        };
        self.freeze(key, || format!("{user} {file} depends on its old name; change them together").into());
    }
}

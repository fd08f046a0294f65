//! What a fix in one place must leave alone for the sake of another. A key is renamed everywhere that it matters, or
//! nowhere.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::{HashMap, HashSet};

use super::{FilePlan, FixAction, Reason, patches};
use crate::model::{Key, Kind};
use crate::object::kustomize::ApiSelector;
use crate::object::shapes::Holder;
use crate::object::{Place, Role};
use crate::scan::{Document, File, Finding, Relation, Site, Usage};

/// More selectors than this count as one that selects anything, which bounds the work of matching them.
const MAX_SELECTORS: usize = 1000;

/// The keys that something which no fix changes depends on.
#[derive(Clone, Debug, Default)]
pub struct ProtectedKeys {
    /// A selector, taint or string reads them, so no label, annotation or toleration loses them.
    read: HashSet<Key>,
    /// They are changed nowhere, each for a reason.
    frozen: HashMap<Key, Reason>,
    /// They stay in one layer of Helm values, in the file named. Renamed in another layer, they would stop overriding it.
    layered: HashMap<Key, String>,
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
            other
                .layered
                .iter()
                .for_each(|(key, file)| _ = self.layered.entry(key.clone()).or_insert_with(|| file.clone()));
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

    /// Keeps a key that `user` depends on, such as "a patch in x.yaml".
    pub fn freeze_for(&mut self, key: &Key, user: &str) {
        self.freeze(key, || format!("{user} depends on its old name; change them together").into());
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
                self.objection(finding, fix.action).is_some() || (loses_name && self.is_read(key))
            })
        })
    }

    pub(super) fn is_read(&self, key: &Key) -> bool {
        self.read.contains(key)
    }

    /// Why a step may not be taken.
    pub(super) fn objection(&self, finding: &Finding, action: FixAction) -> Option<Reason> {
        let key = &finding.matched.key;
        // Helm merges mappings, but replaces lists.
        let is_merged = finding.role == Role::Values
            && matches!(finding.place, Place::NodeSelector | Place::Resource | Place::Label | Place::Annotation);
        let layer = self
            .layered
            .get(key)
            .filter(|_| is_merged)
            .map(|file| format!("the values in {file} keep its old name, and Helm would merge the two"));
        let counted = self.counted.get(&finding.place).filter(|_| action != FixAction::Rename);
        let counted = counted
            .map(|file| format!("{file} finds items of such a list by their position, which the fix could change"));
        self.all.as_ref().or(self.frozen.get(key)).cloned().or(layer.or(counted).map(Reason::from))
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
    pub(super) fn add_unfixed(&mut self, file: &str, document: &Document<'_>, site: &Site<'_, '_>, finding: &Finding) {
        let key = &finding.matched.key;
        if !finding.place.may_hold_both() {
            self.read.insert(key.clone());
        }
        let before = &document.source()[..site.span.start];
        let is_layer = match site.embedded {
            Some(inner) => inner.holder == Holder::MapKey && finding.path.to_ascii_lowercase().contains("values"),
            // This is `--set nodeSelector.KEY=…`, or a schema that names the key.
            None if before.ends_with('.') || file.ends_with("values.schema.json") => true,
            None => {
                finding.role == Role::Values && site.holder() == Holder::MapKey && finding.relation != Relation::Beside
            }
        };
        if is_layer {
            self.layered.entry(key.clone()).or_insert_with(|| file.to_owned());
        }
        // A patch replaces these lists whole, so their keys do not have to match those of the object.
        let is_replaced_whole = matches!(finding.place, Place::Toleration | Place::NodeAffinity);
        let user = match finding.role {
            Role::Encrypted => "the encrypted file",
            Role::Policy => "a policy in",
            Role::Patch if !is_replaced_whole => "a patch in",
            _ if finding.usage == Usage::Deleted || finding.found.contains("~1") => "a patch in",
            // One place may set what another reads, as with a variable and `$NAME`.
            _ if site.is_spelled() && finding.usage == Usage::Used && finding.relation != Relation::Beside => {
                "a use that cannot be fixed in"
            }
            _ if document.template.action_at(site.span.start).is_some() && finding.matched.kind != Kind::Api => {
                "template logic in"
            }
            _ => return,
        };
        self.freeze_for(key, &format!("{user} {file}"));
    }
}

//! Old keys that a fix in one place must leave alone for the sake of another place.

use foldhash::{HashMap, HashSet};

use super::{FilePlan, FixAction, Reason};
use crate::model::{Key, Kind};
use crate::object::Place;
use crate::rules::Match;
use crate::scan::Finding;

/// Old keys that something which no fix changes depends on.
#[derive(Clone, Debug, Default)]
pub struct ProtectedKeys {
    /// A selector, taint or string reads them, so no label, annotation or toleration loses them.
    read: HashSet<Key>,
    /// A patch or template logic, in the file named, finds things by them, so they are renamed nowhere.
    addressed: HashMap<Key, String>,
}

impl ProtectedKeys {
    pub fn extend(&mut self, other: &Self) {
        self.read.extend(other.read.iter().cloned());
        for (key, file) in &other.addressed {
            self.addressed.entry(key.clone()).or_insert_with(|| file.clone());
        }
    }

    /// Whether a plan that was made without these keys breaks what they protect.
    pub fn forbids(&self, plan: &FilePlan) -> bool {
        plan.scan.findings.iter().zip(&plan.fixes).any(|(finding, fix)| {
            fix.as_ref().is_ok_and(|fix| {
                let loses_name = fix.action != FixAction::Add && finding.place.may_hold_both();
                self.objection(&finding.matched, fix.action).is_some()
                    || (loses_name && self.is_read(&finding.matched.key))
            })
        })
    }

    pub(super) fn is_read(&self, key: &Key) -> bool {
        self.read.contains(key)
    }

    /// Why a step may not be taken.
    pub(super) fn objection(&self, matched: &Match, action: FixAction) -> Option<Reason> {
        let file = self.addressed.get(&matched.key).filter(|_| action != FixAction::Add)?;
        Some(format!("a patch or template logic in {file} finds it by its old name; change them together").into())
    }

    /// Records what a finding that stays as it is depends on.
    pub(super) fn add(&mut self, file: &str, finding: &Finding, is_in_action: bool) {
        let (key, is_api) = (&finding.matched.key, finding.matched.kind == Kind::Api);
        if !finding.place.may_hold_both() {
            self.read.insert(key.clone());
        }
        let is_patch = finding.found.contains("~1") || finding.path.to_ascii_lowercase().contains("patch");
        if finding.place == Place::Text && (is_patch || (is_in_action && !is_api)) {
            self.addressed.entry(key.clone()).or_insert_with(|| file.to_owned());
        }
    }
}

//! Old keys that a fix in one place must leave for the sake of another.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::FixOptions;
use crate::manifest::{FileScan, Finding, FixAction, Place};
use crate::model::Key;

/// Old keys that something which no fix changes depends on.
#[derive(Clone, Debug, Default)]
pub struct Pins {
    /// A selector, taint or string reads them, so no label, annotation or toleration loses them.
    pub(super) read: HashSet<Key>,
    /// A patch or template logic, in the file named, finds things by them, so they are renamed nowhere.
    pub(super) addressed: HashMap<Key, Arc<str>>,
}

impl FixOptions {
    /// These options, with the pins of these files too.
    pub fn respecting<'s>(&self, scans: impl IntoIterator<Item = &'s FileScan>) -> Self {
        let mut options = self.clone();
        for Pins { read, addressed } in scans.into_iter().map(|scan| &scan.pins) {
            options.pins.read.extend(read.iter().cloned());
            for (key, file) in addressed {
                options.pins.addressed.entry(key.clone()).or_insert_with(|| file.clone());
            }
        }
        options
    }
}

impl Pins {
    /// Whether a scan made without these pins would take away one of their keys.
    pub fn forbid(&self, scan: &FileScan) -> bool {
        let mut takes_away =
            scan.findings.iter().filter(|it| it.fix.as_ref().is_some_and(|fix| fix.action != FixAction::Add));
        takes_away.any(|it| {
            self.addressed.contains_key(&it.standing.key)
                || (it.place.may_hold_both() && self.read.contains(&it.standing.key))
        })
    }

    /// Notes what a finding that stays as it is depends on.
    pub(in crate::manifest) fn add(&mut self, finding: &Finding, is_in_action: bool) {
        let (key, is_api) = (&finding.standing.key, finding.standing.kind.as_str() == "api");
        if !finding.place.may_hold_both() {
            self.read.insert(key.clone());
        }
        let is_patch = finding.found.contains("~1") || finding.path.to_ascii_lowercase().contains("patch");
        if finding.place == Place::Text && (is_patch || (is_in_action && !is_api)) {
            self.addressed.entry(key.clone()).or_insert_with(|| finding.file.clone());
        }
    }
}

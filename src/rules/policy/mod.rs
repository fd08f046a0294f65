//! Judges a write against each project's promises, and reports every violation at once.

mod cycle;
mod history;
mod life;
mod shape;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;
use utoipa::ToSchema;

use super::ProjectView;
use crate::model::{Change, Day, Entry, Key, Kind, ProjectName, Record, RecordId, Slot, Table, Version, words};

words! {
    /// A rule of the policy. `invalid` is a record that makes no sense, whatever the policy.
    Rule, "a rule" {
        Invalid = "invalid",
        StageOrder = "stage-order",
        GraceTooShort = "grace-too-short",
        GraceShortened = "grace-shortened",
        HistoryErased = "history-erased",
        WeakerReplacement = "weaker-replacement",
        NoOverlap = "no-overlap",
        RenameCycle = "rename-cycle",
        NameStageMismatch = "name-stage-mismatch",
    }
}

impl Rule {
    /// Whether an exception can lift it. The others guard what answers depend on.
    pub fn admits_exception(self) -> bool {
        !matches!(self, Self::Invalid | Self::RenameCycle)
    }
}

/// One way in which a write breaks the policy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Violation {
    pub rule: Rule,
    pub project: ProjectName,
    /// Null if it is not about an entry.
    #[schema(required)]
    pub kind: Option<Kind>,
    /// Null if it is not about an entry.
    #[schema(required)]
    pub key: Option<Key>,
    /// The release, if it is about one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub version: Option<Version>,
    /// The field at fault.
    #[schema(value_type = String)]
    pub field: &'static str,
    /// What is wrong, and the mend.
    pub detail: String,
    /// The record at fault.
    #[serde(skip)]
    pub id: RecordId,
}

impl std::fmt::Display for Violation {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}: {}: {}", self.rule, self.id, self.detail)
    }
}

/// A violation that does not know its record yet: the rule, the field and the detail.
type Breach = (Rule, &'static str, String);

fn violation(id: &RecordId, (rule, field, detail): Breach) -> Violation {
    let (kind, key, version) = match &id.slot {
        Slot::Entry(kind, key) => (Some(kind.clone()), Some(key.clone()), None),
        Slot::Release(version) => (None, None, Some(*version)),
        Slot::Settings => (None, None, None),
    };
    Violation { rule, project: id.project.clone(), kind, key, version, field, detail, id: id.clone() }
}

/// A write to be judged.
pub struct Proposal<'a> {
    pub before: &'a Table,
    pub after: &'a Table,
    pub changes: &'a [Change],
    pub date: Day,
}

impl Proposal<'_> {
    /// Every violation. An `excused` write may rewrite history, but must still leave valid data.
    pub fn judge(&self, excused: bool) -> Vec<Violation> {
        let mut found = self.judge_data();
        if !excused {
            found.extend(history::judge(self));
        }
        found.sort_by(|a, b| (&a.id, a.rule).cmp(&(&b.id, b.rule)));
        found
    }

    /// What is wrong with the data that the write leaves, apart from what was wrong before in records that it keeps.
    fn judge_data(&self) -> Vec<Violation> {
        let mut found = Vec::new();
        let mut bystanders: BTreeMap<RecordId, &Arc<Entry>> = BTreeMap::new();
        let mut cycles = cycle::Finder::default();
        for change in self.changes {
            let Some(at) = self.at(self.after, &change.id.project) else { continue };
            let mut breaches = shape::judge(at, change);
            if let Some(entry) = change.after.as_ref().and_then(Record::entry) {
                breaches.extend(judge_entry(at, entry));
                breaches.extend(cycles.judge(at, entry));
            }
            found.extend(breaches.into_iter().map(|breach| violation(&change.id, breach)));
            // A new rename at the end of a chain lengthens it for every key that leads there.
            let mut keys: Vec<&Key> = if let Slot::Entry(_, key) = &change.id.slot { vec![key] } else { Vec::new() };
            while let Some(key) = keys.pop() {
                for old in self.after.predecessors(key).filter(|old| old.project == at.project.name) {
                    if bystanders.insert(RecordId::entry(&old.project, &old.entry), &old.entry).is_none() {
                        keys.push(&old.entry.key);
                    }
                }
            }
        }
        for at in self.reframed().filter_map(|project| self.at(self.after, project)) {
            let suspects = at.project.entries().filter(|entry| !judge_entry(at, entry).is_empty());
            bystanders.extend(suspects.map(|entry| (RecordId::entry(&at.project.name, entry), entry)));
        }
        for (id, entry) in bystanders {
            let kept = self.before.record(&id).is_some_and(|old| old.entry() == Some(entry));
            let (true, Some(old), Some(new)) =
                (kept, self.at(self.before, &id.project), self.at(self.after, &id.project))
            else {
                continue;
            };
            let known = judge_entry(old, entry);
            let fresh = judge_entry(new, entry)
                .into_iter()
                .filter(|new| !known.iter().any(|old| (old.0, old.1) == (new.0, new.1)));
            found.extend(fresh.chain(cycles.judge(new, entry)).map(|breach| violation(&id, breach)));
        }
        found
    }

    fn at<'t>(&self, table: &'t Table, project: &ProjectName) -> Option<ProjectView<'t>> {
        table.get(project).map(|project| ProjectView::verified(table, project, self.date))
    }

    /// The existing projects whose settings or calendar change, which bears on all their entries.
    fn reframed(&self) -> impl Iterator<Item = &ProjectName> {
        let frames = self.changes.iter().filter(|change| !matches!(change.id.slot, Slot::Entry(..)));
        let projects: std::collections::BTreeSet<_> = frames.map(|change| &change.id.project).collect();
        projects.into_iter().filter(|project| self.before.get(project).is_some())
    }
}

fn judge_entry(at: ProjectView<'_>, entry: &Entry) -> Vec<Breach> {
    match shape::judge_entry(at, entry) {
        none if none.is_empty() && entry.exception.is_none() => life::judge(at, entry),
        invalid => invalid,
    }
}

//! What `lint` points out in entries that are valid, but probably not what was meant.

use crate::model::{Entry, ProjectDocument, ProjectName, RecordId, Table};
use crate::scan::why_unfindable;

/// A rename that leads users to a key which is removed, and which nothing replaces.
fn dead_end(table: &Table, project: &ProjectName, entry: &Entry) -> Option<String> {
    entry.replaced_by.iter().find_map(|next| {
        let target = table.entry_for(project, entry.kind_of(next), next.key.as_ref()?)?;
        let removed = target.removed.filter(|_| target.replaced_by.is_empty() && target.reinstated < target.removed)?;
        // A later successor takes over from this one.
        let is_last = entry.replaced_by.iter().all(|other| entry.replaced_since(other) <= entry.replaced_since(next));
        is_last.then(|| {
            format!("`{}` is renamed to `{}`, which is removed in {removed} with no successor", entry.key, target.key)
        })
    })
}

/// Each warning, with its record and the field that it is about.
pub(super) fn warnings(table: &Table, projects: &[ProjectDocument]) -> Vec<(RecordId, &'static str, String)> {
    let entries = projects.iter().flat_map(|it| it.entries.iter().map(|entry| (&it.project, entry)));
    let of_entry = |(project, entry): (&ProjectName, &std::sync::Arc<Entry>)| {
        let found = [("key", why_unfindable(entry)), ("replaced_by", dead_end(table, project, entry))];
        let id = RecordId::entry(project, entry);
        found
            .into_iter()
            .filter_map(move |(field, message)| Some((id.clone(), field, format!("warning: {}", message?))))
    };
    entries.flat_map(of_entry).collect()
}

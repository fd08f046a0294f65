//! Loads bundled data without touching what maintainers wrote.

use super::write::apply_and_check;
use super::{Revision, Snapshot, Store, StoreError};
use crate::formats::Bundle;
use crate::model::{RecordId, Table};
use crate::rules::plan;

/// No token can have this name, since it has a space.
const AUTHOR: &str = "bundled data";

impl Store {
    /// Whether a maintainer has replaced or withdrawn this bundled record.
    pub fn is_overridden(&self, snapshot: &Snapshot, id: &RecordId) -> bool {
        self.bundle.record(id).is_some() && snapshot.is_maintained(id)
    }

    /// The bundled records of a project that maintainers have replaced or withdrawn.
    pub fn overridden(&self, snapshot: &Snapshot, project: &crate::model::ProjectName) -> Vec<RecordId> {
        let Some(bundled) = self.bundle.get(project).map(|it| it.document()) else { return Vec::new() };
        bundled.records().map(|record| record.id(project)).filter(|id| snapshot.is_maintained(id)).collect()
    }

    /// Updates the bundle's own records. It deletes nothing, and an older bundle changes nothing.
    pub(super) async fn sync_bundle(&self, bundle: &Bundle) -> Result<(), StoreError> {
        let mut transaction = self.database.begin().await?;
        let edition = bundle.edition.to_string();
        if let Some(newer) = self.database.edition().await?.filter(|stored| *stored > edition) {
            tracing::info!(
                "the database has the bundled data of {newer}, so the older data of {edition} is not loaded"
            );
            return Ok(());
        }
        self.read_log().await?;
        let snapshot = self.snapshot();
        let (mut table, mut changes) = (Table::clone(snapshot.table()), Vec::new());
        for project in &bundle.projects {
            // A newer bundle's new records must not bring back part of a project that was withdrawn.
            if table.get(&project.project).is_none() && snapshot.is_maintained(&RecordId::settings(&project.project)) {
                continue;
            }
            let records = project.records().map(|record| (record.id(&project.project), record));
            let own = records.filter(|(id, _)| !snapshot.is_maintained(id));
            let updates: Vec<_> = own.filter_map(|(id, record)| plan::set(&table, id, Some(record))).collect();
            // A bundle may correct history, so only the resulting data is checked.
            let (merged, violations) = apply_and_check(&table, &updates, true);
            for violation in &violations {
                tracing::warn!(
                    "{} keeps its stored data, since the bundle's would break the policy: {violation}",
                    project.project
                );
            }
            if violations.is_empty() {
                table = merged;
                changes.extend(updates);
            }
        }
        transaction.add_edition(&edition).await?;
        if changes.is_empty() {
            return transaction.commit().await;
        }
        let reason = Some(format!("Bundled data of {edition}"));
        let revision = Revision { reason, bundled: true, ..Revision::after(&snapshot, AUTHOR, changes) };
        self.commit(transaction, revision.prepare(&snapshot, table), &snapshot).await
    }
}

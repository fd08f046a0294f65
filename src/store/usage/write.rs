//! Stores and deletes reports. That takes the registry's write lock, so no removal is judged by outdated usage.

use std::sync::Arc;

use jiff::Timestamp;

use super::{CountRow, ReportRow, first_kept_day};
use crate::model::{SourceName, UsageReport};
use crate::rules::usage::{Reports, Source, admit, shortfall};
use crate::store::database::Transaction;
use crate::store::{Forbidden, SqliteFile, Store, StoreError, Token, WriteError, today};

const MAX_SOURCES: usize = 10_000;
/// The sum of the tags of all sources must fit in 63 bits.
const TAG_BITS: u32 = 48;

/// What was stored of a report.
pub struct Receipt {
    pub keys: usize,
    /// How many keys were left out because they are not registered.
    pub unknown: usize,
}

impl ReportRow {
    /// Moves the places out of the source's report, and into the row.
    fn of(source: &mut Source) -> serde_json::Result<Self> {
        let places = Vec::from_iter(source.report.keys.iter_mut().map(|it| std::mem::take(&mut it.places)));
        Ok(Self {
            source: source.name.to_string(),
            tag: source.tag,
            time: source.time.to_string(),
            reporter: source.reporter.clone(),
            report: serde_json::to_string(&source.report)?,
            places: serde_json::to_string(&places)?,
        })
    }
}

fn unavailable(error: impl ToString) -> StoreError {
    StoreError::Unavailable(error.to_string())
}

impl Store {
    /// Replaces a source's report. Unless `may_narrow`, it must cover all that the last one did.
    pub async fn put_report(
        self: &Arc<Self>,
        token: Arc<Token>,
        name: SourceName,
        report: UsageReport,
        may_narrow: bool,
    ) -> Result<Receipt, WriteError> {
        let store = self.clone();
        self.in_turn(async move {
            let (mut transaction, before) = store.begin_reporting(&token, &name).await?;
            let snapshot = store.snapshot();
            let (table, newest) = (snapshot.table(), snapshot.revision());
            let revision = Some(report.revision.unwrap_or(newest)).filter(|it| *it <= newest);
            let missing =
                || WriteError::NotFound(format!("the report's revision is past {newest}, the newest; scan again"));
            let (report, unknown) =
                admit(table, UsageReport { revision: Some(revision.ok_or_else(missing)?), ..report });
            match before.get(&name).map(|last| shortfall(table, &before, last, &report)) {
                Some(Some(how)) if !may_narrow => return Err(WriteError::Narrower(how)),
                None if before.sources().len() >= MAX_SOURCES => return Err(WriteError::TooManySources(MAX_SOURCES)),
                _ => {}
            }
            let receipt = Receipt { keys: report.keys.len(), unknown };
            let tag = 1 + (getrandom::u64().map_err(unavailable)? >> (64 - TAG_BITS)).cast_signed();
            let mut source =
                Source { name, tag, time: Timestamp::now(), reporter: token.name.clone(), report, uses: Vec::new() };
            transaction.delete_report(&source.name).await?;
            transaction.add_report(&ReportRow::of(&mut source).map_err(unavailable)?).await?;
            store.commit_reports(transaction, &before, |reports| reports.insert(source)).await?;
            Ok(receipt)
        })
        .await
    }

    /// Forgets a source.
    pub async fn delete_report(self: &Arc<Self>, token: Arc<Token>, name: SourceName) -> Result<(), WriteError> {
        let store = self.clone();
        self.in_turn(async move {
            let (mut transaction, before) = store.begin_reporting(&token, &name).await?;
            if transaction.delete_report(&name).await? == 0 {
                return Err(WriteError::NotFound(format!("{name} has no report")));
            }
            Ok(store.commit_reports(transaction, &before, |reports| reports.remove(&name)).await?)
        })
        .await
    }

    async fn begin_reporting(
        &self,
        token: &Token,
        name: &SourceName,
    ) -> Result<(Transaction, Arc<Reports>), WriteError> {
        let (transaction, token) = self.begin_as(token).await?;
        if !token.may_report(name) {
            return Err(Forbidden::Source(name.clone()).into());
        }
        Ok((transaction, self.reports().await?))
    }

    async fn commit_reports(
        &self,
        mut transaction: Transaction,
        before: &Reports,
        change: impl FnOnce(&mut Reports),
    ) -> Result<(), StoreError> {
        let (mut after, today) = (before.clone(), today());
        change(&mut after);
        let counts = Vec::from_iter(after.counts_changed_since(before).map(|(it, sources)| CountRow {
            project: it.project.to_string(),
            kind: it.kind.to_string(),
            name: it.key.to_string(),
            day: today.to_string(),
            sources: sources.into(),
        }));
        transaction.add_counts(&counts).await?;
        transaction.delete_counts_before(first_kept_day(today)).await?;
        self.file.iter().try_for_each(SqliteFile::check_with_log)?;
        transaction.commit().await?;
        self.usage.current.store(Arc::new(after));
        Ok(())
    }
}

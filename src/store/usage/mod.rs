//! Usage reports. They have tables of their own, so they make no revision and clear no cache.
//!
//! Every report is in memory without its places, which are read from the database for the few sources on a page.

mod sql;
mod write;

use std::sync::Arc;
use std::time::Duration;

use arc_swap::ArcSwap;
use foldhash::HashMap;
use serde_json::value::RawValue;
use tokio::sync::Mutex;

use sql::{BATCH, Columns};
pub(super) use sql::{CountRow, ReportRow};
pub use write::Receipt;

use super::single_flight::SingleFlight;
use super::{Snapshot, Store, StoreError};
use crate::model::{Change, Day, Entry, ProjectName, Record, RecordId, SourceName, Table, UsePlace};
use crate::rules::usage::{DayCount, KeyUsers, Reports, SearchNeeds, Source, Use, UsedKey};
use crate::store::today;

/// How often the reports are read for what other processes stored. Only the metrics wait for that.
const POLL: Duration = Duration::from_secs(2);
/// For how many days the daily counts are kept.
const KEPT_DAYS: i64 = 400;

#[derive(Default)]
pub(super) struct UsageState {
    current: ArcSwap<Reports>,
    loading: SingleFlight<Arc<Reports>>,
    /// Readers of places and counts take turns, so that they cannot use up the connections that writes need.
    details: Mutex<()>,
}

/// The stored places of some sources, by the tags of their reports.
#[derive(Default)]
pub struct Places(HashMap<(String, i64), String>);

fn first_kept_day(today: Day) -> Day {
    let day = today.date().saturating_sub(jiff::Span::new().days(KEPT_DAYS));
    Day::new(day.year(), day.month(), day.day()).unwrap_or(today)
}

impl ReportRow {
    /// The error goes to the log, so it quotes nothing of the report.
    pub(super) fn read(&self) -> Result<Source, StoreError> {
        let read = || {
            let (name, time, report) =
                (self.source.parse().ok()?, self.time.parse().ok()?, serde_json::from_str(&self.report).ok()?);
            Some(Source { name, tag: self.tag, time, reporter: self.reporter.clone(), report, uses: Vec::new() })
        };
        read().ok_or(StoreError::UnreadableReport(self.tag))
    }
}

impl Places {
    /// Gives the places of each of a source's uses. There are none if it has reported again since it was selected.
    pub fn of<'p>(&'p self, source: &Source) -> impl Fn(&Use) -> Vec<UsePlace> + use<'p> {
        let text = self.0.get(&(source.name.to_string(), source.tag));
        let lists: Vec<&RawValue> = text.and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default();
        move |it| lists.get(it.position as usize).and_then(|it| serde_json::from_str(it.get()).ok()).unwrap_or_default()
    }
}

impl Store {
    /// The reports as this process last saw them.
    pub fn known_reports(&self) -> Arc<Reports> {
        self.usage.current.load_full()
    }

    /// The reports, with all that any process stored before this call.
    pub async fn reports(&self) -> Result<Arc<Reports>, StoreError> {
        self.usage.loading.share(self.load_reports()).await
    }

    pub(super) async fn follow_reports(&self) {
        loop {
            tokio::time::sleep(POLL).await;
            let _the_poll_of_the_log_tells_of_an_outage = self.reports().await;
        }
    }

    /// Comparing tags needs no record of deletions, and is still right after a restore.
    async fn load_reports(&self) -> Result<Arc<Reports>, StoreError> {
        let known = self.known_reports();
        if self.database.sum_of_tags().await? == known.sources().map(|it| it.tag).sum::<i64>() {
            return Ok(known);
        }
        let stored = self.database.report_tags().await?;
        let mut unread: HashMap<&str, i64> = stored.iter().map(|(name, tag)| (&**name, *tag)).collect();
        let mut reports = Reports::clone(&known);
        for source in known.sources() {
            match unread.get(source.name.as_str()) {
                Some(tag) if *tag == source.tag => _ = unread.remove(source.name.as_str()),
                _ => reports.remove(&source.name),
            }
        }
        for batch in Vec::from_iter(unread.into_keys()).chunks(BATCH) {
            let rows = self.database.report_rows(batch, Columns::Report).await?;
            let add = move || rows.iter().try_for_each(|row| row.read().map(|it| reports.insert(it))).map(|()| reports);
            reports = tokio::task::spawn_blocking(add).await??;
        }
        let reports = Arc::new(reports);
        // A report that this process stored meanwhile is newer.
        self.usage.current.compare_and_swap(&known, reports.clone());
        Ok(reports)
    }

    pub async fn places(&self, sources: &[Arc<Source>]) -> Result<Places, StoreError> {
        let (_turn, mut places) = (self.usage.details.lock().await, Places::default());
        for batch in Vec::from_iter(sources.iter().map(|it| SourceName::as_str(&it.name))).chunks(BATCH) {
            let rows = self.database.report_rows(batch, Columns::Places).await?;
            places.0.extend(rows.into_iter().map(|row| ((row.source, row.tag), row.places)));
        }
        Ok(places)
    }

    /// How many sources used a key, on each day on which that changed. It starts when the first one did, or else with
    /// the oldest day that is kept.
    pub async fn daily_counts(&self, reports: &Reports, key: &UsedKey) -> Result<Vec<DayCount>, StoreError> {
        let (_turn, first) = (self.usage.details.lock().await, first_kept_day(today()));
        let rows = self.database.counts_of(key, first).await?;
        // Each row has the count before its day's change, which is the count since the row before it.
        let days = [first].into_iter().chain(rows.iter().map(|(day, _)| day.parse().unwrap_or(first)));
        let numbers = rows.iter().map(|(_, sources)| *sources as usize).chain([reports.count(key)]);
        let mut counts: Vec<_> = days.zip(numbers).map(|(day, sources)| DayCount { day, sources }).collect();
        counts.dedup_by_key(|it| it.sources);
        Ok(counts.into_iter().skip_while(|it| it.sources == 0).collect())
    }
}

impl Snapshot {
    /// The revision that last added an entry, or the next one if it is not there. Earlier scans did not search for it.
    pub fn added_in(&self, project: &ProjectName, entry: &Entry) -> u64 {
        let id = RecordId::entry(project, entry);
        let added = self.history_of(&id).rfind(|it| it.change_of(&id).is_some_and(|change| change.before.is_none()));
        added.map_or(self.revision() + 1, |it| it.number)
    }

    /// Who uses the keys whose deprecation or removal these changes set. `after` is the table with the changes.
    pub(super) fn users_of_retired(&self, reports: &Reports, after: &Table, changes: &[Change]) -> Vec<KeyUsers> {
        let events = |entry: &Entry| [entry.deprecated, entry.removal_planned, entry.removed];
        let users = |change: &Change| {
            let (old, new) = (change.before.as_ref().and_then(Record::entry), change.after.as_ref()?.entry()?);
            let (project, was) = (after.get(&change.id.project)?, old.map(|old| events(old)).unwrap_or_default());
            let key = UsedKey::new(&project.name, &new.kind, &new.key);
            let is_retiring = events(new).iter().zip(was).any(|(now, was)| now.is_some() && *now != was);
            // An import adds thousands of old keys, which no source can have searched for.
            (is_retiring && (old.is_some() || reports.count(&key) > 0)).then(|| {
                let needs = SearchNeeds::of(project, new, self.added_in(&project.name, new));
                reports.key_users(key, needs, today())
            })
        };
        changes.iter().filter(|_| !reports.is_empty()).filter_map(users).collect()
    }
}

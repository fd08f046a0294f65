//! The revision log in SQL, the snapshot that reads come from, tokens and usage reports.

mod backup;
mod bundle;
mod checksum;
mod claims;
mod database;
mod error;
mod history;
mod intent;
mod judge;
mod location;
mod log;
mod revert;
mod single_flight;
mod snapshot;
mod sql;
mod sqlite_file;
mod tls;
mod tokens;
mod usage;
mod write;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicI64, Ordering};
use std::time::Duration;

use arc_swap::ArcSwap;
use tokio::sync::{Mutex, watch};

pub use backup::{Contents, IfNotEmpty};
pub use checksum::Checksum;
pub use database::{Database, Missing};
pub use error::{Forbidden, StoreError, WriteError};
pub use history::HistoryFilter;
pub use intent::{Intent, Precondition};
pub use location::Location;
pub use log::Revision;
pub use revert::RevertConflict;
pub use snapshot::Snapshot;
pub use tokens::{NewToken, Secret, Token, TokenError};
pub use usage::{Places, Receipt};
pub use write::{Outcome, Write};

use crate::formats::Bundle;
use crate::model::{Day, Table};
use single_flight::SingleFlight;
use sqlite_file::SqliteFile;

/// How often the log is read for what other processes wrote.
const POLL: Duration = Duration::from_millis(250);

/// The day in UTC. The modules below this one read no clock, and take it as an argument.
pub fn today() -> Day {
    Day::of(jiff::Timestamp::now())
}

/// A registry: its database, and its current state in memory.
pub struct Store {
    database: Database,
    file: Option<SqliteFile>,
    current: ArcSwap<Snapshot>,
    /// The bundled records, to tell which are overridden and to reset them.
    bundle: Table,
    writer: Arc<Mutex<()>>,
    catching_up: SingleFlight<()>,
    tokens: SingleFlight<Arc<tokens::Live>>,
    /// Old revisions that were asked for, by the generation of the log and their number.
    old_snapshots: quick_cache::sync::Cache<(u64, u64), Arc<Snapshot>>,
    rebuilding: Mutex<()>,
    usage: usage::UsageState,
    revisions: watch::Sender<u64>,
    reachable: AtomicBool,
    /// When the snapshot was last seen to be the newest, in Unix milliseconds.
    confirmed: AtomicI64,
}

impl Store {
    /// Replays the log, and stores what is new in `bundle`.
    pub async fn open(database: Database, bundle: Option<Bundle>) -> Result<Arc<Self>, StoreError> {
        let store = Arc::new(Self {
            file: SqliteFile::of(&database),
            database,
            current: ArcSwap::from_pointee(Snapshot::empty()),
            bundle: Table::of(bundle.iter().flat_map(|bundle| &bundle.projects)),
            writer: Arc::default(),
            catching_up: SingleFlight::default(),
            tokens: SingleFlight::default(),
            old_snapshots: quick_cache::sync::Cache::new(16),
            rebuilding: Mutex::new(()),
            usage: Default::default(),
            revisions: watch::Sender::new(0),
            reachable: AtomicBool::new(true),
            confirmed: AtomicI64::new(0),
        });
        store.read_log().await?;
        store.reports().await?;
        if let Some(bundle) = bundle {
            store.sync_bundle(&bundle).await?;
        }
        Ok(store)
    }

    pub fn database(&self) -> &Database {
        &self.database
    }

    /// The newest revision that this process has.
    pub fn snapshot(&self) -> Arc<Snapshot> {
        self.current.load_full()
    }

    /// The newest revision of any process, or this one's if the database does not answer.
    pub async fn latest(&self) -> Arc<Snapshot> {
        let _logged = self.catch_up().await;
        self.snapshot()
    }

    /// The registry as it was at `revision`, if there is one. For a revision that it lacks, it catches up first.
    pub async fn at(&self, revision: u64) -> Result<Option<Arc<Snapshot>>, StoreError> {
        if revision > self.snapshot().revision() {
            self.catch_up().await?;
        }
        let head = self.snapshot();
        if revision >= head.revision() {
            return Ok(Some(head).filter(|head| head.revision() == revision));
        }
        let rebuild = async {
            let _guard = self.rebuilding.lock().await;
            let head = head.clone();
            Ok::<_, StoreError>(Arc::new(tokio::task::spawn_blocking(move || head.at_revision(revision)).await?))
        };
        self.old_snapshots.get_or_insert_async(&(head.generation(), revision), rebuild).await.map(Some)
    }

    /// Yields each time that a new revision is served.
    pub fn subscribe(&self) -> watch::Receiver<u64> {
        self.revisions.subscribe()
    }

    /// Whether the last poll of the database succeeded.
    pub fn is_reachable(&self) -> bool {
        self.reachable.load(Ordering::Relaxed)
    }

    /// How long ago the snapshot was last seen to be the newest.
    pub fn snapshot_age(&self) -> Duration {
        let age = jiff::Timestamp::now().as_millisecond() - self.confirmed.load(Ordering::Relaxed);
        Duration::from_millis(age.try_into().unwrap_or(0))
    }

    /// Keeps the snapshot up to date with what other processes write. It never returns.
    pub async fn follow(&self) {
        let poll = async {
            loop {
                tokio::time::sleep(POLL).await;
                let _logged = self.catch_up().await;
            }
        };
        tokio::join!(poll, self.follow_reports(), self.database.listen(async || drop(self.catch_up().await)));
    }

    /// Loads every revision that was committed before this call.
    async fn catch_up(&self) -> Result<(), StoreError> {
        let attempt = async {
            let result = self.read_log().await;
            match (self.reachable.swap(result.is_ok(), Ordering::Relaxed), &result) {
                (true, Err(error)) => {
                    tracing::warn!("{error}; still serving reads from revision {}", self.snapshot().revision())
                }
                (false, Ok(())) => tracing::info!("the database is back"),
                _ => {}
            }
            result
        };
        self.catching_up.share(attempt).await
    }

    async fn read_log(&self) -> Result<(), StoreError> {
        self.file.iter().try_for_each(SqliteFile::check)?;
        let known = self.snapshot();
        match (known.log().last(), self.database.newest_revision().await?) {
            (None, None) => {}
            (Some(head), Some((number, time))) if head.is(number, &time) => {}
            _ => self.publish(self.replay_after(&known).await?, &known),
        }
        self.confirmed.store(jiff::Timestamp::now().as_millisecond(), Ordering::Relaxed);
        Ok(())
    }

    /// The stored registry. It starts from `known` if the log still contains that revision, and else from the beginning.
    async fn replay_after(&self, known: &Snapshot) -> Result<Snapshot, StoreError> {
        let (mut base, mut rows) = (known.clone(), self.database.revisions_from(known.revision()).await?);
        if let Some(head) = known.log().last() {
            if rows.first().is_some_and(|row| head.is(row.number, &row.time)) {
                rows.remove(0);
            } else {
                (base, rows) = (Snapshot::empty(), self.database.revisions_from(0).await?);
                // An emptied database is waiting for a restore. Serving it would make every check pass.
                if rows.is_empty() {
                    return Err(StoreError::Emptied);
                }
                tracing::warn!(
                    "the database no longer has revision {}, as after a restore; reloading the whole log",
                    head.number
                );
            }
        }
        tokio::task::spawn_blocking(move || base.replayed(rows)).await?
    }

    /// Serves `next`, which was made from `base`, unless something newer is served already.
    fn publish(&self, next: Snapshot, base: &Snapshot) {
        let next = Arc::new(next);
        self.current.rcu(|current| {
            let is_newer = next.generation() != base.generation() || next.revision() > current.revision();
            Arc::clone(if current.generation() == base.generation() && is_newer { &next } else { current })
        });
        self.revisions.send_replace(next.revision());
    }
}

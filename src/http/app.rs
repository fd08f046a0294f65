//! The state that handlers share.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use tokio::sync::watch;

use super::cache::Caches;
use super::cors::Origin;
use super::limiter::RequestLimiter;
use super::memory::Budget;
use super::metrics::Metrics;
use super::problem::Problem;
use super::workers::Workers;
use crate::rules::policy::Rule;
use crate::store::{Intent, Outcome, Snapshot, Store, Write};

/// How many slow jobs may be running or waiting.
const MAX_SLOW_JOBS: usize = 256;

/// How a server behaves.
#[derive(Clone, Debug)]
pub struct Options {
    /// Reads need a token too.
    pub private: bool,
    /// The only other sites whose scripts may read the API. With none, a public server allows all.
    pub allowed_origins: Vec<Origin>,
    /// Log every request, not only writes and failures.
    pub log_requests: bool,
    /// How long a client may take to send its headers, to send its body, or to read more of a response.
    pub client_timeout: Duration,
    /// Requests beyond this many at once get 503.
    pub max_requests: u32,
    /// How many bytes of request bodies and unsent answers may be in memory at once.
    pub max_buffered_bytes: u32,
    /// How long to keep serving, with `/readyz` failing, after the signal to stop.
    pub stop_delay: Duration,
}

/// One running service.
pub struct App {
    pub(super) store: Arc<Store>,
    pub(super) options: Options,
    pub(super) caches: Caches,
    pub(super) metrics: Metrics,
    pub(super) requests: RequestLimiter,
    pub(super) budget: Budget,
    /// Turns true when the server is told to stop.
    pub(super) stopping: AtomicBool,
    /// Turns true when it stops accepting requests.
    pub(super) draining: watch::Sender<bool>,
    quick_jobs: Workers,
    slow_jobs: Workers,
}

impl App {
    pub fn new(store: Arc<Store>, options: Options) -> Arc<Self> {
        Arc::new(Self {
            store,
            requests: RequestLimiter::new(options.max_requests),
            budget: Budget::new(options.max_buffered_bytes),
            caches: Caches::new(options.max_buffered_bytes),
            quick_jobs: Workers::new(options.max_requests as usize),
            slow_jobs: Workers::new(MAX_SLOW_JOBS),
            options,
            metrics: Metrics::default(),
            stopping: AtomicBool::new(false),
            draining: watch::Sender::new(false),
        })
    }

    /// The registry at the revision that the parameter `field` names, or a 404.
    pub(super) async fn snapshot_at(&self, number: u64, field: &str) -> Result<Arc<Snapshot>, Problem> {
        self.store.at(number).await?.ok_or_else(|| {
            let newest = self.store.snapshot().revision();
            Problem::not_found(format!("there is no revision {number}; the newest is {newest}")).at(field)
        })
    }

    /// Makes a write, and logs it or counts its refusal.
    pub(super) async fn write(&self, write: Write, intent: Intent) -> Result<Outcome, Problem> {
        let (token, dry_run) = (write.token.clone(), write.dry_run);
        let result = self.store.write(write, intent).await.map_err(Problem::from);
        match &result {
            _ if dry_run => {}
            Ok(it) => tracing::info!(author = token.name, revision = it.revision, changes = it.changes.len(), "write"),
            Err(problem) => {
                let broken = Rule::ALL.iter().filter(|rule| problem.violations.iter().any(|it| it.rule == **rule));
                broken.for_each(|rule| self.metrics.refused(*rule));
            }
        }
        result
    }

    /// Runs a slow job off the async threads. When too many are waiting, the answer is 503.
    pub(super) async fn offload<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        self.offload_cancellable(|_| job()).await
    }

    /// The same for a job that usually takes a few milliseconds. These have their own workers, so that a check or a
    /// write never waits behind a large scan, and they are never refused.
    pub(super) async fn offload_quick<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        self.quick_jobs.run(|_| job()).await
    }

    /// A slow job that can stop early. It is given a function that returns true once the client has gone.
    pub(super) async fn offload_cancellable<T: Send + 'static>(
        &self,
        job: impl FnOnce(&dyn Fn() -> bool) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        self.slow_jobs.run(job).await
    }
}

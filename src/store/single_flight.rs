//! Lets concurrent callers share one query.

use std::time::Instant;

use tokio::sync::Mutex;

use super::StoreError;

/// Gives each caller the result of a query that began after it called, so the result is never stale.
/// Only one query runs at a time, and no caller waits for more than two.
pub(super) struct SingleFlight<T> {
    last: Mutex<Option<(Instant, Result<T, StoreError>)>>,
}

impl<T> Default for SingleFlight<T> {
    fn default() -> Self {
        Self { last: Mutex::new(None) }
    }
}

impl<T: Clone> SingleFlight<T> {
    pub(super) async fn share(&self, query: impl Future<Output = Result<T, StoreError>>) -> Result<T, StoreError> {
        let called = Instant::now();
        let mut last = self.last.lock().await;
        match &*last {
            Some((began, result)) if *began > called => result.clone(),
            _ => last.insert((Instant::now(), query.await)).1.clone(),
        }
    }
}

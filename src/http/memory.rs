//! Limits the total size of the request and response bodies in memory.

use std::sync::Arc;

use axum::response::Response;
use bytes::Bytes;
use hyper::body::Body as _;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::problem::Problem;

/// Smaller answers fit in a socket's buffer, and are bounded by the number of connections.
const SMALL_ANSWER_BYTES: u64 = 64 << 10;

pub(super) struct Budget {
    free: Arc<Semaphore>,
    total: u32,
}

/// A response body that releases its reservation when its last byte is sent.
struct Held {
    bytes: Bytes,
    _reservation: OwnedSemaphorePermit,
}

impl AsRef<[u8]> for Held {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Budget {
    pub fn new(total: u32) -> Self {
        Self { free: Arc::new(Semaphore::new(total as usize)), total }
    }

    /// Reserves `bytes`, or fails with 503. A reservation is capped at half the budget, so that any one response fits.
    pub fn claim(&self, bytes: usize) -> Result<OwnedSemaphorePermit, Problem> {
        let bytes = u32::try_from(bytes).unwrap_or(u32::MAX).min(self.total / 2);
        self.free.clone().try_acquire_many_owned(bytes).map_err(|_| Problem::overloaded())
    }

    /// The same bytes, counted until their last copy is dropped.
    pub fn keep(&self, bytes: Bytes) -> Result<Bytes, Problem> {
        Ok(Bytes::from_owner(Held { _reservation: self.claim(bytes.len())?, bytes }))
    }

    /// Whether a response is large enough to be counted with [`Self::hold`].
    pub fn is_large(response: &Response) -> bool {
        response.body().size_hint().lower() > SMALL_ANSWER_BYTES
    }

    /// Counts an answer for as long as its client takes to read it.
    pub async fn hold(&self, response: Response) -> Result<Response, Problem> {
        let (head, body) = response.into_parts();
        let mut bytes = axum::body::to_bytes(body, usize::MAX).await.map_err(Problem::internal)?;
        // A cached answer is counted once, by its cache, however many are reading it.
        if bytes.is_unique() {
            bytes = self.keep(bytes)?;
        }
        Ok(Response::from_parts(head, bytes.into()))
    }
}

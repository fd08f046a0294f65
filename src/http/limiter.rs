//! Limits how many requests are in progress at once.

use tokio::sync::{Semaphore, SemaphorePermit};

use super::problem::Problem;

pub(super) struct RequestLimiter {
    slots: Semaphore,
    total: u32,
}

impl RequestLimiter {
    pub fn new(total: u32) -> Self {
        Self { slots: Semaphore::new(total as usize), total }
    }

    pub fn in_flight(&self) -> u32 {
        self.total - self.slots.available_permits() as u32
    }

    /// Takes a slot for a request to this route, or fails with 503. Some routes need no slot.
    pub fn acquire(&self, route: &str) -> Result<Option<SemaphorePermit<'_>>, Problem> {
        match route {
            // Probes and metrics are needed most during an overload.
            "/healthz" | "/readyz" | "/metrics" => Ok(None),
            // Long polls may use only 75% of the slots, so that the write they are waiting for can get in.
            "/v1/revisions" if self.in_flight() >= self.total - self.total / 4 => Err(Problem::overloaded()),
            _ => self.slots.try_acquire().map(Some).map_err(|_| Problem::overloaded()),
        }
    }
}

//! Runs CPU-bound jobs off the async threads, so that they never hold up lookups.

use std::sync::Arc;

use tokio::sync::{Semaphore, oneshot};

use super::problem::Problem;

/// Runs at most one job for each core, in order of arrival.
pub(super) struct Workers {
    queue: Semaphore,
    cores: Arc<Semaphore>,
}

impl Workers {
    /// Jobs beyond `max_jobs`, running or waiting, get 503.
    pub fn new(max_jobs: usize) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self { queue: Semaphore::new(max_jobs), cores: Arc::new(Semaphore::new(cores)) }
    }

    /// The server drops this future when the client hangs up. A waiting job then never starts, and for a running job
    /// the function that it was given returns true.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&dyn Fn() -> bool) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let _slot = self.queue.try_acquire().map_err(|_| Problem::overloaded())?;
        let core = self.cores.clone().acquire_owned().await.map_err(Problem::internal)?;
        let (sender, receiver) = oneshot::channel();
        tokio::task::spawn_blocking(move || {
            let result = job(&|| sender.is_closed());
            drop(core);
            let _client_may_be_gone = sender.send(result);
        });
        receiver.await.map_err(|_| Problem::internal("a job panicked"))?
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_running_job_learns_that_its_caller_has_gone() {
        let ((started, has_started), (ended, has_ended)) = (oneshot::channel(), oneshot::channel());
        let job = move |is_cancelled: &dyn Fn() -> bool| {
            started.send(is_cancelled()).expect("the test waits");
            while !is_cancelled() {
                std::thread::yield_now();
            }
            ended.send(()).map_err(|()| Problem::overloaded())
        };
        let workers = Workers::new(1);
        tokio::select! {
            _ = workers.run(job) => panic!("the job ended while its caller was waiting"),
            was_cancelled = has_started => assert_eq!(was_cancelled, Ok(false)),
        }
        assert_eq!(has_ended.await, Ok(()));
        assert!(workers.run(|_| Ok(())).await.is_ok());
    }
}

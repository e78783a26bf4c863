//! How many requests are at work at once, and the ending of work that no one waits for.

use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::denial::Denial;
use crate::commands::{self, Context, Error, Limits, Progress, Reply};

const MOST_JOBS: usize = 12;
/// Long jobs get only some of the places, so that there is always room for a quick one.
const MOST_LONG_JOBS: usize = 4;
/// Pages have places of their own, so that they never wait for a job.
const MOST_PAGES: usize = 4;
pub(super) const THREADS: usize = MOST_JOBS + MOST_PAGES;
/// A job is long once it has done this much work, which takes about 10 ms. One that then finds no
/// place has spent that in vain, so it is kept small.
const QUICK_WORK: u64 = 400_000;
const WAITING_TIME: Duration = Duration::from_secs(5);

pub(super) struct Places {
    jobs: Arc<Semaphore>,
    long_jobs: Arc<Semaphore>,
    pages: Arc<Semaphore>,
}

struct CancelOnDrop(Context);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl Places {
    pub fn new() -> Self {
        let [jobs, long_jobs, pages] =
            [MOST_JOBS, MOST_LONG_JOBS, MOST_PAGES].map(|count| Semaphore::new(count).into());
        Self { jobs, long_jobs, pages }
    }

    /// Does a job, which is cancelled if this future is dropped.
    pub async fn job(&self, name: String, json: Vec<u8>) -> Result<Reply, Denial> {
        let (long_jobs, long_place) = (self.long_jobs.clone(), OnceLock::new());
        let context = Context::new(Limits::SERVER).watched_by(move |progress| {
            let is_long = matches!(progress, Progress::Work(QUICK_WORK..));
            match is_long
                && long_place.get_or_init(|| long_jobs.clone().try_acquire_owned()).is_err()
            {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        });
        let _guard = CancelOnDrop(context.clone());
        match on_a_thread(&self.jobs, move || commands::call(&name, json, &context)).await? {
            // While someone waits for it, only the lack of a place cancels a job.
            Err(Error::Cancelled) => Err(Denial::busy()),
            done => Ok(done?),
        }
    }

    pub async fn page<T: Send + 'static>(
        &self,
        make: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Denial> {
        on_a_thread(&self.pages, make).await
    }
}

async fn on_a_thread<T: Send + 'static>(
    places: &Arc<Semaphore>,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Denial> {
    let place =
        timeout(WAITING_TIME, places.clone().acquire_owned()).await.map_err(|_| Denial::busy())?;
    let done = tokio::task::spawn_blocking(move || {
        let _place = place;
        work()
    });
    done.await.map_err(|error| Denial::new(500, error))
}

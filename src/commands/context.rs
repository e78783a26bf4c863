//! What a caller decides about a job beside its request: its limits, and whether it goes on.

use std::fmt;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::Limits;
use crate::trace::Rating;

/// How a job is getting on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// It has done this many units of work in all. A search tells this every few milliseconds.
    Work(u64),
    /// It has read this many more bytes.
    Read(usize),
    /// It is through with this many puzzles of a collection.
    Puzzles(usize),
    /// It is in a long search for chains on the Sudoku Explainer scale.
    #[non_exhaustive]
    Chains {
        /// The puzzle's number, from 1.
        index: usize,
        /// The least that it rates, if it is being rated.
        rating: Option<Rating>,
        /// The millions of nodes followed.
        followed: u64,
        /// The millions that it may follow.
        most: u64,
    },
}

type Watcher = dyn Fn(Progress) -> ControlFlow<()> + Send + Sync;

/// The terms on which jobs run. By default they run to their end, on the calling thread.
///
/// ```
/// use whydoku::commands::{self, Context, Error, GenerateRequest};
///
/// let context = Context::default();
/// let handle = context.clone();
/// let mut request = GenerateRequest::new(1);
/// request.count = 1_000_000.try_into()?;
///
/// let job = std::thread::spawn(move || commands::generate(&request, &context));
/// handle.cancel();
/// assert!(matches!(job.join().unwrap(), Err(Error::Cancelled)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Context {
    pub(super) limits: Limits,
    pub(super) threads: Option<NonZeroUsize>,
    pub(super) watcher: Option<Arc<Watcher>>,
    is_cancelled: Arc<AtomicBool>,
}

impl Context {
    /// Jobs keep within these limits.
    pub fn new(limits: Limits) -> Self {
        Self { limits, ..Self::default() }
    }

    /// Jobs tell `watcher` how they get on, and are cancelled if it says to break. This is the way
    /// to cancel where there is no second thread.
    #[must_use]
    pub fn watched_by(
        self,
        watcher: impl Fn(Progress) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        Self { watcher: Some(Arc::new(watcher)), ..self }
    }

    /// Jobs on many puzzles use this many threads. Their results are the same on any number.
    #[cfg(feature = "threads")]
    #[must_use]
    pub fn on_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Ends every job of this context and its clones with [`Error::Cancelled`](super::Error).
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }
}

impl fmt::Debug for Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context")
            .field("limits", &self.limits)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}

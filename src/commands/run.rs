//! One job under way: what it has spent, and whether it may go on.

use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use super::{Context, Error, Limit, Limits, Progress};
use crate::work::{ChainSearch, MILLION, Work, WorkCounter};

/// Why a job was stopped. It is far smaller than an [`Error`], as each puzzle's result may be one.
#[derive(Debug, Clone, Copy)]
pub(super) enum Stop {
    Cancelled,
    OutOfWork(u64),
}

impl From<Stop> for Error {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Cancelled => Self::Cancelled,
            Stop::OutOfWork(most) => Limit::Work(most).into(),
        }
    }
}

pub(super) struct Run<'a> {
    pub context: &'a Context,
    spent: AtomicU64,
    stop: OnceLock<Stop>,
}

impl<'a> Run<'a> {
    pub fn new(context: &'a Context) -> Self {
        Self { context, spent: AtomicU64::new(0), stop: OnceLock::new() }
    }

    pub fn limits(&self) -> &'a Limits {
        &self.context.limits
    }

    /// Does the work on the puzzle with this number, and charges it as it goes.
    pub fn on_puzzle<T>(
        &self,
        index: usize,
        task: impl FnOnce(&WorkCounter) -> T,
    ) -> Result<T, Stop> {
        self.go_on()?;
        let supervisor = |work, search| match self.supervise(index, work, search) {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        };
        let counter = WorkCounter::under(&supervisor);
        let result = task(&counter);
        self.charge(counter.unreported())?;
        Ok(result)
    }

    fn supervise(&self, index: usize, work: Work, search: ChainSearch) -> Result<(), Stop> {
        let ChainSearch { nodes, most_nodes, rating } = search;
        if nodes >= MILLION {
            let (followed, most) = (nodes / MILLION, most_nodes / MILLION);
            self.tell(Progress::Chains { index, rating, followed, most })?;
        }
        self.charge(work)
    }

    #[inline]
    pub fn charge(&self, Work(work): Work) -> Result<(), Stop> {
        let most = self.limits().work;
        // Threads would contend for a total that no one reads.
        if most.is_none() && self.context.watcher.is_none() {
            return self.go_on();
        }
        let spent = self.spent.fetch_add(work, Ordering::Relaxed) + work;
        match most.filter(|most| spent > most.saturating_mul(MILLION)) {
            Some(most) => Err(self.stop_for(Stop::OutOfWork(most))),
            None => self.tell(Progress::Work(spent)),
        }
    }

    pub fn tell(&self, progress: Progress) -> Result<(), Stop> {
        self.go_on()?;
        match self.context.watcher.as_ref().is_some_and(|watcher| watcher(progress).is_break()) {
            true => Err(self.stop_for(Stop::Cancelled)),
            false => Ok(()),
        }
    }

    #[inline]
    pub fn go_on(&self) -> Result<(), Stop> {
        match self.stop.get() {
            Some(&stop) => Err(stop),
            None if self.context.is_cancelled() => Err(Stop::Cancelled),
            None => Ok(()),
        }
    }

    fn stop_for(&self, stop: Stop) -> Stop {
        *self.stop.get_or_init(|| stop)
    }
}

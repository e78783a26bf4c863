//! Counts work as it is done, so that a search can be limited, watched and stopped.

use std::cell::Cell;
use std::ops::{ControlFlow, Div, Mul};

use crate::trace::Rating;

pub(crate) const MILLION: u64 = 1_000_000;

/// An amount of work. The unit is one node of a chain, and the rest are weighed against that.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Work(pub u64);

impl Work {
    /// Reading one byte of input, and writing the record of what it holds.
    pub const BYTE: Self = Self(1);
    /// Drawing one board, or one row of a table, on a page.
    pub const PICTURE: Self = Self(1_500);
    /// Visiting one position in the search for solutions.
    pub const POSITION: Self = Self(20);
    /// The same once that search weighs every constraint.
    pub const WEIGHED_POSITION: Self = Self(80);
    /// Trying one digit for the grade.
    pub const TRIAL: Self = Self(8);
    /// Logging, wording or checking one step, or one claim of its chain.
    pub const STEP: Self = Self(150);
}

impl Mul<usize> for Work {
    type Output = Self;

    fn mul(self, count: usize) -> Self {
        Self(self.0 * count as u64)
    }
}

impl Div<usize> for Work {
    type Output = Self;

    fn div(self, count: usize) -> Self {
        Self(self.0 / count as u64)
    }
}

/// How far a search for chains on the Sudoku Explainer scale has got.
#[derive(Debug, Clone, Copy)]
pub(crate) struct ChainSearch {
    pub nodes: u64,
    pub most_nodes: u64,
    /// The least that the puzzle rates, if it is being rated.
    pub rating: Option<Rating>,
}

/// Is told the work since it was last asked, and says whether to go on.
pub(crate) type Supervisor<'a> = &'a dyn Fn(Work, ChainSearch) -> ControlFlow<()>;

/// The work on one puzzle. Once it is stopped every search gives up, and its result means nothing.
pub(crate) struct WorkCounter<'a> {
    supervisor: Option<Supervisor<'a>>,
    unreported: Cell<Work>,
    is_stopped: Cell<bool>,
    search: Cell<ChainSearch>,
}

impl<'a> WorkCounter<'a> {
    /// The supervisor is asked after this much, which takes a millisecond or two.
    const BETWEEN_REPORTS: u64 = 50_000;

    pub fn unsupervised() -> Self {
        Self {
            supervisor: None,
            unreported: Cell::default(),
            is_stopped: Cell::new(false),
            search: Cell::new(ChainSearch { nodes: 0, most_nodes: u64::MAX, rating: None }),
        }
    }

    pub fn under(supervisor: Supervisor<'a>) -> Self {
        Self { supervisor: Some(supervisor), ..Self::unsupervised() }
    }

    #[inline]
    pub fn charge(&self, Work(work): Work) {
        let unreported = self.unreported.get().0 + work;
        self.unreported.set(Work(unreported));
        if unreported >= Self::BETWEEN_REPORTS {
            self.report();
        }
    }

    /// Runs a task that is stopped once it has done about this much, and charges what it did.
    pub fn at_most<T>(&self, most: Work, task: impl FnOnce(&WorkCounter) -> T) -> T {
        let spent = Cell::new(0);
        let supervisor = |work: Work, _| {
            self.charge(work);
            spent.set(spent.get() + work.0);
            match self.is_stopped() || spent.get() >= most.0 {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        };
        let counter = WorkCounter::under(&supervisor);
        counter.is_stopped.set(self.is_stopped());
        let result = task(&counter);
        self.charge(counter.unreported());
        result
    }

    /// The work that the supervisor has not yet heard of.
    pub fn unreported(&self) -> Work {
        self.unreported.get()
    }

    #[cold]
    fn report(&self) {
        let work = self.unreported.take();
        if self.supervisor.is_some_and(|asked| asked(work, self.search.get()).is_break()) {
            self.is_stopped.set(true);
        }
    }

    #[inline]
    pub fn is_stopped(&self) -> bool {
        self.is_stopped.get()
    }

    /// Starts a search for chains that may follow this many million nodes.
    pub fn allow_nodes(&self, millions: u64) {
        let most_nodes = millions.saturating_mul(MILLION);
        self.search.set(ChainSearch { nodes: 0, most_nodes, rating: None });
    }

    #[inline]
    pub fn follow_nodes(&self, count: u64) {
        self.search.update(|search| ChainSearch { nodes: search.nodes + count, ..search });
        self.charge(Work(count));
    }

    pub fn note_rating(&self, rating: Rating) {
        self.search.update(|search| ChainSearch { rating: Some(rating), ..search });
    }

    /// Whether the search for chains has passed its limit, or all work is stopped.
    #[inline]
    pub fn is_spent(&self) -> bool {
        let ChainSearch { nodes, most_nodes, .. } = self.search.get();
        nodes > most_nodes || self.is_stopped()
    }
}

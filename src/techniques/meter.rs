//! Counts the work of the searches that can run for long.

use std::cell::Cell;

pub(crate) struct Meter<'a> {
    spent: Cell<u64>,
    limit: u64,
    /// Told the millions spent so far, each time that one more has been.
    watch: Option<&'a dyn Fn(u64)>,
}

const MILLION: u64 = 1_000_000;

impl<'a> Meter<'a> {
    /// The limit is in millions of nodes of chains.
    pub fn new(millions: u64, watch: Option<&'a dyn Fn(u64)>) -> Self {
        Self { spent: Cell::new(0), limit: millions.saturating_mul(MILLION), watch }
    }

    pub fn unlimited() -> Self {
        Self::new(u64::MAX, None)
    }

    pub fn spend(&self, work: u64) {
        let before = self.spent.replace(self.spent.get() + work);
        let millions = (before + work) / MILLION;
        if let Some(watch) = self.watch.filter(|_| millions > before / MILLION) {
            watch(millions);
        }
    }

    pub fn is_spent(&self) -> bool {
        self.spent.get() > self.limit
    }
}

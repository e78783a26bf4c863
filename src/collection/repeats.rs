//! Finds the puzzles that come twice, in any disguise.

use std::collections::HashMap;

use super::Record;
use crate::kernel::Canonical;

/// Tells each record, taken in input order, which earlier one it repeats.
#[derive(Default)]
pub(crate) struct Repeats(HashMap<Box<Canonical>, usize>);

impl Repeats {
    pub fn mark(&mut self, record: &mut Record) {
        if let Some(canonical) = record.canonical.take() {
            let first = *self.0.entry(canonical).or_insert(record.origin.index);
            record.duplicate_of = Some(first).filter(|&first| first != record.origin.index);
        }
    }
}

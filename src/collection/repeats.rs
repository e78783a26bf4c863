//! Finds the puzzles that come twice, in any disguise, and those that share a solution.

use std::collections::HashMap;

use super::Record;
use crate::board::{Grid, Puzzle};
use crate::kernel::{self, Canonical};

/// What a puzzle is compared by.
#[derive(Debug, Clone)]
pub(super) struct Likeness {
    canonical: Canonical,
    solution: Grid,
}

impl Likeness {
    pub fn of(puzzle: &Puzzle, solution: Grid) -> Self {
        Self { canonical: kernel::canonical(puzzle, &solution), solution }
    }
}

/// Tells each record, taken in input order, which earlier one it repeats or shares a solution with.
#[derive(Default)]
pub(crate) struct Repeats {
    puzzles: HashMap<Box<Canonical>, usize>,
    solutions: HashMap<Grid, usize>,
}

impl Repeats {
    pub fn mark(&mut self, record: &mut Record) {
        let (Some(likeness), index) = (record.likeness.take(), record.origin.index) else { return };
        let earlier = |first: &mut usize| Some(*first).filter(|&first| first != index);
        record.duplicate_of =
            earlier(self.puzzles.entry(likeness.canonical.into()).or_insert(index));
        let sharer = earlier(self.solutions.entry(likeness.solution).or_insert(index));
        record.same_solution_as = sharer.filter(|_| record.duplicate_of.is_none());
    }
}

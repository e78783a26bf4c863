//! The checker's own grid.

use std::rc::Rc;

use super::{CandidateSet, Houses};
use crate::board::{Candidate, Cell, CellSet, Constraint, DigitSet, Marks, Puzzle};
use crate::trace::{Start, Step};

/// What is still possible. A filled cell keeps its digit as its one possibility, so that exactly
/// one possibility of every constraint is true, whether or not the constraint is solved.
#[derive(Clone)]
pub(super) struct NaiveGrid {
    pub houses: Rc<Houses>,
    possible: CandidateSet,
    filled: CellSet,
}

impl NaiveGrid {
    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        let houses = Rc::new(Houses::of(&puzzle.rules().blueprint()));
        let mut grid = Self { possible: houses.candidates(), houses, filled: CellSet::EMPTY };
        puzzle.givens().digits().for_each(|given| grid.place(given));
        if let Some(marks) = puzzle.candidates() {
            grid.keep_only(marks);
        }
        grid
    }

    pub fn allows(&self, candidate: Candidate) -> bool {
        self.possible.contains(candidate)
    }

    pub fn is_filled(&self, cell: Cell) -> bool {
        self.filled.contains(cell)
    }

    pub fn holds(&self, candidate: Candidate) -> bool {
        self.is_filled(candidate.cell) && self.allows(candidate)
    }

    pub fn is_open(&self, candidate: Candidate) -> bool {
        !self.is_filled(candidate.cell) && self.allows(candidate)
    }

    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.possible.digits(cell)
    }

    pub fn options(&self, constraint: Constraint) -> impl Iterator<Item = Candidate> + '_ {
        self.houses.members(constraint).filter(|&member| self.allows(member))
    }

    pub fn empty_cells(&self) -> CellSet {
        self.houses.area - self.filled
    }

    pub fn place(&mut self, candidate: Candidate) {
        self.possible.subtract(&self.houses.rivals_of_all([candidate]));
        self.filled.insert(candidate.cell);
    }

    pub fn rule_out(&mut self, candidates: &CandidateSet) {
        self.possible.subtract(candidates);
    }

    /// Removes from the empty cells what the marks lack.
    fn keep_only(&mut self, marks: &Marks) {
        let is_struck =
            |&candidate: &Candidate| self.is_open(candidate) && !marks.contains(candidate);
        self.rule_out(&CandidateSet::ALL.iter().filter(is_struck).collect());
    }

    pub fn go_to(&mut self, start: &Start) {
        start.position.digits().for_each(|entry| self.place(entry));
        if let Some(marks) = &start.candidates {
            self.keep_only(marks);
        }
    }

    pub fn apply(&mut self, step: &Step) {
        step.eliminate.iter().for_each(|&candidate| self.possible.remove(candidate));
        step.place.iter().for_each(|&candidate| self.place(candidate));
    }
}

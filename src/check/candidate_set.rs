//! A set of candidates.

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet};

#[derive(Clone, PartialEq)]
pub(super) struct CandidateSet([CellSet; Digit::COUNT]);

impl CandidateSet {
    pub const EMPTY: Self = Self([CellSet::EMPTY; Digit::COUNT]);
    pub const ALL: Self = Self([CellSet::ALL; Digit::COUNT]);

    /// The candidates that are false if any one of these is true. With none, that is all.
    pub fn conflicting_with_all(candidates: impl IntoIterator<Item = Candidate>) -> Self {
        let mut set = Self::ALL;
        for Candidate { cell, digit } in candidates {
            let mut rivals = Self([CellSet::of(cell); Digit::COUNT]);
            rivals.0[digit.index()] = cell.peers();
            set.keep(&rivals);
        }
        set
    }

    pub fn contains(&self, candidate: Candidate) -> bool {
        self.0[candidate.digit.index()].contains(candidate.cell)
    }

    pub fn digits(&self, cell: Cell) -> DigitSet {
        Digit::all().filter(|&digit| self.contains(Candidate::new(cell, digit))).collect()
    }

    pub fn iter(&self) -> impl Iterator<Item = Candidate> + '_ {
        let with =
            |digit: Digit| self.0[digit.index()].iter().map(move |c| Candidate::new(c, digit));
        Digit::all().flat_map(with)
    }

    pub fn insert(&mut self, candidate: Candidate) {
        self.0[candidate.digit.index()].insert(candidate.cell);
    }

    pub fn remove(&mut self, candidate: Candidate) {
        self.0[candidate.digit.index()].remove(candidate.cell);
    }

    pub fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(cells, other)| *cells |= other);
    }

    pub fn keep(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(cells, other)| *cells &= other);
    }

    pub fn subtract(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(cells, other)| *cells -= other);
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::EMPTY;
        candidates.into_iter().for_each(|candidate| set.insert(candidate));
        set
    }
}

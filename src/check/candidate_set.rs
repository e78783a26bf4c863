//! A set of candidates.

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet};

#[derive(Clone, PartialEq)]
pub(super) struct CandidateSet([CellSet; Digit::COUNT]);

impl CandidateSet {
    pub const EMPTY: Self = Self([CellSet::EMPTY; Digit::COUNT]);
    pub const ALL: Self = Self([CellSet::ALL; Digit::COUNT]);

    pub fn of(cells: CellSet, digits: DigitSet) -> Self {
        let mut set = Self::EMPTY;
        digits.iter().for_each(|digit| set.0[digit.index()] = cells);
        set
    }

    /// The other digits of a candidate's cell, and its digit in these peers.
    pub fn rivals(Candidate { cell, digit }: Candidate, peers: CellSet) -> Self {
        let mut rivals = Self([CellSet::of(cell); Digit::COUNT]);
        rivals.0[digit.index()] = peers;
        rivals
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

use std::ops::Deref;

use super::{
    Candidate, Cell, CellSet, Constraint, Digit, DigitSet, Geometry, Grid, House, Marks, Rules,
};

/// A grid and the candidates of its empty cells. A filled cell has no candidates.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Position {
    rules: Rules,
    grid: Grid,
    empty: CellSet,
    candidates: [DigitSet; Cell::COUNT],
    /// The same candidates, seen by digit.
    places: [CellSet; Digit::COUNT],
    /// The cells that are filled with each digit.
    holders: [CellSet; Digit::COUNT],
}

impl Position {
    /// The candidates that `grid` leaves, less any that `marks` lack.
    pub(crate) fn new(rules: &Rules, grid: &Grid, marks: Option<&Marks>) -> Self {
        let mut position = Self {
            rules: rules.clone(),
            grid: *grid,
            empty: rules.area(),
            candidates: [DigitSet::EMPTY; Cell::COUNT],
            places: [rules.area(); Digit::COUNT],
            holders: [CellSet::EMPTY; Digit::COUNT],
        };
        for Candidate { cell, digit } in grid.digits() {
            position.empty.remove(cell);
            position.holders[digit.index()].insert(cell);
            position.places[digit.index()] -= rules.peers(cell);
        }
        position.places[rules.side().get()..].fill(CellSet::EMPTY);
        for (digit, places) in Digit::all().zip(&mut position.places) {
            *places &= position.empty;
            places.iter().for_each(|cell| position.candidates[cell.index()].insert(digit));
        }
        if let Some(marks) = marks {
            for cell in position.empty {
                for digit in DigitSet::ALL - marks.get(cell) {
                    position.eliminate(Candidate::new(cell, digit));
                }
            }
        }
        position
    }

    /// Its size and houses.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The digits on the board.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(crate) fn empty(&self) -> CellSet {
        self.empty
    }

    #[inline(always)]
    pub(crate) fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    /// Each cell's candidates, with bit d - 1 for digit d.
    pub(crate) fn candidate_bits(&self) -> Vec<u16> {
        self.candidates.iter().map(|digits| digits.bits()).collect()
    }

    /// The empty cells that can take `digit`.
    #[inline(always)]
    pub(crate) fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    pub(crate) fn places_in(&self, house: House, digit: Digit) -> CellSet {
        self.places(digit) & self.cells(house)
    }

    /// The cells that are filled with `digit`.
    pub(crate) fn holders(&self, digit: Digit) -> CellSet {
        self.holders[digit.index()]
    }

    /// Whether this candidate is still open.
    #[inline(always)]
    pub fn has(&self, candidate: Candidate) -> bool {
        self.candidates(candidate.cell).contains(candidate.digit)
    }

    /// Every open candidate, in reading order.
    pub(crate) fn all_candidates(&self) -> impl Iterator<Item = Candidate> + '_ {
        let of_cell = |cell| self.candidates(cell).iter().map(move |d| Candidate::new(cell, d));
        self.empty.iter().flat_map(of_cell)
    }

    /// The candidates that a constraint has left.
    pub(crate) fn options(
        &self,
        constraint: Constraint,
    ) -> impl Iterator<Item = Candidate> + Clone + '_ {
        self.members(constraint).filter(|&candidate| self.has(candidate))
    }

    /// The other candidate of a constraint that has just two.
    pub(crate) fn other_option(&self, constraint: Constraint, one: Candidate) -> Option<Candidate> {
        Some(match constraint {
            Constraint::Cell { cell } => {
                Candidate::new(cell, self.candidates(cell).without(one.digit).only()?)
            }
            Constraint::House { house, digit } => {
                Candidate::new(self.places_in(house, digit).without(one.cell).only()?, digit)
            }
        })
    }

    /// The constraints that are unsolved and have no candidate left.
    pub(crate) fn dead_ends(&self) -> impl Iterator<Item = Constraint> + '_ {
        let open: CellSet = self.places.into_iter().collect();
        let houses = self.digits().iter().flat_map(move |digit| {
            let possible = self.places(digit) | self.holders(digit);
            self.houses()
                .iter()
                .filter(move |&house| !self.cells(house).meets(possible))
                .map(move |house| Constraint::house(house, digit))
        });
        (self.empty - open).iter().map(Constraint::cell).chain(houses)
    }

    /// Fills a cell and removes its digit from the cell's peers.
    pub(crate) fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.candidates[cell.index()] = DigitSet::EMPTY;
        self.places.iter_mut().for_each(|places| places.remove(cell));
        let peers = self.peers(cell);
        for peer in peers & self.places(digit) {
            self.candidates[peer.index()].remove(digit);
        }
        self.places[digit.index()] -= peers;
        self.grid.set(cell, Some(digit));
        self.empty.remove(cell);
        self.holders[digit.index()].insert(cell);
    }

    pub(crate) fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        self.candidates[cell.index()].remove(digit);
        self.places[digit.index()].remove(cell);
    }
}

#[doc(hidden)]
impl Deref for Position {
    type Target = Geometry;

    #[inline(always)]
    fn deref(&self) -> &Geometry {
        &self.rules
    }
}

//! Rounds of singles on any grid, a house at a time.

use super::{Bitboard, Order, Outcome, Settled};
use crate::board::{Candidate, CellSet, Digit, DigitSet, Geometry, HouseSet};

type ByDigit<T> = [T; Digit::COUNT];

/// The same as `rounds::Settle` gives on the classic grid.
#[inline(never)]
pub(super) fn settle(
    board: &Bitboard,
    geometry: &Geometry,
    first: Option<Candidate>,
    order: Order,
    most_singles: u32,
) -> Settled {
    let mut rounds = Rounds::new(board, geometry);
    if let Some(Candidate { cell, digit }) = first {
        let mut found = ByDigit::default();
        found[digit.index()] = CellSet::of(cell);
        rounds.place(&found, CellSet::of(cell));
    }
    let (mut singles, mut scan) = (0, 0);
    let outcome = loop {
        let Some(found) = rounds.singles(order) else { break Outcome::Failed };
        let cells: CellSet = found.into_iter().collect();
        if cells.is_empty() {
            break if rounds.empty.is_empty() { Outcome::Full } else { Outcome::Stuck };
        }
        singles += cells.len() as u32;
        scan += rounds.empty.len() as u32;
        if singles > most_singles {
            break Outcome::GivenUp;
        }
        rounds.place(&found, cells);
    };
    let board = Bitboard::of_sets(|digit| rounds.digits[digit.index()], rounds.empty);
    Settled { board, outcome, singles, scan }
}

struct Rounds<'a> {
    geometry: &'a Geometry,
    /// Where each digit stands or may stand.
    digits: ByDigit<CellSet>,
    empty: CellSet,
    /// The houses that still lack each digit.
    lacking: ByDigit<HouseSet>,
    /// The digits that have lost a place since their houses were last looked through.
    changed: DigitSet,
    has_conflict: bool,
}

impl<'a> Rounds<'a> {
    fn new(board: &Bitboard, geometry: &'a Geometry) -> Self {
        let (digits, empty) = (board.sets(), board.empty());
        let (mut lacking, mut has_conflict) = ([geometry.houses(); Digit::COUNT], false);
        for (&cells, lacking) in digits.iter().zip(&mut lacking) {
            for holder in cells - empty {
                has_conflict |= geometry.peers(holder).meets(cells);
                *lacking -= geometry.houses_of(holder);
            }
        }
        Self { geometry, digits, empty, lacking, changed: geometry.digits(), has_conflict }
    }

    /// The singles of the next round; none if the position has failed.
    fn singles(&mut self, order: Order) -> Option<ByDigit<CellSet>> {
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for cells in self.digits {
            (once, twice) = (once | cells, twice | once & cells);
        }
        if self.has_conflict || once != self.geometry.area() || !twice.is_within(self.empty) {
            return None;
        }
        let (mut found, mut is_dead) = (ByDigit::<CellSet>::default(), false);
        for digit in std::mem::take(&mut self.changed).iter().map(Digit::index) {
            for house in self.lacking[digit] {
                let places = self.digits[digit] & self.geometry.cells(house);
                if !places.has_several() {
                    is_dead |= places.is_empty();
                    found[digit] |= places;
                }
            }
        }
        let has_no_hidden = || found.iter().all(|cells| cells.is_empty());
        if order == Order::AllAtOnce || order == Order::HiddenFirst && has_no_hidden() {
            let naked = self.empty - twice;
            found.iter_mut().zip(self.digits).for_each(|(found, cells)| *found |= cells & naked);
        }
        (!is_dead).then_some(found)
    }

    /// Writes in the `found` digits, which fill `cells`.
    fn place(&mut self, found: &ByDigit<CellSet>, cells: CellSet) {
        for digit in self.geometry.digits() {
            let (at, mut seen) = (digit.index(), CellSet::EMPTY);
            for cell in found[at] {
                seen |= self.geometry.peers(cell);
                self.lacking[at] -= self.geometry.houses_of(cell);
            }
            self.has_conflict |= seen.meets(found[at]);
            let left = (self.digits[at] - seen - cells) | found[at];
            if std::mem::replace(&mut self.digits[at], left) != left {
                self.changed.insert(digit);
            }
        }
        self.empty -= cells;
    }
}

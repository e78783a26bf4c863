//! The small patterns that a dynamic chain may use, in the order that the scale meets them.

use super::options::{Options, Slot};
use crate::board::{Candidate, CellSet, Constraint, Digit, DigitSet, Geometry, House, HouseKind};
use crate::trace::Cover;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Pattern {
    Locked,
    HiddenPair,
    NakedPair,
    XWing,
}

/// Each two of the items, ordered by the later and then by the earlier.
fn pairs<T: Copy>(items: &[T]) -> impl Iterator<Item = (T, T)> {
    (1..items.len()).flat_map(move |later| items[..later].iter().map(move |&a| (a, items[later])))
}

fn houses() -> impl Iterator<Item = House> {
    [HouseKind::Box, HouseKind::Column, HouseKind::Row].into_iter().flat_map(HouseKind::houses)
}

/// A position inside a chain, and the one that the chain started from.
pub(super) struct Ground<'a> {
    start: &'a Options,
    left: &'a Options,
    places: [CellSet; Digit::COUNT],
    found: Vec<(Cover, Vec<Candidate>)>,
}

impl Pattern {
    pub const ALL: [Self; 4] = [Self::Locked, Self::HiddenPair, Self::NakedPair, Self::XWing];

    /// Each instance that removes something, with what it removes.
    pub fn find(self, start: &Options, left: &Options) -> Vec<(Cover, Vec<Candidate>)> {
        let mut ground = Ground { start, left, places: left.places(), found: Vec::new() };
        match self {
            Self::Locked => ground.locked(),
            Self::HiddenPair => houses().for_each(|house| ground.hidden_pairs(house)),
            Self::NakedPair => houses().for_each(|house| ground.naked_pairs(house)),
            Self::XWing => {
                ground.x_wings(HouseKind::Column, HouseKind::Row);
                ground.x_wings(HouseKind::Row, HouseKind::Column);
            }
        }
        ground.found
    }
}

impl Ground<'_> {
    fn places_in(&self, house: House, digit: Digit) -> CellSet {
        self.places[digit.index()] & Geometry::classic().cells(house)
    }

    fn bits(&self, constraint: Constraint) -> u16 {
        self.left.bits(Slot::of(constraint))
    }

    /// Keeps a cover with as many links as truths, if its links hold anything else.
    fn offer<const N: usize>(&mut self, truths: [Constraint; N], links: [Constraint; N]) {
        let in_links = links.iter().flat_map(|&link| self.left.left(Slot::of(link)));
        let is_spare = |&member: &Candidate| {
            !Geometry::classic().constraints_of(member).any(|c| truths.contains(&c))
        };
        let removals: Vec<_> = in_links.map(|member| member.candidate()).filter(is_spare).collect();
        if !removals.is_empty() {
            self.found.push((Cover { truths: truths.to_vec(), links: links.to_vec() }, removals));
        }
    }

    fn locked(&mut self) {
        use HouseKind::{Box, Column, Row};
        let classic = Geometry::classic();
        for (along, across) in [(Box, Column), (Box, Row), (Column, Box), (Row, Box)] {
            for digit in Digit::all() {
                for house in along.houses() {
                    let bits = self.bits(Constraint::house(house, digit));
                    if bits & bits.wrapping_sub(1) == 0 {
                        continue;
                    }
                    let cells = self.places_in(house, digit);
                    let other = cells
                        .first()
                        .and_then(|cell| (classic.houses_of(cell) & across.houses()).first());
                    let is_locked = |&other: &House| {
                        cells.is_within(classic.cells(other))
                            && cells != self.places_in(other, digit)
                    };
                    if let Some(other) = other.filter(is_locked) {
                        self.offer(
                            [Constraint::house(house, digit)],
                            [Constraint::house(other, digit)],
                        );
                    }
                }
            }
        }
    }

    fn hidden_pairs(&mut self, house: House) {
        /// With no more empty cells than this, the scale sees the naked pair instead.
        const CROWDED: usize = 4;
        let bits = |digit| self.bits(Constraint::house(house, digit));
        let digits: Vec<Digit> =
            Digit::all().filter(|&digit| bits(digit).count_ones() == 2).collect();
        for (a, b) in pairs(&digits) {
            let cells = self.places_in(house, a);
            let is_empty = |&cell: &_| self.start.bits(Slot::of(Constraint::cell(cell))) != 0;
            if let Some(both) = cells.pair().filter(|_| cells == self.places_in(house, b))
                && Geometry::classic().cells(house).iter().filter(is_empty).count() > CROWDED
            {
                self.offer(
                    [a, b].map(|digit| Constraint::house(house, digit)),
                    both.map(Constraint::cell),
                );
            }
        }
    }

    fn naked_pairs(&mut self, house: House) {
        let cells = Geometry::classic().cells(house).iter().map(Constraint::cell);
        let cells: Vec<_> = cells.filter(|&cell| self.bits(cell).count_ones() == 2).collect();
        for (a, b) in pairs(&cells) {
            let digits = DigitSet::from_bits(self.bits(a) | self.bits(b));
            if let Some(both) = digits.pair() {
                self.offer([a, b], both.map(|digit| Constraint::house(house, digit)));
            }
        }
    }

    fn x_wings(&mut self, along: HouseKind, across: HouseKind) {
        let lines: Vec<House> = along.houses().iter().collect();
        for (a, b) in pairs(&lines) {
            for digit in Digit::all() {
                let truths = [a, b].map(|line| Constraint::house(line, digit));
                if self.bits(truths[0]) == self.bits(truths[1])
                    && let Some(corners) = self.places_in(a, digit).pair()
                {
                    self.offer(
                        truths,
                        corners.map(|cell| Constraint::house(cell.line(across), digit)),
                    );
                }
            }
        }
    }
}

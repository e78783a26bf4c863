//! The candidates that each constraint has left, in a form that is cheap to copy and to change.

use std::ops::Range;
use std::sync::LazyLock;

use crate::board::{
    Candidate, Cell, CellSet, Constraint, Digit, Geometry, HouseKind, Position, SIDE, width,
};

/// That a candidate is true, or that it is false.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Literal(u16);

impl Literal {
    pub const COUNT: usize = 2 * Candidate::COUNT;

    pub fn on(candidate: Candidate) -> Self {
        Self(2 * candidate.index() as u16 + 1)
    }

    pub fn off(candidate: Candidate) -> Self {
        Self::on(candidate).opposite()
    }

    pub fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub fn holds(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn candidate(self) -> Candidate {
        Candidate::from_index(self.index() / 2)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// The scale is for the classic grid, whose constraints come before any other's.
const SLOTS: usize = 4 * Cell::COUNT;

/// A constraint, by its place in the tables.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Slot(u16);

impl Slot {
    pub fn of(constraint: Constraint) -> Self {
        Self(constraint.index() as u16)
    }

    pub fn constraint(self) -> Constraint {
        Constraint::from_index(self.0.into())
    }
}

/// One of a candidate's constraints, and the candidate's own bit there.
#[derive(Clone, Copy, Default)]
pub(super) struct Seat {
    pub slot: Slot,
    bit: u16,
}

/// Which of a candidate's seats links may use: its cell, and then its box, row and column.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct LinkSeats {
    pub weak: Range<usize>,
    pub strong: Range<usize>,
}

impl LinkSeats {
    pub const ANY: Self = Self { weak: 0..4, strong: 0..4 };
    pub const ONE_DIGIT: Self = Self { weak: 1..4, strong: 1..4 };
    pub const TWO_VALUED_CELLS: Self = Self { weak: 0..4, strong: 0..1 };
}

pub(super) struct Tables {
    seats: [[Seat; 4]; Candidate::COUNT],
    /// The members of each constraint, each as true.
    members: [[Literal; SIDE]; SLOTS],
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let mut tables = Tables {
        seats: [[Seat::default(); 4]; Candidate::COUNT],
        members: [[Literal::default(); SIDE]; SLOTS],
    };
    for constraint in Geometry::classic().constraints() {
        let order = match constraint {
            Constraint::Cell { .. } => 0,
            Constraint::House { house, .. } => match house.kind() {
                HouseKind::Box => 1,
                HouseKind::Row => 2,
                _ => 3,
            },
        };
        for (place, member) in Geometry::classic().members(constraint).enumerate() {
            tables.members[constraint.index()][place] = Literal::on(member);
            tables.seats[member.index()][order] =
                Seat { slot: Slot::of(constraint), bit: 1 << place };
        }
    }
    tables
});

impl Tables {
    pub fn get() -> &'static Self {
        &TABLES
    }

    pub fn seats(&self, literal: Literal) -> &[Seat; 4] {
        &self.seats[literal.index() / 2]
    }

    /// The members of a constraint that these bits stand for, each as true.
    pub fn members(&self, slot: Slot, mut bits: u16) -> impl Iterator<Item = Literal> + Clone {
        let members = &self.members[usize::from(slot.0)];
        std::iter::from_fn(move || {
            let member = members.get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(*member)
        })
    }
}

/// For each constraint, one bit for each member that is still a candidate.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Options([u16; SLOTS]);

impl Options {
    pub fn of(position: &Position) -> Self {
        let (tables, mut options) = (Tables::get(), Self([0; SLOTS]));
        for cell in position.empty() {
            for digit in position.candidates(cell) {
                for seat in tables.seats(Literal::on(Candidate::new(cell, digit))) {
                    options.0[usize::from(seat.slot.0)] |= seat.bit;
                }
            }
        }
        options
    }

    pub fn bits(&self, slot: Slot) -> u16 {
        self.0[usize::from(slot.0)]
    }

    pub fn count(&self, slot: Slot) -> u32 {
        width(self.bits(slot)) as u32
    }

    /// The bits of the constraint's candidates other than the one in this seat.
    pub fn rivals(&self, seat: Seat) -> u16 {
        self.bits(seat.slot) & !seat.bit
    }

    pub fn remove(&mut self, seats: &[Seat; 4]) {
        seats.iter().for_each(|seat| self.0[usize::from(seat.slot.0)] &= !seat.bit);
    }

    /// A constraint's candidates, each as true.
    pub fn left(&self, slot: Slot) -> impl Iterator<Item = Literal> + Clone + use<> {
        Tables::get().members(slot, self.bits(slot))
    }

    /// The cells that have a choice, in reading order.
    pub fn open_cells(&self) -> impl Iterator<Item = Slot> + '_ {
        let cells = Cell::all().map(|cell| Slot::of(Constraint::cell(cell)));
        cells.filter(|&slot| self.bits(slot) & self.bits(slot).wrapping_sub(1) != 0)
    }

    /// The candidates of those cells, each as true.
    pub fn candidates(&self) -> impl Iterator<Item = Literal> + '_ {
        self.open_cells().flat_map(|slot| self.left(slot))
    }

    pub fn places(&self) -> [CellSet; Digit::COUNT] {
        let mut places = [CellSet::EMPTY; Digit::COUNT];
        for cell in Cell::all() {
            for member in self.left(Slot::of(Constraint::cell(cell))) {
                places[member.candidate().digit.index()].insert(cell);
            }
        }
        places
    }
}

//! One thing to mark on a board: where, and what it means.

use serde::Serialize;

use crate::board::{Candidate, Cell, CellSet, House};

/// One thing to mark on a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Highlight {
    /// What it means.
    pub ink: Ink,
    /// Where it goes.
    pub shape: Shape,
}

/// Where a highlight goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// Around a house.
    House(House),
    /// Around a cell.
    Cell(Cell),
    /// A cross through a cell.
    Cross(Cell),
    /// Around the digit that fills a cell.
    Digit(Cell),
    /// Around a pencil mark.
    Candidate(Candidate),
    /// An arrow from one pencil mark to another.
    Link(Candidate, Candidate),
    /// A line from one cell to another.
    Line(Cell, Cell),
}

/// What a highlight means. Later ones are drawn over earlier ones.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ink {
    /// A house that the step looks at.
    House,
    /// A house that the pattern reaches into.
    Reach,
    /// The cells of a pattern.
    Set,
    /// The cells of a second set in it, or of a deadly pattern.
    SecondSet,
    /// The cells of a third set.
    ThirdSet,
    /// The cell that the step is about.
    Focus,
    /// Where something has gone wrong.
    Broken,
    /// A link by which one candidate being false makes another true.
    Strong,
    /// A link by which one being true makes another false.
    Weak,
    /// From a digit on the board to the cells that it rules out.
    Ray,
    /// A cell that cannot take the digit.
    Closed,
    /// A digit on the board that does the ruling out.
    Blocker,
    /// A candidate of the pattern, or one that holds in a chain's first case.
    Key,
    /// A candidate that holds in the other of two cases.
    Other,
    /// A candidate that a chain denies.
    Denied,
    /// A candidate that the chain around a nested proof has struck out.
    Struck,
    /// A fin, or a guard of a deadly pattern.
    Fin,
    /// A candidate that is removed.
    Gone,
    /// A candidate that is proved.
    Won,
}

/// Highlights as they are gathered.
#[derive(Default)]
pub(super) struct Highlights(pub Vec<Highlight>);

impl Highlights {
    pub fn add(&mut self, ink: Ink, shape: Shape) {
        self.0.push(Highlight { ink, shape });
    }

    pub fn houses(&mut self, ink: Ink, houses: impl IntoIterator<Item = House>) {
        houses.into_iter().for_each(|house| self.add(ink, Shape::House(house)));
    }

    pub fn cells(&mut self, ink: Ink, cells: CellSet) {
        cells.iter().for_each(|cell| self.add(ink, Shape::Cell(cell)));
    }

    pub fn candidates(&mut self, ink: Ink, candidates: impl IntoIterator<Item = Candidate>) {
        candidates.into_iter().for_each(|candidate| self.add(ink, Shape::Candidate(candidate)));
    }
}

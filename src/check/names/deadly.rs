//! The techniques whose proof is a deadly pattern.

use super::covers::Side;
use super::{Exhibit, Fit};
use crate::board::{CellSet, DigitSet};
use crate::trace::{DeadlyType, Proof, Variant};

const CORNERS: usize = 4;

struct Outline {
    cells: CellSet,
    digits: DigitSet,
    guarded: CellSet,
    extras: DigitSet,
    /// No house holds all the guarded cells.
    is_spread: bool,
    has_a_solved_cell: bool,
    truths: Side,
    links: Side,
}

impl Outline {
    fn of(Exhibit { step, grid }: Exhibit) -> Option<Self> {
        let Proof::Deadly(deadly) = &step.proof else { return None };
        let guarded = deadly.guards.iter().map(|guard| guard.cell).collect();
        Some(Self {
            cells: deadly.pattern.iter().map(|member| member.cell).collect(),
            digits: deadly.pattern.iter().map(|member| member.digit).collect(),
            guarded,
            is_spread: grid.houses.holding_all(guarded).is_empty(),
            extras: deadly.guards.iter().map(|guard| guard.digit).collect(),
            has_a_solved_cell: deadly.pattern.iter().any(|member| grid.is_filled(member.cell)),
            truths: Side::of(&deadly.cover.truths),
            links: Side::of(&deadly.cover.links),
        })
    }

    fn is_open_rectangle(&self) -> bool {
        self.cells.len() == CORNERS && !self.has_a_solved_cell
    }

    /// Its type, by what the cover adds to the guards.
    fn typed(&self, fits: bool) -> Option<Fit> {
        let Self { truths, links, .. } = self;
        let is_diagonal = self.is_open_rectangle() && self.is_spread;
        let kind = match (truths.count, links.count) {
            (0, 0) if self.guarded.len() == 1 => DeadlyType::One,
            (0, 0) if self.extras.len() == 1 && is_diagonal => DeadlyType::Five,
            (0, 0) if self.extras.len() == 1 => DeadlyType::Two,
            (n, _) if truths.is_cells(n) && links.is_digits_in_a_house(n + 1) => DeadlyType::Three,
            _ if truths.is_houses_for_a_digit(1) && links.is_cells(2) => DeadlyType::Four,
            (_, 3) if truths.is_houses_for_a_digit(1) && is_diagonal => DeadlyType::Six,
            _ => return None,
        };
        Fit::as_variant(Variant::Type(kind), fits)
    }
}

pub(super) fn unique_rectangle(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    it.typed(it.is_open_rectangle())
}

pub(super) fn hidden_rectangle(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    Fit::when(it.is_open_rectangle() && it.truths.is_houses_for_a_digit(2) && it.links.is_cells(3))
}

pub(super) fn avoidable_rectangle(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    it.typed(it.cells.len() == CORNERS && it.has_a_solved_cell)
}

pub(super) fn unique_loop(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    it.typed(it.cells.len() > CORNERS && it.digits.len() == 2)
}

/// It need not take in every empty cell, for an excerpt leaves empty those that it does not need.
pub(super) fn bug(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    it.typed(it.digits.len() > 2 && !it.has_a_solved_cell)
}

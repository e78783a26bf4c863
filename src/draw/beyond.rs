//! Covers that only other grids have, and that their houses alone would not make plain.

use super::figure::{cells_of, houses_of};
use super::highlight::Highlights;
use super::{Ink, Shape};
use crate::board::{Candidate, Constraint, HouseSet, Position};
use crate::trace::{Cover, Proof, Step};

/// Whether the step matches what some lines and as many regions each have left over.
pub(super) fn compares_leftovers(step: &Step) -> bool {
    let Proof::Cover(Cover { truths, links, .. }) = &step.proof else { return false };
    step.pattern.sets.len() == 2
        && houses_of(truths).has_several()
        && houses_of(links).has_several()
}

/// Walls show the regions already, and the cells that they share with the lines play no part.
pub(super) fn draw_leftovers(
    highlights: &mut Highlights,
    step: &Step,
    cover: &Cover,
    position: &Position,
) {
    let houses = houses_of(cover.truths.iter().chain(&cover.links));
    highlights.houses(Ink::House, houses & HouseSet::LINES);
    if !cells_of(&cover.truths).is_empty() {
        let open = step.pattern.sets[1];
        let of_a_house = cover.truths.iter().filter(|it| matches!(it, Constraint::House { .. }));
        let places = of_a_house.flat_map(|&truth| position.options(truth));
        highlights.holding(None, &Vec::from_iter(places.filter(|it| open.contains(it.cell))));
    }
}

/// Rings each digit on the board that a cover starts from.
pub(super) fn draw_holders(highlights: &mut Highlights, cover: &Cover, position: &Position) {
    for cell in cells_of(&cover.truths) - position.empty() {
        highlights.add(Ink::Blocker, Shape::Digit(cell));
    }
}

/// The places of a digit in one house, and how a lone removal sees each. Several removals would
/// have so many arrows as to hide the marks.
pub(super) fn draw_sight(highlights: &mut Highlights, places: &[Candidate], removed: &[Candidate]) {
    highlights.holding(None, places);
    if let &[gone] = removed {
        places.iter().for_each(|&place| highlights.add(Ink::Weak, Shape::Link(place, gone)));
    }
}

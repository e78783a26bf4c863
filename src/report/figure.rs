//! What to mark on the board for a step, by the shape of its proof.

use super::svg::{Ink, Layers, Point};
use crate::board::{Candidate, CellSet, Constraint, House, Position};
use crate::trace::{Proof, Step};

const BLOCKER_RADIUS: i32 = 14;

/// The marks for a step, in the position before it.
pub(super) fn layers(step: &Step, position: &Position) -> Layers {
    let mut layers = Layers::default();
    let is_dead_end = matches!(step.proof, Proof::Contradiction { .. });
    match step.proof.subject() {
        Some(Constraint::Cell { cell }) if step.is_guess() => {
            layers.frame_each(Ink::Focus, CellSet::of(cell));
            return layers;
        }
        Some(Constraint::Cell { cell }) => {
            let houses = step.blockers.iter().filter_map(|blocker| cell.house_with(blocker.cell));
            for house in houses.collect::<crate::board::HouseSet>() {
                layers.frame(Ink::House, house.cells(), 0);
            }
            if is_dead_end {
                layers.frame_each(Ink::Broken, CellSet::of(cell));
                layers.cross(Ink::Broken, cell, 9);
            }
        }
        Some(Constraint::House { house, digit }) => {
            layers.frame(if is_dead_end { Ink::Broken } else { Ink::House }, house.cells(), 0);
            let closed = (house.cells() & position.empty()) - position.places(digit);
            draw_rays(&mut layers, house, closed, &step.blockers);
        }
        None => {}
    }
    for blocker in &step.blockers {
        layers.ring(Ink::Blocker, blocker.cell, BLOCKER_RADIUS);
    }
    layers.frame_each(Ink::Focus, step.place.iter().map(|placed| placed.cell).collect());
    if matches!(step.proof, Proof::Backtrack { .. }) {
        layers.frame_each(Ink::Focus, step.eliminate.iter().map(|gone| gone.cell).collect());
    }
    step.eliminate.iter().for_each(|&gone| layers.strike(gone));
    layers
}

/// Crosses out the closed cells of a house, each at the end of a line from its blocker.
fn draw_rays(layers: &mut Layers, house: House, closed: CellSet, blockers: &[Candidate]) {
    let mut unmarked = closed & house.cells();
    for blocker in blockers {
        for cell in unmarked & blocker.cell.peers() {
            layers.line(Ink::Ray, Point::from(blocker.cell), Point::from(cell));
        }
        unmarked -= blocker.cell.peers();
    }
    closed.iter().for_each(|cell| layers.cross(Ink::Ray, cell, 4));
}

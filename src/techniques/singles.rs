//! Singles: a cell, or a house and a digit, with one candidate left.

use super::{Finding, Scene, Sink};
use crate::board::{Candidate, Constraint, Digit, House, HouseKind};
use crate::trace::{Cover, Proof};

fn single(candidate: Candidate, truth: Constraint) -> Finding {
    Finding::placing(candidate, Proof::Cover(Cover { truths: vec![truth], links: Vec::new() }))
}

pub(crate) fn naked_single_at(candidate: Candidate) -> Finding {
    single(candidate, Constraint::cell(candidate.cell))
}

pub(super) fn full_house(scene: &Scene, sink: &mut Sink) {
    for house in House::all() {
        if let Some(cell) = (house.cells() & scene.empty()).only()
            && let Some(digit) = scene.candidates(cell).only()
        {
            sink.offer(0, || single(Candidate::new(cell, digit), Constraint::house(house, digit)));
        }
    }
}

pub(super) fn hidden_single(scene: &Scene, sink: &mut Sink) {
    // A box is the easiest house to scan.
    let lines = HouseKind::Row.houses() | HouseKind::Column.houses();
    for (size, houses) in [HouseKind::Box.houses(), lines].into_iter().enumerate() {
        for digit in Digit::all() {
            if !sink.wants(size) {
                return;
            }
            for house in houses {
                if let Some(cell) = scene.places_in(house, digit).only() {
                    let found = Candidate::new(cell, digit);
                    let truth = Constraint::house(house, digit);
                    sink.offer(size, || {
                        single(found, truth).variant(house.kind().name()).part("house", house)
                    });
                }
            }
        }
    }
}

pub(super) fn naked_single(scene: &Scene, sink: &mut Sink) {
    for cell in scene.empty() {
        if let Some(digit) = scene.candidates(cell).only() {
            sink.offer(0, || naked_single_at(Candidate::new(cell, digit)));
        }
    }
}

//! Singles: a cell, or a house and a digit, with one candidate left.

use super::{Finding, Scene, Sink, Technique, Variant};
use crate::board::{Candidate, Constraint, Digit, HouseSet};
use crate::trace::{Cover, Proof};

pub(super) fn single(candidate: Candidate, truth: Constraint) -> Finding {
    Finding::placing(candidate, Proof::Cover(Cover { truths: vec![truth], links: Vec::new() }))
}

pub(crate) fn naked_single_at(candidate: Candidate) -> Finding {
    let finding = single(candidate, Constraint::cell(candidate.cell));
    Finding { technique: Some(Technique::NAKED_SINGLE), ..finding }
}

pub(super) fn full_house(scene: &Scene, sink: &mut Sink) {
    for house in scene.houses() {
        if let Some(cell) = (scene.cells(house) & scene.empty()).only()
            && let Some(digit) = scene.candidates(cell).only()
        {
            sink.offer(0, || single(Candidate::new(cell, digit), Constraint::house(house, digit)));
            if !sink.wants(0) {
                return;
            }
        }
    }
}

pub(super) fn hidden_single(scene: &Scene, sink: &mut Sink) {
    hidden_single_in_box(scene, sink);
    hidden_single_in_line(scene, sink);
}

/// A box is the easiest house to scan.
pub(super) fn hidden_single_in_box(scene: &Scene, sink: &mut Sink) {
    hidden_single_in(scene.blocks(), 0, scene, sink);
}

pub(super) fn hidden_single_in_line(scene: &Scene, sink: &mut Sink) {
    hidden_single_in(scene.houses() - HouseSet::BLOCKS, 1, scene, sink);
}

fn hidden_single_in(houses: HouseSet, size: usize, scene: &Scene, sink: &mut Sink) {
    for digit in Digit::all().filter(|&digit| !scene.places(digit).is_empty()) {
        if !sink.wants(size) {
            return;
        }
        for house in houses {
            if let Some(cell) = scene.places_in(house, digit).only() {
                let (found, truth) = (Candidate::new(cell, digit), Constraint::house(house, digit));
                sink.offer(size, || {
                    single(found, truth).variant(Variant::In(house.kind())).part("house", house)
                });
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

//! Windoku's hidden windows: the cells that its windows leave over hold each digit once too.

use super::singles::single;
use super::{Finding, Scene, Sink, Variant};
use crate::board::{Candidate, CellSet, Constraint, Digit, House};

pub(super) fn hidden_window(scene: &Scene, sink: &mut Sink) {
    for window in scene.hidden_windows() {
        for digit in scene.digits_in(scene.cells(window)) {
            with_digit(scene, sink, window, digit);
        }
    }
}

fn with_digit(scene: &Scene, sink: &mut Sink, window: House, digit: Digit) {
    let (own, places) = (Constraint::house(window, digit), scene.places_in(window, digit));
    let mut offer = |size, variant, build: &dyn Fn() -> Finding| {
        sink.offer(size, || build().variant(variant).part("window", window));
    };
    let removing = |targets: CellSet, truth, link: Option<Constraint>| {
        Finding::covering(scene.present_digit(targets, digit), [truth], link)
    };
    if let Some(holder) = (scene.holders(digit) & scene.cells(window)).first() {
        return offer(1, Variant::KnownDigit, &|| {
            removing(places, Constraint::cell(holder), Some(own))
        });
    }
    if let Some(cell) = places.only() {
        return offer(0, Variant::Single, &|| single(Candidate::new(cell, digit), own));
    }
    let seeing = scene.common_peers(places) & scene.places(digit);
    if !seeing.is_empty() {
        offer(places.len(), Variant::Pointing, &|| removing(seeing, own, None));
    }
    for house in scene.houses() {
        let claimed = scene.places_in(house, digit);
        if claimed.has_several() && claimed.is_within(places) && claimed != places {
            let truth = Constraint::house(house, digit);
            offer(claimed.len(), Variant::Claiming, &|| {
                removing(places - claimed, truth, Some(own))
            });
        }
    }
}

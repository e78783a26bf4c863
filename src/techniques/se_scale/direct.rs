//! Direct patterns: those that leave a hidden single at once. Only its digit is written.

use crate::board::{Candidate, Constraint, Digit, DigitSet, HouseKind, HouseSet};
use crate::techniques::{Finding, Scene, Sink, Variant, locked, subsets};

fn placing(candidate: Candidate, truths: Vec<Constraint>, links: Vec<Constraint>) -> Finding {
    Finding { place: vec![candidate], ..Finding::covering(Vec::new(), truths, links) }
        .variant(Variant::Direct)
}

pub(super) fn pointing(scene: &Scene, sink: &mut Sink) {
    locked(scene, sink, HouseKind::Box.houses());
}

pub(super) fn claiming(scene: &Scene, sink: &mut Sink) {
    locked(scene, sink, HouseSet::LINES);
}

fn locked(scene: &Scene, sink: &mut Sink, houses: HouseSet) {
    locked::each(scene, houses, |digit, house, other| {
        let targets = scene.places_in(other, digit) - scene.cells(house);
        for beside in targets
            .iter()
            .map(|cell| scene.houses_of(cell) & house.kind().houses())
            .collect::<HouseSet>()
        {
            let Some(cell) = (scene.places_in(beside, digit) - scene.cells(other)).only() else {
                continue;
            };
            sink.offer(0, || {
                let [truth, second, link] =
                    [house, beside, other].map(|house| Constraint::house(house, digit));
                placing(Candidate::new(cell, digit), vec![truth, second], vec![link])
                    .part("house", house)
                    .part("cells", scene.places_in(house, digit))
                    .part("other", other)
                    .part("beside", beside)
            });
        }
    });
}

pub(super) fn hidden_subset<const SIZE: usize>(scene: &Scene, sink: &mut Sink) {
    subsets::each_hidden::<SIZE>(scene, |house, cells, digits| {
        for digit in (scene.digits_in(cells) - digits).iter() {
            let Some(cell) = (scene.places_in(house, digit) - cells).only() else { continue };
            sink.offer(0, || {
                let in_house =
                    |digits: DigitSet| digits.iter().map(|d: Digit| Constraint::house(house, d));
                let links = cells.iter().map(Constraint::cell).collect();
                let finding = placing(
                    Candidate::new(cell, digit),
                    in_house(digits.with(digit)).collect(),
                    links,
                );
                subsets::named(finding, house, cells, digits)
            });
        }
    });
}

//! Naked and hidden subsets: as many cells of a house as digits, tied to one another.

use super::choose::{List, narrow_unions, picked};
use super::{Finding, Scene, Sink};
use crate::board::{CellSet, Constraint, Digit, DigitSet, House, width};

pub(super) fn naked<const SIZE: usize>(scene: &Scene, sink: &mut Sink) {
    for house in scene.houses() {
        let (open, fitting) =
            (scene.cells(house) & scene.empty(), scene.cells(house) & scene.narrow(SIZE));
        if !fitting.has_several() {
            continue;
        }
        let fitting: List<_> = fitting.iter().collect();
        if fitting.len() < SIZE || open.len() == SIZE {
            continue;
        }
        let masks: List<_> = fitting.iter().map(|&cell| scene.candidates(cell).bits()).collect();
        narrow_unions(&masks, SIZE, SIZE, &mut |chosen, union| {
            let (cells, digits): (CellSet, _) =
                (picked(&fitting, chosen), DigitSet::from_bits(union));
            if digits.len() == SIZE && scene.digits_in(open - cells).meets(digits) {
                sink.offer(0, || {
                    let (in_cells, in_house) = constraints(house, cells, digits);
                    named(
                        Finding::covering(scene.present(open - cells, digits), in_cells, in_house),
                        house,
                        cells,
                        digits,
                    )
                });
            }
        });
    }
}

pub(super) fn hidden<const SIZE: usize>(scene: &Scene, sink: &mut Sink) {
    each_hidden::<SIZE>(scene, |house, cells, digits| {
        sink.offer(0, || {
            let (in_cells, in_house) = constraints(house, cells, digits);
            let others = scene.present(cells, DigitSet::ALL - digits);
            named(Finding::covering(others, in_house, in_cells), house, cells, digits)
        });
    });
}

/// Visits each hidden subset whose cells have other candidates too.
pub(super) fn each_hidden<const SIZE: usize>(
    scene: &Scene,
    mut visit: impl FnMut(House, CellSet, DigitSet),
) {
    let has_gaps = |house| (scene.cells(house) & scene.empty()).has_several();
    for house in scene.houses().retained(has_gaps) {
        let (places, slots) = (|digit| scene.places_in(house, digit), scene.slots(house));
        let fits = |index: usize| u16::from((2..=SIZE).contains(&width(slots[index]))) << index;
        let fitting = DigitSet::from_bits((0..Digit::COUNT).map(fits).sum());
        if fitting.len() < SIZE {
            continue;
        }
        let fitting: List<Digit> = fitting.iter().collect();
        let masks: List<_> = fitting.iter().map(|digit| slots[digit.index()]).collect();
        narrow_unions(&masks, SIZE, SIZE, &mut |chosen, union| {
            let digits: DigitSet = picked(&fitting, chosen);
            let cells: CellSet = digits.iter().map(places).collect();
            if width(union) == SIZE && scene.digits_in(cells) != digits {
                visit(house, cells, digits);
            }
        });
    }
}

fn constraints(
    house: House,
    cells: CellSet,
    digits: DigitSet,
) -> (Vec<Constraint>, Vec<Constraint>) {
    let in_house = digits.iter().map(|digit| Constraint::house(house, digit));
    (cells.iter().map(Constraint::cell).collect(), in_house.collect())
}

pub(super) fn named(finding: Finding, house: House, cells: CellSet, digits: DigitSet) -> Finding {
    finding.part("house", house).part("cells", cells).part("digits", digits)
}

//! Naked and hidden subsets: as many cells of a house as digits, tied to one another.

use super::choose::{narrow_unions, picked};
use super::{Finding, Scene, Sink};
use crate::board::{CellSet, Constraint, Digit, DigitSet, House};

pub(super) fn naked<const SIZE: usize>(scene: &Scene, sink: &mut Sink) {
    for house in House::all() {
        let open = house.cells() & scene.empty();
        if open.len() <= SIZE {
            continue;
        }
        let fitting: Vec<_> = open
            .iter()
            .filter(|&cell| (2..=SIZE).contains(&scene.candidates(cell).len()))
            .collect();
        let masks: Vec<_> =
            fitting.iter().map(|&cell| scene.candidates(cell).bits().into()).collect();
        narrow_unions(&masks, SIZE, SIZE, &mut |chosen, _| {
            let cells: CellSet = picked(&fitting, chosen);
            let digits = scene.digits_in(cells);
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
    for house in House::all() {
        if (house.cells() & scene.empty()).len() <= SIZE {
            continue;
        }
        let places = |digit| scene.places_in(house, digit);
        let fitting: Vec<_> =
            Digit::all().filter(|&digit| (2..=SIZE).contains(&places(digit).len())).collect();
        let masks: Vec<_> = fitting.iter().map(|&digit| house.mask_of(places(digit))).collect();
        narrow_unions(&masks, SIZE, SIZE, &mut |chosen, _| {
            let digits: DigitSet = picked(&fitting, chosen);
            let cells: CellSet = digits.iter().map(places).collect();
            if cells.len() == SIZE && scene.digits_in(cells) != digits {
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

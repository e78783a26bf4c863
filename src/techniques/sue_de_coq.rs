//! Sue de Coq: where a line and a box meet, their cells have just enough digits between them.

use super::als::locked_together;
use super::choose::groups;
use super::digit_group::DigitGroup;
use super::{Scene, Sink};
use crate::board::{CellSet, DigitSet};

/// Cells of the line or of the box that draw on the digits of the core.
struct Wing {
    cells: CellSet,
    digits: DigitSet,
    /// How many of the core's digits it must take.
    taken: usize,
}

/// A wing has more of the core's digits than it takes, so at least this many.
const FEWEST_SHARED: usize = 2;

fn wings(scene: &Scene, open: CellSet, core_digits: DigitSet) -> Vec<Wing> {
    let mut wings = Vec::new();
    groups(scene, open, |group, digits| {
        let taken = group.len().saturating_sub((digits - core_digits).len());
        if (taken > 0) & (digits.len() > group.len()) & leaves_enough(digits, core_digits) {
            wings.push(Wing { cells: group.cells(), digits, taken });
        }
    });
    wings
}

fn leaves_enough(digits: DigitSet, core_digits: DigitSet) -> bool {
    (core_digits - digits).len() >= FEWEST_SHARED
}

/// The cells of each house that could be in a wing. Each wing needs a cell with a digit of the
/// core, and shares no such digit with the other wing.
fn wing_cells(scene: &Scene, open: [CellSet; 2], core_digits: DigitSet) -> [CellSet; 2] {
    let shared = |cell| scene.candidates(cell) & core_digits;
    let holders = |digits: DigitSet| digits.iter().map(|d| scene.places(d)).collect::<CellSet>();
    let drawing = holders(core_digits);
    let mut fitting = open.map(|cells| cells - drawing);
    for cell in open[0] & drawing {
        if leaves_enough(shared(cell), core_digits) {
            let partners = (open[1] & drawing) - holders(shared(cell));
            if !partners.is_empty() {
                fitting = [fitting[0].with(cell), fitting[1] | partners];
            }
        }
    }
    if fitting[0].meets(drawing) { fitting } else { [CellSet::EMPTY; 2] }
}

pub(super) fn sue_de_coq(scene: &Scene, sink: &mut Sink) {
    for (line, square) in scene.crossings() {
        let mut cores = Vec::new();
        groups(scene, scene.cells(line) & scene.cells(square) & scene.empty(), |core, digits| {
            if core.len() >= 2 && digits.len() >= core.len() + 2 {
                cores.push((core.cells(), digits));
            }
        });
        for (core, digits) in cores {
            // The pattern has at least as many cells as its core has digits.
            if !sink.wants(digits.len()) {
                continue;
            }
            let open = [line, square].map(|house| (scene.cells(house) & scene.empty()) - core);
            let [of_line, of_box] = wing_cells(scene, open, digits);
            let in_line = wings(scene, of_line, digits);
            let in_box = if in_line.is_empty() { Vec::new() } else { wings(scene, of_box, digits) };
            for (one, other) in
                in_line.iter().flat_map(|one| in_box.iter().map(move |other| (one, other)))
            {
                let cells = core | one.cells | other.cells;
                let are_apart =
                    !one.cells.meets(other.cells) && !(one.digits & other.digits).meets(digits);
                if !are_apart
                    || core.len() + one.taken + other.taken != digits.len()
                    || !scene.common_houses(cells).is_empty()
                    || !sink.wants(cells.len())
                {
                    continue;
                }
                let rest = digits - one.digits - other.digits;
                let parts = [
                    (core | one.cells, one.digits),
                    (core | other.cells, other.digits),
                    (core, rest),
                ];
                let groups = |(cells, digits): (CellSet, DigitSet)| {
                    digits.iter().map(move |d| DigitGroup::new(cells & scene.places(d), d))
                };
                let groups: Vec<DigitGroup> = parts.into_iter().flat_map(groups).collect();
                for finding in locked_together(scene, cells, &groups) {
                    sink.offer(cells.len(), || {
                        finding
                            .part("core", core)
                            .part("core_digits", digits)
                            .part("houses", vec![line, square])
                            .sets(vec![one.cells, other.cells])
                            .part("digits", vec![one.digits, other.digits])
                            .part("rest", rest)
                    });
                }
            }
        }
    }
}

//! Sue de Coq: where a line and a box meet, their cells have just enough digits between them.

use super::als::locked_together;
use super::choose::{List, groups};
use super::spot::Spot;
use super::{Scene, Sink};
use crate::board::{CellSet, DigitSet, House};

/// Cells of the line or of the box that draw on the digits of the core.
struct Wing {
    cells: CellSet,
    digits: DigitSet,
    /// How many of the core's digits it must take.
    taken: usize,
}

fn wings(scene: &Scene, open: CellSet, core_digits: DigitSet) -> Vec<Wing> {
    // A wing leaves the other at least one digit of the core.
    let fitting = open.iter().filter(|&cell| !core_digits.is_within(scene.candidates(cell)));
    let mut wings = Vec::new();
    groups(scene, fitting.collect(), |group, digits| {
        let taken = group.len().saturating_sub((digits - core_digits).len());
        if taken > 0 && digits.len() > group.len() && !core_digits.is_within(digits) {
            wings.push(Wing { cells: group.cells(), digits, taken });
        }
    });
    wings
}

pub(super) fn sue_de_coq(scene: &Scene, sink: &mut Sink) {
    for (line, square) in House::crossings() {
        let mut cores = List::new();
        groups(scene, line.cells() & square.cells() & scene.empty(), |core, digits| {
            if core.len() >= 2 && digits.len() >= core.len() + 2 {
                cores.push((core.cells(), digits));
            }
        });
        for (core, digits) in cores {
            let wings = |house: House| wings(scene, (house.cells() & scene.empty()) - core, digits);
            // The pattern has at least as many cells as its core has digits.
            if !sink.wants(digits.len()) {
                continue;
            }
            let in_line = wings(line);
            let in_box = if in_line.is_empty() { Vec::new() } else { wings(square) };
            for (one, other) in
                in_line.iter().flat_map(|one| in_box.iter().map(move |other| (one, other)))
            {
                let cells = core | one.cells | other.cells;
                let are_apart =
                    !one.cells.meets(other.cells) && !(one.digits & other.digits).meets(digits);
                if !are_apart
                    || core.len() + one.taken + other.taken != digits.len()
                    || !cells.common_houses().is_empty()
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
                let spots = |(cells, digits): (CellSet, DigitSet)| {
                    digits.iter().map(move |d| Spot::new(cells & scene.places(d), d))
                };
                let spots: Vec<Spot> = parts.into_iter().flat_map(spots).collect();
                for finding in locked_together(scene, cells, &spots) {
                    sink.offer(cells.len(), || {
                        finding
                            .part("core", core)
                            .part("core_digits", digits)
                            .part("houses", vec![line, square])
                            .part("sets", vec![one.cells, other.cells])
                            .part("digits", vec![one.digits, other.digits])
                            .part("rest", rest)
                    });
                }
            }
        }
    }
}

//! Sue de Coq: where a line and a box meet, their cells have just enough digits between them.

use super::als::locked_together;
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
    let wing = |cells: CellSet| {
        let digits = scene.digits_in(cells);
        let taken =
            cells.len().checked_sub((digits - core_digits).len()).filter(|&taken| taken > 0)?;
        (digits.len() > cells.len() && !core_digits.is_within(digits)).then_some(Wing {
            cells,
            digits,
            taken,
        })
    };
    open.subsets().filter_map(wing).collect()
}

pub(super) fn sue_de_coq(scene: &Scene, sink: &mut Sink) {
    for (line, square) in House::crossings() {
        for core in
            (line.cells() & square.cells() & scene.empty()).subsets().filter(|core| core.len() >= 2)
        {
            let digits = scene.digits_in(core);
            if digits.len() < core.len() + 2 {
                continue;
            }
            let [in_line, in_box] = [line, square]
                .map(|house| wings(scene, (house.cells() & scene.empty()) - core, digits));
            for (one, other) in
                in_line.iter().flat_map(|one| in_box.iter().map(move |other| (one, other)))
            {
                let cells = core | one.cells | other.cells;
                let are_apart =
                    !one.cells.meets(other.cells) && !(one.digits & other.digits).meets(digits);
                let is_locked = core.len() + one.taken + other.taken == digits.len();
                if !are_apart
                    || !is_locked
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

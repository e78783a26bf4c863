//! Wings: a few cells of which one must hold a certain digit.

use super::argument::{Alternation, Argument, Link, Strong};
use super::choose::List;
use super::{Finding, Scene, Sink};
use crate::board::{Candidate, Cell, CellSet, Constraint, Digit, DigitSet, House};
use crate::sorting::SharedSort;

/// A pivot, and two cells of two candidates that each share one digit with it besides `common`.
struct Wing {
    pivot: Cell,
    pincers: [Cell; 2],
    shared: [Digit; 2],
    common: Digit,
}

impl Wing {
    /// Argues from each candidate of the pivot in turn.
    fn finding(&self, scene: &Scene, targets: CellSet) -> Finding {
        let mut argument = Argument::over(Constraint::cell(self.pivot));
        for digit in scene.candidates(self.pivot) {
            let holding = argument.assume(Candidate::new(self.pivot, digit), true);
            let pincer = self.pincers.into_iter().zip(self.shared).find(|pair| pair.1 == digit);
            argument
                .follow(holding, pincer.map(|(cell, _)| Link::across(cell, digit, self.common)));
        }
        let [start, end] = self.pincers.map(|cell| vec![Candidate::new(cell, self.common)]);
        Finding::eliminating(scene.present_digit(targets, self.common), argument.into_proof())
            .part("pivot", self.pivot)
            .part("pincers", self.pincers.to_vec())
            .part("shared", self.shared.to_vec())
            .part("start", start)
            .part("end", end)
    }
}

/// Visits the wings whose pivot has this many candidates; with three, it has the common digit too.
fn wings(scene: &Scene, pivot_size: usize, mut visit: impl FnMut(Wing, CellSet)) {
    let two_valued = scene.two_valued();
    for pivot in scene.narrow(pivot_size) - scene.narrow(pivot_size - 1) {
        let shares = |&cell: &Cell| {
            (scene.candidates(cell) & scene.candidates(pivot)).len() == pivot_size - 1
        };
        let near: CellSet = (two_valued & scene.peers(pivot)).iter().filter(shares).collect();
        for pincers in
            near.iter().flat_map(|a| near.iter().filter(move |&b| a < b).map(move |b| [a, b]))
        {
            let [first, second] = pincers.map(|cell| scene.candidates(cell));
            let Some(common) = (first & second).only() else { continue };
            let [Some(x), Some(y)] = [first, second].map(|digits| digits.without(common).only())
            else {
                continue;
            };
            let cells = CellSet::from_iter(pincers).with(pivot);
            let targets = scene.common_peers(cells & scene.places(common)) & scene.places(common);
            let is_wing = scene.candidates(pivot).without(common) == DigitSet::of(x).with(y);
            if is_wing && !targets.is_empty() && scene.common_houses(cells).is_empty() {
                visit(Wing { pivot, pincers, shared: [x, y], common }, targets);
            }
        }
    }
}

pub(super) fn xy_wing(scene: &Scene, sink: &mut Sink) {
    wings(scene, 2, |wing, targets| sink.offer(0, || wing.finding(scene, targets)));
}

pub(super) fn xyz_wing(scene: &Scene, sink: &mut Sink) {
    wings(scene, 3, |wing, targets| sink.offer(0, || wing.finding(scene, targets)));
}

/// Cells with as many digits, of which all but `loose` lie in one house, so that `loose` is used.
fn bent_set(scene: &Scene, cells: CellSet, loose: Digit, targets: CellSet) -> Finding {
    let link = |digit| {
        Some(Constraint::house(scene.common_houses(cells & scene.places(digit)).first()?, digit))
    };
    let links = scene.digits_in(cells).without(loose).iter().filter_map(link);
    Finding::covering(
        scene.present_digit(targets, loose),
        cells.iter().map(Constraint::cell),
        links,
    )
}

const WXYZ: usize = 4;

/// The groups of four cells in a line and a box that may be a wing, in reading order. Such a group
/// has a cell in the line alone and one in the box alone, which share just the digit to be removed.
fn bent_quads(scene: &Scene, line: House, square: House) -> Vec<CellSet> {
    let narrow = (scene.cells(line) | scene.cells(square)) & scene.narrow(WXYZ);
    let mut quads = Vec::new();
    for one in narrow - scene.cells(square) {
        let own = scene.candidates(one);
        let (mut sharing, mut sharing_several) = (CellSet::EMPTY, CellSet::EMPTY);
        for places in own.iter().map(|digit| scene.places(digit)) {
            sharing_several |= sharing & places;
            sharing |= places;
        }
        for other in (narrow & sharing) - sharing_several - scene.cells(line) {
            let digits = own | scene.candidates(other);
            let Some(loose) = (own & scene.candidates(other)).first() else { continue };
            let has_target = (scene.peers(one) & scene.peers(other)).meets(scene.places(loose));
            if !has_target | (digits.len() > WXYZ) {
                continue;
            }
            let ends = CellSet::of(one).with(other);
            let fits = |cell| (digits | scene.candidates(cell)).len() <= WXYZ;
            let rest: List<Cell> = (narrow - ends).retained(fits).iter().collect();
            for (index, &third) in rest.iter().enumerate() {
                for &fourth in &rest[..index] {
                    if (digits | scene.candidates(third) | scene.candidates(fourth)).len() == WXYZ {
                        quads.push(ends.with(third).with(fourth));
                    }
                }
            }
        }
    }
    quads.order_by(|a, b| a.iter().cmp(b.iter()));
    quads.dedup();
    quads
}

pub(super) fn wxyz_wing(scene: &Scene, sink: &mut Sink) {
    for cells in scene.crossings().flat_map(|(line, square)| bent_quads(scene, line, square)) {
        let digits = scene.digits_in(cells);
        let holders = |digit| cells & scene.places(digit);
        let scattered: DigitSet =
            digits.iter().filter(|&digit| scene.common_houses(holders(digit)).is_empty()).collect();
        let Some(loose) = scattered.only() else { continue };
        let targets = scene.common_peers(holders(loose)) & scene.places(loose);
        if !targets.is_empty() {
            sink.offer(holders(loose).len(), || {
                let finding = bent_set(scene, cells, loose, targets);
                finding.part("cells", cells).part("digits", digits).part("holders", holders(loose))
            });
        }
    }
}

/// Two cells with the same two candidates, which a strong link keeps from both being one of them.
pub(super) fn w_wing(scene: &Scene, sink: &mut Sink) {
    let two_valued = scene.two_valued();
    for first in two_valued {
        let Some([a, b]) = scene.candidates(first).pair() else { continue };
        let twins = two_valued & scene.places(a) & scene.places(b);
        for second in (twins - scene.peers(first)).iter().filter(|&second| first < second) {
            for (linked, removed) in [(a, b), (b, a)] {
                if !(scene.peers(first) & scene.peers(second)).meets(scene.places(removed)) {
                    continue;
                }
                for house in scene.two_placed(linked) {
                    let Some([p, q]) = scene.places_in(house, linked).pair() else { continue };
                    let is_bridge =
                        |&[p, q]: &[Cell; 2]| scene.sees(first, p) && scene.sees(second, q);
                    let Some(bridge) = [[p, q], [q, p]].into_iter().find(is_bridge) else {
                        continue;
                    };
                    sink.offer(0, || {
                        let [p, q] = bridge.map(|cell| Candidate::new(cell, linked));
                        let middle = Link::new(p, q, Strong::in_house(house, linked));
                        Alternation(&[
                            Link::across(first, removed, linked),
                            middle,
                            Link::across(second, linked, removed),
                        ])
                        .finding(scene)
                        .part("cells", vec![first, second])
                        .part("bridge", bridge.to_vec())
                        .part("house", house)
                        .part("linked", linked)
                    });
                }
            }
        }
    }
}

//! Deadly patterns of four cells, in two rows, two columns and two boxes.

use super::deadly::Threat;
use super::{DeadlyType, Scene, Sink, Variant};
use crate::board::{Candidate, Cell, CellSet, Constraint, Digit, DigitSet, Geometry, HouseKind};

/// A corner, the corner in its row, the one in its column, and the one opposite.
#[derive(Clone, Copy)]
struct Rectangle([Cell; 4]);

impl Rectangle {
    /// The rectangles from `corner` whose other corners are among `cells`.
    fn all_from(corner: Cell, cells: CellSet, geometry: &Geometry) -> impl Iterator<Item = Self> {
        let along = move |kind| (geometry.cells(corner.line(kind)) & cells).without(corner).iter();
        let complete = move |in_row: Cell, in_column: Cell| {
            let opposite = Cell::at(in_column.row_index(), in_row.column_index());
            let rectangle = Self([corner, in_row, in_column, opposite]);
            (cells.contains(opposite) && rectangle.can_swap(geometry)).then_some(rectangle)
        };
        along(HouseKind::Row)
            .flat_map(move |a| along(HouseKind::Column).filter_map(move |b| complete(a, b)))
    }

    /// Whether each house that it touches holds just one of its sides.
    fn can_swap(self, geometry: &Geometry) -> bool {
        let [corner, in_row, in_column, opposite] = self.0.map(|cell| geometry.houses_of(cell));
        corner | opposite == in_row | in_column
            && !corner.meets(opposite)
            && !in_row.meets(in_column)
    }

    fn cells(self) -> CellSet {
        self.0.into_iter().collect()
    }
}

/// Visits each rectangle of empty cells, from each of its corners that has just the two digits.
/// The other corners may have lost one of them, though not to a digit on the board.
fn open_rectangles(scene: &Scene, mut visit: impl FnMut(Rectangle, [Digit; 2], &Threat)) {
    for corner in scene.two_valued() {
        let pair = scene.candidates(corner);
        let Some(digits @ [a, b]) = pair.pair() else { continue };
        let blocked = scene.seen_by(scene.holders(a) | scene.holders(b));
        for rectangle in
            Rectangle::all_from(corner, (scene.places(a) | scene.places(b)) - blocked, scene)
        {
            if let Some(threat) = Threat::new(scene, rectangle.cells(), &|_| pair) {
                visit(rectangle, digits, &threat);
            }
        }
    }
}

pub(super) fn unique_rectangle(scene: &Scene, sink: &mut Sink) {
    open_rectangles(scene, |rectangle, digits, threat| {
        if ((threat.cells - threat.guarded) & scene.two_valued()).first() == Some(rectangle.0[0]) {
            threat.offer_common_types(sink);
            offer_diagonal(scene, sink, rectangle, digits, threat);
        }
    });
}

/// Type 6: the guarded corners lie opposite, and a digit must take both or neither.
fn offer_diagonal(
    scene: &Scene,
    sink: &mut Sink,
    rectangle: Rectangle,
    digits: [Digit; 2],
    threat: &Threat,
) {
    let Rectangle([_, in_row, in_column, _]) = rectangle;
    if threat.guarded != CellSet::of(in_row).with(in_column) {
        return;
    }
    for digit in digits {
        let is_confined = |cell: Cell, kind| {
            let places = scene.places_in(cell.line(kind), digit);
            places.len() == 2 && places.is_within(threat.cells)
        };
        for (target, other) in [(in_row, in_column), (in_column, in_row)] {
            let is_x_wing = |&(along, _): &(HouseKind, HouseKind)| {
                is_confined(other, along) && is_confined(target, along)
            };
            if let Some((along, across)) = super::fish::ORIENTATIONS.into_iter().find(is_x_wing) {
                sink.offer(threat.size(9), || {
                    let truths = vec![Constraint::house(other.line(along), digit)];
                    let links = vec![
                        Constraint::cell(target),
                        Constraint::cell(other),
                        Constraint::house(target.line(across), digit),
                    ];
                    let finding =
                        threat.finding(vec![Candidate::new(target, digit)], truths, links);
                    finding
                        .variant(Variant::Type(DeadlyType::Six))
                        .part("other", other)
                        .part("house", other.line(along))
                });
            }
        }
    }
}

/// Opposite a corner with just the pair, one digit has no place outside the rectangle.
pub(super) fn hidden_rectangle(scene: &Scene, sink: &mut Sink) {
    open_rectangles(scene, |Rectangle([corner, in_row, in_column, opposite]), [a, b], threat| {
        let lines = [opposite.line(HouseKind::Row), opposite.line(HouseKind::Column)];
        for (locked, removed) in [(a, b), (b, a)] {
            let target = Candidate::new(opposite, removed);
            let is_confined = |line| {
                let places = scene.places_in(line, locked);
                places.len() == 2 && places.is_within(threat.cells)
            };
            if scene.has(target) && lines.into_iter().all(is_confined) {
                sink.offer(threat.guarded.len(), || {
                    let truths = lines.map(|line| Constraint::house(line, locked)).to_vec();
                    let links = [in_row, in_column, opposite].map(Constraint::cell).to_vec();
                    let finding =
                        threat.finding(vec![target], truths, links).part("corner", corner);
                    finding
                        .part("locked", locked)
                        .part("lines", lines.to_vec())
                        .part("sides", vec![in_column, in_row])
                });
            }
        }
    });
}

/// A rectangle of which two or three corners are already solved, though none is given.
pub(super) fn avoidable_rectangle(scene: &Scene, sink: &mut Sink) {
    let unfixed: CellSet =
        scene.area().iter().filter(|&cell| scene.swappable(cell).len() > 1).collect();
    for corner in unfixed - scene.empty() {
        for rectangle in Rectangle::all_from(corner, unfixed, scene) {
            let Rectangle([_, in_row, in_column, opposite]) = rectangle;
            let [here, beside, below, across] = rectangle.0.map(|cell| scene.grid().get(cell));
            let (Some(a), Some(b), None) = (here, beside.or(below), across) else { continue };
            let fits = |cell, digit| {
                scene.grid().get(cell) == Some(digit) || scene.candidates(cell).contains(digit)
            };
            let pair_of = |_| DigitSet::of(a).with(b);
            if !(fits(in_row, b) && fits(in_column, b) && fits(opposite, a)) {
                continue;
            }
            let Some(threat) = Threat::new(scene, rectangle.cells(), &pair_of) else { continue };
            match (threat.cells & scene.empty()).len() {
                1 => threat.offer_lone_cell(sink),
                _ => threat.offer_one_extra_digit(sink, Variant::Type(DeadlyType::Two)),
            }
        }
    }
}

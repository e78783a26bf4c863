//! The board's geometry, and highlights as SVG paths. `board.css` gives each ink its look.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Highlight, Ink, Shape};
use crate::board::{BOX_SIDE, Candidate, Cell, CellSet};
use crate::trace::ClaimId;

/// The side of a cell, and the distance between its pencil marks, in the board's own units.
pub(super) const CELL: i32 = 36;
pub(super) const PITCH: i32 = 11;
const DIGIT_RADIUS: i32 = 14;
const MARK_RADIUS: i32 = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Point {
    pub x: i32,
    pub y: i32,
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        let centre = |index: usize| index as i32 * CELL + CELL / 2;
        Self { x: centre(cell.column_index()), y: centre(cell.row_index()) }
    }
}

impl From<Candidate> for Point {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        let Self { x, y } = cell.into();
        let offset = |index: usize| (index as i32 - 1) * PITCH;
        Self { x: x + offset(digit.index() % BOX_SIDE), y: y + offset(digit.index() / BOX_SIDE) }
    }
}

/// One SVG path for each ink.
#[derive(Debug, Clone, Default, Serialize)]
pub(crate) struct Layers(BTreeMap<Ink, String>);

impl Layers {
    pub fn of(highlights: &[Highlight]) -> Self {
        let mut layers = Self::default();
        for &highlight in highlights {
            *layers.0.entry(highlight.ink).or_default() += &path(highlight);
        }
        layers
    }

    pub fn inks(&self) -> Vec<Ink> {
        self.0.keys().copied().collect()
    }

    pub(super) fn paths(&self) -> impl Iterator<Item = (&Ink, &String)> {
        self.0.iter()
    }
}

/// For each claim of a chain, the path to pick out when its sentence is read.
pub(crate) fn claim_paths(claims: &BTreeMap<ClaimId, Vec<Shape>>) -> BTreeMap<ClaimId, String> {
    let part = |shape: &Shape| match *shape {
        Shape::Link(from, to) => arrow(from.into(), to.into()),
        Shape::Candidate(candidate) => dot(candidate.into()),
        _ => String::new(),
    };
    claims.iter().map(|(&claim, shapes)| (claim, shapes.iter().map(part).collect())).collect()
}

fn path(Highlight { ink, shape }: Highlight) -> String {
    match shape {
        Shape::House(house) => frame(house.cells(), if ink == Ink::Reach { 2 } else { 0 }),
        Shape::Cell(cell) => frame(CellSet::of(cell), 1),
        Shape::Cross(cell) => cross(cell.into(), if ink == Ink::Broken { 9 } else { 4 }),
        Shape::Digit(cell) => ring(cell.into(), DIGIT_RADIUS),
        Shape::Candidate(candidate) => badge(ink, candidate.into()),
        Shape::Link(from, to) => arrow(from.into(), to.into()),
        Shape::Line(from, to) => {
            let [from, to] = [from, to].map(Point::from);
            format!("M{} {}L{} {}", from.x, from.y, to.x, to.y)
        }
    }
}

/// Inks differ in outline as well as in colour.
fn badge(ink: Ink, centre @ Point { x, y }: Point) -> String {
    match ink {
        Ink::Other => format!("M{} {}h10v10h-10z", x - 5, y - 5),
        Ink::Fin => format!("M{x} {}l7 7-7 7-7-7z", y - 7),
        Ink::Struck => cross(centre, 4),
        Ink::Gone => format!("{}M{} {}l10-10", ring(centre, MARK_RADIUS), x - 5, y + 5),
        Ink::Won => ring(centre, MARK_RADIUS + 2),
        _ => ring(centre, MARK_RADIUS),
    }
}

/// A frame around the rectangle from the first of the cells to the last.
fn frame(cells: CellSet, inset: i32) -> String {
    let (Some(first), Some(last)) = (cells.first(), cells.iter().last()) else {
        return String::new();
    };
    let (from, to, reach) = (Point::from(first), Point::from(last), CELL / 2 - inset);
    let (left, top, right, bottom) = (from.x - reach, from.y - reach, to.x + reach, to.y + reach);
    format!("M{left} {top}H{right}V{bottom}H{left}z")
}

fn ring(Point { x, y }: Point, radius: i32) -> String {
    format!("M{x} {}a{radius} {radius} 0 1 0 .1 0z", y - radius)
}

fn cross(Point { x, y }: Point, reach: i32) -> String {
    let (left, top, side) = (x - reach, y - reach, 2 * reach);
    format!("M{left} {top}l{side} {side}m0-{side}l-{side} {side}")
}

fn dot(Point { x, y }: Point) -> String {
    format!("M{x} {y}h1")
}

/// An arrow between two pencil marks. It bows, to pass by the marks that lie in line with them.
fn arrow(from: Point, to: Point) -> String {
    const CLEARANCE: f64 = 5.5;
    let [from, to] = [from, to].map(|point| [f64::from(point.x), f64::from(point.y)]);
    // The point at this distance from `a` towards `b`, and this far to the side.
    let towards = |a: [f64; 2], b: [f64; 2], along: f64, aside: f64| {
        let length = (b[0] - a[0]).hypot(b[1] - a[1]).max(1.0);
        let (x, y) = ((b[0] - a[0]) / length, (b[1] - a[1]) / length);
        [a[0] + x * along + y * aside, a[1] + y * along - x * aside]
    };
    let length = (to[0] - from[0]).hypot(to[1] - from[1]);
    let bend =
        towards(from, to, length / 2.0, if length < 18.0 { 13.0 } else { 7.0 + length / 18.0 });
    let (start, tip) = (towards(from, bend, CLEARANCE, 0.0), towards(to, bend, CLEARANCE, 0.0));
    let barbs = [2.0, -2.0].map(|aside| towards(tip, bend, 3.5, aside));
    let [start, bend, tip, left, right] =
        [start, bend, tip, barbs[0], barbs[1]].map(|[x, y]| format!("{x:.0} {y:.0}"));
    format!("M{start}Q{bend} {tip}L{left}M{tip}L{right}")
}

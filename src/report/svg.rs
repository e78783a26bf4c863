//! The board as SVG: its geometry, its digits, and the marks that are drawn under them.

use std::collections::BTreeMap;
use std::fmt::Write;

use minijinja::{Value, context};
use serde::Serialize;

use super::templates::{render, value};
use crate::board::{BOX_SIDE, Candidate, Cell, CellSet, Grid, Position};

/// The side of a cell, and the distance between its pencil marks, in the board's own units.
const CELL: i32 = 36;
const PITCH: i32 = 11;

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

/// What a mark means; `board.css` gives each its look. They are drawn in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Ink {
    /// A house that the step looks at.
    House,
    /// A house that the pattern reaches into.
    Reach,
    /// The cells of a pattern, and of its second and third sets.
    Set,
    SecondSet,
    ThirdSet,
    /// The cell that the step is about.
    Focus,
    /// Where something has gone wrong.
    Broken,
    Strong,
    Weak,
    /// From a digit on the board to the cells that it rules out.
    Ray,
    Closed,
    Blocker,
    /// A candidate of the pattern, or one that holds in a chain's first case.
    Key,
    /// A candidate that holds in the other of two cases.
    Other,
    /// A candidate that a chain denies.
    Denied,
    /// A candidate that the chain around a nested proof has struck out.
    Struck,
    /// A fin, or a guard of a deadly pattern.
    Fin,
    /// A candidate that is removed.
    Gone,
    /// A candidate that is proved.
    Won,
}

/// One SVG path for each ink.
#[derive(Debug, Clone, Default, Serialize)]
pub(super) struct Layers(BTreeMap<Ink, String>);

impl Layers {
    fn draw(&mut self, ink: Ink, path: std::fmt::Arguments) {
        // Writing to a string cannot fail.
        let _ = self.0.entry(ink).or_default().write_fmt(path);
    }

    /// A frame around the rectangle from the first of the cells to the last.
    pub fn frame(&mut self, ink: Ink, cells: CellSet, inset: i32) {
        let (Some(first), Some(last)) = (cells.first(), cells.iter().last()) else { return };
        let (from, to, reach) = (Point::from(first), Point::from(last), CELL / 2 - inset);
        let (left, top, right, bottom) =
            (from.x - reach, from.y - reach, to.x + reach, to.y + reach);
        self.draw(ink, format_args!("M{left} {top}H{right}V{bottom}H{left}z"));
    }

    pub fn inks(&self) -> Vec<Ink> {
        self.0.keys().copied().collect()
    }

    pub fn frame_each(&mut self, ink: Ink, cells: CellSet) {
        cells.iter().for_each(|cell| self.frame(ink, CellSet::of(cell), 1));
    }

    pub fn ring(&mut self, ink: Ink, centre: impl Into<Point>, radius: i32) {
        let Point { x, y } = centre.into();
        self.draw(ink, format_args!("M{x} {}a{radius} {radius} 0 1 0 .1 0z", y - radius));
    }

    pub fn line(&mut self, ink: Ink, from: Point, to: Point) {
        self.draw(ink, format_args!("M{} {}L{} {}", from.x, from.y, to.x, to.y));
    }

    pub fn cross(&mut self, ink: Ink, centre: impl Into<Point>, reach: i32) {
        let (Point { x, y }, side) = (centre.into(), 2 * reach);
        let (left, top) = (x - reach, y - reach);
        self.draw(ink, format_args!("M{left} {top}l{side} {side}m0-{side}l-{side} {side}"));
    }

    pub fn square(&mut self, ink: Ink, centre: impl Into<Point>) {
        let Point { x, y } = centre.into();
        self.draw(ink, format_args!("M{} {}h10v10h-10z", x - 5, y - 5));
    }

    pub fn diamond(&mut self, ink: Ink, centre: impl Into<Point>) {
        let Point { x, y } = centre.into();
        self.draw(ink, format_args!("M{x} {}l7 7-7 7-7-7z", y - 7));
    }

    pub fn add(&mut self, ink: Ink, path: &str) {
        self.draw(ink, format_args!("{path}"));
    }

    /// A ring with a stroke through it, around a pencil mark.
    pub fn strike(&mut self, candidate: Candidate) {
        let Point { x, y } = candidate.into();
        self.ring(Ink::Gone, candidate, 5);
        self.draw(Ink::Gone, format_args!("M{} {}l10-10", x - 5, y + 5));
    }
}

/// An arrow between two pencil marks. It bows, to pass by the marks that lie in line with them.
pub(super) fn arrow(from: Point, to: Point) -> String {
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

/// A board to draw.
pub(super) struct Board<'a> {
    /// What a screen reader calls it.
    pub label: &'a str,
    pub givens: &'a Grid,
    pub grid: &'a Grid,
    /// The position whose candidates are pencilled in.
    pub marks: Option<&'a Position>,
    /// The cells whose digits, if they have any, rest on a guess.
    pub supposed: CellSet,
    pub layers: Layers,
}

impl<'a> Board<'a> {
    pub fn new(label: &'a str, givens: &'a Grid, grid: &'a Grid) -> Self {
        Self {
            label,
            givens,
            grid,
            marks: None,
            supposed: CellSet::EMPTY,
            layers: Layers::default(),
        }
    }

    pub fn to_svg(&self) -> Value {
        let cell = |cell: Cell| {
            let Point { x, y } = cell.into();
            let kind = match self.givens.get(cell) {
                Some(_) => "given",
                None if self.supposed.contains(cell) => "supposed",
                None => "deduced",
            };
            context! { x, y, digit => value(self.grid.get(cell)), kind }
        };
        let marks = self.marks.into_iter().flat_map(|position| {
            let of_cell =
                move |cell| position.candidates(cell).iter().map(move |d| Candidate::new(cell, d));
            position.empty().iter().flat_map(of_cell)
        });
        let (mut xs, mut ys, mut digits) = (Vec::new(), Vec::new(), String::new());
        for mark in marks {
            let Point { x, y } = mark.into();
            xs.push(x);
            ys.push(y);
            digits.push(mark.digit.to_char());
        }
        let context = context! {
            label => self.label,
            size => CELL,
            pitch => PITCH,
            cells => Cell::all().map(cell).collect::<Value>(),
            marks => context! { xs, ys, digits },
            layers => value(self.layers.0.iter().collect::<Vec<_>>()),
        };
        Value::from_safe_string(render("html/board.svg", context))
    }
}

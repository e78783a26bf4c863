//! The board's geometry, and highlights as SVG paths. `board.css` gives each ink its look.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Figure, Highlight, Ink, Label, Meaning, Shape};
use crate::board::{BOX_SIDE, Candidate, Cell, CellSet};
use crate::templates::value;
use crate::trace::ClaimId;

/// The side of a cell, and the distance between its pencil marks, in the board's own units.
pub(super) const CELL: i32 = 36;
pub(super) const PITCH: i32 = 11;
const DIGIT_RADIUS: i32 = 14;
const MARK_RADIUS: i32 = 5;
/// So many cases have a shape and a colour of their own.
const CASE_LOOKS: usize = 5;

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

/// All that is laid over a board's digits, ready to draw.
#[derive(Debug, Clone, Default, Serialize)]
pub(crate) struct Layers {
    /// A class and a path for each look, from the bottom up.
    paths: Vec<(String, String)>,
    /// Words, each with its x and y.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    labels: Vec<(String, i32, i32)>,
    /// For each entry of the key: a class, a sample path, and the meaning.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    key: Vec<(String, String, String)>,
}

impl Layers {
    pub fn of(highlights: &[Highlight]) -> Self {
        let mut paths: BTreeMap<_, String> = BTreeMap::new();
        for &highlight @ Highlight { ink, case, .. } in highlights {
            // Hollow marks go under the rest.
            let level = if ink == Ink::OneOf { Ink::Blocker } else { ink };
            *paths.entry((level, ink, case)).or_default() += &path(highlight);
        }
        let paths = paths.into_iter().map(|((_, ink, case), path)| (class(ink, case), path));
        Self { paths: paths.collect(), ..Self::default() }
    }

    pub fn of_figure(figure: &Figure) -> Self {
        let label = |Label { cell, text }: &Label| {
            let Point { x, y } = (*cell).into();
            (text.clone(), x, y - CELL / 2 - 1)
        };
        let entry = |&Meaning { ink, case, ref text }: &Meaning| {
            let sample = match ink {
                Ink::Strong | Ink::Weak | Ink::Ray => "M0 8h16".to_owned(),
                Ink::House | Ink::Reach | Ink::Focus | Ink::Broken => "M2 2h12v12H2z".to_owned(),
                Ink::Set | Ink::SecondSet | Ink::ThirdSet => "M2 2h12v12H2z".to_owned(),
                Ink::OneOf => [4, 12].map(|x| ring(Point { x, y: 8 }, 3)).join("M7 8h2"),
                _ => badge(ink, case, Point { x: 8, y: 8 }),
            };
            (class(ink, case), sample, text.clone())
        };
        Self {
            labels: figure.labels.iter().map(label).collect(),
            key: figure.key.iter().map(entry).collect(),
            ..Self::of(&figure.highlights)
        }
    }
}

fn class(ink: Ink, case: Option<usize>) -> String {
    let ink = value(ink).to_string();
    case.map_or(ink.clone(), |case| format!("{ink} case-{}", case % CASE_LOOKS))
}

/// For each claim of a chain, the path to pick out when its sentence is read.
pub(crate) fn claim_paths(claims: &BTreeMap<ClaimId, Vec<Shape>>) -> BTreeMap<ClaimId, String> {
    claims.iter().map(|(&claim, shapes)| (claim, picked_path(shapes))).collect()
}

pub(crate) fn picked_path(shapes: &[Shape]) -> String {
    let part = |shape: &Shape| match *shape {
        Shape::Link(from, to) => arrow(from.into(), to.into()),
        Shape::Candidate(candidate) => dot(candidate.into()),
        _ => String::new(),
    };
    shapes.iter().map(part).collect()
}

fn path(Highlight { ink, shape, case }: Highlight) -> String {
    match shape {
        Shape::House(house) => frame(house.cells(), if ink == Ink::Reach { 2 } else { 0 }),
        Shape::Cell(cell) => frame(CellSet::of(cell), 1),
        Shape::Cross(cell) => cross(cell.into(), if ink == Ink::Broken { 9 } else { 4 }),
        Shape::Digit(cell) => ring(cell.into(), DIGIT_RADIUS),
        Shape::Candidate(candidate) => badge(ink, case, candidate.into()),
        Shape::Tie(from, to) => tie(from.into(), to.into()),
        Shape::Link(from, to) => arrow(from.into(), to.into()),
        Shape::Line(from, to) => {
            let [from, to] = [from, to].map(Point::from);
            format!("M{} {}L{} {}", from.x, from.y, to.x, to.y)
        }
    }
}

/// Inks and cases differ in outline as well as in colour.
fn badge(ink: Ink, case: Option<usize>, centre @ Point { x, y }: Point) -> String {
    let diamond = || format!("M{x} {}l7 7-7 7-7-7z", y - 7);
    match ink {
        Ink::Key | Ink::Other | Ink::OneOf => match case.unwrap_or(0) % CASE_LOOKS {
            0 => ring(centre, MARK_RADIUS),
            1 => format!("M{} {}h10v10h-10z", x - 5, y - 5),
            2 => diamond(),
            3 => format!("M{x} {}l7 13h-14z", y - 8),
            _ => format!("M{x} {}l-7-13h14z", y + 8),
        },
        Ink::Fin => diamond(),
        Ink::Struck | Ink::Closed => cross(centre, 4),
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

/// A curve between two pencil marks. It bows, to pass by the marks that lie in line with them.
struct Bow {
    start: Spot,
    bend: Spot,
    tip: Spot,
}

type Spot = [f64; 2];

/// The spot at this distance from `a` towards `b`, and this far to the side.
fn towards(a: Spot, b: Spot, along: f64, aside: f64) -> Spot {
    let length = (b[0] - a[0]).hypot(b[1] - a[1]).max(1.0);
    let (x, y) = ((b[0] - a[0]) / length, (b[1] - a[1]) / length);
    [a[0] + x * along + y * aside, a[1] + y * along - x * aside]
}

fn spelled([x, y]: Spot) -> String {
    format!("{x:.0} {y:.0}")
}

impl Bow {
    fn between(from: Point, to: Point) -> Self {
        const CLEARANCE: f64 = 5.5;
        let [from, to] = [from, to].map(|point| [f64::from(point.x), f64::from(point.y)]);
        let length = (to[0] - from[0]).hypot(to[1] - from[1]);
        let aside = if length < 18.0 { 13.0 } else { 7.0 + length / 18.0 };
        let bend = towards(from, to, length / 2.0, aside);
        let [start, tip] = [from, to].map(|end| towards(end, bend, CLEARANCE, 0.0));
        Self { start, bend, tip }
    }

    fn path(&self) -> String {
        let [start, bend, tip] = [self.start, self.bend, self.tip].map(spelled);
        format!("M{start}Q{bend} {tip}")
    }
}

fn tie(from: Point, to: Point) -> String {
    Bow::between(from, to).path()
}

fn arrow(from: Point, to: Point) -> String {
    let bow = Bow::between(from, to);
    let [left, right] = [2.0, -2.0].map(|aside| spelled(towards(bow.tip, bow.bend, 3.5, aside)));
    format!("{}L{left}M{}L{right}", bow.path(), spelled(bow.tip))
}

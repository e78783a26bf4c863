//! A board as SVG: its digits, its pencil marks, and the highlights under them.

use std::sync::LazyLock;

use minijinja::{Value, context};

use super::paths::{CELL, Layers, PITCH, Point};
use crate::board::{Cell, CellSet, Grid, Position};
use crate::templates::{Templates, value};

static TEMPLATES: LazyLock<Templates> = LazyLock::new(|| Templates::new(|_| {}));

/// A board to draw.
pub(crate) struct Board<'a> {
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
        let marks = self.marks.into_iter().flat_map(Position::all_candidates);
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
            layers => value(&self.layers),
        };
        Value::from_safe_string(TEMPLATES.render("html/board.svg", context))
    }
}

//! Reports for a terminal.

use minijinja::{Environment, State, Value, context};

use super::summary::summary;
use super::templates::{render, value};
use super::wording::name;
use crate::board::{Cell, Grid, SIDE};
use crate::trace::{Report, Step};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    Plain,
    Coloured,
}

/// Users' text with its control characters spelled out, so that it cannot drive a terminal.
pub(crate) fn printable(text: &str) -> String {
    let spell = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
    text.chars().map(spell).collect()
}

pub(super) fn register(environment: &mut Environment) {
    environment.add_filter("printable", printable);
    environment.add_filter("paint", paint);
    environment
        .add_filter("right", |text: Value, width: usize| format!("{:>width$}", text.to_string()));
}

fn paint(state: &State, text: Value, paint: &str) -> String {
    let code = match paint {
        "bold" => "1",
        "faint" => "2",
        "red" => "31",
        "yellow" => "33",
        _ => "36",
    };
    match state.lookup("coloured").is_some_and(|coloured| coloured.is_true()) {
        true => format!("\x1b[{code}m{text}\x1b[0m"),
        false => text.to_string(),
    }
}

/// A grid as rows of cells, for `text/grid.txt`.
pub(super) fn rows(grid: &Grid, givens: &Grid) -> Value {
    let cell =
        |cell| context! { digit => value(grid.get(cell)), is_given => givens.get(cell).is_some() };
    (0..SIDE)
        .map(|row| (0..SIDE).map(|column| cell(Cell::at(row, column))).collect::<Value>())
        .collect()
}

pub(super) fn step_view(step: &Step) -> Value {
    // A guess heads its branch, so it stands one level out.
    let indent = step.depth.saturating_sub(usize::from(step.is_guess()));
    context! {
        id => step.id.get(),
        technique => step.technique.as_str(),
        name => name(&step.technique),
        lines => step.text.lines().collect::<Value>(),
        indent,
    }
}

impl Report {
    /// The report as plain text: the grid, the grade and the numbered steps.
    pub fn to_text(&self) -> String {
        self.to_styled_text(Style::Plain)
    }

    pub(crate) fn to_styled_text(&self, style: Style) -> String {
        let givens = self.puzzle.unwrap_or(Grid::EMPTY);
        let shown = self.start.as_ref().map(|start| start.position).or(self.puzzle);
        let solution = self.solution.filter(|_| self.target.is_none() && self.mistakes.is_empty());
        let context = context! {
            coloured => style == Style::Coloured,
            start => shown.map(|grid| rows(&grid, &givens)),
            solution => solution.map(|grid| rows(&grid, &givens)),
            width => self.steps.last().map_or(0, |step| step.id.to_string().len()),
            steps => self.steps.iter().map(step_view).collect::<Value>(),
            ..summary(self)
        };
        render("text/report.txt", context)
    }
}

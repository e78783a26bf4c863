//! A hint as text and as a page.

use minijinja::{Value, context};

use super::illustration::{Draw, illustrations, needs_marks, passage};
use super::{Style, render};
use crate::board::Grid;
use crate::draw::{Board, Layers, trouble};
use crate::templates::value;
use crate::trace::{Hint, Mistake, Report};

/// The steps and each mistake's reason, all drawn by `draw`.
fn view(report: &Report, hint: &Hint, draw: Draw) -> Value {
    let (givens, steps) = (report.puzzle.unwrap_or(Grid::EMPTY), &report.steps);
    let sound = report.sound_position();
    let reason = |mistake: &Mistake| {
        let why = draw(&givens, &sound, &mistake.why, needs_marks(&mistake.why));
        context! { why, ..value(mistake) }
    };
    context! {
        text => hint.text.as_str(),
        title => report.title.clone(),
        step_count => steps.len(),
        way => draw(&givens, &report.first_position(), steps, needs_marks(steps)),
        reasons => report.mistakes.iter().filter(|m| !m.why.is_empty()).map(reason).collect::<Value>(),
    }
}

pub(super) fn text(report: &Report, hint: &Hint, style: Style) -> String {
    let coloured = style == Style::Coloured;
    render("text/hint.txt", context! { coloured, ..view(report, hint, passage) })
}

pub(super) fn page(report: &Report, hint: &Hint) -> String {
    let (givens, start) = (report.puzzle.unwrap_or(Grid::EMPTY), report.first_position());
    let layers = Layers::of(&trouble(report));
    let board = Board { layers, ..Board::new("Your position", &givens, start.grid()) };
    render(
        "html/hint.html",
        context! { board => board.to_svg(), ..view(report, hint, illustrations) },
    )
}

//! A hint as text and as a page.

use minijinja::{Value, context};

use super::illustration::{Draw, illustrations, needs_marks, passage};
use super::outline::is_advanced;
use super::{Detail, brief, render, text};
use crate::board::{Grid, Position};
use crate::draw::{Board, Layers, stills_from, trouble};
use crate::templates::value;
use crate::trace::{Hint, Mistake, Report, Step};

/// A hint of more lines than this gives its outline, and the rest on request.
const MOST_LINES: usize = 40;

/// The steps and each mistake's reason, all drawn by `draw`.
fn view(report: &Report, hint: &Hint, draw: Draw, detail: Detail) -> Value {
    let (givens, steps) = (report.puzzle.unwrap_or(Grid::EMPTY), &report.steps);
    let drawn = |start: &Position, steps: &[Step]| {
        let cites_marks = stills_from(start, steps).any(|still| still.figure.needs_marks);
        draw(&givens, start, steps, needs_marks(steps) || cites_marks)
    };
    let (start, sound) = (report.first_position(), report.sound_position());
    let reason =
        |mistake: &Mistake| context! { why => drawn(&sound, &mistake.why), ..value(mistake) };
    let way = match is_outlined(report, detail) {
        true => {
            let stands_out = |step: &Step| is_advanced(step) || !step.place.is_empty();
            let brief = brief::entries(&start, steps, stands_out, MOST_LINES / 2);
            context! { brief, is_outline => true, marks => text::marked_rows(&start) }
        }
        false => context! { way => drawn(&start, steps) },
    };
    context! {
        text => hint.text.as_str(),
        title => report.title.clone(),
        step_count => steps.len(),
        reasons => report.mistakes.iter().filter(|m| !m.why.is_empty()).map(reason).collect::<Value>(),
        ..way
    }
}

fn is_outlined(report: &Report, detail: Detail) -> bool {
    let lines = report.steps.iter().flat_map(|step| step.text.lines());
    detail != Detail::Full && lines.count() > MOST_LINES
}

pub(super) fn text_view(report: &Report, hint: &Hint, detail: Detail) -> Value {
    view(report, hint, passage, detail)
}

pub(super) fn page(report: &Report, hint: &Hint, detail: Detail) -> String {
    let (givens, start) = (report.puzzle.unwrap_or(Grid::EMPTY), report.first_position());
    let (layers, marks) =
        (Layers::of(&trouble(report)), is_outlined(report, detail).then_some(&start));
    let board = Board { layers, marks, ..Board::new("Your position", &givens, start.grid()) };
    let view = view(report, hint, illustrations, detail);
    render("html/hint.html", context! { board => board.to_svg(), ..view })
}

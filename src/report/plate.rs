//! Steps as still pictures, each with its words, for pages that are read and not stepped through.

use minijinja::{Value, context};

use super::figure::{Figure, figure};
use super::svg::Board;
use super::templates::value;
use super::{html, text};
use crate::board::{CellSet, Grid, Position};
use crate::techniques::Technique;
use crate::trace::{Proof, Replay, Step};

/// `plates` or `passage`.
pub(super) type Draw = fn(&Grid, &Position, &[Step], bool) -> Value;

/// Whether any of the steps is hard to follow without pencil marks.
pub(super) fn needs_marks(steps: &[Step]) -> bool {
    steps.iter().any(|step| Technique::of(&step.technique).is_some_and(|known| !known.is_single()))
}

/// For `html/plate.html`: each step, with the board as it finds it.
pub(super) fn plates(givens: &Grid, start: &Position, steps: &[Step], shows_marks: bool) -> Value {
    let mut replay = Replay::new(start.clone());
    let mut before_guesses = Vec::new();
    let plate = |step: &Step| {
        let before = replay.position().clone();
        let Figure { layers, needs_marks, .. } = figure(step, &before);
        if step.is_guess() {
            before_guesses.push(before.clone());
        }
        let is_backtrack = matches!(step.proof, Proof::Backtrack { .. });
        let restored = before_guesses.pop_if(|_| is_backtrack);
        replay.apply(step);
        // Removals are drawn on the marks that they remove; any other step with what it has done.
        let is_pattern = needs_marks && !is_backtrack;
        let shown =
            restored.as_ref().unwrap_or(if is_pattern { &before } else { replay.position() });
        let supposed = before_guesses.first().map_or(CellSet::EMPTY, Position::empty);
        let inks = value(if is_pattern { layers.inks() } else { Vec::new() });
        let label = format!("The board at step {}", step.id);
        let marks = (shows_marks || needs_marks).then_some(shown);
        let board = Board { marks, layers, supposed, ..Board::new(&label, givens, shown.grid()) };
        context! { board => board.to_svg(), inks, ..html::step_view(step) }
    };
    steps.iter().map(plate).collect()
}

/// For the text templates: the position, with pencil marks or without, and the steps from it.
pub(super) fn passage(givens: &Grid, start: &Position, steps: &[Step], shows_marks: bool) -> Value {
    context! {
        rows => text::rows(start.grid(), givens),
        marks => shows_marks.then(|| text::marked_rows(start)),
        steps => steps.iter().map(text::step_view).collect::<Value>(),
    }
}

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

/// The board at one step.
pub(super) struct Still {
    pub position: Position,
    pub figure: Figure,
    /// The cells whose digits, if they have any, rest on a guess.
    pub supposed: CellSet,
    pub is_pattern: bool,
}

pub(super) fn stills(start: &Position, steps: &[Step]) -> impl Iterator<Item = Still> {
    let (mut replay, mut before_guesses) = (Replay::new(start.clone()), Vec::new());
    steps.iter().map(move |step| {
        let before = replay.position().clone();
        let figure = figure(step, &before);
        if step.is_guess() {
            before_guesses.push(before.clone());
        }
        let is_backtrack = matches!(step.proof, Proof::Backtrack { .. });
        let restored = before_guesses.pop_if(|_| is_backtrack);
        replay.apply(step);
        // Removals are drawn on the marks that they remove; any other step with what it has done.
        let is_pattern = figure.needs_marks && !is_backtrack;
        let position =
            restored.unwrap_or(if is_pattern { before } else { replay.position().clone() });
        let supposed = before_guesses.first().map_or(CellSet::EMPTY, Position::empty);
        Still { position, figure, supposed, is_pattern }
    })
}

/// For `html/plate.html`: each step, with the board as it finds it.
pub(super) fn plates(givens: &Grid, start: &Position, steps: &[Step], shows_marks: bool) -> Value {
    let plate = |(step, Still { position, figure, supposed, is_pattern }): (&Step, Still)| {
        let inks = value(if is_pattern { figure.layers.inks() } else { Vec::new() });
        let label = format!("The board at step {}", step.id);
        let marks = (shows_marks || figure.needs_marks).then_some(&position);
        let board = Board {
            marks,
            layers: figure.layers,
            supposed,
            ..Board::new(&label, givens, position.grid())
        };
        context! { board => board.to_svg(), inks, ..html::step_view(step) }
    };
    steps.iter().zip(stills(start, steps)).map(plate).collect()
}

/// For the text templates: the position, with pencil marks or without, and the steps from it.
pub(super) fn passage(givens: &Grid, start: &Position, steps: &[Step], shows_marks: bool) -> Value {
    context! {
        rows => text::rows(start.grid(), givens),
        marks => shows_marks.then(|| text::marked_rows(start)),
        steps => steps.iter().map(text::step_view).collect::<Value>(),
    }
}

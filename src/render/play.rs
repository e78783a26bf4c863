//! The page of the board in a browser.

use minijinja::{Value, context};

use super::render;
use crate::board::{Grid, Puzzle};
use crate::draw::Board;
use crate::techniques::Technique;
use crate::templates::value;
use crate::trace::Level;

/// `examples` are the puzzles that it offers, each with its name.
pub(crate) fn play_page(examples: &[(&str, Puzzle)]) -> String {
    let example = |(name, puzzle): &(&str, Puzzle)| context! { name => *name, puzzle => value(puzzle.givens()) };
    let technique = |known: Technique| context! { id => known.id(), name => known.name() };
    let context = context! {
        board => Board::new("The board", &Grid::EMPTY, &Grid::EMPTY).to_svg(),
        levels => value(Level::ALL),
        techniques => Technique::all().map(technique).collect::<Value>(),
        examples => examples.iter().map(example).collect::<Value>(),
    };
    render("html/play.html", context)
}

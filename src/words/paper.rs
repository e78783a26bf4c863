//! The words of a worksheet or a book.

use minijinja::{Value, context};

use super::prose;
use super::step::name_of_move;
use super::values::{candidates, houses};
use crate::teach::{Deduction, Stall};
use crate::techniques::Technique;
use crate::trace::Reveal;

pub(crate) const ON_TIMES: &str = "The times are averages for players of a phone app. You may well take two or three times as long.";
pub(crate) const ON_NOTATION: &str = "r4c5 is the cell in row 4 and column 5. Rows count from the top, \
     columns from the left, and boxes as you read, so box 3 is top right.";
pub(crate) const ON_CANDIDATES: &str = "Pencil into each cell the digits that could still go there: \
     these marks are its candidates. A cell \"sees\" the others in its row, column and box.";
pub(crate) const ON_SINGLES: &str = "A naked single is a cell with one candidate left, and a hidden \
     single is a digit with one place left in a row, column or box.";
pub(crate) const ON_HINTS: &str = "Find your puzzle, and the line that is nearest to your count of empty cells. Keep \
     the next list covered unless you need it; none gives the solution.";
pub(crate) const RULES: [&str; 3] = [
    "Write a digit from 1 to 9 in every empty cell, so that each row, each column and each box of \
     nine cells has every digit just once.",
    "To begin, pick a digit and a box that lacks it. Rule out the cells whose row or column has that \
     digit already. If one cell is left, the digit goes there.",
    "When that runs dry, pencil into each cell the digits that could still go there. Each puzzle \
     has exactly one solution.",
];

fn view(deduction: &Deduction) -> Value {
    let Deduction { technique, focus, digits, place, eliminate } = deduction;
    context! {
        id => technique.as_str(),
        name => name_of_move(technique),
        is_trial => Technique::of(technique).is_none(),
        houses => houses(*focus),
        digits => digits.iter().map(|digit| digit.get()).collect::<Value>(),
        place => candidates(place),
        eliminate => candidates(eliminate),
    }
}

/// What a step did, without why.
pub(crate) fn result(deduction: &Deduction) -> String {
    prose("words/result.txt", context! { step => view(deduction) })
}

/// The way on from a stall, as far as this degree gives it away.
pub(crate) fn nudge(stall: &Stall, reveal: Reveal) -> String {
    let context = context! {
        steps => stall.deductions.iter().map(view).collect::<Value>(),
        opens => stall.opens.name(),
        degree => reveal as u8,
    };
    prose("words/nudge.txt", context)
}

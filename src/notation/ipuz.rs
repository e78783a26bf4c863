//! The fields of an ipuz document.

use super::cell_object::Symbols;
use super::damage::{Damage, RULES_READ};
use super::literal::{self, Unflagged};
use super::members::Object;
use super::{brackets, limits};
use crate::board::{Candidate, Game, Side};

pub(super) fn symbols(document: &Object) -> Symbols {
    let text = |name| document.get(name).map(literal::unquoted);
    Symbols { blank: text("empty"), digits: text("charset").filter(|set| set != "123456789") }
}

pub(super) fn game(document: &Object, puzzle: &str) -> Result<Game, Damage> {
    check_kind(document)?;
    let symbols = symbols(document);
    let mut game = literal::game_in(puzzle, Side::NINE, &symbols, Unflagged::Given)?;
    if let Some(saved) = document.get("saved").filter(|saved| saved.starts_with('[')) {
        resume(&mut game, saved, &symbols)?;
    }
    Ok(game)
}

fn check_kind(document: &Object) -> Result<(), Damage> {
    let kinds = document.get("kind").unwrap_or_default().to_ascii_lowercase().replace("\\/", "/");
    let name = |path: &str| path.split(['#', '"']).next().unwrap_or_default().to_owned();
    // Wordoku only writes its digits as letters.
    let mut below = kinds.split("/sudoku/").skip(1).map(name).filter(|kind| kind != "wordoku");
    if !kinds.contains("sudoku") {
        Err(Damage::found(&name(kinds.rsplit('/').next().unwrap_or_default()), RULES_READ))
    } else if document.get("boxes") == Some("false") {
        Err(Damage::variant("no boxes, as in a Latin square"))
    } else {
        below.next().map_or(Ok(()), |kind| Err(Damage::variant(&kind)))
    }
}

/// Applies `saved`, in which a list or a string of several digits is pencil marks.
fn resume(game: &mut Game, saved: &str, symbols: &Symbols) -> Result<(), Damage> {
    if saved.len() > limits::LINE {
        return Err(Damage::found(saved, "saved progress has 81 cells"));
    }
    let side = game.entries.side();
    let items = literal::cell_items(saved, side)?;
    if items.len() != side.cell_count() {
        return Err(Damage::cell_count_in(items.len(), side));
    }
    for (cell, item) in side.cells().zip(items) {
        let guess = Object::parse(&item).and_then(|cell| cell.get("guess")).unwrap_or(&item);
        match symbols.cell(guess) {
            Ok(written) => match written.digit {
                Some(digit) => game.enter(Candidate::new(cell, digit))?,
                None => game.note(cell, written.marks),
            },
            Err(damage) if brackets::is_object(guess) => return Err(damage),
            Err(_) => game.note(cell, symbols.marks(guess)?),
        }
    }
    Ok(())
}

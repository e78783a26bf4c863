//! The game in a link that the board shared, in the form that `docs/board.md` describes.

use std::borrow::Cow;

use super::pair;
use crate::board::{Cell, DigitSet, Game, Puzzle};
use crate::notation::damage::Damage;
use crate::notation::{cells, pencil};

fn field<'f>(fragment: &'f str, wanted: &str) -> Option<Cow<'f, str>> {
    let mut fields = form_urlencoded::parse(fragment.as_bytes());
    fields.find(|(name, value)| name == wanted && !value.is_empty()).map(|(_, value)| value)
}

/// Whether what follows a link's `#` is a game.
pub(super) fn is_code(fragment: &str) -> bool {
    field(fragment, "v").and(field(fragment, "p")).is_some()
}

pub(super) fn read(fragment: &str) -> Result<Game, Damage> {
    let field = |wanted| field(fragment, wanted);
    if let Some(version) = field("v").filter(|version| version != "1") {
        return Err(Damage::found(&version, "this whydoku reads links of version 1"));
    }
    let givens = cells::grid(&field("p").unwrap_or_default())?;
    let candidates =
        field("c").as_deref().map(|marks| pencil::sukaku(marks, givens.side())).transpose()?;
    let mut game = Game::from(Puzzle::with_candidates(givens, candidates));
    if let Some(entries) = field("e") {
        game.enter_all(&cells::grid(&entries)?)?;
    }
    // Marks that the player has not called complete rule nothing out.
    if let Some(marks) = field("m").filter(|_| field("f").is_some_and(|on| on.contains('t'))) {
        note_all(&mut game, &marks)?;
    }
    Ok(game)
}

fn note_all(game: &mut Game, marks: &str) -> Result<(), Damage> {
    if marks.len() != 2 * Cell::COUNT || !marks.is_ascii() {
        let length = marks.chars().count();
        return Err(Damage::new(format!("has {length} characters of marks; a link has 162")));
    }
    for cell in Cell::all() {
        let (text, bits) = pair(marks, cell, 32);
        let bits = bits.filter(|&bits| bits <= DigitSet::ALL.bits());
        let damage = || Damage::found(text, &format!("{cell} needs a pair from 00 to fv"));
        game.note(cell, DigitSet::from_bits(bits.ok_or_else(damage)?));
    }
    Ok(())
}

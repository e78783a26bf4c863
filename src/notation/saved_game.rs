//! The game in a link that the board shared, in the form that `docs/serve.md` describes.

use super::damage::Damage;
use super::{cells, pencil};
use crate::board::{Cell, DigitSet, Game, Puzzle};

/// The game that follows a link's `#`; none if something else does.
pub(super) fn read(fragment: &str) -> Option<Result<Game, Damage>> {
    let field = |wanted: &str| {
        let mut fields = form_urlencoded::parse(fragment.as_bytes());
        fields.find(|(name, value)| name == wanted && !value.is_empty()).map(|(_, value)| value)
    };
    let (version, givens) = (field("v")?, field("p")?);
    let game = || {
        if version != "1" {
            return Err(Damage::found(&version, "this whydoku reads links of version 1"));
        }
        let givens = cells::grid(&givens)?;
        let candidates = field("c").as_deref().map(pencil::sukaku).transpose()?;
        let mut game = Game::from(Puzzle::with_candidates(givens, candidates));
        if let Some(entries) = field("e") {
            game.enter_all(&cells::grid(&entries)?)?;
        }
        // Marks that the player has not called complete rule nothing out.
        if let Some(marks) = field("m").filter(|_| field("f").is_some_and(|on| on.contains('t'))) {
            note_all(&mut game, &marks)?;
        }
        Ok(game)
    };
    Some(game().map_err(Damage::within_value))
}

fn note_all(game: &mut Game, marks: &str) -> Result<(), Damage> {
    if marks.len() != 2 * Cell::COUNT || !marks.is_ascii() {
        let length = marks.chars().count();
        return Err(Damage::new(format!("has {length} characters of marks; a link has 162")));
    }
    for cell in Cell::all() {
        let pair = &marks[2 * cell.index()..][..2];
        let bits = u16::from_str_radix(pair, 32).ok().filter(|&bits| bits <= DigitSet::ALL.bits());
        let damage = || Damage::found(pair, &format!("{cell} needs a pair from 00 to fv"));
        game.note(cell, DigitSet::from_bits(bits.ok_or_else(damage)?));
    }
    Ok(())
}

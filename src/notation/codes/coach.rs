//! sudoku.coach's export: JSON, packed with zlib and written in base 32.

use std::io::Read;

use data_encoding::BASE32_DNSSEC;
use flate2::read::ZlibDecoder;

use super::{cut_short, too_long};
use crate::board::{DigitSet, Game, Side};
use crate::notation::damage::Damage;
use crate::notation::members::Object;
use crate::notation::{StatedRules, cells, limits, literal, variant};

const SITE: &str = "sudoku.coach";
const MARK: &str = "SCv7_32_";
/// Eight characters make a whole number of bytes.
const BLOCK: usize = 8;

pub(super) fn is_code(word: &str) -> bool {
    word.starts_with("SCv") && word.split('_').nth(2).is_some()
}

pub(super) fn read(code: &str) -> Result<Game, Damage> {
    let unknown =
        || Damage::found(code, &format!("codes of {SITE} are read if they start with {MARK}"));
    let digits = code.strip_prefix(MARK).ok_or_else(unknown)?.trim_end_matches(['=', 'w']);
    let blocks =
        digits.to_owned() + &"0".repeat(digits.len().next_multiple_of(BLOCK) - digits.len());
    let packed = BASE32_DNSSEC.decode(blocks.as_bytes()).map_err(|_| cut_short(SITE))?;
    let mut json = String::new();
    let mut unpacking = ZlibDecoder::new(&packed[..]).take(limits::UNPACKED_CODE as u64 + 1);
    let unpacked = unpacking.read_to_string(&mut json);
    if unpacking.limit() == 0 {
        return Err(too_long("an unpacked code", limits::UNPACKED_CODE));
    }
    game(&unpacked.ok().and_then(|_| Object::parse(&json)).ok_or_else(|| cut_short(SITE))?)
}

fn game(object: &Object) -> Result<Game, Damage> {
    // Whatever else is the player's, such as colours and corner marks, rules nothing out.
    let is_known =
        |name: &str| ["gridSize", "givenDigits"].contains(&name) || name.starts_with("user");
    variant::refuse_unknown(object, is_known)?;
    let side = match object.get("gridSize").and_then(|side| side.parse().ok()) {
        Some(side) => Side::new(side).ok_or_else(|| Damage::other_size(side))?,
        None => Side::NINE,
    };
    let text = |name| object.get(name).map(literal::unquoted);
    let givens = text("givenDigits")
        .ok_or_else(|| Damage::new(format!("has a code of {SITE} with no givens")))?;
    let mut game = Game::from(cells::grid_in(&givens, side)?);
    if let Some(entries) = text("userDigits") {
        game.enter_all(&cells::grid_in(&entries, side)?)?;
    }
    if let Some(marks) = text("userCellCandidates") {
        let set = |set: &str| {
            set.parse::<u16>()
                .ok()
                .filter(|bits| bits & 1 == 0 && bits >> 1 <= DigitSet::ALL.bits())
        };
        let sets: Option<Vec<_>> = marks.split('-').map(set).collect();
        let sets = sets.filter(|sets| sets.len() == side.cell_count());
        let sets = sets.ok_or_else(|| {
            Damage::found(&marks, &format!("pencil marks are {} sets of digits", side.cell_count()))
        })?;
        side.cells()
            .zip(sets)
            .for_each(|(cell, bits)| game.note(cell, DigitSet::from_bits(bits >> 1)));
    }
    StatedRules::default().apply(game)
}

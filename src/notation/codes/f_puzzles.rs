//! The code of f-puzzles, which SudokuPad also opens: JSON, packed with lz-string.

use super::{cut_short, too_long};
use crate::board::Game;
use crate::notation::damage::Damage;
use crate::notation::members::Object;
use crate::notation::{limits, object};

const SITE: &str = "f-puzzles";
const MARKS: [&str; 2] = ["fpuzzles", "fpuz"];
const DRAWINGS: [&str; 3] = ["scl", "ctc", "scf"];
/// What lz-string makes of the `{"` that every code starts with.
const OPENING: &str = "N4I";
const SHORTEST: usize = 60;

fn after<'c>(marks: &[&str], code: &'c str) -> Option<&'c str> {
    marks.iter().find_map(|mark| code.strip_prefix(mark))
}

pub(super) fn is_code(word: &str) -> bool {
    let packed = after(&MARKS, word).or_else(|| after(&DRAWINGS, word)).unwrap_or(word);
    word.len() > SHORTEST && (packed.starts_with(OPENING) || word.starts_with("scf"))
}

pub(super) fn read(code: &str) -> Result<Game, Damage> {
    if after(&DRAWINGS, code).is_some() {
        return Err(Damage::unread_form(
            "a code of SudokuPad, which is a drawing and does not hold the rules",
        ));
    } else if code.len() > limits::LZ_STRING {
        return Err(too_long("a code of f-puzzles", limits::LZ_STRING));
    }
    // In a link's parameter a `+` arrives as a space.
    let code = percent_encoding::percent_decode_str(code).decode_utf8_lossy().replace(' ', "+");
    let json = lz_str::decompress_from_base64(after(&MARKS, &code).unwrap_or(&code));
    let json = json.ok_or_else(|| cut_short(SITE))?;
    if json.len() > limits::UNPACKED_CODE {
        return Err(too_long("an unpacked code", limits::UNPACKED_CODE));
    }
    let json = String::from_utf16_lossy(&json);
    object::f_puzzles(&Object::parse(&json).ok_or_else(|| cut_short(SITE))?)
}

//! The codes of Solo and puzz.link.

#![no_main]

use whydoku_fuzz::read_after;

libfuzzer_sys::fuzz_target!(|code: &str| read_after(
    &["", "3x3:", "6jx:", "https://puzz.link/p?sudoku/9/9/"],
    code
));

//! Sudoku Exchange's short form.

#![no_main]

use whydoku_fuzz::read_after;

libfuzzer_sys::fuzz_target!(|code: &str| read_after(&["", "https://sudokuexchange.com/?s="], code));

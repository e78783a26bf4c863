//! Any bytes, as a file of puzzles.

#![no_main]

use whydoku_fuzz::read;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| read(bytes));

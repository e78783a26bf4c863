//! The data of a game in OpenSudoku's XML.

#![no_main]

use whydoku_fuzz::read;

libfuzzer_sys::fuzz_target!(|code: &str| read(format!("<opensudoku><game data=\"{code}\"/>")));

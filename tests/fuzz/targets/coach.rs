//! sudoku.coach's code, as it stands and as the JSON inside it, which a mutation cannot reach.

#![no_main]

use std::io::Read;

use data_encoding::BASE32_DNSSEC;
use flate2::Compression;
use flate2::read::ZlibEncoder;
use whydoku_fuzz::read_after;

libfuzzer_sys::fuzz_target!(|code: &str| {
    let mut packed = Vec::new();
    ZlibEncoder::new(code.as_bytes(), Compression::none()).read_to_end(&mut packed).unwrap();
    for code in [code, &BASE32_DNSSEC.encode(&packed)] {
        read_after(&["SCv7_32_"], code);
    }
});

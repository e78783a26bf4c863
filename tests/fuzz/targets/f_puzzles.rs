//! The code of f-puzzles, as it stands and as the JSON inside it, which a mutation cannot reach.

#![no_main]

use whydoku_fuzz::read_after;

libfuzzer_sys::fuzz_target!(|code: &str| {
    for code in [code, &lz_str::compress_to_base64(code)] {
        read_after(&["https://f-puzzles.com/?load=", "fpuzzles"], code);
    }
});

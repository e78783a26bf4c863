//! The board's own links.

#![no_main]

use whydoku_fuzz::read_after;

libfuzzer_sys::fuzz_target!(|code: &str| read_after(
    &["http://localhost/#", "http://localhost/#v=1&p="],
    code
));

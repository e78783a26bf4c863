use std::io::{Read, repeat};

use super::*;

#[test]
fn an_endless_line_is_refused() {
    assert_eq!(refusal(repeat(b'1')), "the length of line 1 is over the limit of 1 MB");
    let message = "the length of line 1 is over the limit of 200 MB";
    assert_eq!(refusal(b"{".chain(repeat(b' '))), message);
}

#[test]
fn a_report_may_have_a_long_line() {
    let steps = "{\"id\":1},".repeat(500_000);
    let report =
        format!("{{\"format_version\":1,\"puzzle\":\"{PUZZLE}\",\"steps\":[{steps}{{}}]}}\n");
    assert_eq!(read(report.repeat(2)), [PUZZLE, PUZZLE]);
}

#[test]
fn deep_nesting_is_refused() {
    for opening in ["[", "{", "{\"a\":", "[\n", "<a>", "<a>\n"] {
        let message = refusal(opening.repeat(200_000).as_bytes());
        assert!(message.ends_with("nested deeper than the limit of 128"), "{opening}: {message}");
    }
}

#[test]
fn endless_input_streams() {
    struct Endless(std::iter::Cycle<std::vec::IntoIter<u8>>);
    impl Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            buffer.iter_mut().zip(&mut self.0).for_each(|(place, byte)| *place = byte);
            Ok(buffer.len())
        }
    }
    for record in [
        format!("{PUZZLE}\n"),
        format!("1,\"{PUZZLE}\"\n"),
        format!("{{\"puzzle\":\"{PUZZLE}\"}}\n"),
        spread(PUZZLE, ",", ""),
    ] {
        let reader = Reader::open(Endless(record.into_bytes().into_iter().cycle())).unwrap();
        assert!(reader.take(5_000).all(|entry| entry.unwrap().game.is_ok()));
    }
}

//! The board's links, as the commands read them.

use super::{game, read};
use crate::board::{Cell, DigitSet, Grid};

const SAMPLE: &str = include_str!("../../../tests/samples/game-v1.txt");

fn link(fragment: &str) -> String {
    format!("http://localhost:8181/#{}", fragment.trim())
}

#[test]
fn a_link_keeps_its_entries_and_the_marks_that_are_complete() {
    let jotted = game(&link(SAMPLE));
    assert!(jotted.puzzle.givens().to_string().starts_with("..8.7....73"));
    assert_eq!(jotted.entries, format!("26{}", ".".repeat(79)).parse::<Grid>().unwrap());
    assert_eq!(jotted.marks, None);

    let marks = game(&link(&SAMPLE.replace("f=p", "f=pt"))).marks.unwrap();
    let digits = |cell| marks.get(cell).iter().map(|digit| digit.to_string()).collect::<String>();
    assert_eq!([Cell::at(0, 3), Cell::at(8, 8)].map(digits), ["15", "3469"]);
    assert_eq!(marks.get(Cell::at(4, 4)), DigitSet::ALL);
}

#[test]
fn a_link_keeps_the_marks_that_are_part_of_its_puzzle() {
    let marks = format!("120000000{}", "123456789".repeat(80));
    let read = game(&link(&format!("v=1&p={}&c={marks}", "0".repeat(81))));
    assert_eq!(read.puzzle.candidates().unwrap().to_string(), marks.replace('0', "."));
}

#[test]
fn a_damaged_link_is_refused_with_its_cause() {
    let complete = SAMPLE.replace("f=p", "f=pt");
    for (fragment, message) in [
        (SAMPLE.replace("v=1", "v=7"), "has \"7\"; this whydoku reads links of version 1"),
        (SAMPLE.replace("e=26", "e=2"), "has 80 cells; a puzzle has 81"),
        (SAMPLE.replace("e=260", "e=261"), "enters 1 in r1c3; its given is 8"),
        (complete.replace("0h", "h"), "has 161 characters of marks; a link has 162"),
        (complete.replace("0h", "g0"), "has \"g0\"; r1c4 needs a pair from 00 to fv"),
    ] {
        assert_eq!(read(link(&fragment)), [format!("line 1 {message}")]);
    }
}

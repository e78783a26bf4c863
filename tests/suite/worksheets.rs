//! `print`, as far as it can be judged without a browser.

use crate::support::run::*;
use crate::support::*;

#[test]
fn each_puzzle_has_its_grid_and_the_key_can_be_left_out() {
    let puzzles = [examples("easy"), examples("hard")].concat().join("\n");
    let bare = pipe(&puzzles, &["print", "--no-key", "--per-page", "4", "--title", "<Week 1>"]).out;
    assert_eq!((bare.matches("<svg").count(), bare.matches("page puzzles").count()), (8, 2));
    assert!(bare.contains("&lt;Week 1&gt;") && !bare.contains("Answer key"));
    assert_eq!((bare.matches("<span>Easy").count(), bare.matches("<span>Hard").count()), (4, 4));
    assert!(bare.contains("Needs pairs or triples. About 12 minutes."));

    let keyed = pipe(&puzzles, &["print"]).out;
    assert_eq!(keyed.matches("The solution of puzzle").count(), 8);
    assert_eq!(keyed.matches("At the key step").count(), 8);
}

#[test]
fn the_key_step_is_the_hardest() {
    let made = run(&["generate", "--technique", "x-wing", "--count", "2", "--seed", "1"]).out;
    assert_eq!(pipe(made, &["print"]).out.matches("<b>X-Wing.</b>").count(), 2);
}

#[test]
fn a_faulty_puzzle_is_named_and_left_out() {
    let ran = pipe([".".repeat(81), example("easy")].join("\n"), &["print", "--no-key"]);
    assert!(ran.status == 1 && ran.err.contains("stdin:1: puzzle 1 is left out"), "{}", ran.err);
    assert!(ran.out.contains("\"Puzzle 2\"") && !ran.out.contains("\"Puzzle 1\""));
    run(&["print", REFERENCE, "--per-page", "3"]).is_refused_with("1, 2, 4 or 6");
    run(&["print", REFERENCE, "-o", "sheet.pdf"]).is_refused_with("does not write .pdf");
}

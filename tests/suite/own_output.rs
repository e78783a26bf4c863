//! Whatever whydoku prints, it reads back as the one puzzle that it is about.

use whydoku::board::Game;

use crate::support::run::*;
use crate::support::*;

#[track_caller]
fn read_back(arguments: &[&str]) -> Game {
    let printed = run(arguments).out;
    printed.parse().unwrap_or_else(|error| panic!("{arguments:?}: {error}\n{printed}"))
}

#[test]
fn walkthroughs_listings_and_grades_read_back() {
    let faulty = ['5', '8', '.'].map(|digit| with_cell(TWO_CHAINS, 5, digit));
    for givens in faulty.iter().chain(&[example("easy"), TWO_CHAINS.into(), REFERENCE.into()]) {
        let reports = ["text", "markdown", "json", "html"].into_iter().flat_map(|format| {
            let jobs = [
                &["explain"][..],
                &["explain", "--brief"],
                &["explain", "--cell", "r9c9"],
                &["steps"],
            ];
            jobs.map(|job| [job, &[givens, "--format", format]].concat())
        });
        let grades =
            ["text", "csv", "json", "jsonl"].map(|it| vec!["grade", givens, "--format", it]);
        for arguments in reports.chain(grades) {
            assert_eq!(read_back(&arguments).puzzle, puzzle(givens), "{arguments:?}");
        }
    }
}

#[test]
fn a_grid_of_marks_in_a_hint_or_a_mistakes_reason_is_no_second_puzzle() {
    let wrong = with_cell(REFERENCE, 1, '2');
    for format in ["text", "markdown"] {
        let hinted = read_back(&["hint", REFERENCE, "--format", format]);
        assert_eq!(whydoku::solve(&hinted.puzzle).unwrap().to_string(), REFERENCE_SOLUTION);
        let mistaken = read_back(&["explain", &wrong, "--givens", REFERENCE, "--format", format]);
        assert_eq!(mistaken.grid().to_string(), wrong);
    }
}

#[test]
fn marks_that_are_part_of_the_puzzle_are_printed_and_read_back() {
    let keeps = |cell: usize, digit: u8| {
        let truth = REFERENCE_SOLUTION.as_bytes()[cell];
        digit == truth
            || cell.is_multiple_of(2) && digit == b'1' + (truth - b'0' + cell as u8 % 8) % 9
    };
    let marks = |cell| (b'1'..=b'9').map(move |it| if keeps(cell, it) { it as char } else { '.' });
    let sukaku: String = (0..81).flat_map(marks).collect();
    for job in [&["explain"][..], &["explain", "--brief"], &["steps"]] {
        for format in ["text", "markdown"] {
            let game = read_back(&[job, &[&sukaku, "--format", format]].concat());
            assert_eq!(whydoku::solve(&game.puzzle).unwrap().to_string(), REFERENCE_SOLUTION);
        }
    }
}

#[test]
fn a_walkthroughs_solution_is_its_answer_key() {
    let printed = run(&["explain", TWO_CHAINS]).out;
    let wrong_key = printed.replace("r9 | 7  5  3", "r9 | 7  3  5");
    assert_ne!(printed, wrong_key);
    let differs = |text| pipe(text, &["grade", "-"]).out.contains("the answer key differs");
    assert_eq!([printed, wrong_key].map(differs), [false, true]);
}

#[test]
fn a_worksheet_reads_back_as_its_puzzles() {
    let puzzles = examples("easy").join("\n");
    let worksheet = pipe(&puzzles, &["print", "-"]).out;
    assert_eq!(pipe(worksheet, &["solve", "-"]).out, pipe(puzzles, &["solve", "-"]).out);
}

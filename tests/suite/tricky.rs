//! Inputs that trip other tools, each with more of its kind.

use rand::seq::IndexedRandom;
use whydoku::{ExplainError, Level, Status};

use crate::support::disguise::disguised;
use crate::support::*;

pub const THREE_SOLUTIONS: &str =
    ".......81..1....63.....8..........1.7631.......9.5.6.72..7.....9...237..8....1..5";
pub const SLOW_TO_BACKTRACK: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
pub const TWINS: [&str; 2] = [
    "....7....2.......5..5..87...98.3..4..........463.......579....292.65..3.8....3.59",
    "73.....6592...5..41..6..23......4....1....59....5..3.6.......73.....29...9..4..5.",
];
pub const EXTREME_YET_PLAIN: &str =
    "........1........2..3.45..........4....67.1....5...........2.3..6.......17..8.9..";

fn status(text: &str) -> Status {
    let report = explain(text, "all");
    assert_eq!(whydoku::verify(&report), Ok(()));
    assert_eq!(report.grade.is_some(), report.status == Status::Ok);
    report.status
}

#[test]
fn a_clash_names_its_cells() {
    let report = explain(&format!("11{}", ".".repeat(79)), "all");
    assert_eq!(report.status, Status::Clash);
    assert_eq!(
        report.message.unwrap(),
        "the givens clash: r1c1 and r1c2 both hold 1 in row 1. A puzzle needs at least 17 givens, and this has 2"
    );

    let rng = &mut rng(2);
    for cell in 0..81 {
        let givens = random_puzzle(rng);
        let seen: Vec<char> = givens
            .chars()
            .enumerate()
            .filter(|&(peer, digit)| digit != '.' && plain::sees(cell, peer))
            .map(|(_, digit)| digit)
            .collect();
        let mistyped = with_cell(&givens, cell, *seen.choose(rng).unwrap());
        let named = whydoku::solve(&puzzle(&mistyped)).unwrap_err().cells();
        let named: Vec<_> = named.iter().map(ToString::to_string).collect();
        assert_eq!(
            named,
            plain::clashing_cells(&mistyped).into_iter().map(cell_name).collect::<Vec<_>>()
        );
    }
}

#[test]
fn several_solutions_come_with_two_of_them() {
    let five = "6..27.49...9.8..3.73...6..2.473.8.653..4...799....7.....3...9.7.7256.3....47.2.5.";
    let rng = &mut rng(3);
    let mut cases = vec![".".repeat(81), five.to_owned(), THREE_SOLUTIONS.to_owned()];
    for _ in 0..20 {
        let minimal = random_puzzle(rng);
        cases.push(with_cell(&minimal, minimal.find(char::is_numeric).unwrap(), '.'));
    }
    for givens in cases {
        assert_eq!(status(&givens), Status::MultipleSolutions);
        let evidence = &json(&explain(&givens, "all"))["evidence"];
        let [one, other] =
            [0, 1].map(|which| evidence["solutions"][which].as_str().unwrap().as_bytes());
        let differing: Vec<_> =
            (0..81).filter(|&cell| one[cell] != other[cell]).map(cell_name).collect();
        assert_eq!(evidence["cells"], serde_json::json!(differing));
    }
}

#[test]
fn no_solution_comes_with_the_givens_that_could_be_the_typo() {
    let rng = &mut rng(4);
    let mut cases = vec![
        "3..1......2........5.7...838..37.9.2.74....1....8..3.59......5....2..79.4..95.2.1"
            .to_owned(),
    ];
    while cases.len() < 6 {
        let givens = random_puzzle(rng);
        let (cell, solution) =
            (givens.find('.').unwrap(), whydoku::solve(&puzzle(&givens)).unwrap().to_string());
        let wrong = plain::candidates(givens.as_bytes(), cell)
            .into_iter()
            .find(|&d| d != solution.as_bytes()[cell]);
        cases.extend(wrong.map(|digit| with_cell(&givens, cell, digit.into())));
    }
    for givens in cases {
        assert_eq!(status(&givens), Status::NoSolution);
        let mends = |&cell: &usize| {
            &givens[cell..=cell] != "."
                && !plain::solutions(&with_cell(&givens, cell, '.'), 1).is_empty()
        };
        let expected: Vec<_> = (0..81).filter(mends).map(cell_name).collect();
        assert_eq!(
            json(&explain(&givens, "all"))["evidence"]["cells"],
            serde_json::json!(expected)
        );
    }
}

/// The search is limited by counted work, so finding the status at all shows that it was quick.
#[test]
fn a_hidden_contradiction_is_found_within_the_work_limit_in_any_disguise() {
    let givens =
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
    assert_eq!(status(givens), Status::NoSolution);
    let rng = &mut rng(5);
    for _ in 0..40 {
        let fault = whydoku::solve(&puzzle(&disguised(givens, rng))).unwrap_err();
        assert_eq!(fault.status(), Status::NoSolution);
    }
}

#[test]
fn a_puzzle_made_to_defeat_backtracking_falls_to_singles() {
    assert_eq!(count(&explain(SLOW_TO_BACKTRACK, "basic"), "guess"), 0);
    let refused = whydoku::explain(&puzzle(SLOW_TO_BACKTRACK), &options("backtracking"));
    assert_eq!(refused, Err(ExplainError::TooManySteps(250_000)));
}

#[test]
fn two_disguises_have_one_grade() {
    let [one, other] = TWINS.map(|text| whydoku::grade(&puzzle(text)).unwrap());
    assert_eq!(one, other);
}

#[test]
fn the_grade_assumes_only_singles() {
    let grade = whydoku::grade(&puzzle(EXTREME_YET_PLAIN)).unwrap();
    assert_eq!((grade.level, grade.score), (Level::Extreme, 10.5));
}

#[test]
fn a_full_grid_scores_nothing_and_needs_no_step() {
    let report = explain(REFERENCE_SOLUTION, "all");
    assert_eq!((report.grade.unwrap().score, report.steps.len()), (0.0, 0));
    assert_eq!(whydoku::verify(&report), Ok(()));
    assert!(report.to_html().contains("already full") && report.to_text().contains("already full"));
}

#[test]
#[ignore = "needs WHYDOKU_DATA"]
fn pencil_marks_can_be_what_makes_a_solution_unique() {
    let text =
        std::fs::read_to_string(crate::shared_data::data_path("formats/forum-pm.txt")).unwrap();
    let report = explain(&text, "basic");
    let grade = report.grade.unwrap();
    assert_eq!((grade.guesses, grade.wasted, grade.scan), (84, 1899, 1166));
    assert_eq!(whydoku::verify(&report), Ok(()));
    assert_eq!(status(&report.puzzle.unwrap().to_string()), Status::MultipleSolutions);
}

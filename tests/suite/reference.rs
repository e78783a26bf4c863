//! The reference puzzle and the puzzles that ship with the project.

use whydoku::{ExplainError, Level};

use crate::support::*;

#[test]
fn basic_takes_55_guesses() {
    let report = explain(REFERENCE, "basic");
    let grade = report.grade.unwrap();
    assert_eq!((grade.guesses, grade.wasted, grade.scan), (55, 963, 1387));
    assert_eq!((grade.score, grade.level), (9.48, Level::Extreme));
    assert_eq!(count(&report, "guess"), 55);
    assert_eq!(report.solution.unwrap().to_string(), REFERENCE_SOLUTION);
    assert_eq!(whydoku::verify(&report), Ok(()));
}

#[test]
fn backtracking_takes_49558_guesses() {
    let report = explain(REFERENCE, "backtracking");
    assert_eq!(count(&report, "guess"), 49_558);
    assert_eq!(report.steps.last().unwrap().depth, 60);
    assert_eq!(report.grade.unwrap().score, 9.48);
    assert_eq!(report.solution.unwrap().to_string(), REFERENCE_SOLUTION);
    assert_eq!(whydoku::verify(&report), Ok(()));

    let page = report.to_html();
    assert!(page.contains("the first 3,000 of 148,554 steps"));
    assert!(page.contains(r#"id="step-3000""#) && !page.contains(r#"id="step-3001""#));
}

#[test]
fn the_step_limit_is_exact() {
    let length = explain(REFERENCE, "basic").steps.len();
    let mut options = options("basic");
    options.max_steps = length;
    assert!(whydoku::explain(&puzzle(REFERENCE), &options).is_ok());
    options.max_steps = length - 1;
    assert_eq!(
        whydoku::explain(&puzzle(REFERENCE), &options),
        Err(ExplainError::TooManySteps(length - 1))
    );
}

#[test]
fn its_page_is_under_a_megabyte() {
    for ladder in ["basic", "all"] {
        assert!(explain(REFERENCE, ladder).to_html().len() < 1_000_000, "{ladder}");
    }
}

#[test]
fn the_shipped_puzzles_have_the_levels_that_their_files_name() {
    for level in LEVELS {
        assert!(examples(level).len() >= 3);
        for text in examples(level) {
            let report = explain(&text, "all");
            assert_eq!(report.grade.unwrap().level.to_string(), level, "{text}");
            assert_eq!(whydoku::verify(&report), Ok(()));
        }
    }
    assert_eq!(puzzle(&project_file("puzzles/reference.txt")), puzzle(REFERENCE));
}

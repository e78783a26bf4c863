//! A puzzle of each kind, for the tests of all that shows one.

use serde::Deserialize;

use crate::board::{Grid, Puzzle, Rules};

/// Each with its solution.
pub(crate) fn of_each_kind() -> impl Iterator<Item = (Puzzle, Grid)> {
    #[derive(Deserialize)]
    struct Sample {
        puzzle: Grid,
        rules: Rules,
        solution: Grid,
    }
    include_str!("../../tests/samples/kinds.jsonl").lines().map(|line| {
        let Sample { puzzle, rules, solution } = serde_json::from_str(line).unwrap();
        (Puzzle::with_rules(puzzle, rules).unwrap(), solution)
    })
}

/// The one whose rules display so.
pub(crate) fn of_kind(kind: &str) -> Puzzle {
    of_each_kind().map(|it| it.0).find(|it| it.rules().to_string() == kind).unwrap()
}

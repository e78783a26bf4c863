//! The default walkthrough, as a good teacher would give it.

use whydoku::{Report, Step};

use crate::support::*;
use crate::tricky::EXTREME_YET_PLAIN;

const SINGLES: [&str; 3] = ["full-house", "hidden-single", "naked-single"];

/// The candidates of each cell, with none for a filled one.
#[derive(Clone)]
struct Paper(Vec<Vec<u8>>);

impl Paper {
    fn new(givens: &str) -> Self {
        let open = |cell| {
            if &givens[cell..=cell] == "." {
                plain::candidates(givens.as_bytes(), cell)
            } else {
                vec![]
            }
        };
        Self((0..81).map(open).collect())
    }

    fn apply(&mut self, step: &Step) {
        let at = |c: &whydoku::Candidate| {
            (usize::from((c.cell.row() - 1) * 9 + c.cell.column() - 1), b'0' + c.digit.get())
        };
        for (cell, digit) in step.eliminate.iter().map(at) {
            self.0[cell].retain(|&other| other != digit);
        }
        for (cell, digit) in step.place.iter().map(at) {
            self.0[cell].clear();
            (0..81)
                .filter(|&peer| plain::sees(cell, peer))
                .for_each(|peer| self.0[peer].retain(|&other| other != digit));
        }
    }

    fn has_single(&self) -> bool {
        let mut places = [[0; 9]; 27];
        for (cell, digits) in self.0.iter().enumerate() {
            for house in [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3] {
                digits.iter().for_each(|digit| places[house][usize::from(digit - b'1')] += 1);
            }
        }
        self.0.iter().any(|digits| digits.len() == 1) || places.as_flattened().contains(&1)
    }
}

/// It verifies, removes no true digit, shows no pattern while a single is open, and has no removal
/// that nothing rests on.
pub fn assert_well_taught(report: &Report) {
    let (givens, solution) = (report.puzzle.unwrap().to_string(), report.solution.unwrap());
    assert_eq!(whydoku::verify(report), Ok(()), "{givens}");
    let mut papers = vec![Paper::new(&givens)];
    for step in &report.steps {
        let paper = papers.last().unwrap();
        match step.technique.as_str() {
            "guess" => papers.push(paper.clone()),
            "backtrack" => drop(papers.pop()),
            "contradiction" => {}
            id => {
                assert!(SINGLES.contains(&id) || !paper.has_single(), "{givens} step {}", step.id)
            }
        }
        papers.last_mut().unwrap().apply(step);
        let is_cited = report.steps.iter().any(|later| later.because.contains(&step.id));
        assert!(is_cited || !step.place.is_empty(), "{givens} step {}", step.id);
        assert!(
            step.depth > 0
                || step.eliminate.iter().all(|gone| solution.get(gone.cell) != Some(gone.digit))
        );
    }
}

#[test]
fn random_puzzles_are_well_taught() {
    let rng = &mut rng(10);
    for _ in 0..300 {
        assert_well_taught(&explain(&random_puzzle(rng), "all"));
    }
    assert_well_taught(&explain(
        ".......71..83......2.......41....6.....87....7........6.3.4.......5..82..........",
        "all",
    ));
}

#[test]
fn patterns_spare_most_guesses_of_the_reference_puzzle() {
    let report = explain(REFERENCE, "all");
    assert_well_taught(&report);
    assert!((1..=55 / 2).contains(&count(&report, "guess")));
}

#[test]
fn a_list_keeps_to_its_techniques_the_singles_and_trial_and_error() {
    let report = explain(REFERENCE, "pointing,x-wing");
    assert_well_taught(&report);
    let allowed =
        [&SINGLES[..], &["pointing", "x-wing", "guess", "contradiction", "backtrack"]].concat();
    assert!(
        count(&report, "pointing") > 0
            && report.steps.iter().all(|step| allowed.contains(&step.technique.as_str()))
    );
}

#[test]
fn an_extreme_puzzle_that_pairs_solve_says_both() {
    let report = explain(EXTREME_YET_PLAIN, "all");
    assert!(report.hardest.as_ref().unwrap().as_str().ends_with("-pair"));
    for shown in [report.to_text(), report.to_html()] {
        assert!(
            shown.contains("extreme")
                && shown.contains(" pair")
                && shown.contains("no guess is needed")
        );
    }
}

#[test]
fn the_key_steps_are_patterns_and_include_the_hardest() {
    for givens in [examples("expert"), examples("extreme")].concat() {
        let report = json(&explain(&givens, "all"));
        let step = |id: &serde_json::Value| {
            report["steps"][id.as_u64().unwrap() as usize - 1]["technique"].as_str().unwrap()
        };
        let keys: Vec<_> = report["key_steps"].as_array().unwrap().iter().map(step).collect();
        // It is the backtrack that brings a guess to bear on the puzzle.
        let hardest = report["hardest"].as_str().unwrap().replace("guess", "backtrack");
        assert!(keys.len() <= 3 && keys.contains(&&*hardest));
        assert!(!keys.iter().any(|key| SINGLES.contains(key)));
    }
    assert_eq!(json(&explain(&example("medium"), "all")).get("key_steps"), None);
}

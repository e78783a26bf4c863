//! The words must be true on the board, and change only on purpose.

use whydoku::Step;
use whydoku::board::Game;
use whydoku::commands::{self, Context, HintRequest};

use crate::support::*;

#[test]
fn a_walkthrough_with_a_guess() {
    insta::assert_snapshot!(explain(&example("hard"), "basic").to_text());
}

#[test]
fn the_opening_of_a_backtracking_search() {
    let text = explain(&example("beginner"), "backtracking").to_text();
    insta::assert_snapshot!(text.lines().skip(15).take(30).collect::<Vec<_>>().join("\n"));
}

#[test]
fn why_each_level_is_what_it_is() {
    let whys =
        LEVELS.map(|level| format!("{level}: {}", explain(&example(level), "basic").why.unwrap()));
    insta::assert_snapshot!(whys.join("\n"));
}

/// Follows each hidden single as a reader would, from its words and the digits on the paper.
/// Gives how many it followed outside any guess, and inside one.
fn follow_hidden_singles(givens: &str, steps: &[Step]) -> [usize; 2] {
    let (mut grid, mut before_guesses, mut followed) = (givens.to_owned(), Vec::new(), [0; 2]);
    for step in steps {
        match step.technique.as_str() {
            "guess" => before_guesses.push(grid.clone()),
            "backtrack" => grid = before_guesses.pop().unwrap(),
            _ => {}
        }
        let Some(placed) = step.place.first() else { continue };
        let cell = usize::from((placed.cell.row() - 1) * 9 + placed.cell.column() - 1);
        let digit = char::from(b'0' + placed.digit.get());
        let single = step.text.strip_prefix("In ").and_then(|text| text.split_once(':'));
        if let Some((claim, grounds)) = single {
            let is_in_house = |other: usize| match &claim[..3] {
                "row" => other / 9 == cell / 9,
                "col" => other % 9 == cell % 9,
                _ => (other / 27, other % 9 / 3) == (cell / 27, cell % 9 / 3),
            };
            let holding = |wanted: char| grid.match_indices(wanted).map(|(at, _)| at);
            let is_named = |&at: &usize| grounds.contains(&cell_name(at));
            let named = Vec::from_iter(holding(digit).filter(is_named));
            let others = Vec::from_iter(holding('.').filter(|&at| at != cell && is_in_house(at)));
            let each_sees = |these: &[usize], those: &[usize]| {
                these.iter().all(|&this| those.iter().any(|&that| plain::sees(this, that)))
            };
            assert!(each_sees(&named, &others), "a digit is idle: {grid} {}", step.text);
            let cites_a_removal = step.text.contains("removed");
            assert!(cites_a_removal || each_sees(&others, &named), "{grid} {}", step.text);
            followed[usize::from(step.depth > 0)] += 1;
        }
        grid = with_cell(&grid, cell, digit);
    }
    followed
}

#[test]
fn the_digits_that_a_hidden_single_names_rule_out_the_rest_of_its_house() {
    let rng = &mut rng(6);
    let follow = |givens: String| follow_hidden_singles(&givens, &explain(&givens, "basic").steps);
    assert!((0..40).map(|_| follow(random_puzzle(rng))[0]).sum::<usize>() > 200);
    assert!(follow(REFERENCE.to_owned())[1] > 50);
}

#[test]
fn a_reason_names_no_digit_that_rules_out_only_a_filled_cell() {
    let givens =
        ".....4.32.....16...795..1........2.3.128.647.3.7........8..571...49.....75.6.....";
    let game = Game::from(puzzle(&with_cell(givens, 0, '1'))).over(&puzzle(givens)).unwrap();
    let report = commands::hint(&HintRequest::new(game), &Context::default()).unwrap();
    assert!(follow_hidden_singles(givens, &report.mistakes[0].why)[1] > 5);
}

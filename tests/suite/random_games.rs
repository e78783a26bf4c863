//! Whatever a command writes about any game, `verify` accepts.

use proptest::prelude::{ProptestConfig, proptest};
use rand::RngExt;
use rand::seq::IndexedRandom;
use whydoku::board::{Candidate, Cell, Digit, Game};
use whydoku::commands::{self, Context, Error, ExplainRequest, HintRequest, StepsRequest};
use whydoku::trace::Reveal;
use whydoku::{Report, SolvePath};

use crate::support::*;

const LADDERS: [&str; 6] = ["all", "basic", "backtracking", "se", "pointing,x-wing,aic", "guess"];
const PATHS: [SolvePath; 3] = [SolvePath::Planned, SolvePath::Easiest, SolvePath::Shortest];

fn any_candidate(rng: &mut Rng) -> Candidate {
    let mut number = || rng.random_range(1..=9);
    Candidate::new(Cell::new(number(), number()).unwrap(), Digit::new(number()).unwrap())
}

/// The same with a given changed, dropped or added.
fn miscopied(givens: &str, rng: &mut Rng) -> String {
    let filled = Vec::from_iter(givens.match_indices(char::is_numeric).map(|(cell, _)| cell));
    let cell = *[rng.random_range(0..81), *filled.choose(rng).unwrap()].choose(rng).unwrap();
    with_cell(givens, cell, char::from(*b"123456789.....".choose(rng).unwrap()))
}

/// The same as a record with pencil marks of its own, which keep the solution.
fn pencilled(givens: &str, solution: &str, rng: &mut Rng) -> String {
    let mark = |index: usize| {
        let digit = b"123456789"[index % 9];
        let is_needed = [givens, solution].iter().any(|grid| grid.as_bytes()[index / 9] == digit);
        if is_needed || rng.random_bool(0.9) { char::from(digit) } else { '.' }
    };
    let marks: String = (0..729).map(mark).collect();
    format!(r#"{{"puzzle": "{givens}", "candidates": "{marks}"}}"#)
}

/// A puzzle, perhaps miscopied or with marks of its own, played some way and perhaps wrongly.
fn random_game(rng: &mut Rng) -> Game {
    let mut text = random_puzzle(rng);
    let solution = whydoku::solve(&puzzle(&text)).unwrap();
    if rng.random_bool(0.2) {
        text = miscopied(&text, rng);
    }
    if rng.random_bool(0.15) {
        text = pencilled(&text, &solution.to_string(), rng);
    }
    let mut game = Game::from(puzzle(&text));
    let (moves, error_rate) = (rng.random_range(0..30), *[0.0, 0.0, 0.1].choose(rng).unwrap());
    for _ in 0..moves {
        let any = any_candidate(rng);
        let is_careless = rng.random_bool(error_rate);
        if game.grid().get(any.cell).is_some() {
            continue;
        } else if rng.random_bool(0.3) {
            let digit = if is_careless { Some(any.digit) } else { solution.get(any.cell) };
            game.entries.set(any.cell, digit);
        } else if is_careless || solution.get(any.cell) != Some(any.digit) {
            game.strike(any);
        }
    }
    game
}

#[track_caller]
fn assert_verifies(written: Result<Report, Error>) {
    let report = match written {
        // Plain search can pass the limit of steps, and then nothing is written.
        Err(error) if error.to_string().contains("steps") => return,
        written => written.unwrap(),
    };
    let stored = report.to_json();
    let opened = Report::from_json(&stored).unwrap();
    assert_eq!(whydoku::verify(&opened), Ok(()), "{stored:.3000}");
}

fn every_report_verifies(seed: u64) {
    let (rng, context) = (&mut rng(seed), &Context::default());
    let game = random_game(rng);
    for ladder in LADDERS {
        let mut request = ExplainRequest::new(game.clone());
        request.techniques = ladder.parse().unwrap();
        request.resume = rng.random_bool(0.7);
        request.path = *PATHS.choose(rng).unwrap();
        request.cell = rng.random_bool(0.25).then(|| any_candidate(rng).cell);
        request.max_steps = Some(5_000);
        assert_verifies(commands::explain(&request, context));

        let mut request = StepsRequest::new(game.clone());
        request.techniques = ladder.parse().unwrap();
        request.se_limit = Some(1);
        assert_verifies(commands::steps(&request, context));
    }
    for reveal in [Reveal::Where, Reveal::What, Reveal::All] {
        let mut request = HintRequest::new(game.clone());
        (request.reveal, request.trust_marks) = (reveal, rng.random_bool(0.7));
        assert_verifies(commands::hint(&request, context));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(40) })]

    #[test]
    fn every_command_and_ladder_writes_what_verify_accepts(seed: u64) {
        every_report_verifies(seed);
    }
}

#[test]
#[ignore = "takes a while"]
fn many_more_games_do() {
    let count = if std::env::var_os("WHYDOKU_SAMPLE").is_some() { 40 } else { 1_000 };
    (0..count).for_each(every_report_verifies);
}

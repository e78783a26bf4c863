//! The reason for each mistake: a clash, a proof, or the wrong entry that it follows from.

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use whydoku::board::{Candidate, Cell, Digit, Game};
use whydoku::commands::{self, Context, HintRequest, Limits};
use whydoku::{Detail, Report};

use crate::stored_reports::validator;
use crate::support::run::*;
use crate::support::*;

const TIERS: [&str; 6] = ["scanning", "singles", "intersections", "subsets", "patterns", "chains"];

fn hint(game: Game) -> Report {
    let mut request = HintRequest::new(game);
    request.trust_marks = true;
    let report = commands::hint(&request, &Context::default()).unwrap();
    assert_eq!(whydoku::verify(&report), Ok(()), "{}", report.to_json());
    report
}

fn game(position: &str, givens: &str) -> Game {
    Game::from(puzzle(position)).over(&puzzle(givens)).unwrap()
}

fn solution(givens: &str) -> Vec<u8> {
    whydoku::solve(&puzzle(givens)).unwrap().to_string().into_bytes()
}

/// Each wrong digit that clashes with nothing in the position, with its cell.
fn hidden_errors(position: &str, givens: &str) -> Vec<(usize, char)> {
    let solution = solution(givens);
    let in_cell = |(cell, _)| {
        let mut digits = plain::candidates(position.as_bytes(), cell);
        digits.retain(|&digit| digit != solution[cell]);
        digits.into_iter().map(move |digit| (cell, char::from(digit)))
    };
    position.match_indices('.').flat_map(in_cell).collect()
}

/// Plants a wrong entry that clashes with nothing, and strikes out a true digit, in each puzzle.
/// Gives the steps of each reason.
fn planted(puzzles: &[String]) -> [Vec<usize>; 2] {
    let (rng, mut lengths) = (&mut rng(22), [Vec::new(), Vec::new()]);
    for givens in puzzles {
        let half = half_solved(givens, rng);
        let has_begun = rng.random_bool(0.25) && !hidden_errors(&half, givens).is_empty();
        let position = if has_begun { &half } else { givens };
        let &(cell, digit) = hidden_errors(position, givens).choose(rng).unwrap();
        let mut struck = game(position, givens);
        let truth = Digit::new(solution(givens)[cell] - b'0').unwrap();
        struck.strike(Candidate::new(Cell::all().nth(cell).unwrap(), truth));
        let games = [game(&with_cell(position, cell, digit), givens), struck];
        for (game, lengths) in games.into_iter().zip(&mut lengths) {
            let [mistake] = &hint(game).mistakes[..] else { panic!("{position}: not one mistake") };
            lengths.push(mistake.why.len());
        }
    }
    lengths
}

fn all_get_a_proof(tiers: &[&str], each: usize) {
    let made =
        |tier| run(&["generate", "--tier", tier, "--count", &each.to_string(), "--seed", "6"]);
    let puzzles: String = tiers.iter().map(|&tier| made(tier).out).collect();
    let puzzles: Vec<String> = puzzles.lines().map(str::to_owned).collect();
    assert_eq!(puzzles.len(), tiers.len() * each);
    for (kind, mut lengths) in ["wrong entries", "struck digits"].into_iter().zip(planted(&puzzles))
    {
        lengths.sort_unstable();
        let (count, median, most) = (lengths.len(), lengths[lengths.len() / 2], lengths.last());
        println!("{tiers:?}: {count} {kind}; steps: median {median}, most {most:?}");
        assert!(lengths[0] > 0, "one of the {kind} has no proof");
    }
}

#[test]
fn a_planted_mistake_gets_a_proof() {
    all_get_a_proof(&TIERS, 6);
}

#[test]
#[ignore = "takes a while"]
fn planted_mistakes_get_a_proof_at_scale() {
    let scale = if std::env::var_os("WHYDOKU_SAMPLE").is_some() { 5 } else { 1 };
    all_get_a_proof(&TIERS, 167 / scale);
    all_get_a_proof(&["forcing"], 100 / scale);
    all_get_a_proof(&["guessing"], 10 / scale);
}

#[test]
fn a_long_reason_is_folded() {
    let position = with_cell(REFERENCE, 1, '2');
    let report = hint(game(&position, REFERENCE));
    let last = &report.mistakes[0].why.last().unwrap().text;
    let (short, full) = (report.to_text(), report.to_text_in(Detail::Full));
    assert!(short.lines().count() < 40 && short.contains("add --full"), "{short}");
    assert!(full.contains(last) && !short.contains(last) && !full.contains("--full"));
    assert!(report.to_markdown(Detail::Usual).contains("add `--full`"));
    assert!(report.to_markdown(Detail::Full).contains(last));
    let page = report.to_html();
    assert!(page.split_once("<details><summary>All ").unwrap().1.contains(last));
    for format in ["text", "markdown", "html"] {
        let explained = run(&["explain", &position, "--givens", REFERENCE, "--format", format]).out;
        assert!(explained.contains("If r1c2 is 2, a contradiction follows"), "{explained}");
    }
}

/// Writes a wrong digit in, and then up to `most` cells that have one candidate left.
fn played_on(givens: &str, (cell, digit): (usize, char), most: usize) -> String {
    (0..most).fold(with_cell(givens, cell, digit), |position, _| {
        let single = position.match_indices('.').find_map(|(cell, _)| {
            let [only] = plain::candidates(position.as_bytes(), cell)[..] else { return None };
            Some(with_cell(&position, cell, only.into()))
        });
        single.unwrap_or(position)
    })
}

/// A hint in which at least three wrong entries follow from the first.
fn with_consequences() -> Report {
    let givens = example("easy");
    let positions = hidden_errors(&givens, &givens).into_iter().map(|it| played_on(&givens, it, 8));
    let mut hints = positions.map(|position| hint(game(&position, &givens)));
    hints.find(|report| report.mistakes.len() > 3).unwrap()
}

#[test]
fn entries_that_were_played_on_from_a_wrong_one_have_one_cause() {
    for givens in examples("easy") {
        for error in hidden_errors(&givens, &givens).into_iter().step_by(7) {
            let mistakes = hint(game(&played_on(&givens, error, 20), &givens)).mistakes;
            let (causes, others): (Vec<_>, Vec<_>) =
                mistakes.iter().partition(|mistake| mistake.follows_from.is_none());
            let [cause] = causes[..] else { panic!("{givens} {error:?}: {causes:?}") };
            assert!(!cause.why.is_empty() || !cause.clashes.is_empty());
            assert!(
                others.iter().all(|it| it.follows_from == Some(cause.cell) && it.why.is_empty())
            );
        }
    }
    insta::assert_snapshot!(with_consequences().to_text());
}

#[test]
fn a_forged_cause_is_refused() {
    let honest = json(&with_consequences());
    validator().validate(&honest).unwrap();
    let mistakes = honest["mistakes"].as_array().unwrap();
    let place = |is_cause| mistakes.iter().position(|it| it["follows_from"].is_null() == is_cause);
    let (cause, follower) = (place(true).unwrap(), place(false).unwrap());
    let forged = |index: usize, cell: &Value| {
        let mut hint = honest.clone();
        hint["mistakes"][index]["follows_from"] = cell.clone();
        refusal(&hint).unwrap()
    };
    for index in [cause, follower] {
        assert!(forged(index, &mistakes[follower]["cell"]).contains("does not follow from"));
    }

    let apart = with_cell(&with_cell(REFERENCE, 1, '2'), 80, '3');
    let mut apart = json(&hint(game(&apart, REFERENCE)));
    let twice = json!([apart["mistakes"][0], apart["mistakes"][1], apart["mistakes"][0]]);
    apart["mistakes"][1]["follows_from"] = json!("r1c2");
    assert_eq!(refusal(&apart).unwrap(), "3 in r9c9 does not follow from r1c2");
    apart["mistakes"] = twice;
    assert!(refusal(&apart).unwrap().contains("two mistakes in one cell"));
}

#[test]
fn a_stored_hint_with_no_reason_passes_but_an_open_guess_is_none() {
    let mut stored = json(&hint(game(&with_cell(REFERENCE, 1, '2'), REFERENCE)));
    stored["mistakes"][0]["why"] = json!([]);
    assert_eq!(refusal(&stored), None);
    stored["mistakes"][0]["why"] = json!([json(&explain(REFERENCE, "backtracking"))["steps"][0]]);
    stored["ladder"] = json!("backtracking");
    assert!(refusal(&stored).unwrap().contains("open guesses are no reason"));
}

#[test]
fn a_board_full_of_wrong_entries_takes_bounded_work() {
    let rng = &mut rng(23);
    for givens in [TWO_CHAINS, REFERENCE] {
        let errors = hidden_errors(givens, givens);
        let plant = |grid: String, &(cell, digit)| with_cell(&grid, cell, digit);
        let position = errors.sample(rng, errors.len()).fold(givens.to_owned(), plant);
        let mut limits = Limits::SERVER;
        limits.work = Some(200);
        let context = Context::new(limits);
        let report = commands::hint(&HintRequest::new(game(&position, givens)), &context).unwrap();
        assert!(report.mistakes.len() > 50 && whydoku::verify(&report).is_ok());
        let unproved =
            report.mistakes.iter().filter(|it| it.why.is_empty() && it.follows_from.is_none());
        assert!(givens == REFERENCE || unproved.count() == 0);
    }
}

#[test]
fn a_proof_that_ends_in_another_cell_comes_back_to_the_mistake() {
    let ends_elsewhere = |(cell, digit): (usize, char)| {
        let report = hint(game(&with_cell(TWO_CHAINS, cell, digit), TWO_CHAINS));
        let placed = report.mistakes[0].why.last()?.place.first()?.cell;
        (placed != report.mistakes[0].cell).then_some((report, cell_name(cell), digit))
    };
    let errors = hidden_errors(TWO_CHAINS, TWO_CHAINS);
    let (report, cell, digit) = errors.into_iter().find_map(ends_elsewhere).unwrap();
    for told in [report.to_text(), report.to_markdown(Detail::Usual), report.to_html()] {
        let (_, last) = told.rsplit_once(&format!("So {cell}, in the same ")).unwrap();
        assert!(last.contains(&format!(", cannot be {digit}.")), "{told}");
    }
}

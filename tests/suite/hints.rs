//! `hint`: mistakes first, then the next digit, by degrees.

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::support::run::*;
use crate::support::*;

const GIVENS: &str =
    "..8.7....73..9.......2..38.31.....95.9...........49..29..3.2.7..8.4..2..1.....8..";
const POSITION: &str =
    "26857391473189452....2..38.31.....95.94..........49..29..3.2.7..8.4..2..1.....8..";

fn hint(position: &str, givens: &str, options: &[&str]) -> Ran {
    run(&[&["hint", position, "--givens", givens, "--format", "json"], options].concat())
}

fn cell_index(name: &Value) -> usize {
    (0..81).find(|&cell| *name == cell_name(cell)).unwrap()
}

fn named(hint: &Value) -> Vec<String> {
    let name =
        |mistake: &Value| format!("{}={}", mistake["cell"].as_str().unwrap(), mistake["digit"]);
    hint["mistakes"].as_array().unwrap().iter().map(name).collect()
}

#[test]
fn a_wrong_entry_that_clashes_with_nothing_is_named_with_its_reason() {
    let ran = hint(POSITION, GIVENS, &[]);
    let found = ran.json();
    assert_eq!((ran.status, &found["mistaken"], &found["steps"]), (1, &json!(true), &json!([])));
    assert_eq!(named(&found), ["r5c3=4"]);
    assert!(!found["mistakes"][0]["why"].as_array().unwrap().is_empty());
    assert_eq!(refusal(&found), None);
    insta::assert_snapshot!(run(&["hint", POSITION, "--givens", GIVENS]).out);
}

#[test]
fn a_forged_hint_is_refused() {
    let honest = hint(POSITION, GIVENS, &[]).json();
    let forged = |change: &dyn Fn(&mut Value)| {
        let mut hint = honest.clone();
        change(&mut hint);
        refusal(&hint).unwrap()
    };
    let cut_short =
        forged(&|hint| drop(hint["mistakes"][0]["why"].as_array_mut().unwrap().remove(0)));
    assert!(cut_short.contains("the reason against 4 in r5c3"), "{cut_short}");
    assert!(forged(&|hint| hint["mistakes"][0]["clashes"] = json!(["r1c1"])).contains("no clash"));
    assert!(
        forged(&|hint| hint["start"]["position"] = json!(GIVENS))
            .contains("nothing there is wrong")
    );
    assert!(forged(&|hint| hint["mistaken"] = json!(false)).contains("does not call the start"));
}

#[test]
fn a_lucky_guess_is_no_proof_of_a_digit() {
    let mut report = json(&explain(GIVENS, "backtracking"));
    report["target"] = report["steps"][0]["place"][0].clone();
    report["steps"].as_array_mut().unwrap().truncate(1);
    assert!(refusal(&report).unwrap().contains("open guesses prove only a whole solution"));
}

fn planted_entries_are_named(count: usize) {
    let rng = &mut rng(21);
    let (mut hidden, mut with_reason) = (0, 0);
    for _ in 0..count {
        let givens = random_puzzle(rng);
        let solution = whydoku::solve(&puzzle(&givens)).unwrap().to_string();
        let progress = if rng.random() { half_solved(&givens, rng) } else { givens.clone() };
        let blanks: Vec<usize> = givens.match_indices('.').map(|(cell, _)| cell).collect();
        let cell = *blanks.choose(rng).unwrap();
        let wrong: Vec<char> =
            ('1'..='9').filter(|&d| d != char::from(solution.as_bytes()[cell])).collect();
        let is_hidden = |&digit: &char| {
            let fault = whydoku::solve(&puzzle(&with_cell(&progress, cell, digit))).unwrap_err();
            fault.status() != whydoku::Status::Clash
        };
        let digit = wrong.iter().copied().find(is_hidden).unwrap_or(*wrong.choose(rng).unwrap());

        let found = hint(&with_cell(&progress, cell, digit), &givens, &[]).json();
        assert_eq!(named(&found), [format!("{}={digit}", cell_name(cell))], "{givens}");
        assert_eq!(refusal(&found), None);
        assert_eq!(found["mistakes"][0]["clashes"].is_null(), is_hidden(&digit));
        hidden += usize::from(is_hidden(&digit));
        with_reason += usize::from(found["mistakes"][0]["why"] != json!([]));
    }
    println!(
        "{count} planted entries named; {hidden} clash with nothing, {with_reason} of those with a why"
    );
    assert!(with_reason * 2 > hidden);
}

fn hints_lead_to_the_solution(each_level: usize) {
    for level in LEVELS {
        let made =
            run(&["generate", "--level", level, "--count", &each_level.to_string(), "--seed", "5"]);
        for givens in made.out.lines() {
            let mut position = givens.to_owned();
            for _ in 0..givens.matches('.').count() {
                let found = hint(&position, givens, &[]).json();
                assert_eq!(refusal(&found), None);
                let steps = found["steps"].as_array().unwrap();
                let (last, before) = steps.split_last().unwrap();
                assert!(before.iter().all(|step| step["depth"] != 0 || step["place"] == json!([])));
                let (cell, digit) =
                    (cell_index(&last["place"][0]["cell"]), &last["place"][0]["digit"]);
                position = with_cell(&position, cell, digit.to_string().remove(0));
            }
            assert_eq!(position, whydoku::solve(&puzzle(givens)).unwrap().to_string());
            let end = hint(&position, givens, &[]);
            assert!(end.status == 0 && end.out.contains("Congratulations"));
        }
    }
}

#[test]
fn a_planted_entry_is_the_only_one_named() {
    planted_entries_are_named(60);
}

#[test]
fn following_the_hints_solves_a_puzzle_of_each_level() {
    hints_lead_to_the_solution(1);
}

#[test]
#[ignore = "takes minutes"]
fn hints_hold_at_scale() {
    let scale = if std::env::var_os("WHYDOKU_SAMPLE").is_some() { 10 } else { 1 };
    planted_entries_are_named(1000 / scale);
    hints_lead_to_the_solution(34 / scale);
}

#[test]
fn a_small_nudge_spoils_nothing() {
    let givens = example("hard");
    let whole = hint(&givens, &givens, &[]).json();
    let cell = whole["target"]["cell"].as_str().unwrap();
    for (position, givens, secret) in [(&*givens, &*givens, cell), (POSITION, GIVENS, "r5c3")] {
        let [first, second] =
            ["1", "2"].map(|degree| hint(position, givens, &["--reveal", degree]));
        for ran in [&first, &second] {
            assert_eq!((&ran.json()["steps"], &ran.json()["mistakes"]), (&json!([]), &json!([])));
            assert!(!ran.out.contains(secret) && !ran.out.contains("solution"), "{}", ran.out);
            assert_eq!(ran.status, i32::from(position == POSITION));
            assert_eq!(refusal(&ran.json()), None);
        }
        assert!(second.out.len() > first.out.len());
    }
    assert!(
        hint(&givens, &givens, &["--reveal", "2"]).out.contains("The technique: Hidden single")
    );
    hint(&givens, &givens, &["--reveal", "4"]).is_refused_with("reveal is 1");
}

#[test]
fn pencil_marks_count_only_when_they_are_trusted() {
    // The true digit of r1c1 is 2.
    let game = format!(":0000:x:{GIVENS}:211:::");
    let trusting = run(&["hint", &game, "--trust-marks", "--format", "json"]);
    assert_eq!((trusting.status, named(&trusting.json())), (1, vec!["r1c1=2".to_owned()]));
    assert_eq!(trusting.json()["mistakes"][0]["kind"], "struck-out");
    assert_eq!(refusal(&trusting.json()), None);
    assert_eq!(run(&["hint", &game]).out, run(&["hint", GIVENS]).out);
}

#[test]
fn every_wrong_entry_is_named_and_a_clash_is_its_own_reason() {
    let found = hint(&with_cell(POSITION, 80, '8'), GIVENS, &[]).json();
    assert_eq!(named(&found), ["r5c3=4", "r9c9=8"]);
    assert_eq!(
        found["mistakes"][1]["text"],
        "The 8 in r9c9 is wrong: it clashes with the 8 in r9c7."
    );
}

#[test]
fn without_the_givens_a_dead_position_gets_its_suspects() {
    let ran = run(&["hint", POSITION]);
    assert!(ran.status == 1 && ran.out.contains("r5c3") && ran.out.contains("--givens"), "{ran:?}");
    let open = run(&["hint", &".".repeat(81), "--format", "json"]);
    assert_eq!((open.status, &open.json()["mistaken"]), (1, &json!(false)));
    assert!(run(&["hint", POSITION, "--format", "html"]).out.contains("r5c3"));
}

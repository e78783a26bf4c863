//! "I am stuck here, show me the rest."

use serde_json::{Value, json};

use crate::stored_reports::validator;
use crate::support::run::{Ran, pipe, run};
use crate::support::*;

/// A line of HoDoKu's library: `+` before each entry, and struck candidates as digit, row, column.
pub fn library_line(givens: &str, position: &str, struck: &str) -> String {
    let cell =
        |(given, now): (char, char)| if given == now { now.into() } else { format!("+{now}") };
    format!(
        ":0000:x:{}:{struck}:::",
        givens.chars().zip(position.chars()).map(cell).collect::<String>()
    )
}

fn resume(position: &str, givens: &str) -> Ran {
    run(&["explain", position, "--resume", "--givens", givens, "--format", "json"])
}

#[test]
fn two_hundred_half_solved_positions_resume_and_verify() {
    let rng = &mut rng(1);
    let games: Vec<_> = (0..200).map(|_| random_puzzle(rng)).collect();
    let games: Vec<_> =
        games.into_iter().map(|givens| (half_solved(&givens, rng), givens)).collect();
    let lines: Vec<_> =
        games.iter().map(|(position, givens)| library_line(givens, position, "")).collect();
    let ran = pipe(lines.join("\n"), &["explain", "--resume", "--format", "jsonl"]);
    assert_eq!((ran.status, ran.json_lines().len()), (0, 200));
    assert_eq!(pipe(&ran.out, &["verify"]).out.matches("verified, ").count(), 200);

    for (report, (position, givens)) in ran.json_lines().iter().zip(&games) {
        assert_eq!(
            (&report["puzzle"], &report["start"]["position"]),
            (&json!(givens), &json!(position))
        );
        assert_eq!(report["grade"], json!(whydoku::grade(&puzzle(givens)).unwrap()));
        let places = |step: &&Value| step["depth"] == 0 && step["place"][0].is_object();
        assert_eq!(
            report["steps"].as_array().unwrap().iter().filter(places).count(),
            position.matches('.').count()
        );
    }
}

#[test]
fn without_resume_the_progress_is_set_aside() {
    let line = library_line(REFERENCE, &half_solved(REFERENCE, &mut rng(2)), "");
    let call = |input| run(&["explain", input, "--techniques", "basic"]).out;
    assert_eq!(call(&line), call(REFERENCE));
}

#[test]
fn struck_candidates_stay_struck() {
    // r8c7 is 3 or 9, and the basic walkthrough starts by refuting the 3.
    let line = library_line(REFERENCE, REFERENCE, "387");
    let report = run(&["explain", &line, "--resume", "--format", "json"]).json();
    assert_eq!(report["steps"][0]["place"], json!([{"cell": "r8c7", "digit": 9}]));
    assert_eq!(refusal(&report), None);
    validator().validate(&report).unwrap();
}

#[test]
fn a_wrong_entry_or_a_true_digit_struck_out_is_named_instead() {
    let wrong = resume(&with_cell(REFERENCE, 1, '2'), REFERENCE);
    let struck = run(&[
        "explain",
        &library_line(REFERENCE, REFERENCE, "987"),
        "--resume",
        "--format",
        "json",
    ]);
    let expected = [
        (
            wrong,
            json!({"cell": "r1c2", "digit": 2, "kind": "wrong-entry"}),
            "the 2 in r1c2 is wrong",
        ),
        (
            struck,
            json!({"cell": "r8c7", "digit": 9, "kind": "struck-out"}),
            "the 9 struck out of r8c7",
        ),
    ];
    for (ran, mistake, words) in expected {
        let mut report = ran.json();
        let mut named = report["mistakes"].clone();
        let mut take = |field| named[0].as_object_mut().unwrap().remove(field).unwrap();
        assert!(take("why")[0].is_object() && take("text").is_string());
        assert_eq!((ran.status, &named, &report["steps"]), (1, &json!([mistake]), &json!([])));
        assert!(ran.err.contains(words), "{ran:?}");
        assert_eq!(refusal(&report), None);
        report["mistakes"][0]["digit"] = json!(4);
        assert!(refusal(&report).unwrap().contains("no such mistake"));
    }
}

#[test]
fn an_entry_that_clashes_is_a_mistake_and_not_a_faulty_puzzle() {
    let report = resume(&with_cell(REFERENCE, 1, '8'), REFERENCE).json();
    assert_eq!((&report["status"], &report["mistakes"][0]["cell"]), (&json!("ok"), &json!("r1c2")));
}

#[test]
fn givens_that_the_position_contradicts_are_refused() {
    resume(&with_cell(REFERENCE, 0, '1'), REFERENCE)
        .is_refused_with("r1c1 is 8 in the givens, but 1 in the position");
    resume(REFERENCE, &REFERENCE[1..]).is_refused_with("--givens: ");
}

#[test]
fn a_start_that_the_solution_contradicts_is_refused() {
    let mut report = resume(&half_solved(REFERENCE, &mut rng(3)), REFERENCE).json();
    report["start"]["position"] = json!(with_cell(REFERENCE, 1, '2'));
    assert!(refusal(&report).unwrap().contains("the start holds 2 in r1c2"));
}

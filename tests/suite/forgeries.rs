//! `verify` must refuse a report that has been tampered with, and say where.

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

use crate::support::*;

fn honest(seed: u64) -> Value {
    json(&explain(
        &random_puzzle(&mut rng(seed)),
        if seed.is_multiple_of(2) { "basic" } else { "all" },
    ))
}

fn steps(report: &mut Value) -> &mut Vec<Value> {
    report["steps"].as_array_mut().unwrap()
}

fn indices(report: &Value, is_wanted: impl Fn(&Value) -> bool) -> Vec<usize> {
    let steps = report["steps"].as_array().unwrap().iter().enumerate();
    steps.filter(|(_, step)| is_wanted(step)).map(|(index, _)| index).collect()
}

fn is_deduced_digit(step: &Value) -> bool {
    step["technique"] != "guess" && step["place"][0].is_object()
}

#[track_caller]
fn assert_refused_at(report: &Value, index: usize, reason: &str) {
    let refusal = refusal(report).expect("the forgery passed");
    let step = format!("step {}: ", report["steps"][index]["id"]);
    assert!(refusal.starts_with(&step) && refusal.contains(reason), "{step}{reason} in {refusal}");
}

/// Takes a step out and renumbers the rest, so that no gap gives it away.
fn drop_step(report: &mut Value, index: usize) {
    let dropped = steps(report).remove(index)["id"].as_u64().unwrap();
    let renumber = |id: &mut Value| {
        if let Some(old) = id.as_u64().filter(|&old| old > dropped) {
            *id = json!(old - 1);
        }
    };
    for step in steps(report) {
        renumber(&mut step["id"]);
        let because = step["because"].as_array_mut().unwrap();
        because.retain(|id| *id != dropped);
        because.iter_mut().for_each(renumber);
        if step["technique"] == "backtrack" {
            renumber(&mut step["proof"]["guess"]);
            renumber(&mut step["proof"]["contradiction"]);
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_changed_digit(seed: u64, at: Index, shift in 1..9_u64) {
        let mut report = honest(seed);
        let at = *at.get(&indices(&report, is_deduced_digit));
        let digit = &mut report["steps"][at]["place"][0]["digit"];
        *digit = json!((digit.as_u64().unwrap() - 1 + shift) % 9 + 1);
        assert_refused_at(&report, at, "plac");
    }

    #[test]
    fn a_borrowed_proof(seed: u64, at: Index, lender: Index) {
        let mut report = honest(seed);
        let placed = indices(&report, |step| is_deduced_digit(step) && step["depth"] == 0);
        let (at, lender) = (*at.get(&placed), *lender.get(&placed));
        prop_assume!(at != lender);
        report["steps"][at]["proof"] = report["steps"][lender]["proof"].clone();
        assert_refused_at(&report, at, "");
    }

    #[test]
    fn a_dropped_step(seed: u64, at: Index) {
        let mut report = honest(seed);
        let mut with_gap = report.clone();
        let at = *at.get(&indices(&report, |step| step["depth"] == 0 || step["technique"] == "guess"));
        steps(&mut with_gap).remove(at);
        prop_assert!(refusal(&with_gap).is_some());
        drop_step(&mut report, at);
        prop_assert!(refusal(&report).is_some());
    }

    #[test]
    fn a_true_but_unproved_removal(seed: u64, which: Index) {
        let mut report = honest(seed);
        prop_assume!(report["steps"][0]["place"][0].is_object() && report["steps"][0]["depth"] == 0);
        let (givens, solution) = (report["puzzle"].as_str().unwrap(), report["solution"].as_str().unwrap());
        let placed = &report["steps"][0]["place"][0];
        let mut wrong = Vec::new();
        for cell in (0..81).filter(|&cell| &givens[cell..=cell] == "." && placed["cell"] != cell_name(cell)) {
            for digit in plain::candidates(givens.as_bytes(), cell) {
                if digit != solution.as_bytes()[cell] && placed["digit"] != digit - b'0' {
                    wrong.push(json!({"cell": cell_name(cell), "digit": digit - b'0'}));
                }
            }
        }
        report["steps"][0]["eliminate"] = json!([which.get(&wrong)]);
        assert_refused_at(&report, 0, "its proof does not justify removing");
    }

    #[test]
    fn a_changed_grade(
        seed: u64,
        field in prop::sample::select(&["guesses", "wasted", "scan", "score", "level"][..]),
    ) {
        let mut report = honest(seed);
        let value = &mut report["grade"][field];
        *value = match field {
            "level" => json!(if *value == "easy" { "hard" } else { "easy" }),
            "score" => json!(value.as_f64().unwrap() + 0.01),
            _ => json!(value.as_u64().unwrap() + 1),
        };
        prop_assert!(refusal(&report).unwrap().starts_with("the grade is"));
    }

    #[test]
    fn causes_left_out(seed: u64, at: Index) {
        let mut report = honest(seed);
        let leans = |step: &Value| step["technique"] == "naked-single" && step["because"][0].is_u64();
        let leaning = indices(&report, leans);
        prop_assume!(!leaning.is_empty());
        let at = *at.get(&leaning);
        report["steps"][at]["because"] = json!([]);
        assert_refused_at(&report, at, "`because` lacks a step");
    }
}

fn first(report: &Value, technique: &str) -> usize {
    indices(report, |step| step["technique"] == technique)[0]
}

fn guessing() -> Value {
    json(&explain(&example("expert"), "basic"))
}

#[test]
fn right_digits_passed_off_as_lucky_guesses() {
    let mut report = json(&explain(&example("easy"), "all"));
    for (index, step) in steps(&mut report).iter_mut().enumerate() {
        step["technique"] = json!("guess");
        step["proof"] = json!({"shape": "guess", "cell": step["place"][0]["cell"]});
        step["depth"] = json!(index + 1);
    }
    assert_refused_at(&report, 0, "never refuted");
    report["ladder"] = json!("backtracking");
    assert!(refusal(&report).unwrap().contains("the first empty cell"));
}

#[test]
fn a_guess_passed_off_as_a_single() {
    let mut report = guessing();
    let at = first(&report, "guess");
    report["steps"][at]["technique"] = json!("naked-single");
    assert_refused_at(&report, at, "wrong shape");
    let cell = report["steps"][at]["place"][0]["cell"].clone();
    report["steps"][at]["proof"] =
        json!({"shape": "cover", "truths": [{"cell": cell}], "links": []});
    assert_refused_at(&report, at, "does not justify placing");
}

#[test]
fn a_contradiction_that_is_none() {
    let mut report = guessing();
    let at = first(&report, "contradiction");
    let guessed = report["steps"][first(&report, "guess")]["place"][0]["cell"].clone();
    report["steps"][at]["proof"]["empty"] = json!({"cell": guessed});
    assert_refused_at(&report, at, "there is no contradiction");
}

#[test]
fn a_backtrack_without_its_contradiction() {
    let mut report = guessing();
    let at = first(&report, "backtrack");
    report["steps"][at]["proof"]["contradiction"] = json!(at - 1);
    assert_refused_at(&report, at, "is no contradiction of that guess");
}

#[test]
fn a_step_that_rests_on_one_undone() {
    let mut report = guessing();
    let (guess, after) = (first(&report, "guess") + 1, first(&report, "backtrack") + 1);
    report["steps"][after]["because"].as_array_mut().unwrap().push(json!(guess));
    assert_refused_at(&report, after, "missing, later or undone");
}

#[test]
fn a_wrong_depth_solution_puzzle_or_status() {
    let forged = |field: &str, value: Value| {
        let mut report = guessing();
        *report.pointer_mut(field).unwrap() = value;
        refusal(&report).unwrap()
    };
    assert!(forged("/steps/0/depth", json!(7)).contains("its depth is"));
    assert!(forged("/solution", json!(REFERENCE_SOLUTION)).contains("the solution is wrong"));
    assert!(forged("/puzzle", json!(".".repeat(81))).contains("more than one solution"));
    assert!(forged("/status", json!("no-solution")).contains("has no grade"));
}

#[test]
fn a_fault_that_the_puzzle_does_not_have() {
    let mut report = json(&explain(&".".repeat(81), "all"));
    assert_eq!(refusal(&report), None);
    report["evidence"]["solutions"][1] = report["evidence"]["solutions"][0].clone();
    assert!(refusal(&report).unwrap().contains("the evidence does not show"));
    report["puzzle"] = json!(REFERENCE);
    assert_eq!(refusal(&report).unwrap(), "the status is ok, not multiple-solutions");
}

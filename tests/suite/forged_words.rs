//! `verify` must refuse a sound report that says something false about itself.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::run::*;
use crate::support::*;
use crate::techniques::{cases, technique_ids};

/// Why the report is refused once this field has this value.
#[track_caller]
fn forged(honest: &Value, field: &str, value: Value) -> String {
    assert_eq!(refusal(honest), None);
    let (parent, name) = field.rsplit_once('/').unwrap();
    let mut report = honest.clone();
    report.pointer_mut(parent).unwrap()[name] = value;
    refusal(&report)
        .unwrap_or_else(|| panic!("{field} passes as {}", report.pointer(field).unwrap()))
}

#[track_caller]
fn assert_refused<const N: usize>(honest: &Value, forgeries: [(&str, Value, &str); N]) {
    for (field, value, reason) in forgeries {
        let refused = forged(honest, field, value);
        assert!(refused.contains(reason), "{field}: {refused}");
    }
}

fn hint(arguments: &[&str]) -> Value {
    run(&[&["hint", "--format", "json"], arguments].concat()).json()
}

#[test]
fn a_step_must_be_what_it_says() {
    let report = json(&explain(TWO_CHAINS, "all"));
    let blocker = report["steps"][0]["blockers"][0].clone();
    assert_refused(
        &report,
        [
            ("/steps/0/technique", json!("magic"), "no technique is called \"magic\""),
            ("/steps/0/technique", json!("x-wing"), "wrong shape for \"x-wing\""),
            ("/steps/0/variant", json!("sashimi"), "its variant is"),
            ("/steps/0/blockers", json!([]), "its blockers leave"),
            ("/steps/0/blockers", json!([blocker]), "its blockers leave"),
            ("/steps/0/pattern", json!({"cells": ["r9c9"], "digit": 9}), "does not bear out"),
            ("/steps/0/text_claims", json!([3]), "its text cites claim 3"),
            ("/steps/0/rating", json!(9.9), "rating"),
        ],
    );
}

#[test]
fn a_walkthrough_must_be_what_it_says() {
    assert_refused(
        &json(&explain(TWO_CHAINS, "all")),
        [
            ("/hardest", json!("hidden-single"), "the hardest technique is"),
            ("/hardest", Value::Null, "the hardest technique is"),
            ("/ladder", json!("basic"), "a basic trace has 3 guesses"),
            ("/ladder", json!("x-wing"), "not in the report's ladder"),
            ("/ladder", json!("magic"), "no technique is called"),
            ("/ladder", json!("se"), "needs a rating"),
            ("/ladder", Value::Null, "names no ladder"),
            ("/key_steps", json!([1]), "no step 1 past singles"),
            ("/message", json!("it has no solution"), "`message` has no place"),
        ],
    );
    assert_refused(
        &json(&explain(&example("medium"), "se")),
        [
            ("/steps/0/rating", json!(2.0), "do not come to a rating of 2.0"),
            ("/ratings", Value::Null, "not those of its steps"),
            ("/path", json!("planned"), "takes the easiest path"),
        ],
    );
}

#[test]
fn a_hint_must_point_to_its_step_or_its_mistake() {
    let solution = whydoku::solve(&puzzle(TWO_CHAINS)).unwrap().to_string();
    let (last_cell, wrong) = (with_cell(&solution, 0, '.'), with_cell(TWO_CHAINS, 0, '9'));
    for reveal in ["2", "3"] {
        assert_refused(
            &hint(&[&last_cell, "--reveal", reveal]),
            [
                ("/technique", json!("x-wing"), "\"x-wing\""),
                ("/technique", json!("magic"), "\"magic\""),
                ("/focus", json!(["box 9"]), "box 9, where it says to look"),
                ("/mistaken", json!(true), "nothing there is wrong"),
            ],
        );
        assert_refused(
            &hint(&[&wrong, "--givens", TWO_CHAINS, "--reveal", reveal]),
            [
                ("/focus", json!(["box 9"]), "no mistake in box 9"),
                ("/technique", json!("x-wing"), "no step can follow"),
            ],
        );
    }
}

/// A proof may also go by the name of a wider technique, or of one that is the same pattern seen
/// from another side. Every other name is refused.
#[test]
fn each_proof_fits_its_own_name_and_few_others() {
    let (ids, mut also) = (technique_ids(), BTreeSet::new());
    for case in cases() {
        let mut listing = case.listing();
        let step = listing["steps"][0].as_object_mut().unwrap();
        step.remove("variant");
        listing["ladder"] = json!("all");
        for id in &ids {
            listing["steps"][0]["technique"] = json!(id);
            match (refusal(&listing), *id == case.technique) {
                (None, false) => drop(also.insert((case.technique.clone(), id))),
                (refused, is_own) => assert_eq!(refused.is_none(), is_own, "{id}: {refused:?}"),
            }
        }
    }
    let lines = also.iter().map(|(own, other)| format!("{own} can pass as {other}\n"));
    insta::assert_snapshot!(lines.collect::<String>());
}

#[test]
fn the_verdict_says_once_what_was_not_checked() {
    let report = explain(TWO_CHAINS, "all").to_json();
    let verdicts = pipe(format!("{report}\n{report}\n"), &["verify", "-"]).out;
    let [first, second] = verdicts.lines().collect::<Vec<_>>()[..] else { panic!("{verdicts}") };
    assert!(first.contains(" steps; not checked: the sentences, the exact tier"), "{first}");
    assert!(second.ends_with(" steps"), "{second}");
}

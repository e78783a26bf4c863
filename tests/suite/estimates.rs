//! The tier and the minutes: their values, their words, and what `verify` makes of them.

use serde_json::{Value, json};
use whydoku::{Report, Tier};

use crate::support::disguise::disguised;
use crate::support::*;

fn estimate(givens: &str) -> (Tier, Option<f64>) {
    let estimate = whydoku::estimate(&puzzle(givens)).unwrap();
    (estimate.tier, estimate.minutes.map(f64::from))
}

/// The first puzzle of the stock whose hardest step is this.
fn needing(technique: &str) -> String {
    let stock = project_file("puzzles/stock.csv");
    stock.lines().find_map(|line| line.strip_suffix(&format!(",{technique}"))).unwrap().to_owned()
}

#[test]
fn each_tier_has_its_techniques_and_its_minutes_in_any_disguise() {
    let rng = &mut rng(12);
    let tiers = [
        ("hidden-single", Tier::Scanning, Some(0.0)),
        ("naked-single", Tier::Singles, Some(0.1)),
        ("claiming", Tier::Intersections, Some(0.7)),
        ("hidden-triple", Tier::Subsets, Some(1.2)),
        ("x-wing", Tier::Patterns, Some(4.4)),
        ("aic", Tier::Chains, Some(4.9)),
        ("als-xz", Tier::Forcing, None),
    ];
    for (technique, tier, extra) in tiers {
        let givens = needing(technique);
        let grade = whydoku::grade(&puzzle(&givens)).unwrap();
        let counted = 0.06 * givens.matches('.').count() as f64
            + 0.0055 * grade.scan as f64
            + 1.3 * (1.0 + grade.wasted as f64).ln();
        let expected = (tier, extra.map(|extra: f64| ((counted + extra) * 10.0).round() / 10.0));
        assert_eq!(estimate(&givens), expected, "{technique}");
        assert_eq!(estimate(&disguised(&givens, rng)), expected, "{technique}");
    }
    assert_eq!(estimate(REFERENCE), (Tier::Guessing, None));
    assert_eq!(estimate(REFERENCE_SOLUTION), (Tier::Scanning, Some(0.0)));
}

#[test]
fn every_report_with_a_grade_has_them_whatever_its_steps() {
    let givens = example("hard");
    for ladder in ["all", "basic", "se", "pointing"] {
        let report = json(&explain(&givens, ladder));
        assert_eq!(report["tier"], "subsets");
        assert_eq!(report["minutes"].as_f64(), estimate(&givens).1);
    }
    let hardest = json(&explain(REFERENCE, "basic"));
    assert_eq!(
        (&hardest["tier"], hardest.get("minutes")),
        (&json!("guessing"), Some(&Value::Null))
    );
    assert_eq!(json(&explain(&".".repeat(81), "all")).get("tier"), None);
}

#[test]
fn verify_holds_the_minutes_to_the_tier_and_the_grade() {
    let forged = |givens: &str, changes: Value| {
        let mut report = json(&explain(givens, "all"));
        assert_eq!(refusal(&report), None);
        report.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        refusal(&report).unwrap()
    };
    let (easy, hard) = (example("easy"), example("hard"));
    assert!(forged(&hard, json!({"minutes": 3.0})).ends_with(", not 3.0"));
    assert!(forged(&hard, json!({"minutes": null})).ends_with(", not null"));
    assert!(forged(&hard, json!({"tier": "chains"})).contains("the minutes are"));
    assert!(forged(&hard, json!({"tier": "forcing"})).contains("the minutes are null"));
    assert!(forged(&hard, json!({"tier": "singles"})).contains("singles do not solve it"));
    assert_eq!(forged(&easy, json!({"tier": "singles"})), "the tier is scanning, not singles");
    assert_eq!(forged(&".".repeat(81), json!({"tier": "singles"})), "it has a tier, but no grade");
}

#[test]
fn a_damaged_estimate_is_not_taken_for_none() {
    for (field, value) in [("tier", json!("tough")), ("tier", json!(null)), ("minutes", json!(-1))]
    {
        let mut report = json(&explain(&example("hard"), "all"));
        report[field] = value;
        assert!(Report::from_json(&report.to_string()).is_err(), "{field}");
    }
}

#[test]
fn the_words_say_where_a_puzzle_sticks_and_what_opens_it() {
    let techniques = ["naked-single", "pointing", "naked-pair", "x-wing", "medusa", "als-xz"];
    let mut puzzles = techniques.map(needing).to_vec();
    puzzles.extend([
        REFERENCE.into(),
        REFERENCE_SOLUTION.into(),
        with_cell(REFERENCE_SOLUTION, 4, '.'),
    ]);
    let why = |givens: &String| {
        let report = explain(givens, "all");
        let singles = ["full-house", "hidden-single", "naked-single"];
        let easy = report.steps.iter().position(|step| !singles.contains(&step.technique.as_str()));
        let why = report.why.unwrap();
        assert!(easy.is_none_or(|easy| easy == 0 || why.contains(&format!("put in {easy} digit"))));
        why
    };
    insta::assert_snapshot!(puzzles.iter().map(why).collect::<Vec<_>>().join("\n"));
}

#[test]
fn a_key_step_that_is_called_a_guess_is_one() {
    let report = explain(&example("expert"), "basic");
    let text = report.to_text();
    let named =
        text.lines().find(|line| line.starts_with("The plan:")).unwrap().split("(step ").skip(1);
    let techniques: Vec<_> = named
        .map(|rest| {
            report.steps[rest.split(')').next().unwrap().parse::<usize>().unwrap() - 1]
                .technique
                .as_str()
        })
        .collect();
    assert!(text.contains("a failed guess (step "));
    assert!(!techniques.is_empty() && techniques.iter().all(|&technique| technique == "guess"));
}

#[test]
fn the_chart_has_a_bar_for_each_step_outside_a_guess_and_for_each_guess() {
    let report = explain(&example("expert"), "basic");
    let page = report.to_html();
    let chart = page.split_once("class=\"bars\"").unwrap().1.split_once("</svg>").unwrap().0;
    let linked = chart.split("href=\"#step-").skip(1).map(|rest| rest.split('"').next().unwrap());
    let drawn = report.steps.iter().filter(|step| match step.technique.as_str() {
        "guess" => step.depth == 1,
        technique => step.depth == 0 && technique != "backtrack",
    });
    assert!(linked.eq(drawn.map(|step| step.id.to_string())));
    assert!(chart.contains(": Guess</title>") && page.contains(">guessing</text>"));
}

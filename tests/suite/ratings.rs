//! The Sudoku Explainer scale: ratings, the `se` walkthrough, and the limit on work.
//!
//! `se-ratings.tsv` has puzzles from our generator, two for each rating that came up, as rated by
//! Sukaku Explainer 1.18.1 with the techniques of 1.2.1.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::shared_data::{sample, table};
use crate::support::run::*;
use crate::support::*;

fn samples() -> Vec<Vec<String>> {
    let fields = |line: &str| line.split('\t').map(str::to_owned).collect();
    project_file("tests/samples/se-ratings.tsv").lines().skip(1).map(fields).collect()
}

fn spelled(ratings: whydoku::Ratings) -> [String; 3] {
    [ratings.se, ratings.se_pearl, ratings.se_diamond].map(|rating| rating.to_string())
}

#[test]
fn ratings_are_those_of_sudoku_explainer_and_each_walkthrough_bears_them_out() {
    let mut first_texts = BTreeMap::new();
    for row in samples() {
        let ratings = whydoku::rate(&puzzle(&row[0]), 100).unwrap();
        assert_eq!(spelled(ratings), row[1..], "{}", row[0]);
        let report = explain(&row[0], "se");
        assert_eq!((report.ratings, count(&report, "guess")), (Some(ratings), 0), "{}", row[0]);
        assert_eq!(whydoku::verify(&report), Ok(()), "{}", row[0]);
        for step in &report.steps {
            let (id, variant) = (step.technique.as_str(), step.variant.as_deref().unwrap_or(""));
            if variant == "direct" || ["aligned-exclusion", "nishio", "dynamic-chain"].contains(&id)
            {
                first_texts.entry(format!("{id} {variant}")).or_insert(step.text.clone());
            }
        }
    }
    let texts: Vec<_> =
        first_texts.iter().map(|(name, text)| format!("# {name}\n{text}\n")).collect();
    insta::assert_snapshot!(texts.join("\n"));
}

fn first_nested(report: &mut Value) -> &mut Value {
    let steps = report["steps"].as_array_mut().unwrap().iter_mut();
    let claims = steps.filter_map(|step| step["proof"]["claims"].as_array_mut()).flatten();
    claims.into_iter().find(|claim| claim["reason"]["proof"]["shape"] == "chain").unwrap()
}

#[test]
fn the_reference_puzzle_is_proved_by_nested_chains() {
    let report = explain(REFERENCE, "se");
    assert_eq!(spelled(report.ratings.unwrap())[0], "10.7");
    assert!(count(&report, "nested-chain") > 0 && count(&report, "guess") == 0);
    assert_eq!(whydoku::verify(&report), Ok(()));
    let honest = json(&report);
    crate::stored_reports::validator().validate(&honest).unwrap();

    let forged = |change: &dyn Fn(&mut Value)| {
        let mut report = honest.clone();
        change(&mut report);
        refusal(&report).unwrap()
    };
    assert!(
        forged(&|report| first_nested(report)["parents"] = json!([]))
            .contains("of its chain fails")
    );
    let emptied = forged(&|report| first_nested(report)["reason"]["proof"]["claims"] = json!([]));
    assert!(emptied.contains("of its chain fails"), "{emptied}");
    assert!(
        forged(&|report| report["ratings"]["se"] = json!(9.9)).contains("not those of its steps")
    );
}

#[test]
fn at_the_limit_the_grade_stands_and_the_rating_is_a_lower_bound() {
    let ran = run(&["grade", REFERENCE, "--se", "--se-limit", "2", "--format", "jsonl"]);
    let record = ran.json();
    assert_eq!(
        (ran.status, &record["score"], &record["se_lower_bound"]),
        (0, &json!(9.48), &json!(true))
    );
    assert!(
        (9.0..10.7).contains(&record["se"].as_f64().unwrap()) && ran.err.contains("--se-limit")
    );
    assert!(run(&["grade", REFERENCE, "--se", "--se-limit", "2"]).out.contains("se: at least"));
    run(&["explain", REFERENCE, "--techniques", "se", "--se-limit", "2"])
        .is_refused_with("--se-limit");
}

#[test]
fn every_format_of_grade_has_the_ratings() {
    let row = samples().into_iter().find(|row| row[1] == "7.0" || row[1] == "3.0").unwrap();
    let input = format!("{}\n{}\n", row[0], ".".repeat(81));
    let graded = |format| pipe(&input, &["grade", "--se", "--format", format]).out;
    assert!(
        graded("text").contains(&format!("se: {}  pearl: {}  diamond: {}", row[1], row[2], row[3]))
    );
    assert!(graded("csv").contains(&format!(",{},false", row[1..].join(","))));
    assert!(graded("html").contains(&format!("<td class=\"figure\">{}<", row[1])));
    let records: Value = serde_json::from_str(&graded("json")).unwrap();
    assert_eq!((records[0]["se"].to_string(), &records[1]["se"]), (row[1].clone(), &Value::Null));
}

#[test]
fn the_ladder_stands_alone_and_lists_its_steps_with_their_ratings() {
    run(&["explain", REFERENCE, "--techniques", "se,x-wing"]).is_refused_with("se stands alone");
    run(&["generate", "--technique", "nishio"]).is_refused_with("only the se ladder");
    let listing =
        run(&["steps", &example("expert"), "--techniques", "se", "--format", "json"]).json();
    assert!(listing["steps"].as_array().unwrap().iter().all(|step| step["rating"].is_f64()));
    assert_eq!(refusal(&listing), None);
}

/// Of the rows, how many have each rating within each of these tenths of the listed one.
fn agreement(rows: &[Vec<String>], tolerances: [u8; 2]) -> [[usize; 2]; 3] {
    let mut counts = [[0; 2]; 3];
    for row in rows {
        let ratings = whydoku::rate(&puzzle(&row[0]), 2000).unwrap();
        let ours = [ratings.se, ratings.se_pearl, ratings.se_diamond];
        for ((ours, listed), counts) in ours.iter().zip(&row[1..]).zip(&mut counts) {
            let off =
                ours.in_tenths().abs_diff((listed.parse::<f64>().unwrap() * 10.0).round() as u8);
            counts
                .iter_mut()
                .zip(tolerances)
                .for_each(|(count, most)| *count += usize::from(off <= most));
        }
    }
    println!(
        "of {} puzzles, within {tolerances:?} tenths for se, pearl, diamond: {counts:?}",
        rows.len()
    );
    counts
}

#[test]
#[ignore = "needs WHYDOKU_DATA"]
fn the_puzzle_bank_has_its_ratings() {
    let rows = sample(table("se/rated.txt", ' ', 0));
    for [exact, near] in agreement(&rows, [0, 1]) {
        assert!(exact * 100 >= rows.len() * 98 && near * 1000 >= rows.len() * 995);
    }
}

#[test]
#[ignore = "needs WHYDOKU_DATA"]
fn the_hardest_puzzles_come_close_to_their_published_ratings() {
    let mut rows = table("se/hardest.txt", ' ', 0);
    rand::seq::SliceRandom::shuffle(&mut rows[..], &mut rng(1));
    rows.truncate(if std::env::var_os("WHYDOKU_SAMPLE").is_some() { 2 } else { 30 });
    let [[_, near], ..] = agreement(&rows, [0, 2]);
    assert!(near * 10 >= rows.len() * 9);
}

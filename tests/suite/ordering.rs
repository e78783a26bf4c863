//! Choosing, sorting and making puzzles by tier, minutes and givens.

use std::collections::HashSet;

use serde_json::Value;

use crate::support::run::*;
use crate::support::*;

const TIERS: [&str; 7] =
    ["scanning", "singles", "intersections", "subsets", "patterns", "chains", "forcing"];

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

/// The records of the stock, with a faulty puzzle and the reference puzzle first.
fn grade(options: &str) -> Ran {
    let stock = project_file("puzzles/stock.csv");
    let puzzles: Vec<_> = stock.lines().skip(1).step_by(4).map(|line| &line[..81]).collect();
    let input = format!("{}\n{REFERENCE}\n{}", ".".repeat(81), puzzles.join("\n"));
    pipe(input, &words(&format!("grade --format jsonl {options}")))
}

/// New puzzles, graded afresh.
fn generate(options: &str) -> Vec<Value> {
    let ran = run(&words(&format!("generate --seed 7 {options}")));
    assert_eq!((ran.status, &*ran.err), (0, ""), "{options}");
    pipe(ran.out, &["grade", "--estimate", "--format", "jsonl"]).json_lines()
}

fn numbers(records: &[Value], name: &str) -> Vec<f64> {
    records.iter().filter_map(|record| record[name].as_f64()).collect()
}

fn names<'a>(records: &'a [Value], name: &str) -> Vec<&'a str> {
    records.iter().filter_map(|record| record[name].as_str()).collect()
}

#[test]
fn records_gain_the_two_columns_only_when_asked() {
    let input = format!("puzzle,tier\n{},gold\n{REFERENCE},tin\n", example("hard"));
    let tails = |options: &str| {
        let out = pipe(&input, &words(options)).out;
        out.lines().map(|line| line.splitn(14, ',').last().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(tails("grade --format csv"), ["solution_matches,tier", ",gold", ",tin"]);
    assert_eq!(
        tails("grade --format csv --estimate"),
        ["tier,minutes,solution_matches,input_tier", "subsets,11.7,,gold", "guessing,,,tin"]
    );
    let text = pipe(&input, &["grade", "--estimate"]);
    assert!(
        text.out.contains("scan  tier           minutes\n")
            && text.err.contains("Tiers: 1 subsets")
    );
    assert_eq!(
        names(&pipe(text.out, &["grade", "--format", "jsonl"]).json_lines(), "level"),
        ["hard", "extreme"]
    );
}

#[test]
fn grade_keeps_just_what_meets_every_criterion() {
    let is_wanted = |record: &&Value| {
        ["subsets", "patterns"].contains(&record["tier"].as_str().unwrap_or(""))
            && (12.0..=15.5).contains(&record["minutes"].as_f64().unwrap())
            && record["level"] == "hard"
    };
    let all = grade("--estimate").json_lines();
    let wanted: Vec<_> = all.iter().filter(is_wanted).cloned().collect();
    let ran = grade("--tier Subsets,patterns --minutes 12-15.5 --level hard");
    assert!(wanted.len() > 3 && ran.json_lines() == wanted);
    let kept = format!(
        "Kept {} of {}: level hard, tier subsets or patterns, 12 to 15.5 minutes.",
        wanted.len(),
        all.len()
    );
    assert!(ran.err.contains(&kept), "{}", ran.err);
    assert!(grade("--minutes 90-").err.contains("Kept none of"));
}

#[test]
fn each_measure_sorts_with_the_unmeasured_and_then_the_faulty_last() {
    let by_minutes = grade("--sort-by minutes").json_lines();
    let timed = numbers(&by_minutes, "minutes");
    assert!(timed.is_sorted() && by_minutes[timed.len()]["tier"] == "forcing");
    assert_eq!(numbers(&by_minutes[by_minutes.len() - 2..], "index"), [2.0, 1.0]);

    let by_tier = grade("--sort-by tier").json_lines();
    let mut tiers = names(&by_tier, "tier");
    tiers.dedup();
    assert_eq!(tiers, [&TIERS[..], &["guessing"]].concat());

    let by_se = numbers(&grade("--sort-by se --tier singles,subsets,chains").json_lines(), "se");
    assert!(by_se.len() > 10 && by_se.is_sorted());
    assert_eq!(grade("--sort-by score").out, grade("--sort").out);
}

#[test]
fn each_tier_is_made_to_order() {
    for tier in TIERS {
        assert_eq!(names(&generate(&format!("--tier {tier} --count 3")), "tier"), [tier; 3]);
    }
}

#[test]
fn the_criteria_combine() {
    let made = generate("--tier subsets,patterns --minutes 10-14 --clues 30-36 --level hard -n 12");
    assert!(numbers(&made, "minutes").iter().all(|minutes| (10.0..=14.0).contains(minutes)));
    let clues = numbers(&made, "clues");
    assert!(
        clues.iter().all(|clues| (30.0..=36.0).contains(clues)) && clues.iter().any(|&c| c > 32.0)
    );
    assert_eq!(names(&made, "level"), ["hard"; 12]);
    assert_eq!(HashSet::from_iter(names(&made, "tier")), HashSet::from(["subsets", "patterns"]));

    for record in generate("--technique x-wing --clues 35 --minutes -14 -n 2") {
        assert!(record["clues"] == 35 && record["minutes"].as_f64().unwrap() <= 14.0);
        assert_eq!(
            explain(record["puzzle"].as_str().unwrap(), "all").hardest.unwrap().as_str(),
            "x-wing"
        );
    }
}

#[test]
fn a_rising_set_goes_evenly_from_end_to_end() {
    let week = numbers(&generate("--minutes 4-19 --rising --count 7"), "minutes");
    let is_near = |(day, minutes): (usize, &f64)| (4.0 + 2.5 * day as f64 - minutes).abs() < 0.6;
    assert!(week.len() == 7 && week.iter().enumerate().all(is_near), "{week:?}");
    // Few puzzles take 28 minutes, so the last makes do with the rest of its third.
    let steep = numbers(&generate("--minutes 5-28 --rising --count 3"), "minutes");
    assert!(steep[0] < 7.0 && (20.3..26.0).contains(&steep[2]), "{steep:?}");
    let many = numbers(&generate("--minutes 6-8 --rising --count 40"), "minutes");
    assert!(many.is_sorted() && many[9] < 6.5 && many[30] > 7.4, "{many:?}");

    assert_eq!(names(&generate("--rising --count 6"), "tier"), TIERS[..6]);
    let levels = generate("--level hard,easy --rising --count 4");
    assert!(
        names(&levels, "level") == ["easy", "easy", "hard", "hard"]
            && numbers(&levels, "score").is_sorted()
    );
    assert_eq!(numbers(&generate("--clues 30-40 --rising -n 3"), "clues"), [40.0, 35.0, 30.0]);
    assert!(numbers(&generate("--tier subsets --rising -n 5"), "minutes").is_sorted());
    assert_eq!(generate("--rising -n 9 --jobs 1"), generate("--rising -n 9 --jobs 3"));
}

#[test]
fn different_requests_with_one_seed_share_no_solution() {
    let requests = [
        "--level beginner",
        "--level easy",
        "--level medium",
        "--level hard",
        "--level easy --symmetry none",
        "--tier scanning",
        "--tier scanning,singles --rising",
        "--tier scanning,subsets --rising",
        "--minutes 5-9",
        "--minutes 5-10",
        "--clues 30",
        "--technique pointing",
    ];
    let made: Vec<_> = requests.iter().flat_map(|it| generate(&format!("{it} -n 10"))).collect();
    let solve = |givens| whydoku::solve(&puzzle(givens)).unwrap();
    assert_eq!(names(&made, "puzzle").into_iter().map(solve).collect::<HashSet<_>>().len(), 120);
}

#[test]
fn an_impossible_mix_is_refused_with_its_cause() {
    let refusals = [
        ("--level easy --tier chains", "no easy puzzle has the tier chains"),
        ("--level expert --tier singles,scanning", "no expert puzzle has the tier singles"),
        ("--tier forcing --minutes 20-30", "the tier forcing has no minutes"),
        ("--minutes 12-8", "its lower end comes first"),
        ("--minutes soon", "such as 8-12"),
        ("--tier tough", "scanning"),
    ];
    for (options, cause) in refusals {
        run(&words(&format!("generate {options}"))).is_refused_with(cause);
        run(&words(&format!("grade {REFERENCE} {options}"))).is_refused_with(cause);
    }
    let refusals = [
        ("--tier subsets --technique x-wing", "no puzzle of the tier subsets needs x-wing"),
        ("--tier guessing --technique x-wing", "never of the tier guessing"),
        ("--minutes 9-30 --technique als-xz", "needs als-xz has no minutes"),
        ("--clues 10-16", "no puzzle has 10 to 16 givens"),
        ("--clues 82-", "no puzzle has at least 82 givens"),
        ("--clues 30-31 --symmetry full", "they come in fours"),
        ("--tier scanning --minutes 40-60", "that tier usually takes 4 to 9 minutes"),
        ("--minutes 8- --rising", "both its ends"),
        (
            "--level beginner --minutes 20-30",
            "found 0 of 1: such puzzles (level beginner, 20 to 30 minutes)",
        ),
    ];
    for (options, cause) in refusals {
        run(&words(&format!("generate {options}"))).is_refused_with(cause);
    }
}

//! Checks against outside data, which is not ours to ship. They are ignored by default:
//!
//!     WHYDOKU_DATA=path/to/data cargo test --release -- --ignored --nocapture
//!
//! `WHYDOKU_SAMPLE=N` takes a seeded sample of N rows from the larger files.

use std::path::PathBuf;

use rand::seq::SliceRandom;

use crate::support::disguise::disguised;
use crate::support::*;

pub fn data_path(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("WHYDOKU_DATA").expect("set WHYDOKU_DATA")).join(name)
}

/// The fields of each line of a file, without its header.
pub fn table(name: &str, separator: char, header_lines: usize) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(data_path(name)).unwrap();
    let fields = |line: &str| line.split(separator).map(str::to_owned).collect();
    text.lines().skip(header_lines).map(fields).collect()
}

pub fn sample<T>(mut rows: Vec<T>) -> Vec<T> {
    if let Ok(size) = std::env::var("WHYDOKU_SAMPLE") {
        rows.shuffle(&mut rng(7));
        rows.truncate(size.parse().unwrap());
    }
    assert!(!rows.is_empty());
    rows
}

#[test]
#[ignore = "needs WHYDOKU_DATA"]
fn grades_match_as_given_and_in_disguise() {
    let rng = &mut rng(8);
    let rows = sample(table("grade/expected.csv", ',', 1));
    for row in &rows {
        for givens in [row[0].clone(), disguised(&row[0], rng), disguised(&row[0], rng)] {
            let report = explain(&givens, "basic");
            let grade = report.grade.unwrap();
            let counts = [grade.guesses, grade.wasted, grade.scan].map(|count| count.to_string());
            assert_eq!(counts, row[1..4], "{givens}");
            assert_eq!(
                (grade.score, grade.level.to_string()),
                (row[4].parse().unwrap(), row[5].clone())
            );
            assert_eq!(count(&report, "guess"), grade.guesses, "{givens}");
            assert_eq!(whydoku::verify(&report), Ok(()), "{givens}");
        }
    }
    println!("{} grades match, each as given and in two disguises", rows.len());
}

#[test]
#[ignore = "needs WHYDOKU_DATA"]
fn tiers_and_minutes_match_as_given_and_in_disguise() {
    let (rng, rows) = (&mut rng(9), table("tier/expected.csv", ',', 1));
    for row in &rows {
        for givens in [row[0].clone(), disguised(&row[0], rng), disguised(&row[0], rng)] {
            let found = whydoku::estimate(&puzzle(&givens)).unwrap();
            let minutes = found.minutes.map(|minutes| minutes.to_string()).unwrap_or_default();
            assert_eq!([found.tier.to_string(), minutes], row[1..], "{givens}");
        }
    }
    println!("{} tiers and minutes match, each as given and in two disguises", rows.len());
}

/// Ranks from 0, where ties share their mean rank.
fn ranks(values: &[f64]) -> Vec<f64> {
    let count =
        |keep: &dyn Fn(f64) -> bool| values.iter().filter(|&&other| keep(other)).count() as f64;
    values
        .iter()
        .map(|&value| count(&|v| v < value) + (count(&|v| v == value) - 1.0) / 2.0)
        .collect()
}

fn spearman(xs: &[f64], ys: &[f64]) -> f64 {
    let mean = (xs.len() as f64 - 1.0) / 2.0;
    let moment =
        |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| (a - mean) * (b - mean)).sum::<f64>();
    let (xs, ys) = (ranks(xs), ranks(ys));
    moment(&xs, &ys) / (moment(&xs, &xs) * moment(&ys, &ys)).sqrt()
}

#[test]
#[ignore = "needs WHYDOKU_DATA"]
fn the_score_follows_human_solving_times() {
    let rows = table("grade/human-times.csv", ',', 1);
    let column = |of: &dyn Fn(&[String]) -> f64| rows.iter().map(|row| of(row)).collect::<Vec<_>>();
    let seconds = column(&|row| row[1].parse().unwrap());
    let by_score =
        spearman(&column(&|row| whydoku::grade(&puzzle(&row[0])).unwrap().score), &seconds);
    let by_blanks = spearman(&column(&|row| row[0].matches('.').count() as f64), &seconds);
    println!("Spearman over {} puzzles: score {by_score:.3}, blanks {by_blanks:.3}", rows.len());
    assert!((by_score - 0.675).abs() < 0.001);
}

#[test]
#[ignore = "needs WHYDOKU_DATA"]
fn the_minutes_follow_human_solving_times() {
    let rows = table("grade/human-times.csv", ',', 1);
    let (mut ours, mut theirs, mut tiers, mut ratings) = (vec![], vec![], vec![], vec![]);
    for row in &rows {
        let estimate = whydoku::estimate(&puzzle(&row[0])).unwrap();
        let Some(minutes) = estimate.minutes else { continue };
        ours.push(f64::from(minutes));
        theirs.push(row[1].parse::<f64>().unwrap() / 60.0);
        tiers.push(f64::from(estimate.tier as u8));
        ratings.push(f64::from(whydoku::rate(&puzzle(&row[0]), 100).unwrap().se));
    }
    let percentiles = |of: fn(f64, f64) -> f64| {
        let mut values: Vec<_> = ours.iter().zip(&theirs).map(|(&a, &b)| of(a, b)).collect();
        values.sort_by(f64::total_cmp);
        [10, 50, 90].map(|percent| values[values.len() * percent / 100])
    };
    let [by_minutes, by_tier, by_se] = [&ours, &tiers, &ratings].map(|it| spearman(it, &theirs));
    let ratios = percentiles(|ours, theirs| theirs / ours);
    println!("Spearman over {} of {} puzzles:", ours.len(), rows.len());
    println!("minutes {by_minutes:.3}, tier {by_tier:.3}, SE {by_se:.3}");
    println!("10th, 50th and 90th percentiles of their time over ours: {ratios:.2?}");
    println!("and of the error in minutes: {:.1?}", percentiles(|a, b| (a - b).abs()));
    println!("and of their time: {:.1?}", percentiles(|_, theirs| theirs));
    assert!((by_minutes - 0.675).abs() < 0.005 && ratios[0] > 0.7 && ratios[2] < 1.5);
}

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

//! How often the repair of a planted slip is found: the figures of `docs/faults.md`.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use rand::seq::IndexedRandom;
use whydoku::commands::{self, Context, GradeRequest, Progress};

use crate::support::run::*;
use crate::support::*;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Slip {
    Changed,
    ChangedWithNoClash,
    Moved,
    Dropped,
}

impl Slip {
    const ALL: [Self; 4] = [Self::Changed, Self::ChangedWithNoClash, Self::Moved, Self::Dropped];

    /// Every way to make this slip.
    fn copies(self, givens: &str) -> Vec<String> {
        let at = |(cell, digit): (usize, char)| -> Vec<String> {
            let changed = ('1'..='9').map(|other| with_cell(givens, cell, other));
            let dropped = with_cell(givens, cell, '.');
            let is_next =
                |&to: &usize| (to / 9).abs_diff(cell / 9) + (to % 9).abs_diff(cell % 9) == 1;
            let blanks = givens.match_indices('.').map(|(blank, _)| blank);
            match self {
                Self::Changed => changed.collect(),
                Self::ChangedWithNoClash => plain::candidates(dropped.as_bytes(), cell)
                    .into_iter()
                    .map(|other| with_cell(givens, cell, other.into()))
                    .collect(),
                Self::Moved => {
                    blanks.filter(is_next).map(|to| with_cell(&dropped, to, digit)).collect()
                }
                Self::Dropped => vec![dropped],
            }
        };
        givens.char_indices().filter(|&(_, digit)| digit != '.').flat_map(at).collect()
    }
}

/// Per cent of the puzzles whose true repair is first, and is listed.
#[derive(Debug, Clone, Copy)]
struct Found {
    first: usize,
    listed: usize,
}

fn found(puzzles: &[String], slip: Slip) -> Found {
    let (rng, mut places) = (&mut rng(14), Vec::new());
    for givens in puzzles {
        let mut copies = slip.copies(givens);
        copies.retain(|copy| whydoku::solve(&puzzle(copy)).is_err());
        let Some(copy) = copies.choose(rng) else { continue };
        let report = explain(copy, "all");
        assert_eq!(whydoku::verify(&report), Ok(()), "{copy}");
        let repaired = report.repairs().iter().map(|repair| repair.apply(&puzzle(copy)));
        places.push(repaired.into_iter().position(|repaired| repaired == puzzle(givens)));
        assert!(!report.repairs().is_empty(), "{copy}");
    }
    let per_cent = |count: usize| 100 * count / places.len();
    let listed = places.iter().flatten();
    let first = listed.clone().filter(|&&place| place == 0).count();
    Found { first: per_cent(first), listed: per_cent(listed.count()) }
}

fn generated(count: usize, options: &[&str]) -> Vec<String> {
    let made =
        run(&[&["generate", "--seed", "14", "--count", &count.to_string()], options].concat());
    made.out.lines().map(str::to_owned).collect()
}

/// Prints the figures for each slip, and gives them in the order of `Slip::ALL`.
fn measured(name: &str, puzzles: &[String]) -> [Found; 4] {
    Slip::ALL.map(|slip| {
        let found = found(puzzles, slip);
        println!("{name}, {slip:?}: {found:?}");
        found
    })
}

const AIM: Found = Found { first: 65, listed: 90 };

#[track_caller]
fn assert_reaches(found: Found, least: Found) {
    assert!(found.first >= least.first && found.listed >= least.listed, "{found:?}");
}

fn symmetric_puzzles_are_repaired(count: usize) {
    let [changed, with_no_clash, moved, dropped] = measured("rotational", &generated(count, &[]));
    [changed, moved, dropped].into_iter().for_each(|found| assert_reaches(found, AIM));
    assert_reaches(with_no_clash, Found { first: 50, ..AIM });
}

#[test]
fn most_planted_slips_are_found() {
    symmetric_puzzles_are_repaired(60);
}

/// The units of work for each puzzle that `grade` takes.
fn work_of_grading(puzzles: &[String]) -> u64 {
    let spent = Arc::new(AtomicU64::new(0));
    let total = spent.clone();
    let context = Context::default().watched_by(move |progress| {
        if let Progress::Work(so_far) = progress {
            spent.fetch_max(so_far, Ordering::Relaxed);
        }
        ControlFlow::Continue(())
    });
    commands::grade(&GradeRequest::new(puzzles.join("\n")), &context).unwrap();
    total.load(Ordering::Relaxed) / puzzles.len() as u64
}

#[test]
fn a_file_of_faulty_puzzles_takes_little_work() {
    let (rng, puzzles) = (&mut rng(15), generated(50, &["--symmetry", "none"]));
    println!("sound: {} units each", work_of_grading(&puzzles));
    for slip in Slip::ALL {
        let miscopy = |givens: &String| slip.copies(givens).choose(rng).cloned();
        let work = work_of_grading(&Vec::from_iter(puzzles.iter().filter_map(miscopy)));
        println!("{slip:?}: {work} units each");
        assert!(work < 200_000, "{slip:?}: {work}");
    }
}

#[test]
#[ignore = "takes a while"]
fn planted_slips_are_found_at_scale() {
    let count = if std::env::var_os("WHYDOKU_SAMPLE").is_some() { 100 } else { 500 };
    symmetric_puzzles_are_repaired(count);
    assert_reaches(measured("no symmetry", &generated(count, &["--symmetry", "none"]))[0], AIM);
    let roomy = generated(count, &["--symmetry", "none", "--clues", "30-36"]);
    assert_reaches(measured("no symmetry, 30 to 36 givens", &roomy)[0], AIM);
}

#[test]
#[ignore = "needs WHYDOKU_DATA"]
fn slips_are_found_in_other_peoples_puzzles() {
    let rows = crate::shared_data::table("bench/everyday.txt", ' ', 0);
    let grids = rows.into_iter().map(|mut row| row.remove(0)).filter(|grid| grid.len() == 81);
    let puzzles = grids.step_by(40).map(|grid| grid.replace('0', ".")).collect();
    let [changed, ..] = measured("everyday", &crate::shared_data::sample(puzzles));
    assert_reaches(changed, Found { first: 55, listed: 80 });
}

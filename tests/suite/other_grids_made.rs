//! New puzzles on other grids, and their repeats.

use std::collections::BTreeSet;

use crate::support::any_grid::{AnyGrid, generated};
use crate::support::run::{pipe, run};
use crate::support::*;

fn kinds() -> impl Iterator<Item = (usize, &'static str)> {
    let any_size =
        (4..=9).flat_map(|side| ["classic", "x", "jigsaw", "x,jigsaw"].map(|it| (side, it)));
    any_size.chain(["windoku", "x,windoku", "windoku,jigsaw", "x,windoku,jigsaw"].map(|it| (9, it)))
}

fn is_connected(cells: &[usize], side: usize) -> bool {
    let touch =
        |a: usize, b: usize| (a / side).abs_diff(b / side) + (a % side).abs_diff(b % side) <= 1;
    let grow = |reached: Vec<usize>, _| {
        cells.iter().copied().filter(|&a| reached.iter().any(|&b| touch(a, b))).collect()
    };
    (0..side).fold(vec![cells[0]], grow) == cells
}

#[test]
fn every_kind_is_made_as_asked_and_reads_back() {
    for (side, rules) in kinds() {
        for made in generated(side, rules, 2, 3) {
            let (grid, kind) = (AnyGrid::of(&made), made.rules().to_string().to_lowercase());
            assert!(
                rules.split(',').all(|it| it == "classic" || kind.split(' ').any(|own| own == it))
            );
            assert_eq!(kind.contains("jigsaw"), rules.contains("jigsaw") || [5, 7].contains(&side));
            assert_eq!((grid.side, &puzzle(&made.to_line())), (side, &made));
            assert_eq!(grid.solutions(made.givens().to_string().as_bytes()).len(), 1);
            for label in grid.digits() {
                let cells =
                    Vec::from_iter((0..side * side).filter(|&at| grid.regions[at] == label));
                let opposite =
                    BTreeSet::from_iter(cells.iter().map(|at| grid.regions[side * side - 1 - at]));
                assert!(is_connected(&cells, side) && opposite.len() == 1, "{}", made.to_line());
            }
        }
    }
}

#[test]
fn each_size_uses_its_levels() {
    for (size, rules, levels) in [
        ("4", "classic", 3),
        ("5", "jigsaw", 6),
        ("6", "classic", 5),
        ("6", "jigsaw", 6),
        ("7", "jigsaw", 6),
        ("8", "x", 6),
        ("9", "windoku", 6),
    ] {
        for level in &LEVELS[..levels] {
            let options = ["--size", size, "--rules", rules, "--level", level, "--seed", "1"];
            let made = puzzle(&run(&[&["generate"], &options[..]].concat()).out);
            assert_eq!(whydoku::grade(&made).unwrap().level.to_string(), *level);
        }
    }
}

#[test]
fn what_a_grid_cannot_have_is_refused_by_name() {
    for (options, cause) in [
        ("--size 6 --rules windoku", "always 9x9"),
        ("--rules x --minutes 5-10", "only classic puzzles have minutes"),
        ("--rules x --technique leftovers", "it is for jigsaw puzzles"),
        ("--size 6 --clues 40", "no 6x6 puzzle of this symmetry has 40 givens"),
        ("--size 6 --clues 15", "no 6x6 puzzle of this symmetry has 15 givens"),
        ("--size 4 --level hard", "no 4x4 puzzle needs more than singles"),
    ] {
        let ran = run(&Vec::from_iter(["generate"].into_iter().chain(options.split(' '))));
        assert!(ran.status != 0 && ran.out.is_empty() && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn a_small_grid_that_runs_out_of_puzzles_says_so() {
    let ran = run(&["generate", "--size", "4", "--clues", "16", "--count", "300", "--seed", "1"]);
    assert_ne!(ran.status, 0);
    assert!((250..=288).contains(&BTreeSet::from_iter(ran.out.lines()).len()), "{}", ran.err);
}

#[test]
fn a_repeat_is_found_under_each_move_that_keeps_the_rules() {
    type Move = fn(usize, usize) -> (usize, usize);
    fn swap(line: usize, [a, b]: [usize; 2]) -> usize {
        [(a, b), (b, a)].into_iter().find(|it| it.0 == line).map_or(line, |it| it.1)
    }
    let moves: [(usize, &str, Move); 7] = [
        (4, "classic", |row, column| (column, swap(row, [0, 1]))),
        (6, "classic", |row, column| ((row + 2) % 6, swap(column, [3, 5]))),
        (8, "classic", |row, column| (swap(row, [2, 3]), (column + 4) % 8)),
        (9, "x", |row, column| [row, column].map(|it| swap(swap(it, [0, 1]), [7, 8])).into()),
        (9, "windoku", |row, column| (swap(row, [1, 2]), 8 - column)),
        (9, "jigsaw", |row, column| (column, 8 - row)),
        (7, "x", |row, column| (6 - row, column)),
    ];
    for (side, rules, to) in moves {
        let made = generated(side, rules, 4, 1).remove(0);
        let (grid, givens) = (AnyGrid::of(&made), made.givens().to_string().into_bytes());
        let mut fuller = givens.clone();
        let blank = givens.iter().position(|&it| it == b'.').unwrap();
        fuller[blank] = grid.solution[blank];
        let puzzles = [made, grid.puzzle(&fuller), grid.moved(&givens, to, &mut rng(1))];
        let lines = puzzles.map(|puzzle| puzzle.to_line()).join("\n");
        let records = pipe(lines, &["grade", "--duplicates", "--format", "jsonl"]).json_lines();
        let firsts = Vec::from_iter((0..3).map(|at| records[at]["duplicate_of"].as_u64()));
        assert_eq!(firsts, [None, None, Some(1)], "{side} {rules}");
    }
}

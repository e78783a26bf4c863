//! What must hold for any puzzle.

use proptest::prelude::*;
use whydoku::{Cell, SolvePath, Status};

use crate::support::disguise::disguised;
use crate::support::*;

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_solver_agrees_with_a_plain_one(
        seed: u64,
        blanks in 35..58_usize,
        typos in prop::collection::vec((0..81_usize, prop::char::range('1', '9')), 0..2),
    ) {
        let rng = &mut rng(seed);
        let mut grid = plain::random_solution(rng);
        for cell in shuffled_cells(rng).into_iter().take(blanks) {
            grid = with_cell(&grid, cell, '.');
        }
        for (cell, digit) in typos {
            grid = with_cell(&grid, cell, digit);
        }
        let expected = match &plain::solutions(&grid, 2)[..] {
            [] if !plain::clashing_cells(&grid).is_empty() => Err(Status::Clash),
            [] => Err(Status::NoSolution),
            [solution] => Ok(solution.clone()),
            _ => Err(Status::MultipleSolutions),
        };
        let solved = whydoku::solve(&puzzle(&grid));
        prop_assert_eq!(solved.map(|grid| grid.to_string()).map_err(|fault| fault.status()), expected);
        prop_assert_eq!(whydoku::verify(&explain(&grid, "basic")), Ok(()));
    }

    #[test]
    fn the_grade_is_the_same_in_any_disguise(seed: u64) {
        let rng = &mut rng(seed);
        let givens = random_puzzle(rng);
        let grade = whydoku::grade(&puzzle(&givens)).unwrap();
        for _ in 0..4 {
            prop_assert_eq!(whydoku::grade(&puzzle(&disguised(&givens, rng))).unwrap(), grade);
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_basic_trace_has_the_guesses_of_its_grade(seed: u64) {
        let report = explain(&random_puzzle(&mut rng(seed)), "basic");
        prop_assert_eq!(count(&report, "guess"), report.grade.unwrap().guesses);
        prop_assert_eq!(whydoku::verify(&report), Ok(()));
    }

    #[test]
    fn one_cell_keeps_just_the_steps_that_it_rests_on(
        seed: u64,
        (row, column) in (1..=9_u8, 1..=9_u8),
        ladder in prop::sample::select(&["basic", "all"][..]),
        path in prop::sample::select(&[SolvePath::Easiest, SolvePath::Planned][..]),
    ) {
        let givens = random_puzzle(&mut rng(seed));
        let mut options = options(ladder);
        options.path = path;
        let whole = whydoku::explain(&puzzle(&givens), &options).unwrap();
        options.cell = Cell::new(row, column);
        let part = whydoku::explain(&puzzle(&givens), &options).unwrap();
        prop_assert_eq!(whydoku::verify(&part), Ok(()));

        let target = part.target.unwrap();
        prop_assert_eq!(part.steps.is_empty(), part.puzzle.unwrap().get(target.cell).is_some());
        for step in &part.steps {
            // A plan may find a shorter way to the one cell than the whole walkthrough takes.
            if part.path == Some(SolvePath::Easiest) {
                prop_assert_eq!(step, &whole.steps[step.id.get() as usize - 1]);
            }
            let is_cited = part.steps.iter().any(|later| later.because.contains(&step.id));
            prop_assert!(is_cited || step.place == [target]);
        }
    }
}

#[test]
fn the_reference_puzzle_keeps_its_grade_and_its_guesses_in_disguise() {
    let rng = &mut rng(1);
    for _ in 0..8 {
        let report = explain(&disguised(REFERENCE, rng), "basic");
        assert_eq!(report.grade, whydoku::grade(&puzzle(REFERENCE)).ok());
        assert_eq!(count(&report, "guess"), 55);
    }
}

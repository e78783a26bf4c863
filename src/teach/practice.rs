//! A lesson's worked examples and exercises, which the engine finds in the stock of puzzles.

use super::Topic;
use crate::board::{Candidate, Grid, HouseSet, Position, Puzzle};
use crate::engine::Trials;
use crate::generate::stock;
use crate::solve::{focus, statements};
use crate::techniques::{Rung, Technique};
use crate::trace::{Grade, Proof, Replay, Step, StepId};
use crate::work::WorkCounter;
use crate::{engine, grade, kernel};

const EXAMPLES: usize = 2;
const EXERCISES: usize = 3;

/// A puzzle with the fewest givens that any can have, which singles solve.
const FEWEST_GIVENS: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
/// By Arto Inkala, 2012.
const REFERENCE: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// Some steps from a position of a puzzle.
#[derive(Clone)]
pub(crate) struct Excerpt {
    pub puzzle: Puzzle,
    pub start: Position,
    pub steps: Vec<Step>,
    pub is_backtracking: bool,
}

/// A position, and every right answer in it.
pub(crate) struct Task {
    /// The first is the one to show to a learner who gives up. All have the same start.
    pub answers: Vec<Excerpt>,
    /// None where a wrong digit may be the right answer.
    pub solution: Option<Grid>,
    /// Where to look for the first answer.
    pub focus: HouseSet,
}

pub(crate) struct Practice {
    pub examples: Vec<Excerpt>,
    pub exercises: Vec<Task>,
    /// Puzzles to set side by side with their grades.
    pub compared: Vec<(Puzzle, Grade)>,
}

impl Excerpt {
    pub(super) fn new(puzzle: &Puzzle, start: &Position, steps: Vec<Step>) -> Self {
        Self { puzzle: puzzle.clone(), start: start.clone(), steps, is_backtracking: false }
    }

    fn of_search(puzzle: &Puzzle, start: &Position, steps: Vec<Step>) -> Self {
        Self { is_backtracking: true, ..Self::new(puzzle, start, steps) }
    }
}

impl Task {
    fn of(answers: Vec<Excerpt>, work: &WorkCounter) -> Option<Self> {
        let first = answers.first()?;
        let solution = kernel::solve(&first.puzzle, work).ok().filter(|_| !first.is_backtracking);
        Some(Self { focus: focus(first.steps.first()?), solution, answers })
    }
}

impl Practice {
    pub fn of(topic: Topic, work: &WorkCounter) -> Self {
        let fixed = |text: &str| Puzzle::new(text.parse().expect("the tests build every lesson"));
        let mut compared = Vec::new();
        let mut tasks = match topic {
            Topic::Technique(technique) => patterns(technique, &stock(technique), work),
            // These borrow a technique, in puzzles that its own lesson does not use.
            Topic::Rules => patterns(Technique::FULL_HOUSE, &stock(Technique::HIDDEN_SINGLE), work),
            Topic::Notation => {
                let harder = Technique::all().filter(|technique| !technique.is_single());
                patterns(Technique::NAKED_SINGLE, &harder.flat_map(stock).collect::<Vec<_>>(), work)
            }
            Topic::TrialAndError => {
                let puzzles = stock(Technique::XY_WING);
                puzzles.iter().filter_map(|puzzle| refutations(puzzle, work)).collect()
            }
            Topic::Backtracking => return backtracking(&stock(Technique::HIDDEN_SINGLE), work),
            Topic::Difficulty => {
                let crowded = stock(Technique::BUG).into_iter().max_by_key(Puzzle::clues);
                for puzzle in [fixed(FEWEST_GIVENS), fixed(REFERENCE)].into_iter().chain(crowded) {
                    compared
                        .extend(grade::grade(&puzzle, work).map(|graded| (puzzle, graded.grade)));
                }
                opening_singles(&fixed(FEWEST_GIVENS), work)
            }
        };
        // The plainest positions make the best examples.
        tasks.sort_by_key(|task| statements(&task.answers[0].steps));
        let mut tasks = tasks.into_iter();
        let examples = tasks.by_ref().take(EXAMPLES).map(|task| task.answers[0].clone()).collect();
        Self { examples, exercises: tasks.take(EXERCISES).collect(), compared }
    }

    /// The examples, and every answer to the exercises.
    pub fn excerpts(&mut self) -> impl Iterator<Item = &mut Excerpt> {
        self.examples.iter_mut().chain(self.exercises.iter_mut().flat_map(|task| &mut task.answers))
    }
}

/// Every step of one technique in a position, each as an answer.
fn instances(
    puzzle: &Puzzle,
    start: &Position,
    technique: Technique,
    work: &WorkCounter,
) -> Option<Task> {
    let open = engine::open_steps(start, Some(puzzle), &[Rung::ladder([technique])], work);
    let answer =
        |step| Excerpt::new(puzzle, start, vec![Step { id: StepId::from_index(0), ..step }]);
    Task::of(open.into_iter().map(answer).collect(), work)
}

/// In each puzzle, the first position in which the technique is the easiest way on.
fn patterns(wanted: Technique, puzzles: &[Puzzle], work: &WorkCounter) -> Vec<Task> {
    let ladder = Rung::up_to(if wanted.is_single() { Technique::NAKED_SINGLE } else { wanted });
    let task = |puzzle: &Puzzle| {
        let mut first = None;
        engine::dry_run(puzzle, &ladder, work, |technique, position| {
            if technique == wanted {
                first.get_or_insert_with(|| position.clone());
            }
        });
        instances(puzzle, &first?, wanted, work)
    };
    puzzles.iter().filter_map(task).take(EXAMPLES + EXERCISES + 1).collect()
}

/// The positions on the way into a puzzle, a few hidden singles apart.
fn opening_singles(puzzle: &Puzzle, work: &WorkCounter) -> Vec<Task> {
    const APART: usize = 4;
    let mut positions = Vec::new();
    let ladder = Rung::up_to(Technique::NAKED_SINGLE);
    engine::dry_run(puzzle, &ladder, work, |_, position| positions.push(position.clone()));
    let task = |start| instances(puzzle, start, Technique::HIDDEN_SINGLE, work);
    positions.iter().step_by(APART).filter_map(task).collect()
}

/// Where singles run out: each digit of a two-candidate cell that singles refute.
fn refutations(puzzle: &Puzzle, work: &WorkCounter) -> Option<Task> {
    const SHORTEST_SHOWN: usize = 5;
    let singles = Rung::up_to(Technique::NAKED_SINGLE);
    let start = engine::dry_run(puzzle, &singles, work, |_, _| {});
    let solution = kernel::solve(puzzle, work).ok()?;
    let refute = |cell| {
        let pair = start.candidates(cell).pair()?.map(|digit| Candidate::new(cell, digit));
        let wrong = pair.into_iter().find(|&candidate| !solution.holds(candidate))?;
        let trials =
            Trials { puzzle, start: &start, before: &[], ladder: &singles, grader: None, work };
        Some(Excerpt::new(puzzle, &start, trials.refute(wrong)?))
    };
    let mut answers: Vec<_> = start.empty().iter().filter_map(refute).collect();
    // One that fails at once would show nothing of following a guess through.
    answers.sort_by_key(|answer| (answer.steps.len() < SHORTEST_SHOWN, answer.steps.len()));
    Task::of(answers, work)
}

/// The examples run to the first dead end; an exercise asks for the next digit to be tried.
fn backtracking(puzzles: &[Puzzle], work: &WorkCounter) -> Practice {
    const LONGEST: usize = 40;
    let mut openings: Vec<_> = puzzles
        .iter()
        .filter_map(|puzzle| {
            let mut steps = engine::first_steps_of_search(puzzle.start(), LONGEST, work);
            let undone = steps.iter().position(|s| matches!(s.proof, Proof::Backtrack { .. }))?;
            steps.truncate(undone + 1);
            Some(Excerpt::of_search(puzzle, &puzzle.start(), steps))
        })
        .collect();
    openings.sort_by_key(|opening| opening.steps.len());
    let next_try = |opening: &Excerpt| {
        // The digits tried before may be wrong, so only those that are right lead in.
        let solution = kernel::solve(&opening.puzzle, work).ok()?;
        let mut replay = Replay::new(opening.start.clone());
        let right = opening.steps.iter().take_while(|s| s.place.iter().any(|&d| solution.holds(d)));
        right.for_each(|step| replay.apply(step));
        let steps = engine::first_steps_of_search(replay.position().clone(), 1, work);
        Task::of(vec![Excerpt::of_search(&opening.puzzle, replay.position(), steps)], work)
    };
    let exercises = openings.iter().skip(EXAMPLES).filter_map(next_try).take(EXERCISES).collect();
    openings.truncate(EXAMPLES);
    Practice { examples: openings, exercises, compared: Vec::new() }
}

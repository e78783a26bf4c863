//! A lesson's worked examples and exercises, which the engine finds in the stock of puzzles.

use super::Topic;
use super::reasons::lines;
use crate::board::{Candidate, Position, Puzzle};
use crate::generate::stock;
use crate::techniques::{CATALOGUE, Meter, Rung, Technique, technique_named};
use crate::trace::{Proof, Replay, Step, StepId};
use crate::{engine, report};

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
}

pub(crate) struct Practice {
    pub examples: Vec<Excerpt>,
    pub exercises: Vec<Task>,
    /// Puzzles to set side by side with their grades.
    pub compared: Vec<Puzzle>,
}

impl Excerpt {
    pub(super) fn new(puzzle: &Puzzle, start: &Position, steps: Vec<Step>) -> Self {
        Self::worded(puzzle, start, steps, false)
    }

    fn worded(
        puzzle: &Puzzle,
        start: &Position,
        mut steps: Vec<Step>,
        is_backtracking: bool,
    ) -> Self {
        report::word_steps(&mut steps, start.clone(), is_backtracking);
        Self { puzzle: puzzle.clone(), start: start.clone(), steps, is_backtracking }
    }
}

impl Practice {
    pub fn of(topic: Topic) -> Self {
        let technique = |id| technique_named(id).expect("the tests build every lesson");
        let fixed = |text: &str| Puzzle::new(text.parse().expect("the tests build every lesson"));
        let mut compared = Vec::new();
        let mut tasks = match topic {
            Topic::Technique(technique) => patterns(technique, &stock(technique)),
            // These borrow a technique, in puzzles that its own lesson does not use.
            Topic::Rules => patterns(technique("full-house"), &stock(technique("hidden-single"))),
            Topic::Notation => {
                let puzzles: Vec<_> =
                    CATALOGUE.iter().skip(Technique::singles().len()).flat_map(stock).collect();
                patterns(Technique::naked_single(), &puzzles)
            }
            Topic::TrialAndError => {
                stock(technique("xy-wing")).iter().filter_map(refutations).collect()
            }
            Topic::Backtracking => return backtracking(&stock(technique("hidden-single"))),
            Topic::Difficulty => {
                let crowded = stock(technique("bug")).into_iter().max_by_key(Puzzle::clues);
                compared
                    .extend([fixed(FEWEST_GIVENS), fixed(REFERENCE)].into_iter().chain(crowded));
                opening_singles(&fixed(FEWEST_GIVENS))
            }
        };
        // The plainest positions make the best examples.
        tasks.sort_by_key(|task| lines(&task.answers[0].steps));
        let mut tasks = tasks.into_iter();
        let examples = tasks.by_ref().take(EXAMPLES).map(|task| task.answers[0].clone()).collect();
        Self { examples, exercises: tasks.take(EXERCISES).collect(), compared }
    }
}

/// Every step of one technique in a position, each as an answer.
fn instances(puzzle: &Puzzle, start: &Position, technique: &'static Technique) -> Option<Task> {
    let open =
        engine::open_steps(start, Some(puzzle), &[Rung::ladder(&[technique])], &Meter::unlimited());
    let answer =
        |step| Excerpt::new(puzzle, start, vec![Step { id: StepId::from_index(0), ..step }]);
    let answers: Vec<_> = open.into_iter().map(answer).collect();
    (!answers.is_empty()).then_some(Task { answers })
}

/// In each puzzle, the first position in which the technique is the easiest way on.
fn patterns(wanted: &'static Technique, puzzles: &[Puzzle]) -> Vec<Task> {
    let ladder = Rung::up_to(if wanted.is_single() { Technique::naked_single() } else { wanted });
    let task = |puzzle: &Puzzle| {
        let mut first = None;
        engine::dry_run(puzzle, &ladder, |technique, position| {
            if technique == wanted {
                first.get_or_insert_with(|| position.clone());
            }
        });
        instances(puzzle, &first?, wanted)
    };
    puzzles.iter().filter_map(task).take(EXAMPLES + EXERCISES + 1).collect()
}

/// The positions on the way into a puzzle, a few hidden singles apart.
fn opening_singles(puzzle: &Puzzle) -> Vec<Task> {
    const APART: usize = 4;
    let mut positions = Vec::new();
    let ladder = Rung::up_to(Technique::naked_single());
    engine::dry_run(puzzle, &ladder, |_, position| positions.push(position.clone()));
    let task = |start| instances(puzzle, start, Technique::hidden_single());
    positions.iter().step_by(APART).filter_map(task).collect()
}

/// Where singles run out: each digit of a two-candidate cell that singles refute.
fn refutations(puzzle: &Puzzle) -> Option<Task> {
    const SHORTEST_SHOWN: usize = 5;
    let singles = Rung::up_to(Technique::naked_single());
    let start = engine::dry_run(puzzle, &singles, |_, _| {});
    let solution = crate::solve(puzzle).ok()?;
    let refute = |cell| {
        let pair = start.candidates(cell).pair()?.map(|digit| Candidate::new(cell, digit));
        let wrong = pair.into_iter().find(|&candidate| !solution.holds(candidate))?;
        Some(Excerpt::new(
            puzzle,
            &start,
            engine::refutation(puzzle, start.clone(), wrong, &singles)?,
        ))
    };
    let mut answers: Vec<_> = start.empty().iter().filter_map(refute).collect();
    // One that fails at once would show nothing of following a guess through.
    answers.sort_by_key(|answer| (answer.steps.len() < SHORTEST_SHOWN, answer.steps.len()));
    (!answers.is_empty()).then_some(Task { answers })
}

/// The examples run to the first dead end; an exercise asks for the next digit to be tried.
fn backtracking(puzzles: &[Puzzle]) -> Practice {
    const LONGEST: usize = 40;
    let mut openings: Vec<_> = puzzles
        .iter()
        .filter_map(|puzzle| {
            let mut steps = engine::first_steps_of_search(puzzle.start(), LONGEST);
            let undone = steps.iter().position(|s| matches!(s.proof, Proof::Backtrack { .. }))?;
            steps.truncate(undone + 1);
            Some(Excerpt::worded(puzzle, &puzzle.start(), steps, true))
        })
        .collect();
    openings.sort_by_key(|opening| opening.steps.len());
    let next_try = |opening: &Excerpt| {
        // The digits tried before may be wrong, so only those that are right lead in.
        let solution = crate::solve(&opening.puzzle).ok()?;
        let mut replay = Replay::new(opening.start.clone());
        let right = opening.steps.iter().take_while(|s| s.place.iter().any(|&d| solution.holds(d)));
        right.for_each(|step| replay.apply(step));
        let steps = engine::first_steps_of_search(replay.position().clone(), 1);
        Some(Task {
            answers: vec![Excerpt::worded(&opening.puzzle, replay.position(), steps, true)],
        })
    };
    let exercises = openings.iter().skip(EXAMPLES).filter_map(next_try).take(EXERCISES).collect();
    openings.truncate(EXAMPLES);
    Practice { examples: openings, exercises, compared: Vec::new() }
}

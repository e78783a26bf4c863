//! What a worksheet holds for one puzzle.

use super::Excerpt;
use crate::board::{Constraint, Grid, HouseKind, Puzzle};
use crate::solve::{self, ExplainError, ExplainOptions};
use crate::techniques::Technique;
use crate::trace::{Estimate, Fault, Grade, Replay, Step, StepId};
use crate::work::WorkCounter;
use crate::{engine, grade};

pub(crate) struct WorksheetPuzzle {
    /// Its number among the inputs' puzzles.
    pub number: usize,
    pub title: Option<String>,
    pub puzzle: Puzzle,
    pub grade: Grade,
    pub estimate: Estimate,
    pub solution: Grid,
    /// The hardest step of its walkthrough, in the position where it is made.
    pub key_step: Option<Excerpt>,
}

impl WorksheetPuzzle {
    pub fn new(
        number: usize,
        title: Option<String>,
        puzzle: Puzzle,
        has_key: bool,
        work: &WorkCounter,
    ) -> Result<Self, Fault> {
        let mut graded =
            grade::grade(&puzzle, work).map_err(|fault| solve::diagnose(&puzzle, fault, work))?;
        let mut key_step = None;
        if has_key {
            let options = ExplainOptions::default();
            let way = solve::way(&puzzle, puzzle.start(), &mut graded, &options, work)
                .map_err(ExplainError::into_fault)?;
            key_step = hardest_step(&puzzle, &way.steps);
        }
        let (grade, solution) = (graded.grade, graded.solution);
        let estimate = engine::estimate(&puzzle, &grade, work);
        Ok(Self { number, title, puzzle, grade, estimate, solution, key_step })
    }
}

fn hardest_step(puzzle: &Puzzle, steps: &[Step]) -> Option<Excerpt> {
    // A hidden single in a line is harder to see than one in a box.
    let difficulty = |step: &Step| {
        let is_in_a_line = step.technique == Technique::HIDDEN_SINGLE.to_id()
            && matches!(step.proof.subject(), Some(Constraint::House { house, .. }) if house.kind() != HouseKind::Box);
        (Technique::difficulty(&step.technique), is_in_a_line)
    };
    let index = (0..steps.len()).rev().max_by_key(|&index| difficulty(&steps[index]))?;
    let mut replay = Replay::new(puzzle.start());
    steps[..index].iter().for_each(|step| replay.apply(step));
    let step = Step { id: StepId::from_index(0), because: Vec::new(), ..steps[index].clone() };
    Some(Excerpt::new(puzzle, replay.position(), vec![step]))
}

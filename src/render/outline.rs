//! Folds a flat trace into what the page lists: steps, runs of singles, and refutations.

use std::ops::Range;

use crate::techniques::Technique;
use crate::trace::{BASIC_LADDER, Proof, Report, ReportKind, Step};

/// Fewer singles than this are not worth folding.
const SHORTEST_RUN: usize = 3;

/// Steps are given by their index in the trace.
pub(super) enum Entry {
    Step(usize),
    Run(Range<usize>),
    Refutation(Refutation),
}

pub(super) struct Refutation {
    pub guess: usize,
    /// None if the page ends first.
    pub backtrack: Option<usize>,
    /// All that lies between the two.
    pub inside: Vec<Entry>,
}

impl Entry {
    /// The step through which later steps rest on this entry.
    pub fn outcome(&self) -> usize {
        match self {
            Self::Step(index) => *index,
            Self::Run(run) => run.end - 1,
            Self::Refutation(refutation) => refutation.backtrack.unwrap_or(refutation.guess),
        }
    }
}

/// Whether it is an advanced pattern, or an outermost guess.
pub(super) fn is_advanced(step: &Step) -> bool {
    let is_outermost_guess = step.is_guess() && step.depth == 1;
    Technique::of(&step.technique).map_or(is_outermost_guess, Technique::is_advanced)
}

/// Whether a reader on paper is to be shown the pencil marks at this step.
pub(super) fn needs_a_board(report: &Report, step: &Step) -> bool {
    let is_key = report.key_steps.contains(&step.id) && step.opening() == step.id;
    let is_solve = report.kind() == ReportKind::Walkthrough && !report.is_backtracking();
    // The basic ladder may guess thousands of times, and cites few removals.
    let is_guess = step.is_guess() && report.ladder.as_deref() != Some(BASIC_LADDER);
    is_solve && (is_key || is_guess || is_advanced(step))
}

pub(super) fn entries(steps: &[Step]) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut open: Vec<Refutation> = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let entry = match step.proof {
            Proof::Guess { .. } if !step.place.is_empty() => {
                open.push(Refutation { guess: index, backtrack: None, inside: Vec::new() });
                continue;
            }
            Proof::Backtrack { .. } => open.pop().map_or(Entry::Step(index), |refutation| {
                Entry::Refutation(Refutation { backtrack: Some(index), ..refutation })
            }),
            _ => Entry::Step(index),
        };
        open.last_mut().map_or(&mut entries, |outer| &mut outer.inside).push(entry);
    }
    while let Some(unfinished) = open.pop() {
        let list = open.last_mut().map_or(&mut entries, |outer| &mut outer.inside);
        list.push(Entry::Refutation(unfinished));
    }
    fold_runs(entries, steps)
}

fn fold_runs(entries: Vec<Entry>, steps: &[Step]) -> Vec<Entry> {
    let is_single = Technique::is_single_step;
    let mut folded = Vec::new();
    for entry in entries {
        match (entry, folded.last_mut()) {
            (Entry::Step(index), Some(Entry::Run(run))) if is_single(&steps[index]) => run.end += 1,
            (Entry::Step(index), _) if is_single(&steps[index]) => {
                folded.push(Entry::Run(index..index + 1))
            }
            (entry, _) => folded.push(entry),
        }
    }
    let unfold_short = |entry| match entry {
        Entry::Run(run) if run.len() < SHORTEST_RUN => run.map(Entry::Step).collect(),
        entry => vec![entry],
    };
    folded.into_iter().flat_map(unfold_short).collect()
}

impl Refutation {
    /// The steps of the branch that its contradiction rests on.
    pub fn needed(&self, steps: &[Step]) -> Option<Vec<usize>> {
        let branch = &steps[self.guess..=self.backtrack?];
        let support = Step::support(branch, [branch.len() - 1]);
        Some(support.into_iter().map(|index| self.guess + index).collect())
    }
}

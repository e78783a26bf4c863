//! The worked examples. Each row of `puzzles/examples.csv` is a puzzle, a lesson and a form to show.

use super::task::Sought;
use super::{Lesson, Task, Topic, children};
use crate::board::{Constraint, HouseKind, Puzzle};
use crate::techniques::Technique;
use crate::trace::{Proof, Step};
use crate::work::WorkCounter;

static EXAMPLES: &str = include_str!("../../puzzles/examples.csv");

/// A lesson's puzzles and their forms, with the clearest first.
pub(super) fn rows(lesson: Lesson) -> impl Iterator<Item = (Puzzle, &'static str)> {
    EXAMPLES.lines().filter_map(move |line| {
        let (givens, rest) = line.split_once(',')?;
        let form = rest.strip_prefix(lesson.id())?.strip_prefix(',')?;
        Some((givens.parse().expect("the tests build every lesson"), form))
    })
}

pub(super) fn examples(lesson: Lesson, work: &WorkCounter) -> impl Iterator<Item = Task> {
    rows(lesson).filter_map(move |(puzzle, form)| example(lesson, &puzzle, form, work))
}

pub(crate) fn first_example(lesson: Lesson) -> Option<Task> {
    examples(lesson, &WorkCounter::unsupervised()).next()
}

pub(super) fn example(
    lesson: Lesson,
    puzzle: &Puzzle,
    form: &str,
    work: &WorkCounter,
) -> Option<Task> {
    let pattern = |wanted: Technique, form: &str| {
        let (accepted, fits) = (&[wanted], &|step: &Step| has_form(step, form));
        let sought = |anywhere| Sought { wanted, accepted, fits, anywhere };
        // An easier technique nearly always gets in before the rarest forms.
        [false, true].into_iter().find_map(|it| Task::pattern(puzzle, sought(it), work))
    };
    match lesson.topic {
        Topic::Technique(technique) => pattern(technique, form),
        Topic::Links => pattern(form.parse().ok()?, ""),
        Topic::Rules if form == "houses" => Task::houses(puzzle, work),
        Topic::Rules => Task::clash(puzzle, HouseKind::Row, work),
        Topic::PencilMarks => Task::marks(puzzle, form.parse().ok()?, work),
        Topic::TrialAndError => Task::refutations(puzzle, work),
        Topic::Backtracking => Task::first_dead_end(puzzle, work),
        Topic::Difficulty => Task::after_singles(puzzle, 0, work),
        Topic::Children(_) => children::example(puzzle, form, work),
        Topic::Race | Topic::Review => None,
    }
}

/// A form is a variant's name, or one of the few distinctions that have none.
fn has_form(step: &Step, form: &str) -> bool {
    let starts_in = |kind| match &step.proof {
        Proof::Cover(cover) => {
            matches!(cover.truths[0], Constraint::House { house, .. } if house.kind() == kind)
        }
        _ => false,
    };
    match form {
        "" => true,
        "plain" => step.variant.is_none() && !step.proof.has_a_set(),
        "rows" => starts_in(HouseKind::Row),
        "columns" => starts_in(HouseKind::Column),
        "set" => step.proof.has_a_set(),
        "one cell" => step.variant.is_none() && step.pattern.sets.iter().any(|set| set.len() == 1),
        variant => step.variant.as_deref() == Some(variant),
    }
}

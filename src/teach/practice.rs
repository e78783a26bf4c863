//! All that a lesson shows on boards.

use super::{Excerpt, Homework, Lesson, Race, Task, Topic, examples, exercises};
use crate::board::Puzzle;
use crate::generate::stock;
use crate::grade;
use crate::solve::{ExplainError, statements};
use crate::sorting::SharedSort;
use crate::techniques::Technique;
use crate::trace::Grade;
use crate::work::WorkCounter;

/// By Arto Inkala, 2012.
const REFERENCE: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

#[derive(Default)]
pub(crate) struct Practice {
    pub examples: Vec<Task>,
    pub exercises: Vec<Task>,
    /// Puzzles to set side by side with their grades.
    pub compared: Vec<(Puzzle, Grade)>,
    pub races: Vec<Race>,
    /// The worksheet of a children's lesson.
    pub homework: Vec<Homework>,
}

impl Practice {
    /// With a seed, the exercises and the worksheet are new ones.
    pub fn of(lesson: Lesson, seed: Option<u64>, work: &WorkCounter) -> Result<Self, ExplainError> {
        let mut practice = Self {
            examples: examples::examples(lesson, work).collect(),
            exercises: exercises(lesson, seed, work).collect(),
            ..Self::default()
        };
        let reference = Puzzle::new(REFERENCE.parse().expect("the tests build every lesson"));
        let puzzles = examples::rows(lesson).map(|(puzzle, _)| puzzle).chain([reference]);
        match lesson.topic {
            Topic::Race => {
                practice.races = puzzles.map(|it| Race::of(it, work)).collect::<Result<_, _>>()?;
            }
            Topic::Difficulty => {
                let crowded = stock(Technique::BUG).into_iter().max_by_key(Puzzle::clues);
                let graded = |puzzle| Some((grade::grade(&puzzle, work).ok()?.grade, puzzle));
                let all = puzzles.chain(crowded).filter_map(graded);
                practice.compared = all.map(|(grade, puzzle)| (puzzle, grade)).collect();
            }
            Topic::Technique(_) | Topic::TrialAndError => {
                let clutter = |task: &Task| task.start.all_candidates().count();
                practice
                    .exercises
                    .order_by_key(|it| (statements(&it.answers()[0].steps), clutter(it)));
            }
            Topic::Children(skill) => practice.homework = skill.worksheet(seed.unwrap_or(0), work),
            _ => {}
        }
        Ok(practice)
    }

    /// The example's answer, and every answer to the exercises.
    pub fn excerpts(&mut self) -> impl Iterator<Item = &mut Excerpt> {
        let shown = self.examples.iter_mut().filter_map(|task| task.answers_mut().first_mut());
        shown.chain(self.exercises.iter_mut().flat_map(Task::answers_mut))
    }
}

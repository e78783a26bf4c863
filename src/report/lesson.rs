//! Lessons and the list of them, as text and as pages.

use minijinja::{Value, context};
use serde_json::json;

use super::figure::figure;
use super::plate::{Draw, needs_marks, passage, plates};
use super::svg::Board;
use super::templates::{render, render_prose, script_data, value};
use super::text::{self, Style};
use crate::board::{Candidate, Cell, Puzzle};
use crate::teach::{Excerpt, Lesson, Practice, Task, Topic, focus};

/// Whether a page stands among the rest of the course, so that it can link to them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Links {
    Course,
    None,
}

fn entry(lesson: Lesson) -> Value {
    let needs = lesson.needs().filter_map(|id| Lesson::all().find(|other| other.id == id));
    context! {
        id => lesson.id,
        name => lesson.name,
        gist => lesson.gist(),
        part => lesson.opens_part(),
        is_technique => matches!(lesson.topic, Topic::Technique(_)),
        needs => needs.map(|need| context! { id => need.id, name => need.name }).collect::<Value>(),
    }
}

pub(crate) fn contents_text(style: Style) -> String {
    let lessons: Value = Lesson::all().map(entry).collect();
    render("text/contents.txt", context! { lessons, coloured => style == Style::Coloured })
}

pub(crate) fn contents_page(links: Links) -> String {
    let lessons: Value = Lesson::all().map(entry).collect();
    render("html/contents.html", context! { lessons, has_links => links == Links::Course })
}

impl Lesson {
    pub fn to_text(self, style: Style) -> String {
        let board = |puzzle: &Puzzle| text::rows(puzzle.givens(), puzzle.givens());
        let view =
            self.view(passage, board, |task| context! { other_count => task.answers.len() - 1 });
        render("text/lesson.txt", context! { coloured => style == Style::Coloured, ..view })
    }

    pub fn to_page(self, links: Links) -> String {
        let board = |puzzle: &Puzzle| {
            let label = format!("A puzzle with {} givens", puzzle.clues());
            Board::new(&label, puzzle.givens(), puzzle.givens()).to_svg()
        };
        let place = Lesson::all().take_while(|lesson| *lesson != self).count();
        let context = context! {
            has_links => links == Links::Course,
            previous => Lesson::all().take(place).last().map(entry),
            next => Lesson::all().nth(place + 1).map(entry),
            ..self.view(plates, board, |task| self.page_exercise(task))
        };
        render("html/lesson.html", context)
    }

    fn view(
        self,
        draw: Draw,
        board: fn(&Puzzle) -> Value,
        exercise: impl Fn(&Task) -> Value,
    ) -> Value {
        let Practice { examples, exercises, compared } = Practice::of(self.topic);
        let graded = |puzzle: &Puzzle| {
            context! { board => board(puzzle), clues => puzzle.clues(), grade => value(crate::grade(puzzle).ok()) }
        };
        let posed = |task: &Task| {
            let first = &task.answers[0];
            context! { task => self.word_task(first), answer => self.drawn(first, draw), ..exercise(task) }
        };
        context! {
            sections => value(self.sections()),
            compared => compared.iter().map(graded).collect::<Value>(),
            examples => examples.iter().map(|example| self.drawn(example, draw)).collect::<Value>(),
            exercises => exercises.iter().map(posed).collect::<Value>(),
            is_backtracking => self.topic == Topic::Backtracking,
            ..entry(self)
        }
    }

    fn shows_marks(self, excerpt: &Excerpt) -> bool {
        needs_marks(&excerpt.steps) || matches!(self.topic, Topic::Notation | Topic::TrialAndError)
    }

    fn drawn(self, excerpt: &Excerpt, draw: Draw) -> Value {
        draw(excerpt.puzzle.givens(), &excerpt.start, &excerpt.steps, self.shows_marks(excerpt))
    }

    fn word_task(self, answer: &Excerpt) -> String {
        let context = context! {
            id => self.id,
            technique => answer.steps.first().map(|step| super::wording::name(&step.technique)),
            is_placing => is_placing(answer),
        };
        render_prose("words/task.txt", context)
    }

    fn page_exercise(self, Task { answers }: &Task) -> Value {
        let first = &answers[0];
        let (givens, start) = (first.puzzle.givens(), &first.start);
        let marks = self.shows_marks(first).then_some(start);
        let data = json!({
            "givens": givens,
            "grid": start.grid(),
            "marks": Cell::all().map(|cell| marks.map_or(0, |m| m.candidates(cell).bits())).collect::<Vec<_>>(),
            "solution": crate::solve(&first.puzzle).ok().filter(|_| !first.is_backtracking),
            "isPlacing": is_placing(first),
            "answers": answers.iter().map(answer_data).collect::<Vec<_>>(),
        });
        context! {
            board => Board { marks, ..Board::new("The exercise", givens, start.grid()) }.to_svg(),
            focus => value(first.steps.first().map(focus)),
            data => script_data(&data),
        }
    }
}

/// Whether the answer is a digit to write in, and not candidates to remove.
fn is_placing(answer: &Excerpt) -> bool {
    !needs_marks(&answer.steps) && answer.steps.last().is_some_and(|step| !step.place.is_empty())
}

/// What `exercise.js` needs to accept an answer and to show why it is right.
fn answer_data(answer: &Excerpt) -> serde_json::Value {
    let Some(last) = answer.steps.last() else { return json!({}) };
    let start = &answer.start;
    let candidates = Cell::all()
        .flat_map(|cell| start.candidates(cell).iter().map(move |d| Candidate::new(cell, d)));
    let picks: Vec<usize> = match is_placing(answer) {
        true => last.place.iter().map(|placed| placed.index()).collect(),
        false => candidates
            .filter(|&candidate| last.rules_out(candidate))
            .map(Candidate::index)
            .collect(),
    };
    let lines = answer.steps.iter().flat_map(|step| {
        let number = if answer.steps.len() > 1 { format!("{}. ", step.id) } else { String::new() };
        step.text.lines().map(move |line| format!("{number}{line}"))
    });
    json!({ "picks": picks, "layers": figure(last, start).layers, "lines": lines.collect::<Vec<_>>() })
}

//! Lessons and the list of them, as text and as pages.

use minijinja::{Value, context};
use serde_json::json;

use super::illustration::{Draw, illustrations, needs_marks, passage};
use super::{Style, render, script_data, text};
use crate::board::{Candidate, Cell, Puzzle};
use crate::draw::{Board, Layers, figure};
use crate::teach::{Excerpt, Lesson, Practice, Task, Topic};
use crate::templates::value;
use crate::trace::Grade;
use crate::words;

/// Whether a page stands among the rest of the course, so that it can link to them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Navigation {
    /// The board is there too.
    Site,
    Course,
    None,
}

impl Navigation {
    fn view(self) -> Value {
        context! { has_links => self != Self::None, has_board => self == Self::Site }
    }
}

fn entry(lesson: Lesson) -> Value {
    context! {
        id => lesson.id(),
        name => lesson.name(),
        gist => lesson.gist(),
        part => lesson.opens_part(),
        is_technique => matches!(lesson.topic, Topic::Technique(_)),
        needs => lesson.needs().map(|need| context! { id => need.id(), name => need.name() }).collect::<Value>(),
    }
}

pub(crate) fn contents_text(style: Style) -> String {
    let lessons: Value = Lesson::all().map(entry).collect();
    render("text/contents.txt", context! { lessons, coloured => style == Style::Coloured })
}

pub(crate) fn contents_page(navigation: Navigation) -> String {
    let lessons: Value = Lesson::all().map(entry).collect();
    render("html/contents.html", context! { lessons, ..navigation.view() })
}

pub(crate) fn lesson_text(lesson: Lesson, practice: &Practice, style: Style) -> String {
    let board = |puzzle: &Puzzle| text::rows(puzzle.givens(), puzzle.givens());
    let exercise = |task: &Task| context! { other_count => task.answers.len() - 1 };
    let view = view(lesson, practice, passage, board, &exercise);
    render("text/lesson.txt", context! { coloured => style == Style::Coloured, ..view })
}

pub(crate) fn lesson_page(lesson: Lesson, practice: &Practice, navigation: Navigation) -> String {
    let board = |puzzle: &Puzzle| {
        let label = format!("A puzzle with {} givens", puzzle.clues());
        Board::new(&label, puzzle.givens(), puzzle.givens()).to_svg()
    };
    let place = Lesson::all().take_while(|other| *other != lesson).count();
    let context = context! {
        previous => Lesson::all().take(place).last().map(entry),
        next => Lesson::all().nth(place + 1).map(entry),
        ..view(lesson, practice, illustrations, board, &|task| page_exercise(lesson, task))
    };
    render("html/lesson.html", minijinja::value::merge_maps([context, navigation.view()]))
}

fn view(
    lesson: Lesson,
    Practice { examples, exercises, compared }: &Practice,
    draw: Draw,
    board: fn(&Puzzle) -> Value,
    exercise: &dyn Fn(&Task) -> Value,
) -> Value {
    let graded = |(puzzle, grade): &(Puzzle, Grade)| {
        context! { board => board(puzzle), clues => puzzle.clues(), grade => value(grade) }
    };
    let drawn = |excerpt: &Excerpt| {
        draw(excerpt.puzzle.givens(), &excerpt.start, &excerpt.steps, shows_marks(lesson, excerpt))
    };
    let posed = |task: &Task| {
        let first = &task.answers[0];
        let asked = words::task(lesson.id(), first, is_placing(first));
        context! { task => asked, answer => drawn(first), ..exercise(task) }
    };
    context! {
        sections => value(lesson.sections()),
        compared => compared.iter().map(graded).collect::<Value>(),
        examples => examples.iter().map(drawn).collect::<Value>(),
        exercises => exercises.iter().map(posed).collect::<Value>(),
        is_backtracking => lesson.topic == Topic::Backtracking,
        ..entry(lesson)
    }
}

fn shows_marks(lesson: Lesson, excerpt: &Excerpt) -> bool {
    needs_marks(&excerpt.steps) || matches!(lesson.topic, Topic::Notation | Topic::TrialAndError)
}

fn page_exercise(lesson: Lesson, Task { answers, solution, focus }: &Task) -> Value {
    let first = &answers[0];
    let (givens, start) = (first.puzzle.givens(), &first.start);
    let marks = shows_marks(lesson, first).then_some(start);
    let data = json!({
        "givens": givens,
        "grid": start.grid(),
        "marks": marks.map_or(vec![0; Cell::COUNT], |marks| marks.candidate_bits()),
        "solution": solution,
        "isPlacing": is_placing(first),
        "answers": answers.iter().map(answer_data).collect::<Vec<_>>(),
    });
    context! {
        board => Board { marks, ..Board::new("The exercise", givens, start.grid()) }.to_svg(),
        focus => words::houses(*focus),
        data => script_data(&data),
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
    let candidates = start.all_candidates();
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
    json!({ "picks": picks, "layers": Layers::of_figure(&figure(last, start)), "lines": lines.collect::<Vec<_>>() })
}

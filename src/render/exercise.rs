//! Examples and exercises, in the form that a lesson's scripts take.

use serde_json::{Value, json};

use crate::board::{Candidate, Cell, CellSet};
use crate::draw::{Beat, Board, Layers, beats, beats_of, picked_path, pointed_at};
use crate::teach::{Excerpt, Find, Goal, Lesson, Task, Tool, Topic};
use crate::words;

fn cells(cells: CellSet) -> Vec<usize> {
    cells.iter().map(Cell::index).collect()
}

fn indices(candidates: &[Candidate]) -> Vec<usize> {
    candidates.iter().map(|candidate| candidate.index()).collect()
}

/// Whether a task starts with all its pencil marks in.
pub(super) fn has_marks(lesson: Lesson, task: &Task) -> bool {
    lesson.tools(task).contains(&Tool::Strike)
}

/// For `example.js`: the board at each sentence.
pub(super) fn example_json(task: &Task, beats: &[Beat], has_marks: bool) -> Value {
    let picture = |Beat { still, picked, .. }: &Beat| {
        let shows_marks = has_marks || still.figure.needs_marks;
        json!({
            "givens": task.givens,
            "grid": still.position.grid(),
            "marks": if shows_marks { still.position.candidate_bits() } else { Vec::new() },
            "supposed": cells(still.supposed),
            "layers": Layers::of_figure(&still.position, &still.figure),
            "picked": picked_path(still.position.side(), picked),
        })
    };
    beats.iter().map(picture).collect()
}

/// The words and the last picture of an answer.
fn reason(beats: &[Beat], is_one_step: bool) -> Value {
    let lines: Vec<_> = beats.iter().map(|beat| beat.text.as_str()).collect();
    let lines = if is_one_step {
        vec![lines.join(" ")]
    } else {
        lines.into_iter().map(Into::into).collect()
    };
    let layers =
        beats.last().map(|beat| Layers::of_figure(&beat.still.position, &beat.still.figure));
    json!({ "lines": lines, "layers": layers })
}

/// The board as an exercise starts.
pub(super) fn exercise_board(lesson: Lesson, task: &Task) -> Board {
    let marks = has_marks(lesson, task).then_some(&task.start);
    Board::new("The exercise", task.start.rules(), &task.givens, task.start.grid()).marked(marks)
}

/// An exercise for a page that is already open. Off the classic grid it brings its own picture.
pub(crate) fn new_exercise_json(lesson: Lesson, task: &Task) -> Value {
    let mut json = exercise_json(lesson, task);
    if !task.start.is_classic() {
        json["picture"] = exercise_board(lesson, task).to_svg().to_string().into();
    }
    json
}

/// For `exercise.js`: a task, with every right answer ready-made.
pub(super) fn exercise_json(lesson: Lesson, task: &Task) -> Value {
    let finds: Vec<_> = task.answers().iter().map(|it| Find::of(it, &task.solution)).collect();
    let answer = |(answer, find): (&Excerpt, &Find)| {
        let technique = &answer.last().technique;
        let is_named = lesson.topic == Topic::Review
            && lesson.earlier().any(|it| it.id() == technique.as_str());
        json!({
            "name": is_named.then(|| words::name(technique)),
            "cells": cells(find.cells),
            "members": indices(&find.members),
            "struck": indices(&find.removed),
            "written": indices(&find.written),
            "ends": find.ends.iter().map(|ends| indices(ends)).collect::<Vec<_>>(),
            "reason": reason(&beats_of(answer), answer.steps.len() == 1),
        })
    };
    let stepless = |chosen: CellSet, written: &[Candidate]| {
        let reason = reason(&beats(task), true);
        let parts = json!({ "cells": cells(chosen), "written": indices(written), "members": [],
            "struck": [], "ends": [], "reason": reason });
        vec![parts]
    };
    let answers = match task.goal {
        Goal::Steps(ref all) => all.iter().zip(&finds).map(answer).collect(),
        Goal::Clash(wrong, given) => stepless(CellSet::of(wrong.cell).with(given), &[]),
        Goal::Marks(cell) | Goal::Houses(cell) => {
            let marks: Vec<_> = task.start.all_candidates().filter(|it| it.cell == cell).collect();
            stepless(CellSet::of(cell), &marks)
        }
    };
    let houses = task.focus();
    let marks = has_marks(lesson, task).then(|| task.start.candidate_bits());
    json!({
        "lesson": lesson.id(),
        "task": words::task(lesson, task),
        "givens": task.givens,
        "grid": task.start.grid(),
        "marks": marks.unwrap_or(vec![0; Cell::COUNT]),
        "solution": task.solution,
        "tools": lesson.tools(task),
        "usual": lesson.usual_mistake().map(|(kind, text)| json!({ "kind": kind, "text": text })),
        "look": {
            "text": words::look(task, finds.first()),
            "layers": Layers::of(&task.start, &pointed_at(&houses.iter().collect::<Vec<_>>())),
        },
        "answers": answers,
    })
}

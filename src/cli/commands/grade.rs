use serde::Serialize;

use crate::board::{Grid, Marks};
use crate::cli::args::{Format, GRADE_FORMATS, GradeArgs};
use crate::cli::failure::{Outcome, Verdict};
use crate::cli::input::Input;
use crate::notation::Entry;
use crate::trace::{Level, Status};

#[derive(Serialize)]
struct Record {
    index: usize,
    source: String,
    line: usize,
    puzzle: Option<Grid>,
    clues: Option<usize>,
    candidates: Option<Marks>,
    status: Status,
    message: Option<String>,
    level: Option<Level>,
    score: Option<f64>,
    guesses: Option<u64>,
    wasted: Option<u64>,
    scan: Option<u64>,
}

impl Record {
    fn new(index: usize, source: String, entry: &Entry) -> Self {
        let graded = match entry.game.as_ref().map(|game| &game.puzzle) {
            Ok(puzzle) => crate::grade(puzzle).map_err(|fault| (fault.status, fault.message)),
            Err(error) => Err((Status::Unreadable, error.to_string())),
        };
        let (puzzle, grade) =
            (entry.game.as_ref().ok().map(|game| &game.puzzle), graded.as_ref().ok());
        Self {
            index,
            source,
            line: entry.line,
            puzzle: puzzle.map(|puzzle| *puzzle.givens()),
            clues: puzzle.map(crate::Puzzle::clues),
            candidates: puzzle.and_then(|puzzle| puzzle.candidates().copied()),
            level: grade.map(|grade| grade.level),
            score: grade.map(|grade| grade.score),
            guesses: grade.map(|grade| grade.guesses),
            wasted: grade.map(|grade| grade.wasted),
            scan: grade.map(|grade| grade.scan),
            status: graded.as_ref().map_or_else(|fault| fault.0, |_| Status::Ok),
            message: graded.err().map(|fault| fault.1),
        }
    }

    fn to_text(&self) -> String {
        match (self.puzzle, self.level, self.score) {
            (Some(puzzle), Some(level), Some(score)) => format!("{puzzle}  {level:8} {score:5.2}"),
            _ => format!("{}: {}", self.status, self.message.as_deref().unwrap_or_default()),
        }
    }
}

pub(in crate::cli) fn grade(args: &GradeArgs) -> Outcome {
    let inputs = Input::all(&args.inputs);
    let format = args.destination.format(args.format, GRADE_FORMATS)?;
    let mut records = Vec::new();
    for input in &inputs {
        for entry in input.entries()? {
            records.push(Record::new(records.len() + 1, input.name(), &entry));
        }
    }
    let json = |record| serde_json::to_string(record).expect("a record has only string keys");
    let text = match format {
        Some(Format::Json) => {
            format!("[\n{}\n]", records.iter().map(json).collect::<Vec<_>>().join(",\n"))
        }
        Some(Format::Jsonl) => records.iter().map(json).collect::<Vec<_>>().join("\n"),
        _ => records.iter().map(Record::to_text).collect::<Vec<_>>().join("\n"),
    };
    args.destination.write_whole(&inputs, &(text + "\n"))?;
    Ok(Verdict::sound_if(records.iter().all(|record| record.status == Status::Ok)))
}

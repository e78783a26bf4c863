//! What an input holds.

use serde_json::json;

use super::run::Run;
use super::stream::Source;
use super::{Context, Error, Format, Input, Job, Output, Verdict};
use crate::board::{Game, Position, Puzzle};
use crate::{render, solve};

/// What to [`read`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct ReadRequest {
    /// The text or file.
    pub input: Input,
    /// The puzzle as printed, where the input is a position that mixes givens and entries.
    pub givens: Option<Puzzle>,
}

/// What an input holds.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// How many records it has, damaged ones included.
    pub count: usize,
    /// The first that can be read.
    pub game: Game,
}

/// Reads an input in any form, without solving anything.
///
/// ```
/// use whydoku::commands::{self, Context, ReadRequest};
///
/// let puzzle = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
/// let mut request = ReadRequest::new(puzzle.replacen('.', "4", 1));
/// request.givens = Some(puzzle.parse()?);
///
/// let game = commands::read(&request, &Context::default())?.game;
/// assert_eq!(game.entries.get("r1c1".parse()?), whydoku::Digit::new(4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If no puzzle can be read, or a limit is passed.
pub fn read(request: &ReadRequest, context: &Context) -> Result<Reading, Error> {
    let run = Run::new(context);
    let mut source = Source::of_positions(&request.input, request.givens.as_ref(), &run)?;
    let (mut count, mut first) = (0, None);
    while let Some((origin, entry)) = source.take()? {
        count += 1;
        if first.is_none() && entry.game.is_ok() {
            first = Some(source.game_in(origin, *entry, request.givens.as_ref())?.game);
        }
    }
    Ok(Reading { count, game: first.ok_or_else(|| source.refusal())? })
}

impl ReadRequest {
    /// The input as it stands.
    pub fn new(input: impl Into<Input>) -> Self {
        Self { input: input.into(), givens: None }
    }
}

impl Job for ReadRequest {
    const FORMATS: &[Format] = &[Format::Json, Format::Board];

    fn write(
        &self,
        format: Option<Format>,
        output: &mut dyn Output,
        context: &Context,
    ) -> Result<Verdict, Error> {
        let Reading { count, game } = read(self, context)?;
        let marks = solve::start(&game)
            .and_then(|start| start.candidates)
            .or(game.puzzle.candidates().copied());
        let mut reading = json!({
            "count": count,
            "puzzle": game.puzzle.givens(),
            "candidates": game.puzzle.candidates(),
            "entries": game.entries,
            "has_marks": marks.is_some(),
            "marks": Position::new(game.puzzle.rules(), &game.grid(), marks.as_ref()).candidate_bits(),
        });
        let rules = game.puzzle.rules();
        if !rules.is_classic() {
            reading["rules"] = json!(rules);
        }
        if format == Some(Format::Board) {
            reading["picture"] = json!(render::empty_board(rules).as_str());
        }
        output.write_whole(&format!("{reading}\n"), Format::Json)?;
        Ok(Verdict::Sound)
    }
}

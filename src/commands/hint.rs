//! The least help that a player needs.

use super::run::Run;
use super::stream::Source;
use super::{Context, Error, Format, Input, Job, Output, Verdict};
use crate::board::{Game, Puzzle};
use crate::render::{Detail, Look};
use crate::solve::{self, ExplainError};
use crate::trace::{Report, Reveal, Status};
use crate::words;
use crate::work::WorkCounter;

/// Where a [`hint`] is wanted, and how much of one.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct HintRequest {
    /// The position, with the player's progress if it has any.
    pub input: Input,
    /// Which puzzle of a collection, counted from 1.
    pub index: Option<usize>,
    /// The puzzle as printed, where the input is a position that mixes givens and entries.
    pub givens: Option<Puzzle>,
    /// How much to give away.
    pub reveal: Reveal,
    /// Start from the player's pencil marks, instead of working the candidates out.
    pub trust_marks: bool,
    /// Where the hint is written out, give every step of a long one, and not just its outline.
    pub full: bool,
}

/// Names the player's mistake, or the shortest way to a next digit.
///
/// ```
/// use whydoku::board::{Digit, Game};
/// use whydoku::commands::{self, Context, HintRequest};
///
/// let puzzle = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
/// let mut game: Game = puzzle.parse()?;
/// game.entries.set("r1c1".parse()?, Digit::new(5));
///
/// let report = commands::hint(&HintRequest::new(game), &Context::default())?;
/// assert!(report.hint().is_some_and(|hint| hint.is_mistaken));
/// assert_eq!(report.mistakes[0].cell, "r1c1".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If no one position can be read, or a limit is passed.
pub fn hint(request: &HintRequest, context: &Context) -> Result<Report, Error> {
    let run = Run::new(context);
    let mut source = Source::of_positions(&request.input, request.givens.as_ref(), &run)?;
    let picked = source.pick(request.index, request.givens.as_ref())?;
    let report =
        run.on_puzzle(picked.origin.index, |work| request.hint_for(picked.game, work))??;
    Ok(Report { title: picked.title, ..report })
}

impl HintRequest {
    /// The whole hint.
    pub fn new(input: impl Into<Input>) -> Self {
        Self {
            input: input.into(),
            index: None,
            givens: None,
            reveal: Reveal::All,
            trust_marks: false,
            full: false,
        }
    }

    fn hint_for(&self, game: Game, work: &WorkCounter) -> Result<Report, ExplainError> {
        let game = if self.trust_marks { game } else { solve::without_marks(game, work) };
        let mut report = solve::hint(&game, work)?;
        words::word_hint(&mut report, self.reveal, solve::start(&game).is_some(), work);
        solve::conceal(&mut report, self.reveal);
        Ok(report)
    }
}

impl Job for HintRequest {
    const FORMATS: &[Format] =
        &[Format::Text, Format::Json, Format::Html, Format::Markdown, Format::Board];

    fn write(
        &self,
        format: Option<Format>,
        output: &mut dyn Output,
        context: &Context,
    ) -> Result<Verdict, Error> {
        let (report, format) = (hint(self, context)?, format.unwrap_or(Format::Text));
        let look = Look {
            detail: if self.full { Detail::Full } else { Detail::Usual },
            ..output.style().into()
        };
        output.write_whole(&format.render(&report, look), format)?;
        let is_mistaken = report.hint().is_some_and(|hint| hint.is_mistaken);
        Ok(Verdict::sound_if(report.status == Status::Ok && !is_mistaken))
    }
}

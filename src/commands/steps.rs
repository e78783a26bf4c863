//! Every step that is open in a position.

use std::iter;

use super::run::Run;
use super::stream::{Source, game_of, in_batches};
use super::{Context, Error, Format, Input, Job, Output, Verdict};
use crate::board::{Game, Puzzle};
use crate::collection::Origin;
use crate::notation::Entry;
use crate::solve;
use crate::techniques::Techniques;
use crate::trace::Report;
use crate::words;
use crate::work::WorkCounter;

const BATCH: usize = 32;

/// Where to look for [`steps`], and for which.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct StepsRequest {
    /// The position, with the player's progress if it has any.
    pub input: Input,
    /// Which puzzle of a collection, counted from 1.
    pub index: Option<usize>,
    /// The puzzle as printed, where the input is a position that mixes givens and entries.
    pub givens: Option<Puzzle>,
    /// The techniques to look for.
    pub techniques: Techniques,
    /// The millions of nodes of chains that the `se` ladder may follow: 50 by default.
    pub se_limit: Option<u64>,
}

/// Lists every step that the techniques could take next, as a report with no grade or solution.
/// If `se_limit` ends the search, [`Report::is_cut_short`] says so.
///
/// ```
/// use whydoku::commands::{self, Context, StepsRequest};
///
/// let puzzle = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
/// let mut request = StepsRequest::new(puzzle);
/// request.techniques = "naked single".parse()?;
/// assert_eq!(commands::steps(&request, &Context::default())?.steps.len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If no one position can be read, or a limit is passed.
pub fn steps(request: &StepsRequest, context: &Context) -> Result<Report, Error> {
    let run = Run::new(context);
    let se_limit = request.check(&run)?;
    let picked = request.open(&run)?.pick(request.index, request.givens.as_ref())?;
    let list = |work: &WorkCounter| listing(&picked.game, &request.techniques, se_limit, work);
    Ok(Report { title: picked.title.clone(), ..run.on_puzzle(picked.origin.index, list)? })
}

/// The report with its words.
pub(super) fn listing(
    game: &Game,
    techniques: &Techniques,
    se_limit: u64,
    work: &WorkCounter,
) -> Report {
    let mut report = solve::listing(game, techniques, se_limit, work);
    words::word_report(&mut report, work);
    report
}

impl StepsRequest {
    /// The default of `se_limit`, which is enough for the hardest puzzles known.
    pub const SE_LIMIT: u64 = 50;

    /// The steps of every technique.
    pub fn new(input: impl Into<Input>) -> Self {
        Self {
            input: input.into(),
            index: None,
            givens: None,
            techniques: Techniques::default(),
            se_limit: None,
        }
    }

    /// The limit on chains, if the request can be met.
    fn check(&self, run: &Run) -> Result<u64, Error> {
        if self.techniques.is_backtracking() {
            return Err(Error::NothingToList);
        }
        run.limits().se_limit(self.se_limit, Self::SE_LIMIT)
    }

    fn open<'a>(&'a self, run: &'a Run) -> Result<Source<'a>, Error> {
        Source::of_positions(&self.input, self.givens.as_ref(), run)
    }
}

/// One listing as it is to be written.
struct Written {
    text: String,
    notes: Vec<String>,
    verdict: Verdict,
}

impl Job for StepsRequest {
    const FORMATS: &[Format] = Format::OF_REPORTS;

    fn write(
        &self,
        format: Option<Format>,
        output: &mut dyn Output,
        context: &Context,
    ) -> Result<Verdict, Error> {
        let (run, style) = (Run::new(context), output.style());
        let se_limit = self.check(&run)?;
        let mut source = self.open(&run)?;
        let mut format = format.unwrap_or(Format::Text);
        let takes_all = self.index.is_none() && format.holds_many() && source.is_collection()?;
        if takes_all && format == Format::Json {
            format = Format::Jsonl;
        }
        let written = |report: Report, origin: &Origin, line| {
            let cut_short = report.is_cut_short().then(|| {
                format!("the search for chains stopped at {se_limit} million nodes, so steps may be missing; --se-limit raises that")
            });
            let notes = report.message.iter().chain(&cut_short).map(|note| origin.say(line, note));
            Written {
                text: format.render(&report, style.into()),
                notes: notes.collect(),
                verdict: Verdict::sound_if(report.message.is_none()),
            }
        };
        let list = |game: &Game, title, work: &WorkCounter| Report {
            title,
            ..listing(game, &self.techniques, se_limit, work)
        };
        let mut verdict = Verdict::Sound;
        let mut take = |batch: &mut dyn Iterator<Item = Written>| {
            for listing in batch {
                verdict = verdict.max(listing.verdict);
                listing.notes.iter().for_each(|note| output.note(note));
                output.write(listing.text.as_bytes())?;
            }
            output.flush()
        };
        if takes_all {
            let task = |origin: Origin, entry: Entry, work: &WorkCounter| {
                let report = match game_of(&entry, self.givens.as_ref()) {
                    Ok(game) => list(&game, entry.title(), work),
                    Err(fault) => Report::of_fault(None, fault),
                };
                written(report, &origin, entry.line)
            };
            in_batches(&mut source, BATCH, task, &mut |mut batch| take(&mut batch))?;
        } else {
            let picked = source.pick(self.index, self.givens.as_ref())?;
            let report =
                run.on_puzzle(picked.origin.index, |work| list(&picked.game, picked.title, work))?;
            take(&mut iter::once(written(report, &picked.origin, picked.line)))?;
        }
        output.finish(format)?;
        source.conclude(verdict)
    }
}

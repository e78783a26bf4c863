//! The solution of each puzzle.

use super::run::Run;
use super::stream::{Source, in_batches};
use super::{Context, Error, Format, Input, Job, Output, Verdict};
use crate::board::{Game, Grid};
use crate::collection::Origin;
use crate::kernel;
use crate::notation::Entry;
use crate::solve::diagnose;
use crate::trace::Fault;
use crate::work::WorkCounter;

const BATCH: usize = 2048;
/// A long input is being sifted for sound puzzles, and a search for repairs takes as long as a
/// hundred solutions.
const LAST_DIAGNOSED: usize = 100;

/// What to [`solve`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct SolveRequest {
    /// The puzzles, one input after another.
    pub inputs: Vec<Input>,
}

/// For each puzzle its one solution, or what is wrong with it. Repairs are looked for among the
/// first hundred puzzles only.
///
/// ```
/// use whydoku::commands::{self, Context, SolveRequest};
///
/// let puzzle = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
/// let solved = commands::solve(&SolveRequest::new(puzzle), &Context::default())?;
/// assert!(solved[0].clone()?.to_string().starts_with("483921657"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If no puzzle can be read, or a limit is passed.
pub fn solve(request: &SolveRequest, context: &Context) -> Result<Vec<Result<Grid, Fault>>, Error> {
    let (run, mut all) = (Run::new(context), Vec::new());
    in_batches(&mut Source::open(&request.inputs, &run)?, BATCH, solve_entry, &mut |batch| {
        all.extend(batch.map(|solved| solved.map_err(|failed| failed.fault)));
        Ok(())
    })?;
    Ok(all)
}

impl SolveRequest {
    /// Every puzzle of this input.
    pub fn new(input: impl Into<Input>) -> Self {
        Self { inputs: vec![input.into()] }
    }
}

struct Unsolved {
    fault: Fault,
    note: String,
}

fn solve_entry(origin: Origin, entry: Entry, work: &WorkCounter) -> Result<Grid, Box<Unsolved>> {
    let game = entry.game.as_ref().map_err(Fault::unreadable);
    let solved = game.and_then(|Game { puzzle, .. }| {
        kernel::solve(puzzle, work).map_err(|fault| match origin.index {
            ..=LAST_DIAGNOSED => diagnose(puzzle, fault, work),
            _ => fault,
        })
    });
    solved.map_err(|fault| Box::new(Unsolved { note: origin.say(entry.line, &fault), fault }))
}

impl Job for SolveRequest {
    const FORMATS: &[Format] = &[Format::Text];

    fn write(
        &self,
        _: Option<Format>,
        output: &mut dyn Output,
        context: &Context,
    ) -> Result<Verdict, Error> {
        let (run, mut verdict) = (Run::new(context), Verdict::Sound);
        let mut source = Source::open(&self.inputs, &run)?;
        in_batches(&mut source, BATCH, solve_entry, &mut |batch| {
            for solved in batch {
                match solved {
                    Ok(solution) => output.write_line(solution.to_string().as_bytes())?,
                    Err(unsolved) => {
                        output.note(&unsolved.note);
                        output.write_line(unsolved.fault.status.name().as_bytes())?;
                        verdict = Verdict::Faulty;
                    }
                }
            }
            output.flush()
        })?;
        output.finish(Format::Text)?;
        source.conclude(verdict)
    }
}

use crate::board::Grid;
use crate::cli::args::SolveArgs;
use crate::cli::batch::{Batches, reading_bar};
use crate::cli::failure::{Outcome, Verdict, note};
use crate::cli::input::Input;
use crate::cli::source::Source;
use crate::notation::Entry;
use crate::record::Origin;
use crate::trace::{Fault, Status};

const BATCH: usize = 2048;

/// A solution, or a status and its message.
type Solved = Result<Grid, (Status, String)>;

fn solve_entry(origin: Origin, entry: Entry) -> Solved {
    let solved = entry
        .game
        .map_err(|error| Fault::unreadable(&error))
        .and_then(|game| crate::solve(&game.puzzle));
    solved.map_err(|fault| (fault.status, format!("{}:{}: {fault}", origin.source, entry.line)))
}

pub(in crate::cli) fn solve(args: &SolveArgs) -> Outcome {
    let inputs = Input::all(&args.inputs);
    let mut output = args.destination.open(&inputs)?;
    let progress = reading_bar(&inputs);
    let mut source = Source::open(&inputs, &progress)?;
    let mut verdict = Verdict::Sound;
    let take = |results: Vec<Solved>| {
        for solved in results {
            match solved {
                Ok(solution) => output.write_line(solution.to_string())?,
                Err((status, message)) => {
                    note(message);
                    output.write_line(status.name())?;
                    verdict = Verdict::Faulty;
                }
            }
        }
        output.flush()
    };
    Batches { jobs: &args.jobs, size: BATCH, progress: &progress }.run(
        &mut source,
        solve_entry,
        take,
    )?;
    output.finish()?;
    source.conclude(verdict)
}

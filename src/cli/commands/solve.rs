use crate::cli::args::SolveArgs;
use crate::cli::failure::{Outcome, Verdict, note};
use crate::cli::input::Input;
use crate::trace::Status;

pub(in crate::cli) fn solve(args: &SolveArgs) -> Outcome {
    let inputs = Input::all(&args.inputs);
    let mut output = args.destination.open(&inputs)?;
    let mut verdict = Verdict::Sound;
    for input in &inputs {
        for entry in input.entries()? {
            let solved = match entry.game.map(|game| game.puzzle) {
                Ok(puzzle) => crate::solve(&puzzle).map_err(|fault| (fault.status, fault.message)),
                Err(error) => Err((Status::Unreadable, error.to_string())),
            };
            match solved {
                Ok(solution) => output.write_line(solution.to_string())?,
                Err((status, message)) => {
                    note(format_args!("{}:{}: {message}", input.name(), entry.line));
                    output.write_line(status.name())?;
                    verdict = Verdict::Faulty;
                }
            }
        }
    }
    output.finish()?;
    Ok(verdict)
}

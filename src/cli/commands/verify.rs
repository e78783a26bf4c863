use crate::cli::args::VerifyArgs;
use crate::cli::failure::{Outcome, Verdict};
use crate::cli::input::Input;
use crate::report::printable;
use crate::trace::Report;

pub(in crate::cli) fn verify(args: &VerifyArgs) -> Outcome {
    let inputs: Vec<_> = args.reports.iter().map(|path| Input::of_path(path)).collect();
    let mut output = args.destination.open(&inputs)?;
    let mut verdict = Verdict::Sound;
    for input in &inputs {
        let text = input.text()?;
        let is_lines = text.lines().next().is_some_and(|line| line.trim_end().ends_with('}'));
        let documents: Vec<&str> = if is_lines { text.lines().collect() } else { vec![&text] };
        for (line, json) in (1..).zip(documents) {
            let report = Report::from_json(json).map_err(|error| {
                format!("{}: not a report: {}", input.name(), error.starting_on(line))
            })?;
            let finding = match crate::verify(&report) {
                Ok(()) => format!("verified, {} steps", report.steps.len()),
                Err(refusal) => {
                    verdict = Verdict::Faulty;
                    format!("refused: {refusal}")
                }
            };
            output.write_line(printable(&format!("{}:{line}: {finding}", input.name())))?;
        }
    }
    output.finish()?;
    Ok(verdict)
}

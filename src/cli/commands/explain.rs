use crate::board::CellSet;
use crate::cli::args::{EXPLAIN_FORMATS, ExplainArgs, Format};
use crate::cli::failure::{Failure, Outcome, Verdict, note};
use crate::cli::input::Input;
use crate::notation::Entry;
use crate::trace::{Fault, Report, Status};
use crate::{ExplainError, ExplainOptions};

pub(in crate::cli) fn explain(args: &ExplainArgs) -> Outcome {
    let inputs = [Input::of_argument(&args.input)];
    let entries = inputs[0].entries()?;
    let format = match (args.destination.format(args.format, EXPLAIN_FORMATS)?, entries.len()) {
        (format, 1) => format.unwrap_or(Format::Text),
        (Some(Format::Html), count) => {
            return Err(format!("a page holds one puzzle, not {count}").into());
        }
        (Some(Format::Text), _) => Format::Text,
        _ => Format::Jsonl,
    };
    let mut output = args.destination.open(&inputs)?;
    let mut verdict = Verdict::Sound;
    for entry in entries {
        let report = report(entry, args)?;
        if let Some(message) = &report.message {
            note(format_args!("{}: {message}", inputs[0].name()));
        }
        verdict = verdict.max(Verdict::sound_if(report.status == Status::Ok));
        match format {
            Format::Text => output.write(report.to_styled_text(args.destination.style())),
            Format::Json => output.write_line(report.to_json_by_line()),
            Format::Jsonl => output.write_line(report.to_json()),
            Format::Html => output.write(report.to_html()),
        }?;
    }
    output.finish()?;
    Ok(verdict)
}

fn report(entry: Entry, args: &ExplainArgs) -> Result<Report, Failure> {
    let options = ExplainOptions {
        techniques: args.techniques.clone(),
        cell: args.cell,
        max_steps: args.max_steps,
        title: args.title.clone(),
    };
    match entry.game.map(|game| game.puzzle) {
        Ok(puzzle) => crate::explain(&puzzle, &options).map_err(|error| match error {
            ExplainError::TooManySteps(_) => {
                format!("{error}; --max-steps raises the limit").into()
            }
            _ => error.to_string().into(),
        }),
        Err(error) => Ok(Report::of_fault(
            None,
            Fault::new(Status::Unreadable, error.to_string(), CellSet::EMPTY),
        )),
    }
}

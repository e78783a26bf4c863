use std::io::BufReader;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::cli::args::VerifyArgs;
use crate::cli::documents::{Document, DocumentError, Documents};
use crate::cli::failure::{Failure, Outcome, Verdict};
use crate::cli::input::Input;
use crate::cli::output::Output;
use crate::report::printable;
use crate::trace::{Report, Status};

pub(in crate::cli) fn verify(args: &VerifyArgs) -> Outcome {
    let inputs: Vec<_> = args.reports.iter().map(|path| Input::of_path(path)).collect();
    let mut output = args.destination.open(&inputs)?;
    let mut verdict = Verdict::Sound;
    for input in &inputs {
        verdict = verdict.max(verify_input(input, args.max_size, &mut output)?);
    }
    output.finish()?;
    Ok(verdict)
}

fn open(Document { line, json }: Document) -> Result<Report, String> {
    let json = String::from_utf8(json).map_err(|_| format!("line {line} is not UTF-8"))?;
    Report::from_json(&json).map_err(|error| error.starting_on(line).to_string())
}

fn verify_input(input: &Input, megabytes: usize, output: &mut Output) -> Outcome {
    let name = input.name();
    let refuse = |error: DocumentError| match error {
        DocumentError::Io(error) => input.failure(&error),
        DocumentError::TooLarge(_) => {
            format!("{name}: {error} of {megabytes} MB; --max-size raises it").into()
        }
        _ => Failure::from(format!("{name}: {error}")),
    };
    // A shell on Windows may have saved the report as UTF-16, or with a byte-order mark.
    let decoded =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input.open()?);
    let mut documents = Documents::new(BufReader::new(decoded), megabytes.saturating_mul(1 << 20));
    let (mut verdict, mut has_report, mut first_error) = (Verdict::Sound, false, None);
    while let Some(document) = documents.next().map_err(refuse)? {
        let line = document.line;
        let checked = match open(document) {
            Ok(report) => {
                has_report = true;
                crate::verify(&report).map(|()| report).map_err(|refusal| refusal.to_string())
            }
            Err(cause) => Err(first_error.insert(format!("not a report: {cause}")).clone()),
        };
        verdict = verdict.max(Verdict::sound_if(checked.is_ok()));
        let finding = match checked {
            Ok(report) if report.status == Status::Ok => {
                format!("verified, {} steps", report.steps.len())
            }
            Ok(report) => format!("verified as {}", report.status),
            Err(reason) => format!("refused: {reason}"),
        };
        output.write_line(printable(&format!("{name}:{line}: {finding}")))?;
    }
    if has_report {
        return Ok(verdict);
    }
    Err(format!("{name}: {}", first_error.as_deref().unwrap_or("it holds no report")).into())
}

//! Checks stored reports.

use std::collections::HashSet;
use std::io::BufReader;

use super::run::Run;
use super::stream::{Document, DocumentError, Documents};
use super::{Context, Error, Format, Input, Job, Output, Verdict};
use crate::check::{self, Refusal};
use crate::notation::encoding::transcoded;
use crate::render::{JsonError, printable};
use crate::trace::{Report, Status};
use crate::work::Work;

/// What to [`verify`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct VerifyRequest {
    /// Reports as JSON or JSON Lines.
    pub inputs: Vec<Input>,
    /// The largest report to read, in megabytes: 200 by default.
    pub max_size: usize,
}

/// What came of checking one report.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Verification {
    /// The line of its input that it starts on, counted from 1.
    pub line: usize,
    /// The report, if all of it holds.
    pub outcome: Result<Report, Rejection>,
}

/// Why a stored report is not accepted.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Rejection {
    /// It is not UTF-8, from this line on.
    #[error("not a report: line {0} is not UTF-8")]
    NotText(usize),
    /// It is not a report that this release can open.
    #[error("not a report: {0}")]
    NotAReport(JsonError),
    /// Something in it does not hold.
    #[error(transparent)]
    Refused(Refusal),
}

/// Checks every step of each report against its proof.
///
/// ```
/// use whydoku::commands::{self, Context, Rejection, VerifyRequest};
///
/// let puzzle = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
/// let json = whydoku::explain(&puzzle.parse()?, &Default::default())?.to_json();
/// let stored = format!("{json}\n{}\n", json.replace("easy", "hard"));
///
/// let checked = commands::verify(&VerifyRequest::new(stored), &Context::default())?;
/// assert!(checked[0].outcome.is_ok());
/// assert!(matches!(checked[1].outcome, Err(Rejection::Refused(_))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If an input holds no report at all, or a limit is passed.
pub fn verify(request: &VerifyRequest, context: &Context) -> Result<Vec<Verification>, Error> {
    let (run, mut all) = (Run::new(context), Vec::new());
    for input in &request.inputs {
        request.each(input, &run, &mut |verification| {
            all.push(verification);
            Ok(())
        })?;
    }
    Ok(all)
}

fn open(Document { line, json }: Document) -> Result<Report, Rejection> {
    let json = String::from_utf8(json).map_err(|_| Rejection::NotText(line))?;
    Report::from_json(&json).map_err(|error| Rejection::NotAReport(error.starting_on(line)))
}

impl VerifyRequest {
    /// The default of `max_size`.
    pub const MAX_SIZE: usize = 200;

    /// Every report of this input.
    pub fn new(input: impl Into<Input>) -> Self {
        Self { inputs: vec![input.into()], max_size: Self::MAX_SIZE }
    }

    fn each(
        &self,
        input: &Input,
        run: &Run,
        keep: &mut dyn FnMut(Verification) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let no_report = |cause: String| Error::NoReport { input: input.name(), cause };
        let refuse = |error| match error {
            DocumentError::Io(cause) => input.cannot_read(cause),
            DocumentError::TooLarge(line) => {
                Error::ReportTooLarge { input: input.name(), line, most: self.max_size }
            }
            _ => no_report(error.to_string()),
        };
        // A shell on Windows may have saved the report as UTF-16, or with a byte-order mark.
        let decoded = transcoded(None, input.open()?).map_err(|cause| input.cannot_read(cause))?;
        let mut documents =
            Documents::new(BufReader::new(decoded), self.max_size.saturating_mul(1 << 20));
        let (mut has_report, mut first_rejection) = (false, None);
        while let Some(document) = documents.next().map_err(refuse)? {
            run.charge(Work::BYTE * document.json.len())?;
            let line = document.line;
            let outcome = match open(document) {
                Ok(report) => {
                    has_report = true;
                    let checked = run.on_puzzle(line, |work| check::verify(&report, work))?;
                    checked.map(|()| report).map_err(Rejection::Refused)
                }
                Err(rejection) => {
                    first_rejection.get_or_insert_with(|| rejection.to_string());
                    Err(rejection)
                }
            };
            keep(Verification { line, outcome })?;
        }
        match has_report {
            true => Ok(()),
            false => Err(no_report(first_rejection.unwrap_or_else(|| "it holds no report".into()))),
        }
    }
}

/// It ends in what was not checked, unless an earlier line of the run has `said` just the same.
fn acceptance(report: &Report, said: &mut HashSet<String>) -> String {
    let finding = match report.status {
        Status::Ok => format!("verified, {} steps", report.steps.len()),
        status => format!("verified as {status}"),
    };
    let unchecked = check::unchecked(report);
    match said.insert(unchecked.clone()) {
        true => format!("{finding}; not checked: {unchecked}"),
        false => finding,
    }
}

impl Job for VerifyRequest {
    const FORMATS: &[Format] = &[Format::Text];

    fn write(
        &self,
        _: Option<Format>,
        output: &mut dyn Output,
        context: &Context,
    ) -> Result<Verdict, Error> {
        let (run, mut verdict) = (Run::new(context), Verdict::Sound);
        let mut said = HashSet::new();
        for input in &self.inputs {
            self.each(input, &run, &mut |Verification { line, outcome }| {
                verdict = verdict.max(Verdict::sound_if(outcome.is_ok()));
                let finding = match outcome {
                    Ok(report) => acceptance(&report, &mut said),
                    Err(rejection) => format!("refused: {rejection}"),
                };
                output.write_line(
                    printable(&format!("{}:{line}: {finding}", input.source())).as_bytes(),
                )
            })?;
        }
        output.finish(Format::Text)?;
        Ok(verdict)
    }
}

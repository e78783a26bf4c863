//! How a command ends.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use crate::commands::{Error, Verdict, with_advice};
use crate::render::printable;

/// Why a command could not do its job.
#[derive(Debug)]
pub(super) enum Failure {
    Message(String),
    /// Every puzzle is faulty, and the notes have said how.
    AlreadySaid,
    /// Whoever reads the output has had enough, which is no error.
    ClosedPipe,
}

pub(super) type Outcome = Result<Verdict, Failure>;

/// Adds the flag that would help.
impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Message(match &error {
            Error::CannotWrite(cause) if cause.kind() == ErrorKind::BrokenPipe => {
                return Self::ClosedPipe;
            }
            Error::NothingToPrint(..) => return Self::AlreadySaid,
            Error::NothingToDraw(fault) => {
                note(format_args!("whydoku: there is nothing to draw: {fault}"));
                return Self::AlreadySaid;
            }
            Error::Explain(cause) => with_advice(cause),
            Error::MoreThanOnePuzzle => {
                "the input holds more than one puzzle; pick one with --index".into()
            }
            Error::NoThreads(cause) => format!("cannot start the threads for --jobs: {cause}"),
            Error::ReportTooLarge { .. } => format!("{error}; --max-size raises it"),
            Error::TooRare { .. } => {
                format!(
                    "{error}; ask for something nearer the usual, or try --symmetry none or --effort 10"
                )
            }
            _ => error.to_string(),
        })
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Message(message)
    }
}

/// Says what could not be written, as in "cannot write a.txt".
pub(super) fn write_error(attempt: impl Display, cause: &io::Error) -> Error {
    Error::CannotWrite(io::Error::new(cause.kind(), format!("{attempt}: {cause}")))
}

/// Something is not written, so as to spare what is there.
pub(super) fn spared(reason: String) -> Error {
    Error::CannotWrite(io::Error::other(reason))
}

/// Writes a line to standard error. If that is closed there is no one left to tell.
pub(super) fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

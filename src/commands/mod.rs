//! Every job as one call: a request type and a function for each, and [`call`] over them all.
//!
//! The command line and the server do nothing but build these requests and write what comes back.
//! A [`Context`] holds a job's limits, and can watch it or cancel it.
//!
//! ```
//! use whydoku::commands::{self, Context, HintRequest};
//!
//! let puzzle = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
//! let report = commands::hint(&HintRequest::new(puzzle), &Context::default())?;
//! println!("{}", report.to_text());
//! # Ok::<(), commands::Error>(())
//! ```

mod call;
mod context;
#[cfg(feature = "graphics")]
mod draw;
mod error;
mod explain;
#[cfg(feature = "cli")]
mod folder;
mod generate;
mod grade;
mod hint;
mod input;
mod learn;
mod limits;
mod options;
mod output;
#[cfg(feature = "cli")]
mod pictures;
mod print;
mod read;
mod run;
pub(crate) mod shortcuts;
mod solve;
mod steps;
mod stream;
mod threads;
mod verify;

pub use crate::generate::{Impossible, Symmetry};
pub use crate::grade::{Conflict, Criteria, Span};
pub use crate::layout::{Book, HeadingPart, Key, LayoutError, Length, Paper, PerPage, Sections};
pub use crate::notation::StatedRules;
#[cfg(feature = "cli")]
pub(crate) use crate::notation::is_code;
#[cfg(feature = "graphics")]
pub use crate::render::{Font, FontError};
pub use call::{NAMES, Reply, call};
pub use context::{Context, Progress};
#[cfg(feature = "graphics")]
pub use draw::{DrawRequest, Picture, PictureFormat, Subject, draw};
pub use error::Error;
#[cfg(feature = "cli")]
pub(crate) use explain::with_advice;
pub use explain::{ExplainRequest, explain};
#[cfg(feature = "cli")]
pub(crate) use folder::{Folder, FolderJob};
pub use generate::{GenerateRequest, generate};
pub use grade::{GradeRequest, grade};
pub use hint::{HintRequest, hint};
pub use input::Input;
pub use learn::{LearnRequest, Teaching, learn};
pub use limits::{Limit, Limits};
#[cfg(feature = "cli")]
pub(crate) use output::Scratch;
pub(crate) use output::{Format, Job, Output, Verdict};
#[cfg(feature = "graphics")]
pub use print::{PdfPrintout, print_pdf};
pub use print::{PrintRequest, Printout, print};
pub use read::{ReadRequest, Reading, read};
pub use solve::{SolveRequest, solve};
pub use steps::{StepsRequest, steps};
pub use verify::{Rejection, Verification, VerifyRequest, verify};

//! Puzzles laid out for paper.

use super::run::Run;
use super::stream::{Source, in_batches};
use super::{Context, Error, Format, Input, Job, Limit, Output, Verdict};
use crate::collection::Origin;
use crate::notation::Entry;
use crate::render::{Paper, PerPage, Worksheet};
use crate::teach::WorksheetPuzzle;
use crate::trace::Fault;
use crate::words;
use crate::work::{Work, WorkCounter};

const BATCH: usize = 64;
/// A page of more puzzles than this is too heavy for a browser to print.
const MOST_PUZZLES: usize = 10_000;

/// What to [`print()`], and how.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct PrintRequest {
    /// The puzzles, one input after another.
    pub inputs: Vec<Input>,
    /// By default 6, or the fewest that holds them all.
    pub per_page: Option<PerPage>,
    /// The size of the paper.
    pub paper: Paper,
    /// Pencil the candidates in.
    pub candidates: bool,
    /// Leave the answer key out.
    pub no_key: bool,
    /// A title for each page.
    pub title: Option<String>,
}

/// A worksheet.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Printout {
    /// One HTML page that loads nothing.
    pub html: String,
    /// The faulty puzzles, which are not on it, each with its number.
    pub left_out: Vec<(usize, Fault)>,
}

/// Lays puzzles out for paper, with an answer key.
///
/// ```
/// use whydoku::commands::{self, Context, Paper, PrintRequest};
///
/// let puzzle = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
/// let mut request = PrintRequest::new(format!("{puzzle}\n{}\n", ".".repeat(81)));
/// request.paper = Paper::Letter;
///
/// let printout = commands::print(&request, &Context::default())?;
/// assert!(printout.html.contains("Puzzle 1"));
/// assert_eq!(printout.left_out[0].0, 2);
/// # Ok::<(), commands::Error>(())
/// ```
///
/// # Errors
///
/// If no puzzle is fit to print, or a limit is passed.
pub fn print(request: &PrintRequest, context: &Context) -> Result<Printout, Error> {
    let (run, mut left_out) = (Run::new(context), Vec::new());
    let mut source = Source::open(&request.inputs, &run)?;
    let html = request
        .to_html(&mut source, &mut |left| left_out.push((left.origin.index, left.fault.clone())))?;
    Ok(Printout { html, left_out })
}

struct LeftOut {
    origin: Origin,
    line: usize,
    fault: Fault,
}

impl PrintRequest {
    /// On A4, with the key and without candidates.
    pub fn new(input: impl Into<Input>) -> Self {
        Self {
            inputs: vec![input.into()],
            per_page: None,
            paper: Paper::default(),
            candidates: false,
            no_key: false,
            title: None,
        }
    }

    fn prepare(
        &self,
        origin: Origin,
        entry: Entry,
        work: &WorkCounter,
    ) -> Result<WorksheetPuzzle, LeftOut> {
        let title = entry.title();
        let game = entry.game.map_err(|error| Fault::unreadable(&error));
        let mut printed = game
            .and_then(|game| {
                WorksheetPuzzle::new(origin.index, title, game.puzzle, !self.no_key, work)
            })
            .map_err(|fault| LeftOut { origin, line: entry.line, fault })?;
        printed.key_step.iter_mut().for_each(|step| words::word_excerpt(step, work));
        Ok(printed)
    }

    fn to_html(
        &self,
        source: &mut Source,
        leave_out: &mut (dyn FnMut(&LeftOut) + Send),
    ) -> Result<String, Error> {
        let run = source.run;
        let most = run.limits().printed.map_or(MOST_PUZZLES, |most| most.min(MOST_PUZZLES));
        let (mut puzzles, mut first_left_out) = (Vec::new(), None);
        in_batches(
            source,
            BATCH,
            |origin, entry, work| self.prepare(origin, entry, work),
            &mut |batch| {
                for prepared in batch {
                    match prepared {
                        Ok(puzzle) => puzzles.push(puzzle),
                        Err(left) => {
                            leave_out(&left);
                            first_left_out.get_or_insert(left);
                        }
                    }
                }
                if puzzles.len() > most { Err(Limit::Printed(most).into()) } else { Ok(()) }
            },
        )?;
        if let Some(LeftOut { origin, fault, .. }) = first_left_out.filter(|_| puzzles.is_empty()) {
            source.conclude(Verdict::Faulty)?;
            return Err(Error::NothingToPrint(origin.index, fault));
        }
        const PICTURES_A_PUZZLE: usize = 3;
        run.charge(Work::PICTURE * (PICTURES_A_PUZZLE * puzzles.len()))?;
        let worksheet = Worksheet {
            title: self.title.as_deref(),
            puzzles: &puzzles,
            per_page: self.per_page,
            paper: self.paper,
            has_candidates: self.candidates,
            has_key: !self.no_key,
        };
        Ok(worksheet.to_html())
    }
}

impl Job for PrintRequest {
    const FORMATS: &[Format] = &[Format::Html];

    fn write(
        &self,
        _: Option<Format>,
        output: &mut dyn Output,
        context: &Context,
    ) -> Result<Verdict, Error> {
        let (run, mut verdict) = (Run::new(context), Verdict::Sound);
        let mut source = Source::open(&self.inputs, &run)?;
        let html = self.to_html(&mut source, &mut |LeftOut { origin, line, fault }| {
            verdict = Verdict::Faulty;
            output.note(
                &origin.say(*line, format_args!("puzzle {} is left out: {fault}", origin.index)),
            );
        })?;
        output.write_whole(&html, Format::Html)?;
        source.conclude(verdict)
    }
}

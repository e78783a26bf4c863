//! The walkthrough of one puzzle, or of each in a collection.

use super::run::Run;
use super::stream::{Batch, Closing, Picked, Source, game_of, in_batches};
use super::{Context, Error, Format, Input, Job, Output, Verdict};
use crate::board::{Cell, Game, Puzzle};
use crate::collection::{Origin, Record, Repeats};
use crate::notation::Entry;
use crate::render::{Detail, Look};
use crate::solve::{
    self, DEFAULT_MAX_STEPS, DEFAULT_SE_LIMIT, ExplainError, ExplainOptions, MOST_STEPS,
};
use crate::techniques::Techniques;
use crate::trace::{Fault, Report, SolvePath};
use crate::words;
use crate::work::WorkCounter;

const BATCH: usize = 128;

/// What to [`explain`], and how.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct ExplainRequest {
    /// The puzzle.
    pub input: Input,
    /// Which puzzle of a collection, counted from 1.
    pub index: Option<usize>,
    /// The puzzle as printed, where the input is a position that mixes givens and entries.
    pub givens: Option<Puzzle>,
    /// Go on from the player's entries and pencil marks. `givens` implies it.
    pub resume: bool,
    /// The techniques to try before guessing.
    pub techniques: Techniques,
    /// How the steps are chosen. The ladders `basic`, `backtracking` and `se` take the easiest.
    pub path: SolvePath,
    /// Keep only the steps that this cell rests on.
    pub cell: Option<Cell>,
    /// Where the report is written out for a person, give just its key steps.
    pub brief: bool,
    /// Give up past this many steps: 250,000 by default, and never more than 500,000.
    pub max_steps: Option<usize>,
    /// Under the `se` ladder, give up past this many million nodes of chains: 2,000 by default.
    pub se_limit: Option<u64>,
    /// A title for the report, in place of the input's own.
    pub title: Option<String>,
}

/// Grades a puzzle and solves it step by step.
///
/// ```
/// use whydoku::board::{Digit, Game};
/// use whydoku::commands::{self, Context, ExplainRequest};
///
/// let puzzle = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
/// let mut game: Game = puzzle.parse()?;
/// game.entries.set("r1c1".parse()?, Digit::new(4));
///
/// let mut request = ExplainRequest::new(game);
/// request.resume = true;
/// let report = commands::explain(&request, &Context::default())?;
/// assert_eq!(report.steps.len(), 48);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If no one puzzle can be read, a limit is passed, or the options do not go together.
pub fn explain(request: &ExplainRequest, context: &Context) -> Result<Report, Error> {
    let run = Run::new(context);
    let job = ExplainJob::new(request, &run)?;
    Ok(job.one(&mut job.open()?)?.0)
}

/// The report with its words.
pub(super) fn walkthrough(
    game: &Game,
    options: &ExplainOptions,
    work: &WorkCounter,
) -> Result<Report, ExplainError> {
    let mut report = solve::walkthrough(game, options, work)?;
    words::word_report(&mut report, work);
    if let Some(cell) = options.cell {
        solve::narrow(&mut report, cell, options);
    }
    Ok(report)
}

/// The error, and the option that would overcome it.
pub(crate) fn with_advice(error: &ExplainError) -> String {
    match error {
        ExplainError::TooManySteps(MOST_STEPS) => {
            format!(
                "{error}, the most that --max-steps can allow; more techniques give fewer steps"
            )
        }
        ExplainError::TooManySteps(_) => format!("{error}; --max-steps raises the limit"),
        ExplainError::TooMuchWork(_) => format!("{error}; --se-limit raises it"),
        _ => error.to_string(),
    }
}

/// The report of a puzzle among others, whose walkthrough has passed a limit.
pub(super) fn too_costly(puzzle: &Puzzle, error: ExplainError) -> Report {
    Report::of_fault(Some(puzzle), Fault { message: with_advice(&error), ..error.into_fault() })
}

/// The title of the puzzle with this number in a collection.
pub(super) fn title_in(collection: Option<&str>, own: Option<String>, index: usize) -> String {
    let name = own.unwrap_or_else(|| format!("Puzzle {index}"));
    collection.map_or(name.clone(), |title| format!("{title}: {name}"))
}

impl ExplainRequest {
    /// The default of `max_steps`.
    pub const MAX_STEPS: usize = DEFAULT_MAX_STEPS;
    /// The default of `se_limit`, here and for a grade.
    pub const SE_LIMIT: u64 = DEFAULT_SE_LIMIT;

    /// The whole walkthrough from the givens, with every technique.
    pub fn new(input: impl Into<Input>) -> Self {
        Self {
            input: input.into(),
            index: None,
            givens: None,
            resume: false,
            techniques: Techniques::default(),
            path: SolvePath::default(),
            cell: None,
            brief: false,
            max_steps: None,
            se_limit: None,
            title: None,
        }
    }

    pub(super) fn detail(&self) -> Detail {
        if self.brief { Detail::Brief } else { Detail::Usual }
    }
}

impl Job for ExplainRequest {
    const FORMATS: &[Format] = Format::OF_REPORTS;

    fn write(
        &self,
        format: Option<Format>,
        output: &mut dyn Output,
        context: &Context,
    ) -> Result<Verdict, Error> {
        let run = Run::new(context);
        let job = ExplainJob::new(self, &run)?;
        let (mut source, look) =
            (job.open()?, Look { detail: self.detail(), ..output.style().into() });
        if self.path == SolvePath::Shortest && job.options.taken_path() != self.path {
            output.note(&format!("The {} ladder always takes the easiest path.", self.techniques));
        }
        if self.index.is_some()
            || !format.is_none_or(Format::holds_many)
            || !source.is_collection()?
        {
            let (report, picked) = job.one(&mut source)?;
            let format = format.unwrap_or(Format::Text);
            output.write_whole(&format.render(&report, look), format)?;
            let is_seen = format == Format::Text && output.is_on_screen();
            if let Some(message) = report.message.as_ref().filter(|_| !is_seen) {
                output.note(&picked.origin.say(picked.line, message));
            }
            return Ok(Verdict::sound_if(report.message.is_none()));
        }

        if !matches!(format, Some(Format::Text | Format::Markdown | Format::Jsonl)) {
            output.note(
                "A collection gives JSON Lines. See also --index, --format text and -o DIR/.",
            );
        }
        let (format, gap) = match format {
            Some(format @ (Format::Text | Format::Markdown)) => (format, "\n"),
            _ => (Format::Jsonl, ""),
        };
        let form = Form { format, look };
        let closing =
            job.each(&mut source, form, &mut |text, _| output.write((text + gap).as_bytes()))?;
        output.finish(format)?;
        source.conclude(closing.say(false, &mut |text| output.note(text)))
    }
}

/// How the reports of a collection are written.
#[derive(Clone, Copy)]
pub(super) struct Form {
    pub format: Format,
    pub look: Look,
}

/// One puzzle of a collection, explained.
struct Explained {
    text: String,
    record: Record,
    /// The player's mistakes, in words.
    mistakes: Option<String>,
}

/// A request whose options are checked and held within the limits.
pub(super) struct ExplainJob<'a> {
    request: &'a ExplainRequest,
    options: ExplainOptions,
    run: &'a Run<'a>,
}

impl<'a> ExplainJob<'a> {
    pub fn new(request: &'a ExplainRequest, run: &'a Run) -> Result<Self, Error> {
        let options = ExplainOptions {
            techniques: request.techniques.clone(),
            path: request.path,
            cell: request.cell,
            max_steps: run
                .limits()
                .max_steps(request.max_steps, DEFAULT_MAX_STEPS)?
                .min(MOST_STEPS),
            se_limit: run.limits().se_limit(request.se_limit, DEFAULT_SE_LIMIT)?,
            title: None,
        };
        options.check()?;
        Ok(Self { request, options, run })
    }

    pub fn open(&self) -> Result<Source<'a>, Error> {
        Source::of_positions(&self.request.input, self.request.givens.as_ref(), self.run)
    }

    fn report(&self, game: &Game, work: &WorkCounter) -> Result<Report, ExplainError> {
        match self.request.resume || self.request.givens.is_some() {
            true => walkthrough(game, &self.options, work),
            false => walkthrough(&game.puzzle.clone().into(), &self.options, work),
        }
    }

    pub fn one(&self, source: &mut Source) -> Result<(Report, Picked), Error> {
        let picked = source.pick(self.request.index, self.request.givens.as_ref())?;
        let report =
            self.run.on_puzzle(picked.origin.index, |work| self.report(&picked.game, work))??;
        let title = self.request.title.clone().or_else(|| picked.title.clone());
        Ok((Report { title, ..report }, picked))
    }

    /// Explains each puzzle, and hands its text and record to `keep`.
    pub fn each(
        &self,
        source: &mut Source,
        form: Form,
        keep: &mut (dyn FnMut(String, Record) -> Result<(), Error> + Send),
    ) -> Result<Closing, Error> {
        let (mut closing, mut repeats) = (Closing::default(), Repeats::default());
        let mut take = |mut batch: Batch<Explained>| {
            batch.try_for_each(|Explained { text, mut record, mistakes }| {
                repeats.mark(&mut record);
                closing.add(&record);
                mistakes.into_iter().for_each(|message| closing.add_mistaken(message));
                keep(text, record)
            })
        };
        // A backtracking trace can take a hundred megabytes, so few of those are held at a time.
        let size = if self.options.techniques.is_backtracking() { 1 } else { BATCH };
        in_batches(
            source,
            size,
            |origin, entry, work| self.among_others(origin, entry, form, work),
            &mut take,
        )?;
        Ok(closing)
    }

    /// In a collection, what would stop the job only marks the one report.
    fn among_others(
        &self,
        origin: Origin,
        mut entry: Entry,
        form: Form,
        work: &WorkCounter,
    ) -> Explained {
        let mut report = match game_of(&entry, self.request.givens.as_ref()) {
            Ok(game) => {
                let report =
                    self.report(&game, work).unwrap_or_else(|e| too_costly(&game.puzzle, e));
                entry.game = Ok(game);
                report
            }
            Err(fault) => Report::of_fault(None, fault),
        };
        report.title = Some(title_in(self.request.title.as_deref(), entry.title(), origin.index));
        let mistakes = report.message.as_ref().filter(|_| !report.mistakes.is_empty());
        Explained {
            mistakes: mistakes.map(|message| origin.say(entry.line, message)),
            text: form.render(&report, work),
            record: Record::of_report(origin, entry, &report, form.look.index_page.is_some()),
        }
    }
}

impl Form {
    pub fn render(self, report: &Report, work: &WorkCounter) -> String {
        // A job that was stopped may have left the report without its words.
        match work.is_stopped() {
            true => String::new(),
            false => self.format.render(report, self.look),
        }
    }
}

use std::path::Path;

use indicatif::ProgressBar;

use crate::board::Puzzle;
use crate::cli::args::{EXPLAIN_FORMATS, ExplainArgs, Format};
use crate::cli::batch::{Batches, progress_bar, reading_bar, show_search};
use crate::cli::closing::Closing;
use crate::cli::failure::{Failure, Outcome, Verdict, note};
use crate::cli::input::Input;
use crate::cli::output::Output;
use crate::cli::source::Source;
use crate::explain::{ExplainError, ExplainOptions, resume};
use crate::notation::{Entry, Game};
use crate::record::{Origin, Record, Repeats};
use crate::report::{Collection, Style, Table};
use crate::trace::{Fault, Report};

const BATCH: usize = 128;

/// One call of `explain`, with its options read.
struct Job<'a> {
    args: &'a ExplainArgs,
    inputs: &'a [Input],
    givens: Option<Puzzle>,
}

pub(in crate::cli) fn explain(args: &ExplainArgs) -> Outcome {
    let mut inputs = vec![Input::of_argument(&args.input)];
    let givens = args.player.givens(&mut inputs)?;
    let job = Job { args, inputs: &inputs, givens };
    job.options(None).check().map_err(|error| error.to_string())?;
    let format = args.destination.format(args.format, EXPLAIN_FORMATS)?;
    let progress = reading_bar(&inputs[..1]);
    let mut source = Source::open(&inputs[..1], &progress)?;
    let folder = args.destination.folder();
    if args.player.index.is_some() || folder.is_none() && !source.is_collection()? {
        progress.finish_and_clear();
        let (origin, entry) = source.pick(args.player.index)?;
        return job.explain_one(&origin, &entry, format);
    }

    // A backtracking trace can take a hundred megabytes, so few of those are held at a time.
    let size = if args.techniques.is_backtracking() { 1 } else { BATCH };
    let batches = Batches { jobs: &args.jobs, size, progress: &progress };
    let verdict = match (folder, format) {
        (Some(folder), format) => {
            job.fill_folder(folder, format.unwrap_or(Format::Html), &mut source, &batches)
        }
        (None, Some(Format::Html)) => {
            Err("a page holds one puzzle: pick one with --index, or write them all with -o DIR/"
                .into())
        }
        (None, Some(format @ (Format::Text | Format::Jsonl))) => {
            job.stream(format, &mut source, &batches)
        }
        (None, _) => {
            progress.suspend(|| {
                note("A collection gives JSON Lines. See also --index, --format text and -o DIR/.")
            });
            job.stream(Format::Jsonl, &mut source, &batches)
        }
    }?;
    source.conclude(verdict)
}

pub(super) fn render(
    report: &Report,
    format: Format,
    style: Style,
    index_page: Option<&str>,
) -> String {
    match format {
        Format::Json => report.to_json_by_line() + "\n",
        Format::Jsonl => report.to_json() + "\n",
        Format::Html => report.to_page(index_page),
        Format::Text | Format::Csv => report.to_styled_text(style),
    }
}

fn describe(error: &ExplainError) -> String {
    match error {
        ExplainError::TooManySteps(_) => format!("{error}; --max-steps raises the limit"),
        ExplainError::TooMuchWork(_) => format!("{error}; --se-limit raises it"),
        _ => error.to_string(),
    }
}

fn page_name(index: usize, format: Format) -> String {
    format!("puzzle-{index}.{}", format.extension())
}

/// One puzzle of a collection, explained.
struct Explained {
    text: String,
    record: Record,
    /// The player's mistakes, in words.
    mistakes: Option<String>,
}

impl Job<'_> {
    fn options(&self, title: Option<String>) -> ExplainOptions {
        let ExplainArgs { techniques, cell, max_steps, limit, .. } = self.args;
        ExplainOptions {
            techniques: techniques.clone(),
            cell: *cell,
            max_steps: *max_steps,
            se_limit: limit.se_limit,
            title,
        }
    }

    fn game(&self, entry: &Entry) -> Result<Game, String> {
        let game = entry.game_over(self.givens.as_ref())?;
        Ok(if self.args.resume || self.givens.is_some() { game } else { game.puzzle.into() })
    }

    fn resume(
        &self,
        origin: &Origin,
        game: &Game,
        options: &ExplainOptions,
        progress: &ProgressBar,
    ) -> Result<Report, ExplainError> {
        let watch = |spent| show_search(progress, origin.index, None, (spent, options.se_limit));
        resume(game, options, Some(&watch))
    }

    fn explain_one(&self, origin: &Origin, entry: &Entry, format: Option<Format>) -> Outcome {
        let title = self.args.title.clone().or_else(|| entry.title());
        let game = self.game(entry).map_err(|cause| format!("{}: {cause}", origin.source))?;
        let report = self.resume(origin, &game, &self.options(title), &progress_bar(None));
        let report = report.map_err(|error| describe(&error))?;
        let destination = &self.args.destination;
        let format = format.unwrap_or(if destination.folder().is_some() {
            Format::Html
        } else {
            Format::Text
        });
        let text = render(&report, format, destination.style(), None);
        match destination.folder() {
            Some(folder) => {
                Output::write_in(folder, &page_name(origin.index, format), self.inputs, &text)?
            }
            None => destination.write_whole(self.inputs, &text)?,
        }
        if let Some(message) =
            report.message.as_ref().filter(|_| format != Format::Text || !destination.is_terminal())
        {
            note(format_args!("{}:{}: {message}", origin.source, entry.line));
        }
        Ok(Verdict::sound_if(report.message.is_none()))
    }

    /// In a collection, what would stop the command only marks the one report.
    fn explain_among_others(
        &self,
        origin: Origin,
        mut entry: Entry,
        (format, index_page): (Format, Option<&str>),
        progress: &ProgressBar,
    ) -> Explained {
        let name = entry.title().unwrap_or_else(|| format!("Puzzle {}", origin.index));
        let title =
            self.args.title.as_ref().map_or(name.clone(), |title| format!("{title}: {name}"));
        let options = self.options(Some(title));
        let mut report = match self.game(&entry) {
            Ok(game) => {
                let report =
                    self.resume(&origin, &game, &options, progress).unwrap_or_else(|error| {
                        Report::of_fault(
                            Some(&game.puzzle),
                            Fault { message: describe(&error), ..error.into_fault() },
                        )
                    });
                entry.game = Ok(game);
                report
            }
            Err(cause) => Report::of_fault(None, Fault::unreadable(&cause)),
        };
        report.title = options.title;
        let mistakes = report.message.as_ref().filter(|_| !report.mistakes.is_empty());
        Explained {
            mistakes: mistakes
                .map(|message| format!("{}:{}: {message}", origin.source, entry.line)),
            text: render(&report, format, self.args.destination.style(), index_page),
            record: Record::of_report(origin, entry, &report, index_page.is_some()),
        }
    }

    /// Explains each puzzle, and hands its text and record to `keep`.
    fn explain_all(
        &self,
        (format, index_page): (Format, Option<&str>),
        source: &mut Source,
        batches: &Batches,
        mut keep: impl FnMut(String, Record) -> Result<(), Failure> + Send,
    ) -> Result<Closing, Failure> {
        let (mut closing, mut repeats) = (Closing::default(), Repeats::default());
        let take = |batch: Vec<Explained>| {
            batch.into_iter().try_for_each(|Explained { text, mut record, mistakes }| {
                repeats.mark(&mut record);
                closing.add(&record);
                mistakes.into_iter().for_each(|message| closing.add_mistaken(message));
                keep(text, record)
            })
        };
        batches.run(
            source,
            |origin, entry| {
                self.explain_among_others(origin, entry, (format, index_page), batches.progress)
            },
            take,
        )?;
        Ok(closing)
    }

    fn stream(&self, format: Format, source: &mut Source, batches: &Batches) -> Outcome {
        let mut output = self.args.destination.open(self.inputs)?;
        let gap = if format == Format::Text { "\n" } else { "" };
        let closing =
            self.explain_all((format, None), source, batches, |text, _| output.write(text + gap))?;
        output.finish()?;
        Ok(closing.say(false))
    }

    fn fill_folder(
        &self,
        folder: &Path,
        format: Format,
        source: &mut Source,
        batches: &Batches,
    ) -> Outcome {
        const INDEX_PAGE: &str = "index.html";
        let (mut table, mut records) = (Table::default(), Vec::new());
        let closing =
            self.explain_all((format, Some(INDEX_PAGE)), source, batches, |text, record| {
                Output::write_in(
                    folder,
                    &page_name(record.origin.index, format),
                    self.inputs,
                    &text,
                )?;
                record.fields.iter().for_each(|(column, _)| table.carry(column));
                records.push(record);
                Ok(())
            })?;
        let title = self.args.title.clone().unwrap_or_else(|| Input::title(&self.inputs[..1]));
        let link = |index| page_name(index, format);
        let index =
            Collection { title: &title, records: &records, table: &table, link: Some(&link) };
        Output::write_in(folder, INDEX_PAGE, self.inputs, &index.to_html())?;
        Ok(closing.say(false))
    }
}

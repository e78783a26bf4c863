use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use rayon::prelude::*;

use crate::cli::args::{Format, GRADE_FORMATS, GenerateArgs};
use crate::cli::batch::progress_bar;
use crate::cli::failure::{Failure, Outcome, Verdict, note};
use crate::cli::output::Output;
use crate::cli::records::RecordWriter;
use crate::generate::{Made, Request};
use crate::record::Extras;
use crate::report::Table;

pub(in crate::cli) fn generate(args: &GenerateArgs) -> Outcome {
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let GenerateArgs { level, technique, symmetry, .. } = *args;
    let request = Request { level, technique, symmetry, seed, effort: args.effort.get() };
    request.check()?;
    let mut writer = Writer::open(args, request.extras())?;

    let (wanted, pool) = (args.count.get(), args.jobs.pool()?);
    let progress = progress_bar(Some(wanted as u64));
    progress.enable_steady_tick(Duration::from_millis(200));
    let runner = |numbers: std::ops::Range<u64>, attempt: &(dyn Fn(u64) -> _ + Sync)| {
        pool.install(|| numbers.into_par_iter().map(attempt).collect())
    };
    let (mut found, mut from_stock, mut with_harder_step) = (0, 0, 0);
    for made in request.puzzles(&runner).take(wanted) {
        found += 1;
        from_stock += usize::from(made.is_from_stock);
        with_harder_step += usize::from(made.has_harder_step);
        progress.suspend(|| writer.write(found, made))?;
        progress.set_message(format!("{found} of {wanted} puzzles"));
        progress.inc(1);
    }
    progress.finish_and_clear();
    if found > 0 {
        writer.finish()?;
    }

    let id = technique.map_or("", |technique| technique.id);
    if args.seed.is_none() {
        note(format_args!("Made with --seed {seed}."));
    }
    if from_stock > 0 {
        note(format_args!(
            "{from_stock} of {found} came from the built-in stock, as {id} is too rare to find on \
             demand; --effort searches for longer."
        ));
    }
    if with_harder_step > 0 {
        note(format_args!("{with_harder_step} of {found} use {id}, but also need a harder step."));
    }
    if found < wanted {
        return Err(format!(
            "found {found} of {wanted}: such puzzles are rare or do not exist; try --effort 10, \
             --symmetry none, or a request with no level"
        )
        .into());
    }
    Ok(Verdict::Sound)
}

enum Writer {
    Lines(Output),
    Records(Box<RecordWriter>, Extras),
}

impl Writer {
    fn open(args: &GenerateArgs, extras: Extras) -> Result<Self, Failure> {
        let format = args.destination.format(args.format, GRADE_FORMATS)?.unwrap_or(Format::Text);
        let output = args.destination.open(&[])?;
        if format == Format::Text {
            return Ok(Self::Lines(output));
        }
        let table = Table::of(&extras, false);
        let writer = RecordWriter::new(output, format, table, false, "New puzzles".into())?;
        Ok(Self::Records(Box::new(writer), extras))
    }

    fn write(&mut self, index: usize, made: Made) -> Result<(), Failure> {
        match self {
            Self::Lines(output) => {
                output.write_line(made.puzzle.givens().to_string())?;
                output.flush()
            }
            Self::Records(writer, extras) => {
                writer.write(made.into_record(index, extras))?;
                writer.flush()
            }
        }
    }

    fn finish(self) -> Result<(), Failure> {
        match self {
            Self::Lines(output) => output.finish(),
            Self::Records(writer, _) => writer.finish(),
        }
    }
}

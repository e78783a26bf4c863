//! New puzzles.

use std::num::{NonZeroU64, NonZeroUsize};
use std::ops::Range;

use super::run::Run;
use super::stream::{Listed, RecordWriter};
use super::threads::Threads;
use super::{Context, Error, Format, Job, Limit, Output, Progress, Verdict};
use crate::collection::{Extras, Origin, Record};
use crate::generate::{Made, Symmetry, Trial, Wish};
use crate::notation::Entry;
use crate::render::Table;
use crate::techniques::Technique;
use crate::trace::Level;

/// What to [`generate`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct GenerateRequest {
    /// The same seed gives the same puzzles.
    pub seed: u64,
    /// How many.
    pub count: NonZeroUsize,
    /// Their level.
    pub level: Option<Level>,
    /// A technique that each walkthrough must use, as its hardest step where that can be found.
    pub technique: Option<Technique>,
    /// The pattern of the givens.
    pub symmetry: Symmetry,
    /// Search this many times as long before giving up on a rare request.
    pub effort: NonZeroU64,
}

/// Makes new puzzles, no two alike, and gives the record of each. Where a technique is too rare to
/// find on demand, a record's source is `stock` and not `generated`.
///
/// ```
/// use whydoku::Level;
/// use whydoku::commands::{self, Context, GenerateRequest};
///
/// let mut request = GenerateRequest::new(7);
/// request.level = Some(Level::Medium);
/// let made = commands::generate(&request, &Context::default())?;
/// assert_eq!(whydoku::grade(made[0].puzzle.as_ref().unwrap())?.level, Level::Medium);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If there are no such puzzles, too few are found, or a limit is passed.
pub fn generate(request: &GenerateRequest, context: &Context) -> Result<Vec<Record>, Error> {
    let (run, mut records) = (Run::new(context), Vec::new());
    request.check(&run)?;
    let found = request.each(&run, &mut |index, made| {
        records.push(request.record(index, made, &run)?);
        Ok(())
    })?;
    request.check_found(&found).map(|()| records)
}

/// How many puzzles were found, and how many of those fall short of the wish.
#[derive(Default)]
struct Found {
    count: usize,
    from_stock: usize,
    with_harder_step: usize,
}

impl GenerateRequest {
    /// One puzzle of any level, the same after a half turn.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            count: NonZeroUsize::MIN,
            level: None,
            technique: None,
            symmetry: Symmetry::default(),
            effort: NonZeroU64::MIN,
        }
    }

    /// Fails if by the definitions no puzzle can meet it, or if it asks for too many.
    fn check(&self, run: &Run) -> Result<(), Error> {
        match (self.level, self.technique, run.limits().generated) {
            (Some(level), Some(technique), _) if !level.needs_guess() && !technique.is_single() => {
                Err(Error::NeverNeeded(level, technique))
            }
            (_, Some(technique), _) if technique.is_only_for_se() => {
                Err(Error::NeverUsed(technique))
            }
            (_, _, Some(most)) if self.count.get() > most => Err(Limit::Generated(most).into()),
            _ => Ok(()),
        }
    }

    fn check_found(&self, found: &Found) -> Result<(), Error> {
        let (found, wanted) = (found.count, self.count.get());
        if found < wanted { Err(Error::TooRare { found, wanted }) } else { Ok(()) }
    }

    /// What the records tell beyond the grade.
    fn extras(&self) -> Extras {
        Extras { walkthrough: self.technique.map(|_| Default::default()), ..Extras::default() }
    }

    fn record(&self, index: usize, made: Made, run: &Run) -> Result<Record, Error> {
        let source = if made.is_from_stock { "stock" } else { "generated" }.into();
        let (origin, entry) = (Origin { index, source }, Entry::new(index, Ok(made.puzzle.into())));
        Ok(run.on_puzzle(index, |work| Record::of_entry(origin, entry, &self.extras(), work))?)
    }

    /// Hands each puzzle to `keep` as it is found, with its number.
    fn each(
        &self,
        run: &Run,
        keep: &mut dyn FnMut(usize, Made) -> Result<(), Error>,
    ) -> Result<Found, Error> {
        let Self { level, technique, symmetry, seed, .. } = *self;
        let wish = Wish { level, technique, symmetry, seed, patience: self.effort.get() };
        let threads = Threads::for_items(usize::MAX, run.context)?;
        let runner = |numbers: Range<u64>, trial: Trial| {
            let attempt = |number| run.on_puzzle(1, |work| trial(number, work)).ok();
            threads.map(numbers.collect(), &attempt).into_iter().collect()
        };
        run.tell(Progress::Puzzles(0))?;
        run.on_puzzle(1, |work| {
            let mut found = Found::default();
            for made in wish.puzzles(&runner, work).take(self.count.get()) {
                found.count += 1;
                found.from_stock += usize::from(made.is_from_stock);
                found.with_harder_step += usize::from(made.has_harder_step);
                run.tell(Progress::Puzzles(found.count))?;
                keep(found.count, made)?;
            }
            Ok(found)
        })?
    }

    fn write_lines(&self, output: &mut dyn Output, run: &Run) -> Result<Found, Error> {
        let found = self.each(run, &mut |_, made| {
            output.write_line(made.puzzle.givens().to_string().as_bytes())?;
            output.flush()
        })?;
        if found.count > 0 {
            output.finish(Format::Text)?;
        }
        Ok(found)
    }

    fn write_records(
        &self,
        format: Format,
        output: &mut dyn Output,
        run: &Run,
    ) -> Result<Found, Error> {
        if format == Format::Html {
            Listed::check_count(self.count.get())?;
        }
        let mut writer =
            RecordWriter::new(output, format, Table::of(&self.extras(), false), false)?;
        let found = self.each(run, &mut |index, made| {
            writer.write(self.record(index, made, run)?)?;
            writer.flush()
        })?;
        if found.count > 0 {
            writer.finish("New puzzles", run)?;
        }
        Ok(found)
    }
}

impl Job for GenerateRequest {
    const FORMATS: &[Format] = Format::OF_RECORDS;

    fn write(
        &self,
        format: Option<Format>,
        output: &mut dyn Output,
        context: &Context,
    ) -> Result<Verdict, Error> {
        let run = Run::new(context);
        self.check(&run)?;
        let found = match format {
            None | Some(Format::Text) => self.write_lines(output, &run)?,
            Some(format) => self.write_records(format, output, &run)?,
        };
        let Found { count, from_stock, with_harder_step } = found;
        let id = self.technique.map_or("", Technique::id);
        if from_stock > 0 {
            output.note(&format!(
                "{from_stock} of {count} came from the built-in stock, as {id} is too rare to find on \
                 demand; --effort searches for longer."
            ));
        }
        if with_harder_step > 0 {
            output.note(&format!(
                "{with_harder_step} of {count} use {id}, but also need a harder step."
            ));
        }
        self.check_found(&found).map(|()| Verdict::Sound)
    }
}

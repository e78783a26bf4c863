//! New puzzles.

use std::num::{NonZeroU64, NonZeroUsize};
use std::ops::Range;

use super::run::Run;
use super::stream::{Listed, RecordWriter};
use super::threads::Threads;
use super::{Context, Error, Format, Job, Limit, Output, Progress, Verdict};
use crate::board::{Side, Variants, series};
use crate::collection::{Extras, Origin, Record};
use crate::generate::{Kind, Made, Seen, Stage, Symmetry, Trial, Wish};
use crate::grade::{Criteria, Span};
use crate::notation::Entry;
use crate::render::{Heading, Table};
use crate::teach::Lesson;
use crate::techniques::Technique;

/// What to [`generate`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct GenerateRequest {
    /// The same seed gives the same puzzles.
    pub seed: u64,
    /// How many.
    pub count: NonZeroUsize,
    /// The cells along a side.
    pub size: Side,
    /// Their rules beyond rows, columns and boxes.
    pub rules: Variants,
    /// Their level, tier and minutes.
    pub criteria: Criteria,
    /// How many givens each has.
    pub clues: Option<Span<usize>>,
    /// Spread them evenly over the range asked for, from the easiest to the hardest.
    pub rising: bool,
    /// A technique that each walkthrough must use, as its hardest step where that can be found.
    /// Puzzles come first that need nothing else but what its lesson builds on.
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
/// request.criteria.levels = vec![Level::Medium];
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
    let extras = request.extras();
    let found = each(&request.stages(&run)?, &run, &mut |index, made| {
        records.push(record(index, made, &extras, &run)?);
        Ok(())
    })?;
    request.check_found(found).map(|()| records)
}

/// How many puzzles were found, and how many of those fall short of the wish.
#[derive(Default)]
struct Found {
    count: usize,
    from_stock: usize,
    with_harder_step: usize,
    /// Those with no harder step that still need more than the lesson builds on, and what they need.
    with_unknown_step: usize,
    unknown: Vec<Technique>,
    /// What the search was given up on.
    missed: Option<String>,
}

impl GenerateRequest {
    /// One puzzle of any level, the same after a half turn.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            count: NonZeroUsize::MIN,
            size: Side::NINE,
            rules: Variants::default(),
            criteria: Criteria::default(),
            clues: None,
            rising: false,
            technique: None,
            symmetry: Symmetry::default(),
            effort: NonZeroU64::MIN,
        }
    }

    /// Fails if by the definitions no puzzle can meet it, or if it asks for too many.
    fn stages(&self, run: &Run) -> Result<Vec<Stage>, Error> {
        let Self { clues, technique, symmetry, seed, .. } = *self;
        let (criteria, patience, count) =
            (self.criteria.clone(), self.effort.get(), self.count.get());
        let known = technique.map(|it| Lesson::of(it).known_techniques()).unwrap_or_default();
        let mut kind = Kind::new(self.size, self.rules);
        if let Some(technique) = technique.filter(|_| kind.is_classic()) {
            kind = Kind::home_of(technique);
        }
        let wish = Wish { kind, criteria, clues, technique, known, symmetry, seed, patience };
        wish.check()?;
        match run.limits().generated {
            Some(most) if count > most => Err(Limit::Generated(most).into()),
            _ if self.rising => Ok(wish.rising(count)?),
            _ => Ok(vec![Stage::new(wish, count)]),
        }
    }

    fn check_found(&self, Found { count, missed, .. }: Found) -> Result<(), Error> {
        let wanted = self.count.get();
        missed.map_or(Ok(()), |sought| Err(Error::TooRare { sought, found: count, wanted }))
    }

    /// What the records tell beyond the grade.
    fn extras(&self) -> Extras {
        Extras {
            walkthrough: self.technique.map(|_| Default::default()),
            estimate: self.rising || self.criteria.needs_estimate(),
            ..Extras::default()
        }
    }

    fn write_records(
        &self,
        stages: &[Stage],
        format: Format,
        output: &mut dyn Output,
        run: &Run,
    ) -> Result<Found, Error> {
        let mut extras = self.extras();
        if format == Format::Html {
            Listed::check_count(self.count.get())?;
            extras.estimate = true;
        }
        let mut writer = RecordWriter::new(output, format, Table::of(&extras, false), false)?;
        let found = each(stages, run, &mut |index, made| {
            writer.write(record(index, made, &extras, run)?)?;
            writer.flush()
        })?;
        if found.count > 0 {
            writer.finish(&Heading::new("New puzzles"), run)?;
        }
        Ok(found)
    }
}

fn record(index: usize, made: Made, extras: &Extras, run: &Run) -> Result<Record, Error> {
    let source = if made.is_from_stock { "stock" } else { "generated" }.into();
    let (origin, entry) = (Origin { index, source }, Entry::new(index, Ok(made.puzzle.into())));
    Ok(run.on_puzzle(index, |work| Record::of_entry(origin, entry, extras, work))?)
}

/// Hands each puzzle to `keep` as it is found, with its number, until a stage falls short.
fn each(
    stages: &[Stage],
    run: &Run,
    keep: &mut dyn FnMut(usize, Made) -> Result<(), Error>,
) -> Result<Found, Error> {
    let threads = Threads::for_items(usize::MAX, run.context)?;
    let runner = |numbers: Range<u64>, trial: Trial| {
        let attempt = |number| run.on_puzzle(1, |work| trial(number, work)).ok();
        threads.map(numbers.collect(), &attempt).into_iter().collect()
    };
    run.tell(Progress::Puzzles(0))?;
    run.on_puzzle(1, |work| {
        let (mut found, mut seen) = (Found::default(), Seen::default());
        for stage in stages {
            let before = found.count;
            for made in stage.puzzles(&runner, &mut seen, work) {
                found.count += 1;
                found.from_stock += usize::from(made.is_from_stock);
                found.with_harder_step += usize::from(made.has_harder_step);
                if !made.has_harder_step && !made.unknown.is_empty() {
                    found.with_unknown_step += 1;
                    let is_used =
                        |it: &Technique| made.unknown.contains(it) || found.unknown.contains(it);
                    found.unknown = Technique::all().filter(is_used).collect();
                }
                run.tell(Progress::Puzzles(found.count))?;
                keep(found.count, made)?;
            }
            if found.count - before < stage.count {
                return Ok(Found { missed: Some(stage.wish.to_string()), ..found });
            }
        }
        Ok(found)
    })?
}

fn write_lines(stages: &[Stage], output: &mut dyn Output, run: &Run) -> Result<Found, Error> {
    let found = each(stages, run, &mut |_, made| {
        output.write_line(made.puzzle.to_line().as_bytes())?;
        output.flush()
    })?;
    if found.count > 0 {
        output.finish(Format::Text)?;
    }
    Ok(found)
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
        let stages = self.stages(&run)?;
        let found = match format {
            None | Some(Format::Text) => write_lines(&stages, output, &run)?,
            Some(format) => self.write_records(&stages, format, output, &run)?,
        };
        let Found { count, from_stock, with_harder_step, with_unknown_step, .. } = found;
        let id = self.technique.map_or("", Technique::id);
        if from_stock > 0 {
            output.note(&format!(
                "{from_stock} of {count} came from the built-in stock, as {id} is too rare to find on \
                 demand; --effort searches for longer."
            ));
        }
        if with_unknown_step > 0 {
            output.note(&format!(
                "{with_unknown_step} of {count} also use {}, which the lesson on {id} does not build on.",
                series(&found.unknown, "or")
            ));
        }
        if with_harder_step > 0 {
            output.note(&format!(
                "{with_harder_step} of {count} use {id}, but also need a harder step."
            ));
        }
        self.check_found(found).map(|()| Verdict::Sound)
    }
}

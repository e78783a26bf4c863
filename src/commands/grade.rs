//! A record for each puzzle of a collection.

use super::run::Run;
use super::stream::{Batch, Closing, Listed, RecordWriter, Source, in_batches};
use super::{Context, Error, Format, Input, Job, Output, Verdict};
use crate::collection::{Extras, Record, Repeats};
use crate::render::Table;
use crate::solve::{DEFAULT_MAX_STEPS, DEFAULT_SE_LIMIT, ExplainOptions};
use crate::techniques::Techniques;
use crate::trace::Level;

const BATCH: usize = 4096;

type Records<'a> = &'a mut dyn Iterator<Item = Record>;

/// What to [`grade`], and which records to keep.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct GradeRequest {
    /// The puzzles, one input after another.
    pub inputs: Vec<Input>,
    /// Also walk through each puzzle with these, and count the techniques.
    pub techniques: Option<Techniques>,
    /// Also rate each puzzle on the Sudoku Explainer scale.
    pub se: bool,
    /// The millions of nodes of chains that a rating may take: 2,000 by default.
    pub se_limit: Option<u64>,
    /// Keep only puzzles of these levels. With none, the faulty are kept too.
    pub levels: Vec<Level>,
    /// Put the easiest first, and the faulty last.
    pub sort: bool,
    /// Mark each puzzle that repeats an earlier one, in any disguise.
    pub duplicates: bool,
    /// Leave out the repeats.
    pub unique: bool,
    /// A title for the HTML report.
    pub(crate) title: Option<String>,
}

/// Grades every puzzle of a collection. One that is faulty or damaged gets a record that says so.
///
/// ```
/// use whydoku::commands::{self, Context, GradeRequest};
/// use whydoku::{Level, Status};
///
/// let puzzle = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
/// let mut request = GradeRequest::new(format!("id,puzzle\nA,{puzzle}\nB,123\nC,{puzzle}\n"));
/// request.duplicates = true;
///
/// let records = commands::grade(&request, &Context::default())?;
/// assert_eq!(records[0].grade().map(|grade| grade.level), Ok(Level::Easy));
/// assert_eq!(records[1].status(), Status::Unreadable);
/// assert_eq!(records[2].duplicate_of, Some(1));
/// # Ok::<(), commands::Error>(())
/// ```
///
/// # Errors
///
/// If no puzzle can be read, or a limit is passed.
pub fn grade(request: &GradeRequest, context: &Context) -> Result<Vec<Record>, Error> {
    let (run, mut records) = (Run::new(context), Vec::new());
    let extras = request.extras(&run)?;
    request.each(&mut Source::open(&request.inputs, &run)?, &extras, &mut |batch| {
        records.extend(batch);
        Ok(())
    })?;
    Ok(records)
}

impl GradeRequest {
    /// Just the grade of each puzzle, in input order.
    pub fn new(input: impl Into<Input>) -> Self {
        Self {
            inputs: vec![input.into()],
            techniques: None,
            se: false,
            se_limit: None,
            levels: Vec::new(),
            sort: false,
            duplicates: false,
            unique: false,
            title: None,
        }
    }

    fn extras(&self, run: &Run) -> Result<Extras, Error> {
        let se_limit = run.limits().se_limit(self.se_limit, DEFAULT_SE_LIMIT)?;
        let max_steps = run.limits().max_steps(None, DEFAULT_MAX_STEPS)?;
        let walkthrough =
            |techniques| ExplainOptions { techniques, se_limit, max_steps, ..Default::default() };
        Ok(Extras {
            walkthrough: self.techniques.clone().map(walkthrough),
            canonical: self.duplicates || self.unique,
            se_limit: self.se.then_some(se_limit),
        })
    }

    fn keeps(&self, record: &Record) -> bool {
        let has_level = || record.grade().is_ok_and(|grade| self.levels.contains(&grade.level));
        (self.levels.is_empty() || has_level()) && !(self.unique && record.duplicate_of.is_some())
    }

    /// Hands the records that are wanted to `keep`, in their order, some at a time.
    fn each(
        &self,
        source: &mut Source,
        extras: &Extras,
        keep: &mut (dyn FnMut(Records) -> Result<(), Error> + Send),
    ) -> Result<Closing, Error> {
        let (mut repeats, mut closing, mut to_sort) =
            (Repeats::default(), Closing::default(), Vec::new());
        let mut take = |batch: Batch<Record>| {
            let mut kept = batch.filter_map(|mut record| {
                repeats.mark(&mut record);
                closing.add(&record);
                self.keeps(&record).then_some(record)
            });
            if self.sort {
                to_sort.extend(&mut kept);
            }
            keep(&mut kept)
        };
        in_batches(
            source,
            BATCH,
            |origin, entry, work| Record::of_entry(origin, entry, extras, work),
            &mut take,
        )?;
        Record::sort(&mut to_sort);
        keep(&mut to_sort.into_iter())?;
        Ok(closing)
    }
}

impl Job for GradeRequest {
    const FORMATS: &[Format] = Format::OF_RECORDS;

    fn write(
        &self,
        format: Option<Format>,
        output: &mut dyn Output,
        context: &Context,
    ) -> Result<Verdict, Error> {
        let (run, format) = (Run::new(context), format.unwrap_or(Format::Text));
        let mut extras = self.extras(&run)?;
        let mut source = Source::open(&self.inputs, &run)?;
        if format == Format::Html {
            extras.canonical = true;
            if self.levels.is_empty() && !self.unique {
                Listed::check_source(&mut source)?;
            }
        }
        let mut table = Table::of(&extras, self.duplicates);
        source.columns.iter().for_each(|column| table.carry(column));
        let mut writer = RecordWriter::new(output, format, table, source.may_gain_columns)?;
        let closing = self.each(&mut source, &extras, &mut |records| {
            for record in records {
                writer.write(record)?;
            }
            writer.flush()
        })?;
        writer.finish(self.title.as_deref().unwrap_or(Input::title_of(&self.inputs)), &run)?;
        let shows_faults =
            format == Format::Text && self.levels.is_empty() && output.is_on_screen();
        source.conclude(closing.say(shows_faults, &mut |text| output.note(text)))
    }
}

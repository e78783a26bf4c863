//! A record for each puzzle of a collection.

use super::run::Run;
use super::stream::{Batch, Closing, Listed, RecordWriter, Source, in_batches};
use super::{Context, Error, Format, Input, Job, Output, Verdict};
use crate::collection::{Extras, Record, Repeats, SortKey};
use crate::grade::Criteria;
use crate::render::{Heading, Table};
use crate::solve::{DEFAULT_MAX_STEPS, DEFAULT_SE_LIMIT, ExplainOptions};
use crate::techniques::Techniques;
use crate::trace::SolvePath;

const BATCH: usize = 4096;

pub(super) type Records<'a> = &'a mut dyn Iterator<Item = Record>;

/// What to [`grade`], and which records to keep.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct GradeRequest {
    /// The puzzles, one input after another.
    pub inputs: Vec<Input>,
    /// Also give each puzzle its tier and minutes. Choosing or sorting by either implies it.
    pub estimate: bool,
    /// Also walk through each puzzle with these, and count the techniques.
    pub techniques: Option<Techniques>,
    /// Also rate each puzzle on the Sudoku Explainer scale. Sorting by that implies it.
    pub se: bool,
    /// The millions of nodes of chains that a rating may take: 2,000 by default.
    pub se_limit: Option<u64>,
    /// Keep only such puzzles. With no criteria, the faulty are kept too.
    pub criteria: Criteria,
    /// Put the easiest first by this measure, and the faulty last.
    pub sort: Option<SortKey>,
    /// Mark each puzzle that repeats an earlier one in any disguise, or shares its solution.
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
/// If no puzzle can be read, none could meet the criteria, or a limit is passed.
pub fn grade(request: &GradeRequest, context: &Context) -> Result<Vec<Record>, Error> {
    let (run, mut records) = (Run::new(context), Vec::new());
    let extras = request.extras(false, &run)?;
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
            estimate: false,
            techniques: None,
            se: false,
            se_limit: None,
            criteria: Criteria::default(),
            sort: None,
            duplicates: false,
            unique: false,
            title: None,
        }
    }

    /// How a puzzle is walked through, for its techniques or its page.
    pub(super) fn walkthrough(&self, run: &Run) -> Result<ExplainOptions, Error> {
        Ok(ExplainOptions {
            techniques: self.techniques.clone().unwrap_or_default(),
            // Counts of techniques compare puzzles only along one path, which their pages then show.
            path: self.techniques.as_ref().map_or(SolvePath::Planned, |_| SolvePath::Easiest),
            se_limit: run.limits().se_limit(self.se_limit, DEFAULT_SE_LIMIT)?,
            max_steps: run.limits().max_steps(None, DEFAULT_MAX_STEPS)?,
            ..Default::default()
        })
    }

    /// A page shows all that is quick to work out, whether or not it was asked for.
    pub(super) fn extras(&self, is_page: bool, run: &Run) -> Result<Extras, Error> {
        self.criteria.check()?;
        let options = self.walkthrough(run)?;
        let sorts_by_estimate = matches!(self.sort, Some(SortKey::Minutes | SortKey::Tier));
        Ok(Extras {
            se_limit: (self.se || self.sort == Some(SortKey::Se)).then_some(options.se_limit),
            walkthrough: self.techniques.is_some().then_some(options),
            estimate: is_page
                || self.estimate
                || sorts_by_estimate
                || self.criteria.needs_estimate(),
            likeness: is_page || self.duplicates || self.unique,
        })
    }

    /// Refuses at once a source that is too long for a page, unless some of it will be left out.
    pub(super) fn open<'a>(&'a self, is_page: bool, run: &'a Run) -> Result<Source<'a>, Error> {
        let mut source = Source::open(&self.inputs, run)?;
        if is_page && self.criteria.is_empty() && !self.unique {
            Listed::check_source(&mut source)?;
        }
        Ok(source)
    }

    pub(super) fn heading(&self, closing: &Closing) -> Heading<'_> {
        Heading {
            selection: closing.selection.clone(),
            ..Heading::new(self.title.as_deref().unwrap_or(Input::title_of(&self.inputs)))
        }
    }

    fn keeps(&self, record: &Record) -> bool {
        let is_met = || record.grade().is_ok_and(|it| self.criteria.admits(it, record.estimate));
        (self.criteria.is_empty() || is_met()) && !(self.unique && record.duplicate_of.is_some())
    }

    /// What was kept, as in "tier subsets, no repeats"; none if all was.
    fn selection(&self) -> Option<String> {
        match (self.criteria.is_empty(), self.unique) {
            (true, false) => None,
            (true, true) => Some("no repeats".into()),
            (false, false) => Some(self.criteria.to_string()),
            (false, true) => Some(format!("{}, no repeats", self.criteria)),
        }
    }

    /// Hands the records that are wanted to `keep`, in their order, some at a time.
    pub(super) fn each(
        &self,
        source: &mut Source,
        extras: &Extras,
        keep: &mut (dyn FnMut(Records) -> Result<(), Error> + Send),
    ) -> Result<Closing, Error> {
        let (mut repeats, mut closing, mut to_sort) =
            (Repeats::default(), Closing::default(), Vec::new());
        let mut count = 0;
        let mut take = |batch: Batch<Record>| {
            let mut kept = batch.filter_map(|mut record| {
                repeats.mark(&mut record);
                closing.add(&record);
                self.keeps(&record).then_some(record).inspect(|_| count += 1)
            });
            if self.sort.is_some() {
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
        self.sort.iter().for_each(|key| key.sort(&mut to_sort));
        keep(&mut to_sort.into_iter())?;
        if let Some(selection) = self.selection() {
            closing.select(count, &selection);
        }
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
        let extras = self.extras(format == Format::Html, &run)?;
        let mut source = self.open(format == Format::Html, &run)?;
        let mut table = Table::of(&extras, self.duplicates);
        source.columns.iter().for_each(|column| table.carry(column));
        let mut writer = RecordWriter::new(output, format, table, source.may_gain_columns)?;
        let closing = self.each(&mut source, &extras, &mut |records| {
            for record in records {
                writer.write(record)?;
            }
            writer.flush()
        })?;
        writer.finish(&self.heading(&closing), &run)?;
        let shows_faults =
            format == Format::Text && self.criteria.is_empty() && output.is_on_screen();
        source.conclude(closing.say(shows_faults, &mut |text| output.note(text)))
    }
}

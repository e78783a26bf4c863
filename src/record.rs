//! One row of a graded collection.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::board::{Grid, Puzzle};
use crate::explain::{self, ExplainOptions};
use crate::kernel::{self, Canonical};
use crate::notation::Entry;
use crate::techniques::Meter;
use crate::trace::{Fault, Grade, Level, Rating, Ratings, Report, Status, Step, TechniqueId};
use crate::{engine, grade};

/// What to work out beyond the grade.
#[derive(Clone, Default)]
pub(crate) struct Extras {
    /// Walk through each puzzle in this way, and count the techniques.
    pub walkthrough: Option<ExplainOptions>,
    /// Find the form by which repeats are told.
    pub canonical: bool,
    /// Rate on the Sudoku Explainer scale, within this many million nodes of chains.
    pub se_limit: Option<u64>,
}

/// Told, during a long search for chains, the rating so far if known, and the millions spent.
pub(crate) type Watch<'a> = &'a dyn Fn(Option<Rating>, u64);

/// Where a record was read.
#[derive(Debug, Clone)]
pub(crate) struct Origin {
    /// Its number among all the inputs' records, from 1.
    pub index: usize,
    pub source: Arc<str>,
}

impl Origin {
    /// Where an entry of the input with this name was read.
    pub fn of(entry: &Entry, index: usize, name: &Arc<str>) -> Self {
        let in_sheet = |sheet| format!("{name}[{sheet}]").into();
        Self { index, source: entry.sheet.as_ref().map_or_else(|| name.clone(), in_sheet) }
    }
}

/// Which records to keep.
pub(crate) struct Selection {
    /// With none, every level and the faulty too.
    pub levels: Vec<Level>,
    pub is_unique: bool,
}

impl Selection {
    pub fn keeps(&self, record: &Record) -> bool {
        let has_level = record.grade.as_ref().is_ok_and(|grade| self.levels.contains(&grade.level));
        (self.levels.is_empty() || has_level) && !(self.is_unique && record.duplicate_of.is_some())
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Record {
    pub origin: Origin,
    pub line: usize,
    pub puzzle: Option<Puzzle>,
    pub grade: Result<Grade, Box<Fault>>,
    pub canonical: Option<Box<Canonical>>,
    pub duplicate_of: Option<usize>,
    pub solution_matches: Option<bool>,
    pub usage: Option<Usage>,
    pub ratings: Option<Ratings>,
    /// The input's own columns.
    pub fields: Vec<(Arc<str>, String)>,
}

/// The techniques of a walkthrough.
#[derive(Debug, Clone)]
pub(crate) struct Usage {
    pub hardest: Option<TechniqueId>,
    pub counts: BTreeMap<TechniqueId, usize>,
}

impl Usage {
    fn of(steps: &[Step]) -> Self {
        let mut counts = BTreeMap::new();
        for step in steps {
            *counts.entry(step.technique.clone()).or_default() += 1;
        }
        Self { hardest: explain::hardest(steps), counts }
    }
}

type Assessment = Result<(Grade, Grid, Option<Usage>), Fault>;

fn assess(puzzle: &Puzzle, walkthrough: Option<&ExplainOptions>, watch: Watch) -> Assessment {
    let mut graded = grade::grade(puzzle)?;
    let watch = |spent| watch(None, spent);
    let steps = walkthrough
        .map(|options| explain::steps(puzzle, puzzle.start(), &mut graded, options, Some(&watch)));
    let usage =
        steps.transpose().map_err(explain::ExplainError::into_fault)?.as_deref().map(Usage::of);
    Ok((graded.grade, graded.solution, usage))
}

fn rate(puzzle: &Puzzle, limit: u64, watch: Watch) -> Ratings {
    let so_far = std::cell::Cell::new(Rating::default());
    let watch = |spent| watch(Some(so_far.get()), spent);
    engine::rate(puzzle, &Meter::new(limit, Some(&watch)), |rating| so_far.set(rating))
}

impl Record {
    pub fn grade(origin: Origin, entry: Entry, extras: &Extras, watch: Watch) -> Self {
        let assessment = match &entry.game {
            Ok(game) => assess(&game.puzzle, extras.walkthrough.as_ref(), watch),
            Err(error) => Err(Fault::unreadable(error)),
        };
        let mut record = Self::new(origin, entry, assessment, extras.canonical);
        if let (Some(limit), Some(puzzle), Ok(_)) = (extras.se_limit, &record.puzzle, &record.grade)
        {
            record.ratings = Some(rate(puzzle, limit, watch));
        }
        record
    }

    /// The record of an entry that has been explained already.
    pub fn of_report(origin: Origin, entry: Entry, report: &Report, wants_canonical: bool) -> Self {
        let assessment = match (report.grade, report.solution) {
            (Some(grade), Some(solution)) => Ok((grade, solution, Some(Usage::of(&report.steps)))),
            _ => Err(Fault {
                status: report.status,
                message: report.message.clone().unwrap_or_default(),
                evidence: report.evidence.clone().unwrap_or_default(),
            }),
        };
        Self { ratings: report.ratings, ..Self::new(origin, entry, assessment, wants_canonical) }
    }

    fn new(origin: Origin, entry: Entry, assessment: Assessment, wants_canonical: bool) -> Self {
        let puzzle = entry.game.ok().map(|game| game.puzzle);
        let (grade, solution, usage) = match assessment {
            Ok((grade, solution, usage)) => (Ok(grade), Some(solution), usage),
            Err(fault) => (Err(Box::new(fault)), None, None),
        };
        let solved = puzzle.as_ref().zip(solution).filter(|_| wants_canonical);
        Self {
            origin,
            line: entry.line,
            canonical: solved
                .map(|(puzzle, solution)| Box::new(kernel::canonical(puzzle, &solution))),
            duplicate_of: None,
            solution_matches: entry
                .answer
                .zip(solution)
                .map(|(answer, solution)| answer == Ok(solution)),
            puzzle,
            grade,
            usage,
            ratings: None,
            fields: entry.fields,
        }
    }

    /// Puts the easiest first, and the faulty last.
    pub fn sort(records: &mut [Self]) {
        let score =
            |record: &Self| record.grade.as_ref().map_or(f64::INFINITY, |grade| grade.score);
        records.sort_by(|a, b| score(a).total_cmp(&score(b)));
    }

    pub fn status(&self) -> Status {
        self.grade.as_ref().map_or_else(|fault| fault.status, |_| Status::Ok)
    }

    pub fn message(&self) -> Option<&str> {
        self.grade.as_ref().err().map(|fault| fault.message.as_str())
    }
}

/// Tells each record, taken in input order, which earlier one it repeats.
#[derive(Default)]
pub(crate) struct Repeats(std::collections::HashMap<Box<Canonical>, usize>);

impl Repeats {
    pub fn mark(&mut self, record: &mut Record) {
        if let Some(canonical) = record.canonical.take() {
            let first = *self.0.entry(canonical).or_insert(record.origin.index);
            record.duplicate_of = Some(first).filter(|&first| first != record.origin.index);
        }
    }
}

//! One row of a graded collection.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::repeats::Likeness;
use crate::board::{Grid, Puzzle, Rules};
use crate::notation::Entry;
use crate::solve::{self, ExplainError, ExplainOptions};
use crate::trace::{Estimate, Fault, Grade, Ratings, Report, Status, Step, TechniqueId};
use crate::work::WorkCounter;
use crate::{engine, grade};

/// What to work out beyond the grade.
#[derive(Clone, Default)]
pub(crate) struct Extras {
    /// Walk through each puzzle in this way, and count the techniques.
    pub walkthrough: Option<ExplainOptions>,
    /// Find the tier and the minutes.
    pub estimate: bool,
    /// Find the form by which repeats are told.
    pub likeness: bool,
    /// Rate on the Sudoku Explainer scale, within this many million nodes of chains.
    pub se_limit: Option<u64>,
}

/// Where a record was read.
#[derive(Debug, Clone)]
pub(crate) struct Origin {
    /// Its number among all the inputs' records, from 1.
    pub index: usize,
    pub source: Arc<str>,
}

impl Origin {
    /// Where an entry of the input with this name was read.
    pub fn of(entry: &Entry, index: usize, name: Arc<str>) -> Self {
        let in_sheet = entry.sheet.as_ref().map(|sheet| format!("{name}[{sheet}]").into());
        Self { index, source: in_sheet.unwrap_or(name) }
    }

    /// A message about the record that starts on this line.
    pub fn say(&self, line: usize, message: impl std::fmt::Display) -> String {
        format!("{}:{line}: {message}", self.source)
    }
}

/// One puzzle of a collection, graded.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Record {
    pub(crate) origin: Origin,
    /// The line that it starts on, or its row in a sheet, counted from 1.
    pub line: usize,
    /// None if it is unreadable.
    pub puzzle: Option<Puzzle>,
    pub(crate) grade: Result<Grade, Box<Fault>>,
    /// Its tier and minutes, if they were asked for.
    pub estimate: Option<Estimate>,
    /// The text that could not be read, if it is unreadable.
    pub(crate) unread: Option<Box<str>>,
    pub(super) likeness: Option<Box<Likeness>>,
    /// The index of the first puzzle that it repeats, if repeats were looked for.
    pub duplicate_of: Option<usize>,
    /// If it is no repeat: the index of the first puzzle with the very same solution.
    pub same_solution_as: Option<usize>,
    /// Whether the answer key that the input gives is its solution.
    pub solution_matches: Option<bool>,
    /// The techniques of its walkthrough, if they were asked for.
    pub usage: Option<Usage>,
    /// Its ratings on the Sudoku Explainer scale, if they were asked for and the grid is classic.
    pub ratings: Option<Ratings>,
    /// The input's own columns, each with its name.
    pub fields: Vec<(Arc<str>, String)>,
}

/// The techniques of a walkthrough.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Usage {
    /// None for a full grid.
    pub hardest: Option<TechniqueId>,
    /// The steps of each technique.
    pub counts: BTreeMap<TechniqueId, usize>,
}

impl Usage {
    fn of(steps: &[Step]) -> Self {
        let mut counts = BTreeMap::new();
        for step in steps {
            *counts.entry(step.technique.clone()).or_default() += 1;
        }
        Self { hardest: solve::hardest(steps), counts }
    }
}

type Assessment = Result<(Grade, Grid, Option<Usage>), Fault>;

fn assess(puzzle: &Puzzle, extras: &Extras, work: &WorkCounter) -> Assessment {
    let mut graded =
        grade::grade(puzzle, work).map_err(|fault| solve::diagnose(puzzle, fault, work))?;
    let steps = (extras.walkthrough.as_ref()).map(|options| {
        solve::way(puzzle, puzzle.start(), &mut graded, options, work).map(|way| way.steps)
    });
    let usage = steps.transpose().map_err(ExplainError::into_fault)?.as_deref().map(Usage::of);
    Ok((graded.grade, graded.solution, usage))
}

impl Record {
    /// Its number among all the inputs' records, from 1.
    pub fn index(&self) -> usize {
        self.origin.index
    }

    /// The name of its input, and of its sheet in a workbook.
    pub fn source(&self) -> &str {
        &self.origin.source
    }

    /// Its grade.
    ///
    /// # Errors
    ///
    /// What is wrong with it, if it has none.
    pub fn grade(&self) -> Result<&Grade, &Fault> {
        self.grade.as_ref().map_err(|fault| &**fault)
    }

    /// Whether it has a grade, and if not, why.
    pub fn status(&self) -> Status {
        self.grade().map_or_else(Fault::status, |_| Status::Ok)
    }

    /// What the input calls the puzzle.
    #[cfg(feature = "cli")]
    pub(crate) fn title(&self) -> Option<String> {
        crate::notation::title_among(&self.fields)
    }

    /// Its rules, unless they are the classic ones.
    pub(crate) fn rules(&self) -> Option<&Rules> {
        self.puzzle.as_ref().map(Puzzle::rules).filter(|rules| !rules.is_classic())
    }

    pub(crate) fn message(&self) -> Option<&str> {
        self.grade().err().map(|fault| fault.message.as_str())
    }

    pub(crate) fn of_entry(
        origin: Origin,
        entry: Entry,
        extras: &Extras,
        work: &WorkCounter,
    ) -> Self {
        let assessment = match &entry.game {
            Ok(game) => assess(&game.puzzle, extras, work),
            Err(error) => Err(Fault::unreadable(error)),
        };
        let mut record = Self::new(origin, entry, assessment, extras.likeness);
        if let (Some(puzzle), Ok(grade)) = (&record.puzzle, &record.grade) {
            record.estimate = extras.estimate.then(|| engine::estimate(puzzle, grade, work));
            // The scale is defined for the classic grid alone.
            let se_limit = extras.se_limit.filter(|_| puzzle.rules().is_classic());
            record.ratings = se_limit.map(|limit| engine::rate(puzzle, limit, work));
        }
        record
    }

    /// The record of an entry that has been explained already.
    pub(crate) fn of_report(
        origin: Origin,
        entry: Entry,
        report: &Report,
        wants_likeness: bool,
    ) -> Self {
        let assessment = match (report.grade, report.solution) {
            (Some(grade), Some(solution)) => Ok((grade, solution, Some(Usage::of(&report.steps)))),
            _ => Err(Fault {
                status: report.status,
                message: report.message.clone().unwrap_or_default(),
                evidence: Box::new(report.evidence.clone().unwrap_or_default()),
            }),
        };
        let Report { estimate, ratings, .. } = *report;
        Self { estimate, ratings, ..Self::new(origin, entry, assessment, wants_likeness) }
    }

    fn new(origin: Origin, entry: Entry, assessment: Assessment, wants_likeness: bool) -> Self {
        let puzzle = entry.game.ok().map(|game| game.puzzle);
        let (grade, solution, usage) = match assessment {
            Ok((grade, solution, usage)) => (Ok(grade), Some(solution), usage),
            Err(fault) => (Err(Box::new(fault)), None, None),
        };
        let solved = puzzle.as_ref().zip(solution).filter(|_| wants_likeness);
        Self {
            origin,
            line: entry.line,
            unread: entry.unread,
            likeness: solved.map(|(puzzle, solution)| Box::new(Likeness::of(puzzle, solution))),
            duplicate_of: None,
            same_solution_as: None,
            solution_matches: entry
                .answer
                .zip(solution)
                .map(|(answer, solution)| answer == Ok(solution)),
            puzzle,
            grade,
            estimate: None,
            usage,
            ratings: None,
            fields: entry.fields,
        }
    }
}

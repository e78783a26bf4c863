//! Puzzles laid out for paper, with an answer key.

use std::str::FromStr;

use minijinja::{Value, context};

use super::illustration::illustrations;
use super::render;
use super::text::in_one_line;
use crate::board::ParseError;
use crate::draw::Board;
use crate::teach::WorksheetPuzzle;
use crate::words;

/// The size of a worksheet's pages.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

impl Paper {
    pub(crate) const ALL: [Self; 2] = [Self::A4, Self::Letter];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }
    }
}

impl FromStr for Paper {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let paper = Self::ALL.into_iter().find(|paper| paper.name().eq_ignore_ascii_case(text));
        paper.ok_or_else(|| ParseError::new(text, "a4 or letter"))
    }
}

/// A number of puzzles that fills a page evenly: 1, 2, 4 or 6.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PerPage(usize);

impl PerPage {
    const CHOICES: [usize; 4] = [1, 2, 4, 6];

    /// The fewest that holds this many, or else the most.
    fn fitting(count: usize) -> Self {
        Self(Self::CHOICES.into_iter().find(|&choice| choice >= count).unwrap_or(6))
    }
}

impl TryFrom<usize> for PerPage {
    type Error = ParseError;

    fn try_from(count: usize) -> Result<Self, ParseError> {
        let known = Self::CHOICES.contains(&count).then_some(Self(count));
        known.ok_or(ParseError::rule("a page holds 1, 2, 4 or 6 puzzles"))
    }
}

impl FromStr for PerPage {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.parse().unwrap_or(0).try_into()
    }
}

pub(crate) struct Worksheet<'a> {
    pub title: Option<&'a str>,
    pub puzzles: &'a [WorksheetPuzzle],
    pub per_page: Option<PerPage>,
    pub paper: Paper,
    pub has_candidates: bool,
    pub has_key: bool,
}

impl Worksheet<'_> {
    pub fn to_html(&self) -> String {
        let context = context! {
            title => self.title,
            per_page => self.per_page.unwrap_or(PerPage::fitting(self.puzzles.len())).0,
            paper => self.paper.name(),
            has_key => self.has_key,
            shown_puzzles => self.puzzles.iter().map(|it| in_one_line(&it.puzzle)).collect::<Value>(),
            puzzles => self.puzzles.iter().map(|printed| self.view(printed)).collect::<Value>(),
        };
        render("html/worksheet.html", context)
    }

    fn view(&self, printed: &WorksheetPuzzle) -> Value {
        let (givens, start) = (printed.puzzle.givens(), printed.puzzle.start());
        // Where marks are part of the puzzle, it cannot be solved without them.
        let marks =
            (self.has_candidates || printed.puzzle.candidates().is_some()).then_some(&start);
        let [label, answer] =
            ["Puzzle", "The solution of puzzle"].map(|l| format!("{l} {}", printed.number));
        let key_step = printed.key_step.as_ref();
        context! {
            number => printed.number,
            title => printed.title.clone(),
            level => printed.grade.level.name(),
            needs => words::needs(&printed.grade, printed.estimate),
            board => Board { marks, ..Board::new(&label, givens, givens) }.to_svg(),
            solution => self.has_key.then(|| Board::new(&answer, givens, &printed.solution).to_svg()),
            key_steps => key_step.map(|key| illustrations(givens, &key.start, &key.steps, marks.is_some())),
        }
    }
}

//! Puzzles laid out for paper, with an answer key.

use std::str::FromStr;

use minijinja::{Value, context};

use super::plate::plates;
use super::svg::Board;
use super::templates::{render, value};
use crate::teach::Sheet;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

/// A number of puzzles that fills a page evenly.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Deserialize)]
#[serde(try_from = "usize")]
pub(crate) struct PerPage(usize);

impl PerPage {
    const CHOICES: [usize; 4] = [1, 2, 4, 6];

    /// The fewest that holds this many, or else the most.
    fn fitting(count: usize) -> Self {
        Self(
            Self::CHOICES
                .into_iter()
                .rfold(6, |best, fewer| if fewer >= count { fewer } else { best }),
        )
    }
}

impl TryFrom<usize> for PerPage {
    type Error = &'static str;

    fn try_from(count: usize) -> Result<Self, Self::Error> {
        Self::CHOICES
            .contains(&count)
            .then_some(Self(count))
            .ok_or("a page holds 1, 2, 4 or 6 puzzles")
    }
}

impl FromStr for PerPage {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().unwrap_or(0).try_into()
    }
}

pub(crate) struct Worksheet<'a> {
    pub title: Option<&'a str>,
    pub sheets: &'a [Sheet],
    pub per_page: Option<PerPage>,
    pub paper: Paper,
    pub has_candidates: bool,
    pub has_key: bool,
}

impl Worksheet<'_> {
    pub fn to_html(&self) -> String {
        let context = context! {
            title => self.title,
            per_page => self.per_page.unwrap_or(PerPage::fitting(self.sheets.len())).0,
            paper => value(self.paper),
            has_key => self.has_key,
            sheets => self.sheets.iter().map(|sheet| self.view(sheet)).collect::<Value>(),
        };
        render("html/worksheet.html", context)
    }

    fn view(&self, sheet: &Sheet) -> Value {
        let (givens, start) = (sheet.puzzle.givens(), sheet.puzzle.start());
        // Where marks are part of the puzzle, it cannot be solved without them.
        let marks = (self.has_candidates || sheet.puzzle.candidates().is_some()).then_some(&start);
        let [label, answer] =
            ["Puzzle", "The solution of puzzle"].map(|l| format!("{l} {}", sheet.number));
        let key_step = sheet.key_step.as_ref();
        context! {
            number => sheet.number,
            title => sheet.title.clone(),
            level => sheet.level.name(),
            board => Board { marks, ..Board::new(&label, givens, givens) }.to_svg(),
            solution => self.has_key.then(|| Board::new(&answer, givens, &sheet.solution).to_svg()),
            key_steps => key_step.map(|key| plates(givens, &key.start, &key.steps, marks.is_some())),
        }
    }
}

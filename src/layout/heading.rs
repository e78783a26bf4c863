//! What stands above and below each puzzle's grid.

use std::convert::Infallible;
use std::str::FromStr;

use super::sections::Numbered;
use super::{Design, LayoutError, Sections};
use crate::collection::INPUT_PREFIX;
use crate::teach::WorksheetPuzzle;
use crate::words::{self, sentence};

/// What to say of each puzzle beside its number. It parses from its name; any other is a column's.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum HeadingPart {
    /// What the input calls it.
    Title,
    /// Its level, or the name of its section if those go by level.
    Level,
    /// The same for its tier.
    Tier,
    /// How long it takes.
    Minutes,
    /// The name of its section.
    Section,
    /// Beneath the grid: what it needs and how long it takes, in a sentence.
    Needs,
    /// Nothing.
    None,
    /// A column of the input.
    Column(String),
}

const NAMES: [&str; 7] = ["title", "level", "tier", "minutes", "section", "needs", "none"];

impl FromStr for HeadingPart {
    type Err = Infallible;

    fn from_str(name: &str) -> Result<Self, Infallible> {
        let parts = [
            Self::Title,
            Self::Level,
            Self::Tier,
            Self::Minutes,
            Self::Section,
            Self::Needs,
            Self::None,
        ];
        let known =
            NAMES.iter().zip(parts).find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
        Ok(known.map_or_else(|| Self::Column(name.trim().to_owned()), |(_, part)| part))
    }
}

/// A column whose name is also one of ours is reached by the prefix that a graded table gives it.
pub(super) fn column<'a>(puzzle: &'a WorksheetPuzzle, name: &str) -> Option<&'a str> {
    let named = |name: &str| {
        let name = name.to_lowercase();
        puzzle
            .fields
            .iter()
            .find(|field| field.0.trim().to_lowercase() == name)
            .map(|field| field.1.trim())
    };
    named(name).or_else(|| named(name.strip_prefix(INPUT_PREFIX)?))
}

/// `others` are the names that could have been meant besides.
pub(super) fn check_column(
    puzzles: &[WorksheetPuzzle],
    name: &str,
    others: &[&str],
) -> Result<(), LayoutError> {
    if puzzles.iter().any(|puzzle| column(puzzle, name).is_some()) {
        return Ok(());
    }
    let own = puzzles.iter().take(1).flat_map(|puzzle| &puzzle.fields).map(|field| &*field.0);
    let own = own.filter(|column| !others.contains(column));
    let known = others.iter().copied().chain(own).map(str::to_owned).collect();
    Err(LayoutError::NoColumn { name: name.to_owned(), known })
}

impl HeadingPart {
    pub(super) fn check(&self, puzzles: &[WorksheetPuzzle]) -> Result<(), LayoutError> {
        if let Self::Column(name) = self { check_column(puzzles, name, &NAMES) } else { Ok(()) }
    }
}

impl Design<'_> {
    /// What follows a puzzle's number.
    pub(super) fn heading_of(&self, Numbered { section, puzzle, .. }: &Numbered) -> String {
        let sections = self.book.map(|book| &book.sections);
        let text = |part: &HeadingPart| match (part, sections) {
            (HeadingPart::Section, _)
            | (HeadingPart::Level, Some(Sections::Level))
            | (HeadingPart::Tier, Some(Sections::Tier)) => Some(section.clone()),
            (HeadingPart::Title, _) => puzzle.title.clone(),
            (HeadingPart::Level, _) => Some(sentence(puzzle.grade.level.name())),
            (HeadingPart::Tier, _) => Some(sentence(puzzle.estimate.tier.name())),
            (HeadingPart::Minutes, _) => {
                puzzle.estimate.minutes.map(|it| format!("{}\u{a0}min", it.rounded().max(1)))
            }
            (HeadingPart::Column(name), _) => column(puzzle, name).map(str::to_owned),
            (HeadingPart::Needs | HeadingPart::None, _) => None,
        };
        let parts = self.heading().iter().filter_map(text).filter(|text| !text.trim().is_empty());
        parts.map(|text| format!(" · {text}")).collect()
    }

    pub(super) fn needs_of(&self, puzzle: &WorksheetPuzzle) -> Option<String> {
        self.heading()
            .contains(&HeadingPart::Needs)
            .then(|| words::needs(&puzzle.grade, puzzle.estimate, puzzle.puzzle.rules()))
    }
}

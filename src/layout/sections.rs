//! Divides a book's puzzles into sections, and numbers them.

use std::collections::HashMap;
use std::convert::Infallible;
use std::num::NonZeroUsize;
use std::str::FromStr;

use super::LayoutError;
use super::heading::{check_column, column};
use super::text::in_one_line;
use crate::board::{Rules, Side};
use crate::sorting::SharedSort;
use crate::teach::WorksheetPuzzle;
use crate::trace::{Level, Tier};
use crate::words::paper::Kinds;
use crate::words::{rules, sentence};

/// Where a puzzle has no column of this name, the kind of its grid stands in for one.
fn is_kind(column: &str) -> bool {
    column.eq_ignore_ascii_case("kind")
}

/// What a book's sections go by. It parses from `tier`, `level`, `none`, a number, or the name of a column.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sections {
    /// What a solver must know, from the easiest.
    #[default]
    Tier,
    /// The guessing that singles leave, from the easiest.
    Level,
    /// A column of the input, in the order that its values turn up. Any input has `kind`, for its grid.
    Column(String),
    /// So many equal parts, by tier, then minutes, and then score.
    Parts(NonZeroUsize),
    /// There are none, and the puzzles keep their order.
    None,
}

impl FromStr for Sections {
    type Err = Infallible;

    fn from_str(name: &str) -> Result<Self, Infallible> {
        Ok(match name.trim().to_lowercase().as_str() {
            "tier" => Self::Tier,
            "level" => Self::Level,
            "none" => Self::None,
            other => {
                other.parse().map_or_else(|_| Self::Column(name.trim().to_owned()), Self::Parts)
            }
        })
    }
}

/// A puzzle as the reader knows it.
pub(super) struct Numbered<'a> {
    pub number: usize,
    /// The name of its section.
    pub section: String,
    pub puzzle: &'a WorksheetPuzzle,
}

pub(super) struct Section<'a> {
    /// None if there is no other.
    pub name: Option<String>,
    pub puzzles: Vec<Numbered<'a>>,
}

impl<'a> Section<'a> {
    /// `number` has a puzzle's place, counted from 1.
    pub fn whole(
        puzzles: &'a [WorksheetPuzzle],
        number: fn(usize, &WorksheetPuzzle) -> usize,
    ) -> Self {
        let numbered = |(place, puzzle)| Numbered {
            number: number(place, puzzle),
            section: String::new(),
            puzzle,
        };
        Self { name: None, puzzles: (1..).zip(puzzles).map(numbered).collect() }
    }

    pub fn name(&self) -> &str {
        self.name.as_deref().unwrap_or("Puzzles")
    }

    /// "Puzzles 31 to 60".
    pub fn range(&self) -> String {
        match &self.puzzles[..] {
            [first, .., last] => format!("Puzzles {} to {}", first.number, last.number),
            lone => lone.iter().map(Numbered::name).collect(),
        }
    }
}

impl Numbered<'_> {
    pub fn name(&self) -> String {
        format!("Puzzle {}", self.number)
    }

    pub fn rules(&self) -> &Rules {
        self.puzzle.puzzle.rules()
    }
}

/// The grids that these have between them.
pub(super) fn kinds_of(puzzles: &[&Numbered]) -> Kinds {
    Kinds::of(puzzles.iter().map(|it| it.rules()))
}

/// The side of the largest, whose digits are the smallest where all grids are as wide.
pub(super) fn largest_of(puzzles: &[&Numbered]) -> Side {
    puzzles.iter().map(|it| it.rules().size()).max().unwrap_or_default()
}

impl Sections {
    /// The puzzle has this place among so many, counted from 0.
    fn value_of(&self, puzzle: &WorksheetPuzzle, place: usize, count: usize) -> String {
        match self {
            Self::Parts(parts) => format!("Part {}", place * parts.get().min(count) / count + 1),
            Self::Tier => sentence(puzzle.estimate.tier.name()),
            Self::Level => sentence(puzzle.grade.level.name()),
            Self::Column(name) if is_kind(name) && column(puzzle, name).is_none() => {
                rules::kind(puzzle.puzzle.rules())
            }
            Self::Column(name) => Some(in_one_line(column(puzzle, name).unwrap_or_default()))
                .filter(|value| !value.is_empty())
                .unwrap_or_else(|| "Other".to_owned()),
            Self::None => "Puzzles".to_owned(),
        }
    }

    /// Each once and in its order, and for each puzzle the place of its own. Capitals make no difference.
    fn values(&self, puzzles: &[&WorksheetPuzzle]) -> (Vec<String>, Vec<usize>) {
        let own: Vec<_> =
            (0..).zip(puzzles).map(|(place, it)| self.value_of(it, place, puzzles.len())).collect();
        let mut in_order = match self {
            Self::Tier => Vec::from(Tier::ALL.map(|tier| sentence(tier.name()))),
            Self::Level => Vec::from(Level::ALL.map(|level| sentence(level.name()))),
            _ => Vec::new(),
        };
        in_order.retain(|value| own.contains(value));
        let (mut values, mut places) = (Vec::new(), HashMap::new());
        let mut place_of = |value: String| {
            *places.entry(value.to_lowercase()).or_insert_with(|| {
                values.push(value);
                values.len() - 1
            })
        };
        let count = in_order.len();
        let mut all: Vec<_> = in_order.into_iter().chain(own).map(&mut place_of).collect();
        (values, all.split_off(count))
    }

    pub(super) fn divide<'a>(
        &self,
        puzzles: &'a [WorksheetPuzzle],
        names: &[String],
    ) -> Result<Vec<Section<'a>>, LayoutError> {
        match self {
            Self::None if names.is_empty() => {
                return Ok(vec![Section::whole(puzzles, |place, _| place)]);
            }
            Self::Column(name) if !is_kind(name) => {
                check_column(puzzles, name, &["tier", "level", "none"])?
            }
            _ => {}
        }
        let mut puzzles = Vec::from_iter(puzzles);
        if matches!(self, Self::Parts(_)) {
            let rank = |it: &WorksheetPuzzle| (it.estimate.tier, it.estimate.minutes);
            puzzles.order_by(|a, b| {
                rank(a).cmp(&rank(b)).then(a.grade.score.total_cmp(&b.grade.score))
            });
        }
        let (values, value_places) = self.values(&puzzles);
        let (names, name_places) = named(&values, names)?;
        let mut groups = vec![Vec::new(); names.len()];
        for (puzzle, place) in puzzles.into_iter().zip(value_places) {
            groups[name_places[place]].push(puzzle);
        }
        let mut numbers = 1..;
        let section = |(name, group): (&str, Vec<_>)| {
            let numbered = |(puzzle, number)| Numbered { number, section: name.to_owned(), puzzle };
            let puzzles = group.into_iter().zip(&mut numbers).map(numbered).collect();
            Section { name: Some(name.to_owned()), puzzles }
        };
        Ok(names
            .into_iter()
            .zip(groups)
            .filter(|(_, group)| !group.is_empty())
            .map(section)
            .collect())
    }

    /// If the input has a column that may have been meant instead.
    pub(super) fn warning(&self, puzzles: &[WorksheetPuzzle]) -> Option<String> {
        let name = match self {
            Self::Tier => "tier",
            Self::Level => "level",
            _ => return None,
        };
        let differs = |puzzle: &WorksheetPuzzle| {
            column(puzzle, name)
                .is_some_and(|own| !own.eq_ignore_ascii_case(&self.value_of(puzzle, 0, 1)))
        };
        puzzles.iter().any(differs).then(|| {
            format!("The sections go by whydoku's {name}. For the input's own column, ask for input_{name}.")
        })
    }
}

/// The sections' names in their order, and for each value the place of its own. Where a name comes
/// again, its first place serves.
fn named<'a>(
    values: &'a [String],
    given: &'a [String],
) -> Result<(Vec<&'a str>, Vec<usize>), LayoutError> {
    if given.is_empty() {
        return Ok((values.iter().map(String::as_str).collect(), (0..values.len()).collect()));
    }
    let pairs: Vec<(&str, &str)> = match given.iter().map(|it| it.split_once('=')).collect() {
        Some(pairs) => pairs,
        None if given.len() == values.len() => {
            values.iter().zip(given).map(|(a, b)| (&**a, &**b)).collect()
        }
        None => return Err(LayoutError::Names { given: given.len(), sections: values.to_vec() }),
    };
    let names: Vec<_> = pairs.iter().map(|(_, name)| name.trim()).collect();
    let place = |value: &String| {
        let value = value.to_lowercase();
        let name = names[pairs.iter().position(|pair| pair.0.trim().to_lowercase() == value)?];
        names.iter().position(|&other| other == name && !name.is_empty())
    };
    let placed = |value| place(value).ok_or_else(|| LayoutError::Unnamed(value.clone()));
    let places = values.iter().map(placed).collect::<Result<_, _>>()?;
    Ok((names, places))
}

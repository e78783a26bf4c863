//! The parts at the back: hints, answers and key steps.

mod answers;
mod hints;
mod steps;

use std::str::FromStr;

use super::Design;
use super::flow::Flow;
use super::sections::Numbered;
use crate::board::ParseError;

/// What to print after the puzzles.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Key {
    /// Nudges by degrees, which give no solution away.
    Hints,
    /// Each solution.
    Solutions,
    /// Each solution, and then each puzzle's hardest step and the removals that lead to it.
    Steps,
}

impl Key {
    pub(crate) const ALL: [Self; 3] = [Self::Hints, Self::Solutions, Self::Steps];

    pub(crate) fn name(self) -> &'static str {
        ["hints", "solutions", "steps"][self as usize]
    }

    /// The parts that these ask for, in their order.
    pub(crate) fn parts(asked: &[Self]) -> Vec<Self> {
        let is_implied = |key| key == Self::Solutions && asked.contains(&Self::Steps);
        Self::ALL.into_iter().filter(|&key| asked.contains(&key) || is_implied(key)).collect()
    }

    pub(super) fn title(self) -> &'static str {
        ["Hints", "Answers", "Key steps"][self as usize]
    }
}

impl FromStr for Key {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let key = Self::ALL.into_iter().find(|key| key.name().eq_ignore_ascii_case(text.trim()));
        key.ok_or_else(|| ParseError::new(text, "solutions, hints or steps"))
    }
}

/// For each puzzle's number and each part, the pages that take it up.
#[derive(Default)]
pub(super) struct KeyPages(Vec<[Vec<usize>; Key::ALL.len()]>);

impl KeyPages {
    fn add(&mut self, puzzle: &Numbered, key: Key, page: usize) {
        self.0.resize_with(self.0.len().max(puzzle.number + 1), Default::default);
        self.0[puzzle.number][key as usize].push(page);
    }

    /// What to tell the puzzle's reader.
    pub fn of(&self, puzzle: &Numbered) -> String {
        let pointer = |key: Key| {
            let pages =
                Some(&self.0.get(puzzle.number)?[key as usize]).filter(|it| !it.is_empty())?;
            let what = ["Hints: pages", "Answer: page", "Key step: page"][key as usize];
            let pages = pages.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
            Some(format!("{what} {pages}.").replace(' ', "\u{a0}") + " ")
        };
        Key::ALL.into_iter().filter_map(pointer).collect()
    }
}

impl Design<'_> {
    pub(super) fn set_keys(&self, flow: &mut Flow, puzzles: &[&Numbered]) -> KeyPages {
        let (mut pages, foot) = (KeyPages::default(), self.book.map(|_| self.title()));
        let titled = |head: &str| self.title.map_or(head.to_owned(), |it| format!("{head}: {it}"));
        for &key in &self.keys {
            // A book's hints open their own pages, and a worksheet's steps follow its answers.
            let head = match (key, foot) {
                (Key::Hints, Some(_)) | (Key::Steps, None) => None,
                (_, Some(_)) => Some(key.title().to_owned()),
                (Key::Hints, None) => Some(titled("Hints")),
                (Key::Solutions, None) => Some(titled("Answer key")),
            };
            let follows_on = head.is_none() && foot.is_none();
            flow.bookmark(key.title(), flow.page() + usize::from(!follows_on));
            if let Some(head) = head {
                flow.run(&head, foot.unwrap_or_default());
                flow.new_page();
            }
            let mut note_page = |puzzle: &Numbered, page| pages.add(puzzle, key, page);
            match key {
                Key::Hints => hints::set(flow, puzzles, foot, &mut note_page),
                Key::Solutions => answers::set(flow, puzzles, &mut note_page),
                Key::Steps => steps::set(flow, puzzles, self.has_candidates, &mut note_page),
            }
        }
        pages
    }
}

/// Hears of each page that a puzzle is on.
type NotePage<'a> = &'a mut dyn FnMut(&Numbered, usize);

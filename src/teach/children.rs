//! The first course, for children: its exercises and worksheets, on grids of four and six.

use super::{Ask, Task};
use crate::board::{Grid, HouseKind, Puzzle, Side};
use crate::generate::{Kind, easy_puzzles};
use crate::kernel;
use crate::techniques::Technique;
use crate::work::WorkCounter;

/// Each kind of question is in a good share of puzzles, so a search ends long before this.
const MOST_PUZZLES: usize = 500;
const HOUSE_KINDS: [HouseKind; 3] = [HouseKind::Box, HouseKind::Row, HouseKind::Column];
const ASKS: [Ask; 3] = [Ask::Last, Ask::Where, Ask::What];

/// What one lesson teaches.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Skill {
    Rule,
    Answering(Ask),
    SixBySix,
}

/// A puzzle of a worksheet.
pub(crate) struct Homework {
    pub puzzle: Puzzle,
    pub solution: Grid,
}

impl Skill {
    fn kind(self) -> Kind {
        let side = Side::new(if self == Self::SixBySix { 6 } else { 4 }).expect("both are sides");
        Kind { side, ..Kind::default() }
    }

    /// The hardest step of its puzzles, and the empty cells of each on its worksheet.
    fn plan(self) -> (Technique, [usize; 4]) {
        match self {
            Self::Rule => (Technique::FULL_HOUSE, [2, 3, 4, 4]),
            Self::Answering(Ask::Last) => (Technique::FULL_HOUSE, [5, 6, 7, 8]),
            Self::Answering(Ask::Where) => (Technique::HIDDEN_SINGLE, [8, 9, 10, 10]),
            Self::Answering(Ask::What) => (Technique::NAKED_SINGLE, [10, 11, 11, 12]),
            Self::SixBySix => (Technique::NAKED_SINGLE, [10, 14, 17, 20]),
        }
    }

    /// The seed's turn chooses the kind of house, and on the larger grid the kind of question.
    pub(super) fn exercise(self, seed: u64, work: &WorkCounter) -> Option<Task> {
        let turn = (seed % ASKS.len() as u64) as usize;
        let (ask, kind, empty) = match self {
            Self::Rule => (None, HOUSE_KINDS[(turn + 1) % HOUSE_KINDS.len()], 10),
            Self::Answering(Ask::Last) => (Some(Ask::Last), HOUSE_KINDS[turn], 7),
            Self::Answering(ask) => (Some(ask), HOUSE_KINDS[turn], 10),
            Self::SixBySix => (Some(ASKS[turn]), HouseKind::Box, 18),
        };
        let puzzles =
            easy_puzzles(self.kind(), empty, Technique::NAKED_SINGLE, self.own(seed), work);
        puzzles.take(MOST_PUZZLES).find_map(|puzzle| match ask {
            Some(ask) => Task::question(&puzzle, ask, kind, work),
            None => Task::clash(&puzzle, kind, work),
        })
    }

    /// Puzzles that need no more than has been taught, with the fullest first.
    pub(super) fn worksheet(self, seed: u64, work: &WorkCounter) -> Vec<Homework> {
        let (hardest, empties) = self.plan();
        let homework = |(place, empty): (u64, usize)| {
            let seed = self.own(!seed.wrapping_mul(empties.len() as u64).wrapping_add(place));
            let mut puzzles =
                easy_puzzles(self.kind(), empty, hardest, seed, work).take(MOST_PUZZLES);
            let puzzle = puzzles.find(|it| it.start().empty().len() == empty)?;
            Some(Homework { solution: kernel::solve(&puzzle, work).ok()?, puzzle })
        };
        (0..).zip(empties).filter_map(homework).collect()
    }

    /// A seed that no other lesson makes of this one, so that none repeats another's grids.
    fn own(self, seed: u64) -> u64 {
        let place = match self {
            Self::Rule => 0,
            Self::Answering(ask) => 1 + ask as u64,
            Self::SixBySix => 4,
        };
        seed ^ place << 48
    }
}

/// A form is `houses`, `clash`, `what`, or `last` or `where` and then a kind of house.
pub(super) fn example(puzzle: &Puzzle, form: &str, work: &WorkCounter) -> Option<Task> {
    let (opening, kind) = form.split_once(' ').unwrap_or((form, "row"));
    let kind = HOUSE_KINDS.into_iter().find(|it| it.name() == kind)?;
    match opening {
        "houses" => Task::houses(puzzle, work),
        "clash" => Task::clash(puzzle, kind, work),
        "last" => Task::question(puzzle, Ask::Last, kind, work),
        "where" => Task::question(puzzle, Ask::Where, kind, work),
        "what" => Task::question(puzzle, Ask::What, kind, work),
        _ => None,
    }
}

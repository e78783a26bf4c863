//! The ways in which a puzzle is miscopied, and how likely each is.

use crate::board::{Candidate, Cell, CellSet, Grid, HouseKind, Puzzle};
use crate::trace::{Repair, Status};

/// Each holds what the sound puzzle had.
#[derive(Clone, Copy)]
pub(super) enum Slip {
    /// This given was copied as another digit.
    Changed(Candidate),
    /// This given was put in the next cell.
    Moved { given: Candidate, to: Cell },
    /// The givens in these cells, which follow one another in a row, were each put a cell off.
    Slid { to: CellSet, back: Direction },
    /// These two givens, side by side, were copied in the wrong order.
    Swapped(Candidate, Candidate),
    /// This given was left out.
    Dropped(Candidate),
    /// A digit was put in this blank cell.
    Added(Cell),
}

/// Rows down, and columns to the right.
type Direction = (i8, i8);

const DIRECTIONS: [Direction; 4] = [RIGHT, LEFT, (1, 0), (-1, 0)];
const RIGHT: Direction = (0, 1);
const LEFT: Direction = (0, -1);

/// The slips that could have led to this faulty puzzle.
pub(super) fn all(puzzle: &Puzzle, status: Status, suspects: CellSet) -> Vec<Slip> {
    let (givens, has_solutions) = (puzzle.givens(), status == Status::MultipleSolutions);
    let mut slips = Vec::new();
    for Candidate { cell, digit } in givens.digits() {
        let right = next_to(cell, RIGHT, givens).and_then(|next| Some((next, givens.get(next)?)));
        slips.extend(right.map(|(next, other)| {
            Slip::Swapped(Candidate::new(cell, other), Candidate::new(next, digit))
        }));
        if !suspects.contains(cell) {
            continue;
        }
        let others = puzzle.rules().digits().iter().filter(|&other| other != digit);
        slips.extend(others.map(|other| Slip::Changed(Candidate::new(cell, other))));
        let neighbours =
            DIRECTIONS.into_iter().filter_map(|direction| next_to(cell, direction, givens));
        let homes = neighbours.map(|home| Candidate::new(home, digit));
        let open = homes.filter(|&home| givens.get(home.cell).is_none() && puzzle.allows(home));
        slips.extend(open.map(|given| Slip::Moved { given, to: cell }));
        slips.extend((!has_solutions).then_some(Slip::Added(cell)));
    }
    if has_solutions {
        slips.extend(puzzle.start().all_candidates().map(Slip::Dropped));
    }
    slips.extend(slides(puzzle));
    slips
}

/// Each run of two or more givens in a row, with each side on which it has room to move.
fn slides(puzzle: &Puzzle) -> impl Iterator<Item = Slip> {
    let filled = puzzle.givens().filled();
    let runs = filled.iter().flat_map(move |first| {
        let row = filled & puzzle.rules().cells(first.line(HouseKind::Row));
        let lasts = row.iter().filter(move |&last| last > first);
        lasts.map(move |last| row.retained(|cell| (first..=last).contains(&cell)))
    });
    runs.flat_map(|run| [(run, LEFT), (run, RIGHT)]).filter_map(move |(to, back)| {
        let is_free = |home| !(filled - to).contains(home);
        let has_room =
            to.iter().all(|cell| next_to(cell, back, puzzle.givens()).is_some_and(is_free));
        (has_room && puzzle.candidates().is_none()).then_some(Slip::Slid { to, back })
    })
}

fn next_to(cell: Cell, (down, right): Direction, grid: &Grid) -> Option<Cell> {
    Cell::new(cell.row().checked_add_signed(down)?, cell.column().checked_add_signed(right)?)
        .filter(|&next| grid.side().has(next))
}

impl Slip {
    pub fn repair(self, faulty: &Grid) -> Repair {
        let give = |given: Candidate| (given.cell, Some(given.digit));
        match self {
            Self::Changed(given) | Self::Dropped(given) => Repair::of([give(given)]),
            Self::Moved { given, to } => Repair::of([(to, None), give(given)]),
            Self::Slid { to, back } => {
                let mut sound = *faulty;
                to.iter().for_each(|cell| sound.set(cell, None));
                let homes = to.iter().filter_map(|cell| Some((cell, next_to(cell, back, faulty)?)));
                homes.for_each(|(cell, home)| sound.set(home, faulty.get(cell)));
                Repair::of(sound.differences(faulty).iter().map(|cell| (cell, sound.get(cell))))
            }
            Self::Swapped(one, other) => Repair::of([give(one), give(other)]),
            Self::Added(cell) => Repair::of([(cell, None)]),
        }
    }

    /// The chance that one slip in copying `sound` is just this one: the share of its kind, over
    /// the ways to make that kind. The shares are a judgement, and are fitted to no data.
    pub fn chance(self, sound: &Puzzle) -> f64 {
        let (givens, side) = (sound.clues(), sound.givens().side());
        let (share, ways) = match self {
            Self::Changed(_) => (0.4, givens * (side.get() - 1)),
            Self::Dropped(_) => (0.3, givens),
            Self::Moved { .. } => (0.15, givens * DIRECTIONS.len()),
            Self::Slid { .. } => (0.05, slides(sound).count()),
            Self::Swapped(..) => (0.05, givens),
            Self::Added(_) => (0.05, (side.cell_count() - givens) * side.get()),
        };
        share / ways.max(1) as f64
    }
}

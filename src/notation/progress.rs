//! A player's progress, as `.sdk` sections, `.ss` records and other forms add it to the givens.

use super::damage::Damage;
use super::{cells, pencil};
use crate::board::{Candidate, Cell, Digit, Game, Grid, SIDE, Side};

impl Game {
    /// Enters a digit, unless it is the cell's given.
    pub(super) fn enter(&mut self, Candidate { cell, digit }: Candidate) -> Result<(), Damage> {
        cells::check_digit(digit, self.entries.side())?;
        match self.puzzle.givens().get(cell) {
            None => self.entries.set(cell, Some(digit)),
            Some(given) if given == digit => {}
            Some(given) => {
                return Err(Damage::new(format!("enters {digit} in {cell}; its given is {given}")));
            }
        }
        Ok(())
    }

    fn check_side(&self, found: Side) -> Result<(), Damage> {
        let side = self.puzzle.rules().size();
        let damage =
            || Damage::new(format!("has progress on a {found} grid; the puzzle is {side}"));
        if found == side { Ok(()) } else { Err(damage()) }
    }

    /// A caller may have built it from parts of different sizes.
    pub(super) fn check_sides(&self) -> Result<(), Damage> {
        self.check_side(self.entries.side())?;
        self.marks.map_or(Ok(()), |marks| self.check_side(marks.side()))
    }

    pub(super) fn enter_all(&mut self, position: &Grid) -> Result<(), Damage> {
        self.check_side(position.side())?;
        position.digits().try_for_each(|placed| self.enter(placed))
    }
}

/// Whether a line is one of the records that follow the grid of an `.ss` file.
pub(super) fn is_move(line: &str) -> bool {
    let digits = line.strip_prefix(['I', 'i', 'E', 'e']).unwrap_or_default();
    (3..=6).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Applies a line that [`is_move`].
pub(super) fn apply_move(game: &mut Game, line: &str) -> Result<(), Damage> {
    game.check_side(Side::NINE)?;
    let cell = line[1..3].parse().ok().and_then(|index| Cell::all().nth(index));
    let digit = line[3..].parse().ok().and_then(Digit::new);
    let (Some(cell), Some(digit)) = (cell, digit) else {
        return Err(Damage::found(line, "a move has a cell from 00 to 80 and a digit from 1 to 9"));
    };
    if line.starts_with(['I', 'i']) {
        return game.enter(Candidate::new(cell, digit));
    }
    game.strike(Candidate::new(cell, digit));
    Ok(())
}

/// Applies one row of an `.sdk` file's `[PencilMarks]`.
pub(super) fn apply_marks(game: &mut Game, row: usize, line: &str) -> Result<(), Damage> {
    game.check_side(Side::NINE)?;
    let lists: Vec<_> = line.split([',', ';']).map(str::trim).collect();
    if lists.len() != SIDE {
        return Err(Damage::new(format!("has {} lists of pencil marks; a row has 9", lists.len())));
    }
    for (column, list) in lists.into_iter().enumerate() {
        let damage = || Damage::found(list, "pencil marks are distinct digits from 1 to 9");
        game.note(Cell::at(row, column), pencil::group(list).ok_or_else(damage)?);
    }
    Ok(())
}

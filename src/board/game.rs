use super::{Candidate, Cell, Digit, DigitSet, Grid, Marks, Puzzle};

/// A puzzle, and how far a player has got with it.
///
/// ```
/// use whydoku::board::{Candidate, Digit, Game};
///
/// let puzzle = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
/// let mut game: Game = puzzle.parse()?;
/// game.entries.set("r1c1".parse()?, Digit::new(4));
/// game.strike(Candidate::new("r1c2".parse()?, 5.try_into()?));
/// assert!(game.grid().to_string().starts_with("4.3"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Game {
    /// The givens.
    pub puzzle: Puzzle,
    /// The digits that the player entered. One in a cell that has a given counts for nothing.
    pub entries: Grid,
    /// The digits that the player has not ruled out. A cell with no marks noted has them all.
    pub marks: Option<Marks>,
}

/// A position that holds another digit than its puzzle gives.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{} is {} in the givens, but {found} in the position", given.cell, given.digit)]
#[non_exhaustive]
pub struct ChangedGiven {
    /// What the puzzle gives.
    pub given: Candidate,
    /// What the position holds there.
    pub found: Digit,
}

impl Game {
    /// The givens and the entries.
    pub fn grid(&self) -> Grid {
        let givens = self.puzzle.givens();
        Grid::of(givens.side(), self.entries.digits().chain(givens.digits()))
    }

    /// Notes a cell's pencil marks. To note none rules nothing out.
    pub fn note(&mut self, cell: Cell, digits: impl IntoIterator<Item = Digit>) {
        let digits: DigitSet = digits.into_iter().collect();
        if !digits.is_empty() {
            self.change_marks(cell, |_| digits);
        }
    }

    /// Rules one candidate out.
    pub fn strike(&mut self, Candidate { cell, digit }: Candidate) {
        self.change_marks(cell, |digits| digits.without(digit));
    }

    fn change_marks(&mut self, changed: Cell, change: impl Fn(DigitSet) -> DigitSet) {
        let old = |cell| self.marks.as_ref().map_or(DigitSet::ALL, |marks| marks.get(cell));
        let new = Marks::from_fn(self.puzzle.givens().side(), |cell| {
            if cell == changed { change(old(cell)) } else { old(cell) }
        });
        self.marks = Some(new);
    }

    /// Takes all that is on this board as progress on `givens`.
    ///
    /// # Errors
    ///
    /// If the board has another digit where they give one.
    pub fn over(&self, givens: &Puzzle) -> Result<Self, ChangedGiven> {
        let mut entries = self.grid();
        for given in givens.givens().digits() {
            if let Some(found) = entries.get(given.cell).filter(|&digit| digit != given.digit) {
                return Err(ChangedGiven { given, found });
            }
            entries.set(given.cell, None);
        }
        let marks = self.marks.or(self.puzzle.candidates().copied());
        Ok(Self { puzzle: givens.clone(), entries, marks })
    }
}

impl From<Puzzle> for Game {
    fn from(puzzle: Puzzle) -> Self {
        Self { entries: Grid::empty(puzzle.givens().side()), puzzle, marks: None }
    }
}

impl From<Grid> for Game {
    fn from(givens: Grid) -> Self {
        Puzzle::new(givens).into()
    }
}

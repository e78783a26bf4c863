use super::{Candidate, Cell, CellSet, DigitSet, Grid, Marks, Position, Rules, RulesError};

/// The givens of a puzzle, its rules, and its pencil marks where those are part of it.
///
/// ```
/// let puzzle: whydoku::Puzzle = "
///     8.. ... ...
///     ..3 6.. ...
///     .7. .9. 2..
///     .5. ..7 ...
///     ... .45 7..
///     ... 1.. .3.
///     ..1 ... .68
///     ..8 5.. .1.
///     .9. ... 4..".parse()?;
/// assert_eq!(puzzle.clues(), 21);
/// # Ok::<(), whydoku::ReadError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Puzzle {
    givens: Grid,
    candidates: Option<Box<Marks>>,
    rules: Rules,
}

impl Puzzle {
    /// A puzzle of rows, columns and boxes: a classic one, unless the grid is small.
    pub fn new(givens: Grid) -> Self {
        Self::from_parts(givens, None, Rules::plain(givens.side()))
    }

    /// A puzzle on any grid.
    ///
    /// # Errors
    ///
    /// If the givens are not of the size that the rules state.
    pub fn with_rules(givens: Grid, rules: Rules) -> Result<Self, RulesError> {
        Self::new(givens).under(rules)
    }

    /// The same givens and pencil marks under other rules.
    pub(crate) fn under(self, rules: Rules) -> Result<Self, RulesError> {
        let mut sides =
            [Some(self.givens.side()), self.candidates().map(Marks::side)].into_iter().flatten();
        match sides.find(|&side| side != rules.size()) {
            Some(side) => Err(RulesError::new(format!(
                "the rules are for a {} grid, but the puzzle is {side}",
                rules.size()
            ))),
            None => Ok(Self { rules, ..self }),
        }
    }

    /// All three must be of one size.
    pub(crate) fn from_parts(givens: Grid, candidates: Option<Marks>, rules: Rules) -> Self {
        Self { givens, candidates: candidates.map(Box::new), rules }
    }

    pub(crate) fn with_candidates(givens: Grid, candidates: Option<Marks>) -> Self {
        Self::from_parts(givens, candidates, Rules::plain(givens.side()))
    }

    /// The same with no pencil marks.
    pub(crate) fn without_marks(&self) -> Self {
        Self::from_parts(self.givens, None, self.rules.clone())
    }

    /// Other givens, with the same pencil marks and rules.
    pub(crate) fn with_givens(&self, givens: Grid) -> Self {
        Self { givens, ..self.clone() }
    }

    /// The same with no givens in these cells.
    pub(crate) fn without(&self, cells: CellSet) -> Self {
        let mut givens = self.givens;
        cells.iter().for_each(|cell| givens.set(cell, None));
        self.with_givens(givens)
    }

    /// The printed digits.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// Its size and houses.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The digits that each cell may take, if the puzzle limits them.
    pub fn candidates(&self) -> Option<&Marks> {
        self.candidates.as_deref()
    }

    /// The number of givens.
    pub fn clues(&self) -> usize {
        self.givens.digits().count()
    }

    /// The digits that the puzzle lets a cell take, whatever its peers hold.
    pub(crate) fn allowed(&self, cell: Cell) -> DigitSet {
        let marked = self.candidates().map_or(self.rules.digits(), |marks| marks.get(cell));
        self.givens.get(cell).map_or(marked, DigitSet::of)
    }

    pub(crate) fn allows(&self, candidate: Candidate) -> bool {
        self.allowed(candidate.cell).contains(candidate.digit)
    }

    /// The position before any step.
    pub(crate) fn start(&self) -> Position {
        Position::new(&self.rules, &self.givens, self.candidates())
    }
}

use super::{Candidate, Cell, CellSet, DigitSet, Grid, Marks, Position};

/// The givens of a puzzle, and its pencil marks where those are part of it.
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
}

impl Puzzle {
    /// A classic puzzle.
    pub fn new(givens: Grid) -> Self {
        Self { givens, candidates: None }
    }

    pub(crate) fn with_candidates(givens: Grid, candidates: Option<Marks>) -> Self {
        Self { givens, candidates: candidates.map(Box::new) }
    }

    /// Other givens, with the same pencil marks.
    pub(crate) fn with_givens(&self, givens: Grid) -> Self {
        Self { givens, candidates: self.candidates.clone() }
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
        let marked = self.candidates().map_or(DigitSet::ALL, |marks| marks.get(cell));
        self.givens.get(cell).map_or(marked, DigitSet::of)
    }

    pub(crate) fn allows(&self, candidate: Candidate) -> bool {
        self.allowed(candidate.cell).contains(candidate.digit)
    }

    /// The position before any step.
    pub(crate) fn start(&self) -> Position {
        Position::new(&self.givens, self.candidates())
    }
}

//! The patterns that a puzzle's givens may keep to.

use crate::board::{Cell, CellSet, SIDE};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Symmetry {
    /// The same after a half turn
    #[default]
    #[cfg_attr(feature = "cli", value(aliases = ["180", "rotate180", "rotational180", "central", "half-turn"]))]
    Rotational,
    /// The same after a quarter turn
    #[cfg_attr(feature = "cli", value(aliases = ["90", "rotate90", "rotational90"]))]
    QuarterTurn,
    /// Left and right mirror each other
    #[cfg_attr(feature = "cli", value(alias = "vertical"))]
    Mirror,
    /// Top and bottom mirror each other
    #[cfg_attr(feature = "cli", value(alias = "horizontal"))]
    Flip,
    /// Mirrored in the diagonal from r1c1 to r9c9
    Diagonal,
    /// Mirrored in the diagonal from r1c9 to r9c1
    AntiDiagonal,
    /// All of these at once
    #[cfg_attr(feature = "cli", value(alias = "dihedral"))]
    Full,
    /// No pattern, which allows the fewest givens
    None,
}

impl Symmetry {
    /// The cells that are given together with this one, itself included.
    fn orbit(self, cell: Cell) -> CellSet {
        let (row, column) = (cell.row_index(), cell.column_index());
        let (up, left) = (SIDE - 1 - row, SIDE - 1 - column);
        let turns = [(up, left), (column, up), (left, row)];
        let mirrors = [(row, left), (up, column), (column, row), (left, up)];
        let (turns, mirrors) = match self {
            Self::Rotational => (&turns[..1], &[][..]),
            Self::QuarterTurn => (&turns[..], &[][..]),
            Self::Mirror => (&[][..], &mirrors[..1]),
            Self::Flip => (&[][..], &mirrors[1..2]),
            Self::Diagonal => (&[][..], &mirrors[2..3]),
            Self::AntiDiagonal => (&[][..], &mirrors[3..]),
            Self::Full => (&turns[..], &mirrors[..]),
            Self::None => (&[][..], &[][..]),
        };
        let images = turns.iter().chain(mirrors).map(|&(row, column)| Cell::at(row, column));
        images.collect::<CellSet>().with(cell)
    }

    /// The grid, cut into the groups of cells that come and go together.
    pub(super) fn orbits(self) -> Vec<CellSet> {
        let led_by = |cell| Some(self.orbit(cell)).filter(|orbit| orbit.first() == Some(cell));
        Cell::all().filter_map(led_by).collect()
    }

    pub(super) fn holds_for(self, givens: CellSet) -> bool {
        givens.iter().all(|cell| self.orbit(cell).is_within(givens))
    }
}

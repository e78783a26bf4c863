use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use super::{Cell, Geometry, HouseSet, ParseError, SIDE, serde_as_text};

/// What a [`House`] is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HouseKind {
    /// Counted from the top.
    Row,
    /// Counted from the left.
    Column,
    /// Counted in reading order.
    Box,
    /// What a jigsaw has for a box. They are lettered in the order of their first cells.
    Region,
    /// The falling one, from the top left, and then the rising one.
    Diagonal,
    /// One of windoku's four shaded squares, counted in reading order.
    Window,
    /// Any other house that the rules add.
    Extra,
    /// One of the five scattered houses that follow from windoku's windows.
    HiddenWindow,
}

impl HouseKind {
    pub(crate) const ALL: [Self; 8] = [
        Self::Row,
        Self::Column,
        Self::Box,
        Self::Region,
        Self::Diagonal,
        Self::Window,
        Self::Extra,
        Self::HiddenWindow,
    ];

    /// Where the houses of each kind begin, and where the last end.
    const STARTS: [usize; 9] = {
        let counts = [SIDE, SIDE, SIDE, SIDE, 2, 4, SIDE, 5];
        let (mut starts, mut kind) = ([0; 9], 0);
        while kind < counts.len() {
            starts[kind + 1] = starts[kind] + counts[kind];
            kind += 1;
        }
        starts
    };

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
            Self::Region => "region",
            Self::Diagonal => "diagonal",
            Self::Window => "window",
            Self::Extra => "extra region",
            Self::HiddenWindow => "hidden window",
        }
    }

    /// All that any grid can have.
    pub(crate) const fn houses(self) -> HouseSet {
        let kind = self as usize;
        HouseSet::from_bits((1 << Self::STARTS[kind + 1]) - (1 << Self::STARTS[kind]))
    }

    pub(crate) fn is_line(self) -> bool {
        matches!(self, Self::Row | Self::Column)
    }
}

impl HouseSet {
    /// Rows and columns.
    pub const LINES: Self =
        Self::from_bits(HouseKind::Row.houses().bits() | HouseKind::Column.houses().bits());
    /// Boxes and regions: the one or the other divide every grid.
    pub const BLOCKS: Self =
        Self::from_bits(HouseKind::Box.houses().bits() | HouseKind::Region.houses().bits());
}

/// Cells that hold each digit once, such as a row, a column or a box.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

static KINDS: [HouseKind; House::COUNT] = {
    let (mut kinds, mut index, mut kind) = ([HouseKind::Row; House::COUNT], 0, 0);
    while index < House::COUNT {
        kind += (index == HouseKind::STARTS[kind + 1]) as usize;
        kinds[index] = HouseKind::ALL[kind];
        index += 1;
    }
    kinds
};

impl House {
    pub(crate) const COUNT: usize = HouseKind::STARTS[HouseKind::ALL.len()];
    pub(crate) const FALLING: Self = Self::new(HouseKind::Diagonal, 0);
    pub(crate) const RISING: Self = Self::new(HouseKind::Diagonal, 1);

    /// The house of this kind that comes `number`th, counted from 0.
    pub(crate) const fn new(kind: HouseKind, number: usize) -> Self {
        Self::from_index(HouseKind::STARTS[kind as usize] + number)
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// Row, column, box or another.
    pub fn kind(self) -> HouseKind {
        KINDS[self.index()]
    }

    /// Its place among the houses of its kind, counted from 1.
    pub fn number(self) -> usize {
        self.index() - HouseKind::STARTS[self.kind() as usize] + 1
    }

    /// Whether the cell is one of its own on the classic grid. For any other, see
    /// [`Rules::cells_of`](super::Rules::cells_of).
    pub fn contains(self, cell: Cell) -> bool {
        Geometry::classic().cells(self).contains(cell)
    }

    /// What tells it from the others of its kind: `3`, `C` or `rising`.
    pub(crate) fn label(self) -> String {
        match self.kind() {
            HouseKind::Region => char::from(b'A' - 1 + self.number() as u8).into(),
            HouseKind::Diagonal => ["falling", "rising"][self.number() - 1].into(),
            _ => self.number().to_string(),
        }
    }

    pub(crate) fn name(self) -> &'static str {
        let spell = |house: House| match house.kind() {
            HouseKind::Diagonal => house.label() + " diagonal",
            kind => format!("{} {}", kind.name(), house.label()),
        };
        static NAMES: OnceLock<Vec<String>> = OnceLock::new();
        &NAMES.get_or_init(|| HouseSet::ALL.iter().map(spell).collect())[self.index()]
    }

    /// What it is to one of its cells: "its row", "its rising diagonal".
    pub(crate) fn noun(self) -> &'static str {
        if self.kind() == HouseKind::Diagonal { self.name() } else { self.kind().name() }
    }

    /// Its name, with the article that a diagonal needs.
    pub(crate) fn in_a_sentence(self) -> &'static str {
        match self {
            Self::FALLING => "the falling diagonal",
            Self::RISING => "the rising diagonal",
            _ => self.name(),
        }
    }
}

impl FromStr for House {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let house = HouseSet::ALL.iter().find(|house| house.name() == text);
        house.ok_or_else(|| ParseError::new(text, "a house such as \"row 3\" or \"box 9\""))
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

serde_as_text!(
    House by name,
    "^((row|column|box|extra region) [1-9]|region [A-I]|(falling|rising) diagonal|window [1-4]|hidden window [1-5])$",
    "A house. Boxes, regions and windows are counted in reading order."
);

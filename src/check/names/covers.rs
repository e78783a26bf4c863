//! The techniques whose proof is a cover.

use super::{Exhibit, Fit};
use crate::board::{Candidate, CellSet, Constraint, DigitSet, House, HouseKind, HouseSet};
use crate::check::{CandidateSet, Houses, NaiveGrid};
use crate::trace::{Cover, Proof, Variant};

/// The truths of a cover, or its links.
#[derive(Default)]
pub(super) struct Side {
    pub count: usize,
    cells: CellSet,
    houses: HouseSet,
    digits: DigitSet,
}

impl Side {
    pub fn of(constraints: &[Constraint]) -> Self {
        let mut side = Self { count: constraints.len(), ..Self::default() };
        for &constraint in constraints {
            match constraint {
                Constraint::Cell { cell } => side.cells.insert(cell),
                Constraint::House { house, digit } => {
                    side.houses.insert(house);
                    side.digits.insert(digit);
                }
            }
        }
        side
    }

    pub fn is_cells(&self, count: usize) -> bool {
        (self.count, self.cells.len()) == (count, count)
    }

    pub fn is_houses_for_a_digit(&self, count: usize) -> bool {
        (self.count, self.houses.len(), self.digits.len()) == (count, count, 1)
    }

    pub fn is_digits_in_a_house(&self, count: usize) -> bool {
        (self.count, self.houses.len(), self.digits.len()) == (count, 1, count)
    }

    fn kind(&self) -> Option<HouseKind> {
        let kind = self.houses.first()?.kind();
        self.houses.is_within(kind.houses()).then_some(kind)
    }
}

struct Outline<'a> {
    houses: &'a Houses,
    truths: Side,
    links: Side,
    /// The cells where the truths have candidates.
    body: CellSet,
    /// Their digits.
    digits: DigitSet,
    fins: CellSet,
    places: bool,
}

impl<'a> Outline<'a> {
    fn of(Exhibit { step, grid }: Exhibit<'a>) -> Option<Self> {
        let Proof::Cover(cover) = &step.proof else { return None };
        let options = || cover.truths.iter().flat_map(|&truth| grid.options(truth));
        Some(Self {
            houses: &grid.houses,
            truths: Side::of(&cover.truths),
            links: Side::of(&cover.links),
            body: options().map(|option| option.cell).collect(),
            digits: options().map(|option| option.digit).collect(),
            fins: fins(cover, grid),
            places: !step.place.is_empty(),
        })
    }

    /// As many links as truths, and nothing outside them.
    fn is_locked(&self) -> bool {
        self.links.count == self.truths.count && self.fins.is_empty()
    }

    /// A locked pattern, and one more truth that it leaves a single.
    fn is_direct(&self) -> bool {
        self.links.count + 1 == self.truths.count && self.places
    }

    fn is_single(&self) -> bool {
        self.truths.count == 1 && self.is_direct()
    }

    fn is_fish(&self, size: usize) -> bool {
        self.truths.is_houses_for_a_digit(size)
            && self.links.is_houses_for_a_digit(size)
            && self.truths.digits == self.links.digits
    }

    fn is_of_lines(&self) -> bool {
        (self.truths.houses | self.links.houses).is_within(HouseSet::LINES)
    }

    fn is_fish_of_lines(&self, size: usize) -> bool {
        let kinds = self.truths.kind().zip(self.links.kind());
        self.is_fish(size) && self.is_of_lines() && kinds.is_some_and(|(one, other)| one != other)
    }

    /// Its links are houses, and its truths are cells that lie in no one house but in two, whose
    /// common cells pass a test.
    fn is_bent(&self, crossing_fits: impl Fn(CellSet) -> bool) -> bool {
        let all = || self.houses.stated.iter().map(|house| self.houses.cells(house));
        let fits =
            |one: CellSet, other| self.body.is_within(one | other) && crossing_fits(one & other);
        self.truths.is_cells(self.truths.count)
            && self.links.cells.is_empty()
            && self.houses.holding_all(self.body).is_empty()
            && all().any(|one| all().any(|other| fits(one, other)))
    }
}

/// The cells with a candidate that no link holds, or that would serve two truths at once.
pub(in crate::check) fn fins(cover: &Cover, grid: &NaiveGrid) -> CellSet {
    let linked: CandidateSet =
        cover.links.iter().flat_map(|&link| grid.houses.members(link)).collect();
    let mut is_met = [false; Candidate::COUNT];
    let options = cover.truths.iter().flat_map(|&truth| grid.options(truth));
    let fins = options.filter(|option| {
        std::mem::replace(&mut is_met[option.index()], true) || !linked.contains(*option)
    });
    fins.map(|fin| fin.cell).collect()
}

pub(super) fn full_house(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    let empty = it.houses.cells_in(it.truths.houses) & exhibit.grid.empty_cells();
    Fit::when(it.is_single() && empty.len() == 1)
}

pub(super) fn hidden_single(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    Fit::as_variant(Variant::In(it.truths.kind()?), it.is_single())
}

pub(super) fn naked_single(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    Fit::when(it.is_single() && it.truths.is_cells(1))
}

pub(super) fn pointing(exhibit: Exhibit) -> Option<Fit> {
    locked_candidates(exhibit, |from| !is_straight(from))
}

pub(super) fn claiming(exhibit: Exhibit) -> Option<Fit> {
    locked_candidates(exhibit, is_straight)
}

fn is_straight(kind: HouseKind) -> bool {
    kind.is_line() || kind == HouseKind::Diagonal
}

fn locked_candidates(exhibit: Exhibit, fits: fn(HouseKind) -> bool) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    let variant = match it.body.len() {
        _ if it.is_direct() => Some(Variant::Direct),
        cells @ 2.. if it.is_locked() => Variant::of_count(cells),
        _ => return None,
    };
    let has_one_digit =
        it.truths.is_houses_for_a_digit(it.truths.count) && it.links.is_houses_for_a_digit(1);
    let crosses = !it.is_of_lines() && fits(it.truths.kind()?);
    (has_one_digit && crosses).then_some(Fit(variant))
}

pub(super) fn wide_pointing(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    let is_plain = |gone: &Candidate| !it.houses.holding_all(it.body.with(gone.cell)).is_empty();
    let is_wide = it.body.has_several() && !exhibit.step.eliminate.iter().any(is_plain);
    Fit::when(it.truths.is_houses_for_a_digit(1) && it.links.count == 0 && is_wide)
}

pub(super) fn hidden_window(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    let is_hidden = |side: &Side| side.count == 1 && side.kind() == Some(HouseKind::HiddenWindow);
    let variant = match it.links.count {
        0 if it.places => Variant::Single,
        0 => Variant::Pointing,
        _ if it.truths.is_cells(1) => Variant::KnownDigit,
        _ => Variant::Claiming,
    };
    let window = if it.links.count == 0 { &it.truths } else { &it.links };
    Fit::as_variant(variant, it.truths.count == 1 && is_hidden(window))
}

/// Some lines and as many regions, and perhaps a cell that holds their digit.
pub(super) fn leftovers(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    let (count, holders) = (it.links.count, it.truths.cells);
    let kinds = [it.truths.kind()?, it.links.kind()?];
    let is_balanced = it.links.is_houses_for_a_digit(count)
        && (it.truths.houses.len(), it.truths.digits) == (count, it.links.digits);
    let has_both = kinds.contains(&HouseKind::Region) && kinds.into_iter().any(HouseKind::is_line);
    let variant = match holders.len() {
        0 if it.is_locked() => Variant::MissingDigit,
        1 if it.truths.count == count + 1 => Variant::KnownDigit,
        _ => return None,
    };
    Fit::as_variant(variant, is_balanced && has_both)
}

pub(super) fn naked<const SIZE: usize>(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    Fit::when(it.truths.is_cells(SIZE) && it.links.is_digits_in_a_house(SIZE) && it.is_locked())
}

pub(super) fn hidden<const SIZE: usize>(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    let fits = it.truths.is_digits_in_a_house(it.truths.count) && it.links.is_cells(SIZE);
    Fit::when(fits && it.is_locked()).or(Fit::as_variant(Variant::Direct, fits && it.is_direct()))
}

pub(super) fn fish<const SIZE: usize>(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    Fit::when(it.is_fish_of_lines(SIZE) && it.fins.is_empty())
}

pub(super) fn finned_fish<const SIZE: usize>(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    let is_thin = |line: House| !(it.houses.cells(line) & (it.body - it.fins)).has_several();
    let is_sashimi = it.truths.houses.iter().any(is_thin);
    let variant = if is_sashimi { Variant::Sashimi } else { Variant::Finned };
    Fit::as_variant(variant, it.is_fish_of_lines(SIZE) && !it.fins.is_empty())
}

pub(super) fn franken_fish(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    let houses = it.truths.count;
    let variant = Variant::Franken { houses, has_fins: !it.fins.is_empty() };
    Fit::as_variant(variant, (2..=4).contains(&houses) && it.is_fish(houses) && !it.is_of_lines())
}

pub(super) fn wing<const CELLS: usize>(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    let sizes = (it.truths.count, it.digits.len(), it.links.count, it.links.digits.len());
    let is_bent = it.is_bent(CellSet::has_several);
    Fit::when(sizes == (CELLS, CELLS, CELLS - 1, CELLS - 1) && is_bent)
}

pub(super) fn sue_de_coq(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;

    Fit::when(it.is_locked() && it.is_bent(|crossing| (it.body & crossing).has_several()))
}

pub(super) fn doubly_linked(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;

    Fit::as_variant(Variant::DoublyLinked, it.is_locked() && it.is_bent(|_| true))
}

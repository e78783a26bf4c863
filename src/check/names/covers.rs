//! The techniques whose proof is a cover.

use super::{Exhibit, Fit};
use crate::board::{Candidate, CellSet, Constraint, DigitSet, House, HouseKind, HouseSet};
use crate::check::NaiveGrid;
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

struct Outline {
    truths: Side,
    links: Side,
    /// The cells where the truths have candidates.
    body: CellSet,
    /// Their digits.
    digits: DigitSet,
    fins: CellSet,
    places: bool,
}

impl Outline {
    fn of(Exhibit { step, grid }: Exhibit) -> Option<Self> {
        let Proof::Cover(cover) = &step.proof else { return None };
        let options = || cover.truths.iter().flat_map(|&truth| grid.options(truth));
        Some(Self {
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

    fn has_a_box(&self) -> bool {
        (self.truths.houses | self.links.houses).meets(HouseKind::Box.houses())
    }

    fn is_fish_of_lines(&self, size: usize) -> bool {
        let kinds = self.truths.kind().zip(self.links.kind());
        self.is_fish(size) && !self.has_a_box() && kinds.is_some_and(|(one, other)| one != other)
    }

    /// Its truths are cells that lie in these two houses but in no one, and its links are houses.
    fn is_bent_over(&self, one: House, other: House) -> bool {
        self.truths.is_cells(self.truths.count)
            && self.links.cells.is_empty()
            && self.body.is_within(one.cells() | other.cells())
            && self.body.common_houses().is_empty()
    }
}

/// The cells with a candidate that no link holds, or that would serve two truths at once.
pub(in crate::check) fn fins(cover: &Cover, grid: &NaiveGrid) -> CellSet {
    let mut is_link = [false; Constraint::COUNT];
    cover.links.iter().for_each(|link| is_link[link.index()] = true);
    let mut is_met = [false; Candidate::COUNT];
    let options = cover.truths.iter().flat_map(|&truth| grid.options(truth));
    let fins = options.filter(|option| {
        std::mem::replace(&mut is_met[option.index()], true)
            || !option.constraints().iter().any(|constraint| is_link[constraint.index()])
    });
    fins.map(|fin| fin.cell).collect()
}

pub(super) fn full_house(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    let empty = it.truths.houses.cells().retained(|cell| !exhibit.grid.is_filled(cell));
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
    locked_candidates(exhibit, |from, into| from == HouseKind::Box && into != HouseKind::Box)
}

pub(super) fn claiming(exhibit: Exhibit) -> Option<Fit> {
    locked_candidates(exhibit, |from, into| from != HouseKind::Box && into == HouseKind::Box)
}

fn locked_candidates(exhibit: Exhibit, fits: fn(HouseKind, HouseKind) -> bool) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    let variant = match it.body.len() {
        _ if it.is_direct() => Variant::Direct,
        2 if it.is_locked() => Variant::Pair,
        3 if it.is_locked() => Variant::Triple,
        _ => return None,
    };
    let has_one_digit =
        it.truths.is_houses_for_a_digit(it.truths.count) && it.links.is_houses_for_a_digit(1);
    Fit::as_variant(variant, has_one_digit && fits(it.truths.kind()?, it.links.kind()?))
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
    let is_thin = |line: House| !(line.cells() & (it.body - it.fins)).has_several();
    let is_sashimi = it.truths.houses.iter().any(is_thin);
    let variant = if is_sashimi { Variant::Sashimi } else { Variant::Finned };
    Fit::as_variant(variant, it.is_fish_of_lines(SIZE) && !it.fins.is_empty())
}

pub(super) fn franken_fish(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    let houses = it.truths.count;
    let variant = Variant::Franken { houses, has_fins: !it.fins.is_empty() };
    Fit::as_variant(variant, (2..=4).contains(&houses) && it.is_fish(houses) && it.has_a_box())
}

pub(super) fn wing<const CELLS: usize>(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    let sizes = (it.truths.count, it.digits.len(), it.links.count, it.links.digits.len());
    let is_bent = House::crossings().any(|(line, square)| it.is_bent_over(line, square));
    Fit::when(sizes == (CELLS, CELLS, CELLS - 1, CELLS - 1) && is_bent)
}

pub(super) fn sue_de_coq(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    let has_core = |(line, square): (House, House)| {
        it.is_bent_over(line, square) && (it.body & line.cells() & square.cells()).has_several()
    };
    Fit::when(it.is_locked() && House::crossings().any(has_core))
}

pub(super) fn doubly_linked(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    let is_bent = House::all().any(|one| House::all().any(|other| it.is_bent_over(one, other)));
    Fit::as_variant(Variant::DoublyLinked, it.is_locked() && is_bent)
}

//! The techniques whose proof is a chain.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::{Exhibit, Fit};
use crate::board::{Candidate, CellSet, Constraint, DigitSet, House, HouseKind};
use crate::check::Houses;
use crate::trace::{Chain, Claim, Proof, Reason, Variant};

/// If all of `from` are false, one of `to` is true.
struct StrongLink<'a> {
    from: &'a [Candidate],
    to: &'a [Candidate],
    reason: &'a Reason,
}

impl StrongLink<'_> {
    fn house(&self) -> Option<House> {
        let Reason::Remaining { of: Constraint::House { house, .. } } = *self.reason else {
            return None;
        };
        Some(house)
    }

    /// The cell or the almost locked set that it runs through.
    fn set(&self) -> Option<CellSet> {
        match *self.reason {
            Reason::Remaining { of: Constraint::Cell { cell } } => Some(CellSet::of(cell)),
            Reason::Set { cells } => Some(cells),
            _ => None,
        }
    }

    fn is_in_a_cell(&self) -> bool {
        self.set().is_some_and(|cells| cells.len() == 1)
    }
}

fn cells(candidates: &[Candidate]) -> CellSet {
    candidates.iter().map(|candidate| candidate.cell).collect()
}

fn digits(candidates: &[Candidate]) -> DigitSet {
    candidates.iter().map(|candidate| candidate.digit).collect()
}

/// A chain whose claims hold, so that each parent is an earlier claim.
struct Outline<'a> {
    houses: &'a Houses,
    chain: &'a Chain,
    assumptions: Vec<&'a Claim>,
    strong: Vec<StrongLink<'a>>,
    /// The two sides of each weak link.
    weak: Vec<[&'a [Candidate]; 2]>,
    contradiction: Option<&'a Reason>,
    digits: DigitSet,
    /// Some claim, other than a contradiction, rests on several others or on a nested proof.
    is_a_net: bool,
    /// No link has a group or an almost locked set.
    is_plain: bool,
}

impl<'a> Outline<'a> {
    fn of(exhibit: Exhibit<'a>) -> Option<Self> {
        let Proof::Chain(chain) = &exhibit.step.proof else { return None };
        let is_plain = |claim: &Claim| claim.candidates.len() <= 1 || claim.nested().is_some();
        let mut it = Self {
            houses: &exhibit.grid.houses,
            chain,
            assumptions: Vec::new(),
            strong: Vec::new(),
            weak: Vec::new(),
            contradiction: None,
            digits: chain.claims.iter().map(|claim| digits(&claim.candidates)).collect(),
            is_a_net: false,
            is_plain: chain.claims.iter().all(is_plain) && !chain.has_a_set(),
        };
        for claim @ Claim { candidates: to, reason, parents, .. } in &chain.claims {
            match (reason, &parents[..]) {
                (Reason::Assumed, _) => it.assumptions.push(claim),
                _ if claim.holds && to.is_empty() => it.contradiction = Some(reason),
                (Reason::Conflict, &[from]) => it.weak.push([&chain.claims[from].candidates, to]),
                (Reason::Remaining { .. } | Reason::Set { .. }, &[from]) => {
                    it.strong.push(StrongLink { from: &chain.claims[from].candidates, to, reason });
                }
                _ => it.is_a_net = true,
            }
        }
        Some(it)
    }

    fn is_of_links_alone(&self) -> bool {
        !self.is_a_net && self.contradiction.is_none() && !self.strong.is_empty()
    }

    /// It starts from a candidate that is false, and perhaps also goes round the other way.
    fn is_alternation(&self) -> bool {
        self.is_of_links_alone()
            && self.chain.cases.is_none()
            && self.assumptions.first().is_some_and(|first| !first.holds)
    }

    /// An alternation that is no loop, of so many strong links.
    fn is_open_with(&self, links: RangeInclusive<usize>) -> bool {
        self.is_alternation()
            && self.assumptions.len() == 1
            && links.contains(&self.strong.len())
            && self.weak.len() + 1 == self.strong.len()
    }

    fn keeps_digits_along_weak_links(&self) -> bool {
        self.weak.iter().all(|&[from, to]| digits(from) == digits(to))
    }

    fn runs_through_sets(&self) -> bool {
        self.strong.iter().all(|link| link.set().is_some()) && self.keeps_digits_along_weak_links()
    }

    fn runs_through_cells(&self) -> bool {
        self.is_plain && self.runs_through_sets()
    }

    /// The cell whose candidates are its cases, if each goes on by links alone.
    fn stem(&self) -> Option<CellSet> {
        let Constraint::Cell { cell } = self.chain.cases? else { return None };
        self.is_of_links_alone().then_some(CellSet::of(cell))
    }

    /// Each case of a cell leads into one set at the most, and they all end on one digit.
    fn is_blossom(&self) -> bool {
        let ends: DigitSet = self.strong.iter().map(|link| digits(link.to)).collect();
        self.stem().is_some()
            && self.runs_through_sets()
            && self.chain.by_case().all(|case| case.len() <= 3)
            && self.strong.len() >= 2
            && ends.len() == 1
    }

    /// Of two strong links on one digit: their houses, and the houses that their near ends share.
    fn two_houses(&self) -> Option<([HouseKind; 2], impl Iterator<Item = HouseKind> + use<>)> {
        let [one, other] = &self.strong[..] else { return None };
        let joints =
            self.houses.holding_all(cells(one.to) | cells(other.from)).iter().map(House::kind);
        let kinds = [one.house()?.kind(), other.house()?.kind()];
        (self.is_open_with(2..=2) && self.digits.len() == 1).then_some((kinds, joints))
    }

    /// Whether each weak link is a strong one in the other case, as those of one cluster are.
    fn is_one_cluster(&self) -> bool {
        let strong: HashSet<_> = self.strong.iter().map(|link| [link.from, link.to]).collect();
        self.weak.iter().all(|link| strong.contains(link))
    }

    /// A contradiction's two cases go by different paths, so they cannot show that.
    fn may_be_one_cluster(&self) -> bool {
        self.contradiction.is_some() || self.is_one_cluster()
    }

    /// One colour is true and then the other, and each spreads by plain links.
    fn coloring(&self, fits: bool) -> Option<Fit> {
        let variant = match self.contradiction {
            None => Variant::Trap,
            Some(Reason::Clash) => Variant::Wrap,
            Some(_) => Variant::EmptiedCell,
        };
        let has_two_colours =
            self.chain.cases.is_none() && matches!(self.assumptions[..], [one, _] if one.holds);
        Fit::as_variant(variant, fits && has_two_colours && self.is_plain && !self.is_a_net)
    }

    /// A chain of the Sudoku Explainer scale, by how it argues.
    fn net(&self, fits: bool) -> Option<Fit> {
        let variant = match (self.chain.cases, self.assumptions.len(), self.contradiction) {
            (None, 1, Some(_)) => Variant::Contradiction,
            (None, 2, None) if self.assumptions[0].holds => Variant::EitherWay,
            (Some(Constraint::Cell { .. }), 1.., None) => Variant::Cell,
            (Some(Constraint::House { .. }), 1.., None) => Variant::House,
            _ => return None,
        };
        Fit::as_variant(variant, fits && self.is_plain)
    }
}

fn alternation(exhibit: Exhibit, fits: fn(&Outline) -> bool) -> Option<Fit> {
    let it = Outline::of(exhibit).filter(|it| it.is_alternation() && fits(it))?;
    Some(Fit(match it.assumptions.len() {
        1 if exhibit.step.place.is_empty() => None,
        1 => Some(Variant::DiscontinuousLoop),
        _ => Some(Variant::ContinuousLoop),
    }))
}

pub(super) fn x_chain(exhibit: Exhibit) -> Option<Fit> {
    alternation(exhibit, |it| it.is_plain && it.digits.len() == 1)
}

pub(super) fn xy_chain(exhibit: Exhibit) -> Option<Fit> {
    alternation(exhibit, |it| it.runs_through_cells())
}

pub(super) fn aic(exhibit: Exhibit) -> Option<Fit> {
    alternation(exhibit, |it| it.is_plain)
}

pub(super) fn grouped_aic(exhibit: Exhibit) -> Option<Fit> {
    alternation(exhibit, |it| !it.is_plain)
}

pub(super) fn of_sets(exhibit: Exhibit, sets: RangeInclusive<usize>) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    Fit::when(it.is_open_with(sets) && it.runs_through_sets())
}

pub(super) fn turbot_fish(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    Fit::when(it.is_plain && it.two_houses().is_some())
}

pub(super) fn skyscraper(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    let ([one, other], mut joints) = it.two_houses()?;

    Fit::when(it.is_plain && one.is_line() && one == other && joints.any(HouseKind::is_line))
}

pub(super) fn two_string_kite(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    let (kinds, mut joints) = it.two_houses()?;
    let crosses = kinds.contains(&HouseKind::Row) && kinds.contains(&HouseKind::Column);
    Fit::when(it.is_plain && crosses && joints.any(|kind| !kind.is_line()))
}

pub(super) fn empty_rectangle(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    let (kinds, _) = it.two_houses()?;
    let is_pair_in_a_line = |(link, kind): (&StrongLink, HouseKind)| {
        kind.is_line() && link.from.len() == 1 && link.to.len() == 1
    };
    let has_a_bend = kinds.iter().any(|kind| !kind.is_line());
    Fit::when(has_a_bend && it.strong.iter().zip(kinds).any(is_pair_in_a_line))
}

pub(super) fn w_wing(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    let [first, bridge, last] = &it.strong[..] else { return None };
    let has_wings = first.is_in_a_cell() && bridge.house().is_some() && last.is_in_a_cell();
    let has_two_digits = it.digits.len() == 2 && it.keeps_digits_along_weak_links();
    Fit::when(it.is_open_with(3..=3) && it.is_plain && has_wings && has_two_digits)
}

pub(super) fn wing<const PIVOT: usize>(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    let sizes = (it.assumptions.len(), it.strong.len(), it.digits.len());
    Fit::when(it.is_blossom() && it.is_plain && sizes == (PIVOT, 2, 3))
}

/// It may also be told from one pincer to the other.
pub(super) fn xy_wing(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    let is_chain = it.is_open_with(3..=3) && it.runs_through_cells() && it.digits.len() == 3;
    Fit::when(is_chain).or_else(|| wing::<2>(exhibit))
}

pub(super) fn remote_pair(exhibit: Exhibit) -> Option<Fit> {
    /// Three links from the first cell to the fourth, for each of the two digits.
    const FEWEST_LINKS: usize = 6;
    let it = Outline::of(exhibit)?;
    let is_a_path = it.stem().is_some() && it.strong.len() >= FEWEST_LINKS;
    Fit::when(is_a_path && it.runs_through_cells() && it.digits.len() == 2)
}

pub(super) fn simple_coloring(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    it.coloring(it.digits.len() == 1 && it.may_be_one_cluster())
}

pub(super) fn multi_coloring(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    it.coloring(it.digits.len() == 1 && !it.is_one_cluster())
}

pub(super) fn medusa(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    it.coloring(it.may_be_one_cluster())
}

pub(super) fn death_blossom(exhibit: Exhibit) -> Option<Fit> {
    Fit::when(Outline::of(exhibit)?.is_blossom())
}

/// A blossom of small sets that stem and target see whole, or else a table of combinations.
pub(super) fn aligned_exclusion(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    let Some(stem) = it.stem() else { return combinations(it.chain, exhibit) };
    let seen = stem | cells(&exhibit.step.eliminate);
    let watched = it.houses.area.retained(|cell| seen.is_within(it.houses.peers(cell)));
    let is_aligned = |set: CellSet| set.len() <= 2 && set.is_within(watched);
    Fit::when(it.is_blossom() && it.strong.iter().filter_map(StrongLink::set).all(is_aligned))
}

/// Each removal has a chain over the candidates of a second cell, and within it of a third.
fn combinations(chain: &Chain, exhibit: Exhibit) -> Option<Fit> {
    fn over_a_cell(claim: &Claim) -> Option<&[Claim]> {
        let Proof::Chain(Chain { cases: Some(Constraint::Cell { .. }), claims }) =
            claim.nested()?
        else {
            return None;
        };
        Some(claims)
    }
    let seconds: Vec<_> = chain.claims.iter().map(over_a_cell).collect::<Option<_>>()?;
    let mut steps = seconds.into_iter().flatten().filter(|claim| claim.reason != Reason::Assumed);
    let is_triple = match steps.next() {
        Some(step) => over_a_cell(step).is_some(),
        // The rules alone leave no combination, so the proof never gets to a third cell.
        None => exhibit.step.pattern.sets.first().is_some_and(|group| group.len() == 3),
    };
    Some(Fit(Some(if is_triple { Variant::Triple } else { Variant::Pair })))
}

pub(super) fn cell_forcing_chain(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    Fit::when(it.stem().is_some() && it.assumptions.len() >= 3)
}

pub(super) fn house_forcing_chain(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    let is_over_a_house = matches!(it.chain.cases, Some(Constraint::House { .. }));
    Fit::when(is_over_a_house && !it.is_a_net && it.contradiction.is_none())
}

pub(super) fn nishio(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    let is_flat = it.chain.claims.iter().all(|claim| claim.nested().is_none());
    let Fit(variant) = it.net(is_flat && it.digits.len() == 1)?;
    Fit::when(variant == Some(Variant::Contradiction))
}

pub(super) fn dynamic_chain(exhibit: Exhibit) -> Option<Fit> {
    let it = Outline::of(exhibit)?;
    let mut nested = it.chain.claims.iter().filter_map(Claim::nested);
    it.net(nested.all(|proof| matches!(proof, Proof::Cover(_))))
}

/// Its search lists what it finds, whether or not that needed the chains that it may nest.
pub(super) fn nested_chain(exhibit: Exhibit) -> Option<Fit> {
    Outline::of(exhibit)?.net(true)
}

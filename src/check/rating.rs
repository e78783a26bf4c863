//! The rating that a proof comes to on the Sudoku Explainer scale.

use std::ops::RangeInclusive;

use super::names::Exhibit;
use super::require;
use crate::board::{Candidate, Cell};
use crate::trace::{Chain, Claim, ClaimId, DeadlyType, Proof, Rating, Reason, Variant};

type Tenths = u8;

/// How a technique is rated.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Scale {
    /// The `se` ladder does not have it.
    Unrated,
    At(Tenths),
    /// The second rating is that of the variant.
    AtUnless(Tenths, Variant, Tenths),
    /// By the cells of its deadly pattern, and its type.
    Loop,
    /// By its type.
    Grave,
    /// By its length, from one base for a chain and another for a continuous loop.
    Alternation {
        open: Tenths,
        closed: Tenths,
    },
    /// By its size, from the base of one of the searches that could have found it.
    Net(&'static [Tenths]),
}

impl Scale {
    pub fn check(
        self,
        rating: Rating,
        exhibit: Exhibit,
        variant: Option<Variant>,
    ) -> Result<(), String> {
        let is_it = |range: &RangeInclusive<usize>| range.contains(&rating.in_tenths().into());
        let fits = self.ranges(exhibit, variant).iter().any(is_it);
        require!(fits, "its technique and proof do not come to a rating of {rating}");
        Ok(())
    }

    /// The tenths that the proof may be rated.
    fn ranges(self, exhibit: Exhibit, variant: Option<Variant>) -> Vec<RangeInclusive<usize>> {
        let Exhibit { step, grid } = exhibit;
        let has_type = |kind| variant == Some(Variant::Type(kind));
        let (bases, extra) = match (self, &step.proof) {
            (Self::AtUnless(_, other, base), _) if variant == Some(other) => (vec![base], 0..=0),
            (Self::At(base) | Self::AtUnless(base, ..), _) => (vec![base], 0..=0),
            (Self::Loop, Proof::Deadly(deadly)) => {
                let base = match deadly.pattern.len() / 2 {
                    4 => 45,
                    6 => 46,
                    8 => 47,
                    _ => 50,
                };
                // A large subset counts as the hidden one beside it, which the proof does not show.
                let partners = deadly.cover.truths.len();
                (vec![base], 0..=if has_type(DeadlyType::Three) { partners } else { 0 })
            }
            (Self::Grave, Proof::Deadly(deadly)) => {
                let subset = deadly.cover.links.len();
                let plain = usize::from(!has_type(DeadlyType::One));
                let extra = if has_type(DeadlyType::Three) { subset } else { plain };
                (vec![56], extra..=extra)
            }
            (Self::Alternation { open, closed }, Proof::Chain(chain)) => {
                let claims = chain.by_case().next().map_or(0, |case| case.len());
                // A removal is a node at either end.
                let extra = for_length(claims + if variant.is_none() { 2 } else { 0 });
                let is_closed = variant == Some(Variant::ContinuousLoop);
                // A stored listing may rate a chain by a longer way round an open single.
                let is_single = |cell| !grid.is_filled(cell) && grid.digits(cell).len() == 1;
                let most =
                    if Cell::all().any(is_single) { for_length(Candidate::COUNT) } else { extra };
                (vec![if is_closed { closed } else { open }], extra..=most)
            }
            (Self::Net(bases), Proof::Chain(chain)) => {
                let (fewest, most) = nodes(chain).into_inner();
                (bases.to_vec(), for_length(fewest)..=for_length(most))
            }
            _ => return Vec::new(),
        };
        bases.into_iter().map(usize::from).map(|b| b + extra.start()..=b + extra.end()).collect()
    }
}

/// A tenth for each of 4, 6, 8, 12, 16, 24 and so on that the nodes, less 2, exceed.
fn for_length(nodes: usize) -> usize {
    let lengths = (1..u32::BITS).flat_map(|power| [2_u64 << power, 3 << power]);
    lengths.take_while(|length| length + 2 < nodes as u64).count()
}

/// The nodes of all its branches. With nested proofs these are only bounded: the scale counts
/// equal chains once, and a claim does not say which of its candidates each branch needs.
fn nodes(chain: &Chain) -> RangeInclusive<usize> {
    let own = match chain.claims.last() {
        Some(Claim { reason: Reason::Clash, parents, .. }) => {
            parents.iter().take(2).map(|&end| ancestors(chain, end)).sum()
        }
        _ => chain.claims.len(),
    };
    match chain.claims.iter().any(|claim| claim.nested().is_some()) {
        true => own..=most_nodes(chain),
        false => own..=own,
    }
}

/// Every candidate that it claims, once for either side of a contradiction.
fn most_nodes(chain: &Chain) -> usize {
    let of_claim = |claim: &Claim| match claim.nested() {
        Some(Proof::Chain(inner)) => 2 * claim.candidates.len() + most_nodes(inner),
        _ => 2 * claim.candidates.len(),
    };
    chain.claims.iter().map(of_claim).sum()
}

/// How many claims this one rests on, itself included.
fn ancestors(chain: &Chain, end: ClaimId) -> usize {
    let mut is_needed = vec![false; end + 1];
    is_needed[end] = true;
    for id in (0..=end).rev() {
        if is_needed[id] {
            chain.claims[id].parents.iter().for_each(|&parent| is_needed[parent] = true);
        }
    }
    is_needed.into_iter().filter(|&is_needed| is_needed).count()
}

//! The families of chains, from plain to nested.

use super::cases::Cases;
use super::inner::{InnerRule, InnerSearch};
use super::leads::{Lead, Leads};
use super::options::LinkSeats;
use super::patterns::Pattern;
use super::simple;
use super::trail::{Rules, Trails};
use crate::trace::Rating;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Family {
    Simple,
    /// One digit, whose struck places stay struck.
    Nishio,
    /// Three or more cases, with fixed links.
    Multiple,
    Dynamic,
    WithPatterns,
    WithSimple,
    WithMultiple,
    WithDynamic,
    WithNested,
}

impl Family {
    /// The rating of its shortest chains.
    pub const fn base(self) -> Rating {
        Rating::tenths([65, 75, 80, 85, 90, 95, 100, 105, 110][self as usize])
    }

    /// What its trails try in turn when links run out.
    fn inner_rules(self) -> Vec<InnerRule> {
        let chains: &[Self] = match self {
            Self::Simple | Self::Nishio | Self::Multiple | Self::Dynamic => return Vec::new(),
            Self::WithPatterns => &[],
            Self::WithSimple => &[Self::Simple],
            Self::WithMultiple => &[Self::Simple, Self::Multiple],
            Self::WithDynamic => &[Self::Dynamic],
            Self::WithNested => &[Self::Dynamic, Self::WithSimple],
        };
        let patterns = Pattern::ALL.into_iter().map(InnerRule::Pattern);
        patterns.chain(chains.iter().copied().map(InnerRule::Chains)).collect()
    }

    /// The best chain, or the best for each effect, best first.
    pub(super) fn search(self, trails: &mut Trails, keeps_each: bool) -> Vec<Lead> {
        let mut leads = Leads::new(keeps_each);
        let links = if self == Self::Nishio { LinkSeats::ONE_DIGIT } else { LinkSeats::ANY };
        let is_dynamic = self != Self::Multiple;
        let rules =
            Rules { is_dynamic, inner: InnerSearch::of(self.inner_rules()), ..Rules::fixed(links) };
        if self == Self::Simple {
            simple::search(trails, &mut leads);
        } else {
            let mut cases = Cases::new(trails, &mut leads, rules, self.base());
            if is_dynamic {
                cases.contradictions();
            }
            if self != Self::Nishio {
                cases.agreements();
            }
        }
        // A search that was cut short may have missed the best.
        if trails.work.is_spent() { Vec::new() } else { leads.into_sorted() }
    }
}

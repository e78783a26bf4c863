//! A chain for its template to word.

use minijinja::{Value, context};

use super::eureka::eureka;
use super::values::{self, candidates};
use crate::board::{CellSet, Constraint, DigitSet, Position};
use crate::templates::value;
use crate::trace::{Chain, ClaimId, Cover, Proof, Reason, Step};

/// The step's chain by cases and in Eureka notation, if its proof is one.
pub(super) fn describe(step: &Step, position: &Position) -> Option<Value> {
    let Proof::Chain(chain) = &step.proof else { return None };
    Some(describe_chain(chain, 0, position, Some(eureka(chain, step))))
}

/// Its claims are numbered from `first`.
fn describe_chain(
    chain: &Chain,
    first: usize,
    position: &Position,
    eureka: Option<String>,
) -> Value {
    let nested_numbers = chain.nested_numbers(first);
    let describe = |id: ClaimId| {
        let nested = chain.claims[id].nested().map(|proof| match proof {
            Proof::Chain(inner) => describe_chain(inner, nested_numbers[id], position, None),
            Proof::Cover(Cover { truths, links }) => {
                let [truths, links] = [truths, links]
                    .map(|side| side.iter().copied().map(values::constraint).collect::<Value>());
                context! { truths, links }
            }
            _ => Value::UNDEFINED,
        });
        describe_claim(chain, id, first + id, nested, position)
    };
    let cases = chain.by_case().map(|ids| ids.map(describe).collect::<Value>());
    context! { eureka, over => chain.cases.map(values::constraint), cases => cases.collect::<Value>() }
}

fn describe_claim(
    chain: &Chain,
    index: ClaimId,
    id: usize,
    nested: Option<Value>,
    position: &Position,
) -> Value {
    let claim = &chain.claims[index];
    let of_parents = claim.parents.iter().flat_map(|&parent| &chain.claims[parent].candidates);
    let with_parents: CellSet =
        of_parents.clone().chain(&claim.candidates).map(|c| c.cell).collect();
    let (rule, house, set) = match claim.reason {
        Reason::Assumed => ("assumed", None, None),
        Reason::Conflict if !with_parents.has_several() => ("same-cell", None, None),
        Reason::Conflict => ("sees", with_parents.common_houses().first(), None),
        Reason::Remaining { of: Constraint::Cell { .. } } => ("last-digit", None, None),
        Reason::Remaining { of: Constraint::House { house, .. } } => {
            ("last-place", Some(house), None)
        }
        Reason::Set { cells } => ("set", None, Some(cells)),
        Reason::Clash => ("clash", None, None),
        Reason::Nested { .. } => ("nested", None, None),
    };
    let digits_left = |cells: CellSet| {
        let digits: DigitSet = cells.iter().map(|cell| position.candidates(cell)).collect();
        value(digits - of_parents.clone().map(|lost| lost.digit).collect())
    };
    context! {
        id,
        index,
        rule,
        nested,
        house => house.map(values::house),
        cells => set.map(value),
        digits => set.map(digits_left),
        candidates => candidates(&claim.candidates),
        holds => claim.holds,
        parents => claim.parents.iter().copied().collect::<Value>(),
        source => of_parents.clone().next().map(|&source| values::candidate(source)),
    }
}

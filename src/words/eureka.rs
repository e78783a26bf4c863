//! Chains in Eureka notation: `=` is a strong link, `-` a weak one, and `(5)r1c2` is 5 in r1c2.

use crate::board::{Candidate, CellSet, Constraint, HouseKind, HouseSet};
use crate::trace::{Chain, Claim, ClaimId, Reason, Step};

/// Each case as far as it runs straight, for the notation has no branches.
pub(super) fn eureka(chain: &Chain, step: &Step) -> String {
    let straight = |ids: std::ops::Range<ClaimId>| {
        let is_next =
            |&id: &ClaimId| chain.claims[id].parents.iter().all(|&parent| parent + 1 == id);
        let length = ids.clone().take_while(is_next).count();
        &chain.claims[ids][..length]
    };
    let cases: Vec<&[Claim]> = chain.by_case().map(straight).collect();
    let end = |case: &[Claim]| Some(case.last()?.candidates.first()?.cell);
    let cases = match (chain.cases, &cases[..]) {
        // The second of two opposite cases goes round the same loop the other way.
        (None, [forwards, _]) => vec![format!("{} - loop", path(forwards))],
        (Some(between), [one, other]) if end(one) != end(other) => {
            vec![path(&joined(one, between, other))]
        }
        _ => cases.into_iter().map(path).collect(),
    };
    let effect = |sign, c: &Candidate| format!("{}{sign}{}", c.cell, c.digit);
    let effects = step
        .place
        .iter()
        .map(|c| effect("=", c))
        .chain(step.eliminate.iter().map(|c| effect("<>", c)));
    format!("{} => {}", cases.join(" || "), effects.collect::<Vec<_>>().join(", "))
}

/// Two cases as one chain, which runs back along the first and out along the second.
fn joined(one: &[Claim], between: Constraint, other: &[Claim]) -> Vec<Claim> {
    let mut reason = Reason::Assumed;
    let turned = |claim: &Claim| Claim {
        holds: !claim.holds,
        reason: std::mem::replace(&mut reason, claim.reason.clone()),
        ..claim.clone()
    };
    let mut claims: Vec<Claim> =
        one.iter().rev().map(turned).chain(other.iter().cloned()).collect();
    if let Some(middle) = claims.get_mut(one.len()) {
        middle.reason = Reason::Remaining { of: between };
    }
    claims
}

fn path(claims: &[Claim]) -> String {
    let digit =
        |claim: &Claim| claim.candidates.first().map(|c| c.digit.to_string()).unwrap_or_default();
    let node = |claim: &Claim| {
        format!("({}){}", digit(claim), cells(claim.candidates.iter().map(|c| c.cell).collect()))
    };
    let mut parts: Vec<String> = Vec::new();
    for (index, claim) in claims.iter().enumerate() {
        // A strong link within cells is written as one node with both digits.
        let within = match claim.reason {
            Reason::Remaining { of: Constraint::Cell { cell } } => Some(CellSet::of(cell)),
            Reason::Set { cells } => Some(cells),
            _ => None,
        };
        match (within, parts.last_mut()) {
            (Some(set), Some(last)) => {
                *last = format!("({}={}){}", digit(&claims[index - 1]), digit(claim), cells(set))
            }
            (None, Some(last)) if claim.holds => *last += &format!(" = {}", node(claim)),
            _ => parts.push(node(claim)),
        }
    }
    parts.join(" - ")
}

/// `r1c2`, `r1c23`, `r45c6`, or such groups by rows with commas between.
fn cells(cells: CellSet) -> String {
    let numbers = |cells: CellSet, kind| {
        let lines: HouseSet = cells.iter().map(|cell| cell.line(kind)).collect();
        lines.iter().map(|line| line.number().to_string()).collect::<String>()
    };
    let block = |cells: CellSet| {
        format!("r{}c{}", numbers(cells, HouseKind::Row), numbers(cells, HouseKind::Column))
    };
    if numbers(cells, HouseKind::Column).len() <= 1 {
        return block(cells);
    }
    let rows = HouseKind::Row
        .houses()
        .iter()
        .map(|row| cells.retained(|cell| cell.line(HouseKind::Row) == row))
        .filter(|part| !part.is_empty());
    rows.map(block).collect::<Vec<_>>().join(",")
}

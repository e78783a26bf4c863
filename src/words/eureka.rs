//! Chains in Eureka notation: `=` is a strong link, `-` a weak one, and `(5)r1c2` is 5 in r1c2.

use crate::board::{Candidate, CellSet, Constraint, HouseKind, HouseSet};
use crate::trace::{Chain, Claim, ClaimId, Reason, Step};

/// Each case as far as it runs straight, for the notation has no branches.
pub(super) fn eureka(chain: &Chain, step: &Step) -> String {
    let straight = |ids: std::ops::Range<ClaimId>| {
        let length = ids
            .clone()
            .take_while(|&id| chain.claims[id].parents.iter().all(|&parent| parent + 1 == id))
            .count();
        path(&chain.claims[ids][..length])
    };
    let mut cases: Vec<String> = chain.by_case().map(straight).collect();
    // The second of two opposite cases goes round the same loop the other way.
    if chain.cases.is_none() && cases.len() == 2 {
        cases = vec![format!("{} - loop", cases[0])];
    }
    let effect = |sign, c: &Candidate| format!("{}{sign}{}", c.cell, c.digit);
    let effects = step
        .place
        .iter()
        .map(|c| effect("=", c))
        .chain(step.eliminate.iter().map(|c| effect("<>", c)));
    format!("{} => {}", cases.join(" || "), effects.collect::<Vec<_>>().join(", "))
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
        let lines: HouseSet = cells.iter().map(|cell| cell.house(kind)).collect();
        lines.iter().map(|line| line.number().to_string()).collect::<String>()
    };
    let block = |cells: CellSet| {
        format!("r{}c{}", numbers(cells, HouseKind::Row), numbers(cells, HouseKind::Column))
    };
    if cells.common_houses().meets(HouseKind::Column.houses()) {
        return block(cells);
    }
    let rows = HouseKind::Row
        .houses()
        .iter()
        .map(|row| row.cells() & cells)
        .filter(|part| !part.is_empty());
    rows.map(block).collect::<Vec<_>>().join(",")
}

//! A chain for its template to word, and the ties from the lines of that wording to its claims.

use minijinja::{Environment, Value, context};

use super::eureka::eureka;
use super::templates::value;
use crate::board::{CellSet, Constraint, DigitSet, Position};
use crate::trace::{Chain, ClaimId, Proof, Reason, Step};

/// Prose is refilled into one paragraph, so a template marks its lines with these: a break, the id
/// of the claim that the line states, if any, and the end of that id, repeated for each level
/// of nesting.
const BREAK: char = '\u{e000}';
const TIE: char = '\u{e001}';
/// What a line starts with for each chain that its own is nested in.
pub(super) const INDENT: &str = "  ";

pub(super) fn register(environment: &mut Environment) {
    environment.add_function("line", |claim: Option<ClaimId>, depth: Option<usize>| {
        let claim = claim.map(|claim| claim.to_string()).unwrap_or_default();
        format!("{BREAK}{claim}{}", TIE.to_string().repeat(1 + depth.unwrap_or(0)))
    });
}

/// The text with its line breaks, and the claim of each line if any has one.
pub(super) fn split_lines(prose: String) -> (String, Vec<Option<ClaimId>>) {
    if !prose.contains(BREAK) {
        return (prose, Vec::new());
    }
    let indented =
        |text: &str| INDENT.repeat(text.matches(TIE).count()) + text.trim_start_matches(TIE).trim();
    let lines = prose.split(BREAK).map(|line| line.split_once(TIE).unwrap_or(("", line)));
    let (mut claims, lines): (Vec<_>, Vec<_>) =
        lines.map(|(claim, text)| (claim.parse().ok(), indented(text))).unzip();
    if claims.iter().all(Option::is_none) {
        claims.clear();
    }
    (lines.join("\n"), claims)
}

/// The step's chain by cases and in Eureka notation, if its proof is one.
pub(super) fn describe(step: &Step, position: &Position) -> Option<Value> {
    let Proof::Chain(chain) = &step.proof else { return None };
    Some(context! { eureka => eureka(chain, step), ..describe_chain(chain, 0, position) })
}

/// Its claims are numbered from `first`.
fn describe_chain(chain: &Chain, first: usize, position: &Position) -> Value {
    let nested_numbers = chain.nested_numbers(first);
    let describe = |id: ClaimId| {
        let nested = chain.claims[id].nested().map(|proof| match proof {
            Proof::Chain(inner) => describe_chain(inner, nested_numbers[id], position),
            proof => value(proof),
        });
        context! { id => first + id, index => id, nested, ..describe_claim(chain, id, position) }
    };
    let cases = chain.by_case().map(|ids| ids.map(describe).collect::<Value>());
    context! { over => value(chain.cases), cases => cases.collect::<Value>() }
}

fn describe_claim(chain: &Chain, id: ClaimId, position: &Position) -> Value {
    let claim = &chain.claims[id];
    let cells_of = |id: ClaimId| chain.claims[id].candidates.iter().map(|candidate| candidate.cell);
    let with_parents: CellSet =
        claim.parents.iter().copied().chain([id]).flat_map(cells_of).collect();
    let reason = match &claim.reason {
        Reason::Assumed => context! { rule => "assumed" },
        Reason::Conflict if with_parents.len() == 1 => context! { rule => "same-cell" },
        Reason::Conflict => {
            context! { rule => "sees", house => value(with_parents.common_houses().first()) }
        }
        Reason::Remaining { of: Constraint::Cell { .. } } => context! { rule => "last-digit" },
        Reason::Remaining { of: Constraint::House { house, .. } } => {
            context! { rule => "last-place", house => value(house) }
        }
        Reason::Set { cells } => {
            let digits: DigitSet = cells.iter().map(|cell| position.candidates(cell)).collect();
            let lost = claim.parents.iter().flat_map(|&parent| &chain.claims[parent].candidates);
            let left = digits - lost.map(|candidate| candidate.digit).collect();
            context! { rule => "set", cells => value(cells), digits => value(left) }
        }
        Reason::Clash => context! { rule => "clash" },
        Reason::Nested { .. } => context! { rule => "nested" },
    };
    let source = claim.parents.first().and_then(|&parent| chain.claims[parent].candidates.first());
    context! {
        candidates => value(&claim.candidates),
        holds => claim.holds,
        parents => value(&claim.parents),
        source => value(source),
        ..reason
    }
}

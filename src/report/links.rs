//! A chain for its template to word, and the ties from the lines of that wording to its claims.

use minijinja::{Environment, Value, context};

use super::eureka::eureka;
use super::templates::{Mark, candidates, value};
use crate::board::{CellSet, Constraint, DigitSet, House, Position};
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
            proof => value(proof),
        });
        describe_claim(chain, id, first + id, nested, position)
    };
    let cases = chain.by_case().map(|ids| ids.map(describe).collect::<Value>());
    context! { eureka, over => value(chain.cases), cases => cases.collect::<Value>() }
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
        house => house.map(House::name),
        cells => set.map(value),
        digits => set.map(digits_left),
        candidates => candidates(&claim.candidates),
        holds => claim.holds,
        parents => claim.parents.iter().copied().collect::<Value>(),
        source => of_parents.clone().next().map(|&source| Value::from_object(Mark(source))),
    }
}

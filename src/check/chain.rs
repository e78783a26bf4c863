//! Chains: cases that leave nothing out, and the claims that follow in each.

use std::collections::BTreeMap;

use super::{CandidateSet, NaiveGrid, Verdict, require};
use crate::board::{Candidate, DigitSet, Puzzle};
use crate::trace::{Chain, Claim, ClaimId, Reason};

/// What a claim says, as the candidates that it makes false and true.
fn meaning(candidates: &[Candidate], holds: bool, grid: &NaiveGrid) -> Verdict {
    let listed = candidates.iter().copied();
    match (holds, candidates) {
        (false, _) => Verdict { refuted: listed.collect(), proved: CandidateSet::EMPTY },
        (true, []) => Verdict::ANYTHING,
        (true, [_]) => {
            Verdict { refuted: grid.houses.rivals_of_all(listed.clone()), proved: listed.collect() }
        }
        (true, _) => {
            Verdict { refuted: grid.houses.rivals_of_all(listed), proved: CandidateSet::EMPTY }
        }
    }
}

impl Verdict {
    const NOTHING: Self = Self { refuted: CandidateSet::EMPTY, proved: CandidateSet::EMPTY };
    /// What follows from a contradiction.
    const ANYTHING: Self = Self { refuted: CandidateSet::ALL, proved: CandidateSet::ALL };

    fn add(&mut self, other: &Self) {
        self.refuted.add(&other.refuted);
        self.proved.add(&other.proved);
    }
}

/// A claim that has been accepted.
struct Accepted {
    /// The assumption that it depends on.
    case: Option<ClaimId>,
    refuted: CandidateSet,
}

pub(super) fn judge(
    chain: &Chain,
    grid: &NaiveGrid,
    unique: Option<&Puzzle>,
) -> Result<Verdict, String> {
    let mut accepted: Vec<Accepted> = Vec::new();
    let mut in_any_case = Verdict::NOTHING;
    let mut by_case = BTreeMap::new();
    for (id, claim) in chain.claims.iter().enumerate() {
        let case = accept(id, chain, &accepted, grid, unique)
            .map_err(|reason| format!("claim {id} of its chain fails: {reason}"))?;
        let said = meaning(&claim.candidates, claim.holds, grid);
        match case {
            Some(case) => by_case.entry(case).or_insert(Verdict::NOTHING).add(&said),
            None => in_any_case.add(&said),
        }
        require!(by_case.len() <= crate::board::SIDE, "its chain has too many cases");
        accepted.push(Accepted { case, refuted: said.refuted });
    }

    let assumptions: Vec<&Claim> = by_case.keys().map(|&id| &chain.claims[id]).collect();
    let unwritten = unwritten_case(chain, &assumptions, grid)?;
    let agreed = by_case.into_values().chain(unwritten).reduce(|mut agreed, case| {
        agreed.refuted.keep(&case.refuted);
        agreed.proved.keep(&case.proved);
        agreed
    });
    in_any_case.add(&agreed.unwrap_or(Verdict::NOTHING));
    Ok(in_any_case)
}

/// Checks that the cases leave nothing out. A lone assumption is completed by its opposite.
fn unwritten_case(
    chain: &Chain,
    cases: &[&Claim],
    grid: &NaiveGrid,
) -> Result<Option<Verdict>, String> {
    if let Some(constraint) = chain.cases {
        for option in grid.options(constraint) {
            let is_case = cases.iter().any(|case| case.holds && case.candidates.contains(&option));
            require!(is_case, "its cases leave out {option}");
        }
        // A constraint with no candidate needs no case: it is a contradiction.
        return Ok(cases.is_empty().then_some(Verdict::ANYTHING));
    }
    match cases {
        [] => Ok(None),
        [lone] => Ok(Some(meaning(&lone.candidates, !lone.holds, grid))),
        [one, other] if one.candidates == other.candidates && one.holds != other.holds => Ok(None),
        _ => Err("its cases are neither opposites nor the options of a constraint".into()),
    }
}

/// Checks one claim against its parents, and gives the case that it belongs to.
fn accept(
    id: ClaimId,
    chain: &Chain,
    earlier: &[Accepted],
    grid: &NaiveGrid,
    unique: Option<&Puzzle>,
) -> Result<Option<ClaimId>, String> {
    let claim = &chain.claims[id];
    require!(claim.candidates.len() <= Candidate::COUNT, "it lists too many candidates");
    require!(claim.parents.len() <= Candidate::COUNT, "it lists too many parents");
    let mut case = None;
    let mut ruled_out = CandidateSet::EMPTY;
    for &parent in &claim.parents {
        let parent =
            earlier.get(parent).ok_or(format!("claim {parent} does not come before it"))?;
        require!(
            case.is_none() || parent.case.is_none_or(|c| Some(c) == case),
            "it mixes two cases"
        );
        case = case.or(parent.case);
        ruled_out.add(&parent.refuted);
    }
    let mut left = grid.clone();
    left.rule_out(&ruled_out);

    match (&claim.reason, claim.holds) {
        (Reason::Assumed, _) => {
            require!(claim.parents.is_empty(), "an assumption has no parents");
            return Ok(Some(id));
        }
        (Reason::Conflict, false) => {
            for &candidate in &claim.candidates {
                require!(ruled_out.contains(candidate), "nothing rules out {candidate}");
            }
        }
        (Reason::Remaining { of }, true) => {
            for option in left.options(*of) {
                require!(claim.candidates.contains(&option), "{option} also remains for {of}");
            }
        }
        (Reason::Set { cells }, true) => {
            require!(!grid.houses.holding_all(*cells).is_empty(), "its cells are not in one house");
            left.rule_out(&claim.candidates.iter().copied().collect());
            let digits: DigitSet = cells.iter().map(|cell| left.digits(cell)).collect();
            require!(digits.len() < cells.len(), "its cells have enough digits without it");
        }
        (Reason::Clash, true) => {
            let mut parents = claim.parents.iter().map(|&parent| &chain.claims[parent]);
            let is_denied =
                |parent: &Claim| parent.candidates.iter().all(|&c| ruled_out.contains(c));
            require!(parents.any(|parent| parent.holds && is_denied(parent)), "its parents agree");
        }
        (Reason::Nested { proof }, holds) => {
            let verdict = super::judge(proof, &left, unique)?;
            let follows = match holds {
                true => {
                    claim.candidates.iter().any(|&candidate| verdict.proved.contains(candidate))
                }
                false => {
                    claim.candidates.iter().all(|&candidate| verdict.refuted.contains(candidate))
                }
            };
            require!(follows, "its nested proof does not show it");
        }
        _ => return Err("its rule cannot give a claim of that kind".into()),
    }
    Ok(case)
}

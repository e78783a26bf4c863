use std::borrow::Cow;
use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{ClaimId, Pattern, Proof, Rating};
use crate::board::{Candidate, CellSet, Constraint, Geometry, Position};

/// A step's number, counted from 1.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
pub struct StepId(u32);

impl StepId {
    /// The number.
    pub fn get(self) -> u32 {
        self.0
    }

    /// The id of the step at this index of a whole trace.
    pub(crate) fn from_index(index: usize) -> Self {
        Self(u32::try_from(index + 1).unwrap_or(u32::MAX))
    }

    pub(crate) fn index(self) -> usize {
        (self.0 as usize).wrapping_sub(1)
    }
}

impl fmt::Display for StepId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The id of a technique, such as `hidden-single`.
#[derive(
    Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
pub struct TechniqueId(Cow<'static, str>);

impl TechniqueId {
    pub(crate) const GUESS: Self = Self::new("guess");
    pub(crate) const CONTRADICTION: Self = Self::new("contradiction");
    pub(crate) const BACKTRACK: Self = Self::new("backtrack");

    pub(crate) const fn new(id: &'static str) -> Self {
        Self(Cow::Borrowed(id))
    }

    /// The id as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for TechniqueId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// One deduction, or one move of trial and error.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Step {
    /// Its number.
    pub id: StepId,
    /// The technique that found it.
    pub technique: TechniqueId,
    /// The technique's sub-type, where it has several.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub variant: Option<String>,
    /// Under the `se` ladder: its rating on the Sudoku Explainer scale.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rating: Option<Rating>,
    /// The number of guesses that are open once it is made.
    pub depth: usize,
    /// The digits that it places. Each leaves its cell's peers without being listed.
    pub place: Vec<Candidate>,
    /// The other candidates that it removes.
    pub eliminate: Vec<Candidate>,
    /// The earlier steps that it rests on. With the givens, they are enough for its proof.
    pub because: Vec<StepId>,
    /// The digits on the board that rule out the other options of its one cell or house.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) blockers: Vec<Candidate>,
    /// What the checker holds it to.
    pub(crate) proof: Proof,
    /// The parts of the pattern, under the names that its technique gives them.
    #[serde(default, skip_serializing_if = "Pattern::is_empty")]
    pub(crate) pattern: Pattern,
    /// The reasoning, for a person.
    pub text: String,
    /// Where `text` has a line for each link of a chain: the claim that each line states, if any.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) text_claims: Vec<Option<ClaimId>>,
}

impl Step {
    pub(crate) fn is_guess(&self) -> bool {
        matches!(self.proof, Proof::Guess { .. })
    }

    /// Where its argument begins: a backtrack's is its guess, and any other step's is itself.
    pub(crate) fn opening(&self) -> StepId {
        if let Proof::Backtrack { guess, .. } = self.proof { guess } else { self.id }
    }

    /// What it takes to log, word or check it, in steps of the plainest kind.
    pub(crate) fn weight(&self) -> usize {
        1 + self.proof.claim_count()
    }

    /// Whether it removes this candidate, by name or by placing a rival.
    pub(crate) fn rules_out(&self, candidate: Candidate, geometry: &Geometry) -> bool {
        self.eliminate.contains(&candidate)
            || self.place.iter().any(|&placed| geometry.conflict(placed, candidate))
    }

    /// Of a step about one cell or house: the candidates there whose loss no digit on the board
    /// accounts for, so that it has to cite the pencil marks.
    pub(crate) fn cited_removals(&self, position: &Position) -> Vec<Candidate> {
        let is_cited = |&member: &Candidate| {
            position.empty().contains(member.cell)
                && !position.has(member)
                && !self.blockers.iter().any(|&blocker| position.conflict(blocker, member))
        };
        self.proof
            .subject()
            .into_iter()
            .flat_map(|it| position.members(it))
            .filter(is_cited)
            .collect()
    }

    /// The blockers that a reader needs. Inside a guess the engine cites more, for cells that are
    /// filled, in case the steps that filled them are pruned.
    pub(crate) fn needed_blockers(&self, position: &Position) -> CellSet {
        let mut needed: CellSet = self.blockers.iter().map(|blocker| blocker.cell).collect();
        if let Some(Constraint::House { house, .. }) = self.proof.subject() {
            let empty = position.cells(house) & position.empty();
            for blocker in needed {
                let seen_by_others = position.seen_by(needed.without(blocker));
                if (position.peers(blocker) & empty).is_within(seen_by_others) {
                    needed.remove(blocker);
                }
            }
        }
        needed
    }

    /// The indices, in `steps`, of the steps that `roots` rest on, directly or not, with the roots.
    pub(crate) fn support(steps: &[Self], roots: impl IntoIterator<Item = usize>) -> Vec<usize> {
        let mut needed = vec![false; steps.len()];
        roots.into_iter().for_each(|root| needed[root] = true);
        for index in (0..steps.len()).rev() {
            if needed[index] {
                for cause in &steps[index].because {
                    if let Ok(cause) = steps.binary_search_by_key(cause, |step| step.id) {
                        needed[cause] = true;
                    }
                }
            }
        }
        (0..steps.len()).filter(|&index| needed[index]).collect()
    }
}

//! Builds the proof of a chain, claim by claim.

use super::digit_group::DigitGroup;
use super::{Finding, Variant};
use crate::board::{Candidate, Cell, CellSet, Constraint, Digit, House, Position};
use crate::trace::{Chain, Claim, ClaimId, Proof, Reason};

/// Why one of two groups is true.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Strong {
    /// They are all that this constraint has left.
    Last(Constraint),
    /// They are two digits of these almost locked cells.
    Set(CellSet),
}

impl Strong {
    pub fn in_cell(cell: Cell) -> Self {
        Self::Last(Constraint::cell(cell))
    }

    pub fn in_house(house: House, digit: Digit) -> Self {
        Self::Last(Constraint::house(house, digit))
    }

    pub fn in_set(cells: CellSet) -> Self {
        cells.only().map_or(Self::Set(cells), Self::in_cell)
    }
}

/// If `from` is false then `to` is true.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Link {
    pub from: DigitGroup,
    pub to: DigitGroup,
    pub why: Strong,
}

impl Link {
    pub fn new(from: impl Into<DigitGroup>, to: impl Into<DigitGroup>, why: Strong) -> Self {
        Self { from: from.into(), to: to.into(), why }
    }

    /// From one digit of a cell with two candidates to the other.
    pub fn across(cell: Cell, from: Digit, to: Digit) -> Self {
        Self::new(Candidate::new(cell, from), Candidate::new(cell, to), Strong::in_cell(cell))
    }

    pub fn reversed(&self) -> Self {
        Self { from: self.to, to: self.from, why: self.why }
    }
}

#[derive(Default)]
pub(super) struct Argument {
    chain: Chain,
    /// Where the claims of the current case begin.
    case_start: ClaimId,
}

impl Argument {
    /// An argument with one case for each candidate of a constraint.
    pub fn over(cases: Constraint) -> Self {
        Self { chain: Chain { cases: Some(cases), claims: Vec::new() }, case_start: 0 }
    }

    pub fn assume(&mut self, group: impl Into<DigitGroup>, holds: bool) -> ClaimId {
        self.case_start = self.chain.claims.len();
        self.claim(group.into().candidates(), holds, Reason::Assumed, &[])
    }

    /// Adds a claim, unless the current case has made it already.
    pub fn claim(
        &mut self,
        candidates: Vec<Candidate>,
        holds: bool,
        reason: Reason,
        parents: &[ClaimId],
    ) -> ClaimId {
        let claims = &mut self.chain.claims;
        let is_same =
            |&id: &ClaimId| claims[id].holds == holds && claims[id].candidates == candidates;
        (self.case_start..claims.len()).find(is_same).unwrap_or_else(|| {
            claims.push(Claim { candidates, holds, reason, parents: parents.to_vec() });
            claims.len() - 1
        })
    }

    pub fn weak(&mut self, holding: ClaimId, group: impl Into<DigitGroup>) -> ClaimId {
        self.claim(group.into().candidates(), false, Reason::Conflict, &[holding])
    }

    pub fn strong(
        &mut self,
        denied: ClaimId,
        group: impl Into<DigitGroup>,
        why: Strong,
    ) -> ClaimId {
        let reason = match why {
            Strong::Last(of) => Reason::Remaining { of },
            Strong::Set(cells) => Reason::Set { cells },
        };
        self.claim(group.into().candidates(), true, reason, &[denied])
    }

    /// From a claim that holds, by a weak link into each strong link in turn.
    pub fn follow(&mut self, holding: ClaimId, links: impl IntoIterator<Item = Link>) -> ClaimId {
        links.into_iter().fold(holding, |holding, link| {
            let denied = self.weak(holding, link.from);
            self.strong(denied, link.to, link.why)
        })
    }

    pub fn into_proof(self) -> Proof {
        Proof::Chain(self.chain)
    }
}

/// Strong links, each joined to the next by a weak one, so that one of the two ends is true.
pub(super) struct Alternation<'a>(pub &'a [Link]);

impl Alternation<'_> {
    fn ends(&self) -> (DigitGroup, DigitGroup) {
        (self.0[0].from, self.0[self.0.len() - 1].to)
    }

    pub fn targets(&self, position: &Position) -> Vec<Candidate> {
        let (start, end) = self.ends();
        start.common_rivals(end, position)
    }

    /// The candidate that is both ends, if one is.
    pub fn forced(&self) -> Option<Candidate> {
        let (start, end) = self.ends();
        start.single().filter(|_| start == end)
    }

    /// The case in which the start is false.
    fn argue(&self) -> Argument {
        let mut argument = Argument::default();
        let denied = argument.assume(self.0[0].from, false);
        let holding = argument.strong(denied, self.0[0].to, self.0[0].why);
        argument.follow(holding, self.0[1..].iter().copied());
        argument
    }

    /// For a loop: that case, and the one that goes round the other way.
    pub fn argue_both_ways(&self) -> Argument {
        let mut argument = self.argue();
        self.argue_backwards(&mut argument);
        argument
    }

    fn argue_backwards(&self, argument: &mut Argument) -> ClaimId {
        let assumed = argument.assume(self.0[0].from, true);
        argument.follow(assumed, self.0[1..].iter().rev().map(Link::reversed))
    }

    fn name_ends(&self, finding: Finding) -> Finding {
        let (start, end) = self.ends();
        finding.part("start", start.candidates()).part("end", end.candidates())
    }

    /// Removes what conflicts with both ends.
    pub fn finding(&self, position: &Position) -> Finding {
        self.name_ends(Finding::eliminating(self.targets(position), self.argue().into_proof()))
    }

    /// The same, but a chain that comes back to its start says more.
    pub fn finding_or_loop(&self, position: &Position) -> Finding {
        let (start, end) = self.ends();
        if let Some(forced) = self.forced() {
            let finding = Finding::placing(forced, self.argue().into_proof());
            return self.name_ends(finding.variant(Variant::DiscontinuousLoop));
        }
        if !start.conflicts_with(end, position) {
            return self.finding(position);
        }
        self.name_ends(self.continuous_loop(position).variant(Variant::ContinuousLoop))
    }

    /// In a loop one end of every weak link is true, and every almost locked set is locked. The
    /// second case, which goes round the other way, shows it.
    fn continuous_loop(&self, position: &Position) -> Finding {
        let joints = self.0.iter().zip(self.0.iter().cycle().skip(1));
        let mut targets: Vec<_> =
            joints.flat_map(|(link, next)| link.to.common_rivals(next.from, position)).collect();
        let mut locked = Vec::new();
        for link in self.0 {
            let Strong::Set(cells) = link.why else { continue };
            for digit in
                Digit::all().filter(|&digit| digit != link.from.digit && digit != link.to.digit)
            {
                let group = DigitGroup::new(cells & position.places(digit), digit);
                let rivals = group.common_rivals(group, position);
                if !group.cells.is_empty() && !rivals.is_empty() {
                    targets.extend(rivals);
                    locked.push((link, group));
                }
            }
        }
        targets.sort_unstable();
        targets.dedup();

        let mut argument = self.argue();
        // The end by which a case enters a set is denied already, unless it follows `holding`.
        let lock = |argument: &mut Argument, holding: ClaimId, entry: fn(&Link) -> DigitGroup| {
            for &(link, group) in &locked {
                let denied = argument.weak(holding, entry(link));
                argument.strong(denied, group, link.why);
            }
        };
        lock(&mut argument, 0, |link| link.from);
        let holding = self.argue_backwards(&mut argument);
        lock(&mut argument, holding, |link| link.to);
        Finding::eliminating(targets, argument.into_proof())
    }
}

//! The moves that are worth trying in a position where the basics have run out.

use super::ground::{Ground, Move, Standstill};
use super::length::{self, LINK, Words};
use crate::board::{Candidate, Geometry};
use crate::kernel::{Bitboard, Order, Outcome};
use crate::sorting::SharedSort;
use crate::techniques::{AimedChains, Finding, Removable, Rung, Scene, Sink, Sweep, Technique};
use crate::work::Work;

/// What a plan asks of a person, in words or their equal.
pub(super) type Load = usize;

/// The load that each candidate still on the board is expected to bring. It is set above the truth,
/// since steps that get somewhere make better plans than cheap ones.
const CANDIDATE: Load = 12;
/// How many chains, and how many trials, are written out in each position.
const SHORTLIST: usize = 8;

/// What a plan may use, and how it weighs a step.
pub(super) struct Repertoire {
    /// Every advanced rung that is allowed.
    ladder: Vec<Rung>,
    /// Those whose steps are all listed in each position.
    listed: Vec<Rung>,
    /// The chains that are sought for the most promising candidates only.
    aimed: Option<Sweep>,
    may_guess: bool,
    /// The load of taking in one more step, beside its words.
    pub step: Load,
}

/// The load that is expected from here to the goal.
pub(super) fn expected(ground: &Ground, board: &Bitboard) -> Load {
    CANDIDATE * ground.left(board)
}

/// The same once a candidate is gone and singles have followed.
fn expected_without(ground: &Ground, at: &Standstill, gone: Candidate) -> Load {
    ground.work.charge(Work::TRIAL);
    expected(ground, &at.board.without(gone).settle(&at.position).board)
}

impl Repertoire {
    /// `is_whole` says that the ladder lacks no technique below its last.
    pub fn new(ladder: Vec<Rung>, is_whole: bool, may_guess: bool) -> Self {
        let last = ladder.last().map(|rung| rung.technique);
        let aimed = match last.filter(|_| is_whole) {
            Some(Technique::HOUSE_FORCING_CHAIN) => Some(Sweep::CasesWithSets),
            Some(last) if last >= Technique::GROUPED_AIC => Some(Sweep::Alternation),
            _ => None,
        };
        let is_listed = |rung: &&Rung| {
            let is_brief = rung.technique <= Technique::SUE_DE_COQ
                && rung.technique != Technique::MULTI_COLORING;
            // The rest either are such chains, or take long to find and longer to read.
            aimed.is_none()
                || is_brief
                || Some(rung.technique) == last && rung.technique.is_a_named_chain()
        };
        let listed = ladder.iter().filter(is_listed);
        let step = if may_guess { 120 } else { 40 };
        Self { listed: listed.copied().collect(), ladder, aimed, may_guess, step }
    }

    /// The load of so many steps with so many words in all.
    pub fn load(&self, count: usize, words: Words) -> Load {
        self.step * count + words
    }

    /// Of two steps that read alike, the better known is the lighter.
    fn load_of(&self, finding: &Finding, geometry: &Geometry) -> Load {
        let unfamiliar = finding.technique.map_or(0, |technique| technique.place() / 2);
        self.load(1, length::of_finding(finding, geometry)) + unfamiliar
    }

    /// The moves with their loads. It spends no work on chains that would weigh more than `most`.
    pub fn moves(&self, ground: &Ground, at: &Standstill, most: Load) -> Vec<(Move, Load)> {
        let scene = Scene::new(&at.position, Some(ground.puzzle), ground.work);
        let mut findings: Vec<_> =
            self.listed.iter().flat_map(|rung| rung.find(&scene, Sink::all())).collect();
        let mut moves = if self.may_guess { self.trials(ground, at) } else { Vec::new() };
        if let Some(chains) = self.aimed.and_then(|sweep| AimedChains::new(&scene, sweep)) {
            let targets = chains.removable();
            if targets.is_empty() && findings.is_empty() && moves.is_empty() {
                let first = |rung: &Rung| rung.find(&scene, Sink::smallest()).next();
                findings.extend(self.ladder.iter().find_map(first));
            }
            findings.extend(shortlisted(
                ground,
                at,
                &chains,
                targets,
                most.saturating_sub(self.step),
            ));
        }
        moves.extend(findings.into_iter().map(|finding| {
            let load = self.load_of(&finding, &at.position);
            (Move::Deduce(finding), load)
        }));
        moves
    }

    /// Wrong digits that singles refute.
    fn trials(&self, ground: &Ground, at: &Standstill) -> Vec<(Move, Load)> {
        /// Other things being equal, people would rather not guess.
        const RELUCTANCE: Load = 25;
        let promise = |wrong| {
            let end = at.board.settle_with(&at.position, Some(wrong), Order::AllAtOnce, u32::MAX);
            let words = length::to_fail(end.singles as usize);
            (end.outcome == Outcome::Failed)
                .then(|| (words + expected_without(ground, at, wrong), wrong))
        };
        let mut failing: Vec<_> =
            ground.wrong(&at.position).into_iter().filter_map(promise).collect();
        failing.order_by(Ord::cmp);
        let written_out = |(_, wrong)| {
            let words =
                length::advanced_words(&ground.refutation(&at.position, wrong)?, &at.position);
            Some((Move::Refute(wrong, Vec::new()), self.load(1, words) + RELUCTANCE))
        };
        failing.into_iter().take(SHORTLIST).filter_map(written_out).collect()
    }
}

/// The chains that remove the most promising of the targets.
fn shortlisted(
    ground: &Ground,
    at: &Standstill,
    chains: &AimedChains,
    mut targets: Vec<Removable>,
    most: Words,
) -> Vec<Finding> {
    /// What a chain with cases is taken for until it is found.
    const LINKS_OF_CASES: usize = 9;
    const MOST_LINKS: usize = 40;
    let most_links = (most / LINK).min(MOST_LINKS);
    targets.retain(|target| target.links <= Some(most_links));
    targets.order_by_key(|&Removable { candidate, links }| {
        LINK * links.unwrap_or(LINKS_OF_CASES) + expected_without(ground, at, candidate)
    });
    let mut found: Vec<Finding> = Vec::new();
    for target in targets {
        if found.len() == SHORTLIST {
            break;
        }
        if !found.iter().any(|finding| finding.eliminate.contains(&target.candidate)) {
            found.extend(chains.removing(target, most_links));
        }
    }
    found
}

//! Steers one attempt towards a technique.

use super::Effort;
use super::digger::Digger;
use crate::board::CellSet;
use crate::engine;
use crate::techniques::{Rung, Technique};
use crate::trace::TechniqueId;

/// Givens added, or tried, before another puzzle is dug.
const LONGEST_DESCENT: usize = 24;
/// The same once the technique has turned up, which may not happen again for a long time.
const LONGEST_PURSUIT: usize = 300;

/// Roughly what one position costs to search with every rung up to this technique.
fn cost_of_search(technique: Technique) -> Effort {
    1 << (technique.place() * 2 / 9)
}

/// A technique, and the ladder on which it is to be used.
pub(super) struct Pursuit {
    pub wanted: Technique,
    pub ladder: Vec<Rung>,
    /// The ladder counts as stuck where it would use one of these.
    pub shunned: Vec<Technique>,
}

/// How the ladder fares with some givens.
struct Climb {
    /// The cells that it leaves empty.
    left: CellSet,
    /// Whether it uses the technique on the way.
    is_used: bool,
    advanced: usize,
}

impl Climb {
    fn is_met(&self) -> bool {
        self.left.is_empty() && self.is_used
    }
}

impl Pursuit {
    /// Adds givens where the ladder gets stuck, until it solves the puzzle and still uses the
    /// technique. Each new place where it sticks is one more chance for a rare pattern to turn up.
    pub fn descend(&self, digger: &mut Digger, mut givens: CellSet) -> Option<CellSet> {
        let (mut open, mut was_used) = (CellSet::EMPTY, false);
        for round in 0..LONGEST_PURSUIT {
            let added = digger.any_orbit(open);
            let tried = match open.is_empty() {
                _ if round == 0 => givens,
                _ if !was_used && round > LONGEST_DESCENT => break,
                false => givens | added,
                true if was_used => digger.neighbour(givens, |_, _| true),
                true => break,
            };
            let Climb { left, is_used, .. } = self.climb(digger, tried);
            match (left.is_empty(), is_used) {
                (true, true) => return Some(tried),
                (false, _) if is_used || !was_used => {
                    (givens, open, was_used) = (tried, left, is_used);
                }
                _ => open -= added,
            }
        }
        None
    }

    pub fn is_met_by(&self, digger: &mut Digger, givens: CellSet) -> bool {
        self.climb(digger, givens).is_met()
    }

    /// Adds givens that spare other advanced steps. A planned walkthrough finds its way round
    /// a technique among many steps, but seldom among few.
    pub fn shorten(&self, digger: &mut Digger, mut givens: CellSet) -> CellSet {
        let mut advanced = self.climb(digger, givens).advanced;
        for orbit in digger.orbits_within(CellSet::ALL - givens) {
            let climb = self.climb(digger, givens | orbit);
            if climb.is_met() && climb.advanced < advanced {
                (givens, advanced) = (givens | orbit, climb.advanced);
            }
        }
        givens
    }

    fn climb(&self, digger: &mut Digger, givens: CellSet) -> Climb {
        let last = self.ladder.last().map_or(self.wanted, |rung| rung.technique);
        // Singles go unseen on a longer ladder, and the walkthrough has the last word anyway.
        let mut is_used = self.wanted.is_single() && last != self.wanted;
        let (mut advanced, mut stuck) = (0, None);
        let puzzle = digger.puzzle(givens);
        let end = engine::dry_run(&puzzle, &self.ladder, digger.work, |technique, position| {
            stuck = stuck.or(self.shunned.contains(&technique).then(|| position.empty()));
            is_used |= technique == self.wanted && stuck.is_none();
            advanced += usize::from(technique.is_advanced());
            digger.effort += cost_of_search(technique);
        });
        digger.effort += cost_of_search(last);
        Climb { left: stuck.unwrap_or(end.empty()), is_used, advanced }
    }
}

/// Whether these steps use the technique and no guess, and whether it is the hardest of them.
pub(super) fn role(wanted: Technique, used: &[TechniqueId]) -> Option<bool> {
    let id = wanted.to_id();
    let is_hardest = used.iter().max_by_key(|used| Technique::difficulty(used)) == Some(&id);
    (used.contains(&id) && !used.contains(&TechniqueId::GUESS)).then_some(is_hardest)
}

//! Aligned exclusion as the scale has it: two or three cells, against single cells that see them all.

use arrayvec::ArrayVec;

use crate::board::{Candidate, Cell, CellSet, Constraint, DigitSet};
use crate::techniques::{Finding, Scene, Sink, Variant};
use crate::trace::{Chain, Claim, Part, Proof, Reason};

/// Visits each two cells that see two small ones, in the scale's order, with the cells of up to `size` candidates, which
/// could be emptied, and the cells that see one of those.
fn each_pair(
    scene: &Scene,
    size: usize,
    mut visit: impl FnMut([Cell; 2], CellSet, CellSet) -> bool,
) {
    let small = scene.narrow(size);
    // A cell with one candidate has no combinations to try, and could leave a case with no options.
    let undecided = scene.empty().retained(|cell| scene.candidates(cell).has_several());
    let watched = scene.seen_by(small) & undecided;
    for second in watched {
        let near = scene.peers(second) & small;
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for seen in near.iter().map(|cell| scene.peers(cell)) {
            (once, twice) = (once | seen, twice | once & seen);
        }
        for first in (twice & watched).iter().take_while(|&first| first < second) {
            if !visit([first, second], small, watched) {
                return;
            }
        }
    }
}

pub(super) fn pairs(scene: &Scene, sink: &mut Sink) {
    each_pair(scene, 2, |cells @ [first, second], small, _| {
        Group { scene, cells, watchers: scene.peers(first) & scene.peers(second) & small }
            .offer(sink);
        sink.wants(0)
    });
}

pub(super) fn triples(scene: &Scene, sink: &mut Sink) {
    each_pair(scene, 3, |[first, second], small, watched| {
        let shared = scene.peers(first) & scene.peers(second) & small;
        let thirds = (small & watched).without(first).without(second);
        let by_second = scene.peers(second) - scene.peers(first);
        for third in (thirds & scene.peers(first)).iter().chain(thirds & by_second) {
            let watchers = shared & scene.peers(third);
            if watchers.has_several() {
                Group { scene, cells: [first, second, third], watchers }.offer(sink);
            }
        }
        sink.wants(0)
    });
}

struct Group<'a, const SIZE: usize> {
    scene: &'a Scene<'a>,
    cells: [Cell; SIZE],
    /// The small cells that see them all.
    watchers: CellSet,
}

impl<const SIZE: usize> Group<'_, SIZE> {
    /// The digits that a cell can take beside those chosen, by the rules alone.
    fn beside(&self, cell: Cell, chosen: &[Candidate]) -> DigitSet {
        let seen = chosen
            .iter()
            .filter(|other| self.scene.sees(other.cell, cell))
            .map(|other| other.digit);
        self.scene.candidates(cell) - seen.collect()
    }

    /// For each cell, the digits that it has in some combination that empties no watcher.
    fn survivors(&self) -> [DigitSet; SIZE] {
        // With two cells there is none in the middle, and the first stands in for it.
        let cells @ [first, middle, last] = [0, SIZE - 2, SIZE - 1].map(|index| self.cells[index]);
        let all @ [firsts, middles, lasts] = cells.map(|cell| self.scene.candidates(cell));
        let masks = self.watchers.iter().map(|cell| self.scene.candidates(cell));
        let masks: ArrayVec<_, 20> =
            masks.filter(|mask| mask.is_within(firsts | middles | lasts)).collect();
        let if_seen =
            |a: Cell, b: Cell| if self.scene.sees(a, b) { DigitSet::ALL } else { DigitSet::EMPTY };
        let sees = [if_seen(first, middle), if_seen(first, last), if_seen(middle, last)];
        let mut left = if masks.is_empty() { all } else { [DigitSet::EMPTY; 3] };
        for one in firsts.iter().map(DigitSet::of).filter(|_| !masks.is_empty()) {
            for two in
                (if SIZE == 2 { one } else { middles - (one & sees[0]) }).iter().map(DigitSet::of)
            {
                let mut lasts = lasts - (one & sees[1]) - (two & sees[2]);
                for rest in
                    masks.iter().map(|&mask| mask - one - two).filter(|rest| !rest.has_several())
                {
                    lasts -= if rest.is_empty() { DigitSet::ALL } else { rest };
                }
                if !lasts.is_empty() {
                    left = [left[0] | one, left[1] | two, left[2] | lasts];
                    if left[1..] == all[1..] {
                        break;
                    }
                }
            }
        }
        std::array::from_fn(|index| left[index + 3 - SIZE])
    }

    fn offer(&self, sink: &mut Sink) {
        let survivors = self.survivors();
        if self.cells.iter().zip(survivors).all(|(&cell, left)| self.scene.candidates(cell) == left)
        {
            return;
        }
        sink.offer(0, || {
            let lost = |(cell, left)| self.scene.present(CellSet::of(cell), DigitSet::ALL - left);
            let targets: Vec<_> = self.cells.into_iter().zip(survivors).flat_map(lost).collect();
            let mut rows = Vec::new();
            let claims = targets
                .iter()
                .map(|&target| self.refute(&[target], &mut rows, Vec::new()))
                .collect();
            let watchers: Vec<_> = self.watchers.iter().collect();
            let digits: Vec<_> = watchers.iter().map(|&cell| self.scene.candidates(cell)).collect();
            Finding::eliminating(targets, Proof::Chain(Chain { cases: None, claims }))
                .variant(if SIZE == 2 { Variant::Pair } else { Variant::Triple })
                .sets(vec![CellSet::from_iter(self.cells), self.watchers])
                .part("digits", digits)
                .part("combinations", rows)
        });
    }

    /// The claim that rules out the first of `chosen`, once the others are supposed. Each whole
    /// combination joins `rows`, with the watcher that it would empty.
    fn refute(&self, chosen: &[Candidate], rows: &mut Vec<Part>, parents: Vec<usize>) -> Claim {
        let target = chosen[0];
        let Some(&next) = self.cells.iter().find(|&&cell| chosen.iter().all(|c| c.cell != cell))
        else {
            let taken: DigitSet = chosen.iter().map(|chosen| chosen.digit).collect();
            let emptied =
                self.watchers.iter().find(|&cell| self.scene.candidates(cell).is_within(taken));
            let emptied = emptied.expect("a combination with a removed digit empties a watcher");
            rows.push(Part::List(vec![chosen.to_vec().into(), emptied.into()]));
            let reason = Reason::Remaining { of: Constraint::cell(emptied) };
            return Claim {
                candidates: vec![Candidate::new(emptied, target.digit)],
                holds: true,
                reason,
                parents,
            };
        };
        let mut chain = Chain { cases: Some(Constraint::cell(next)), claims: Vec::new() };
        for option in
            self.beside(next, &chosen[1..]).iter().map(|digit| Candidate::new(next, digit))
        {
            let assumed = chain.claims.len();
            chain.claims.push(Claim {
                candidates: vec![option],
                holds: true,
                reason: Reason::Assumed,
                parents: Vec::new(),
            });
            if !self.scene.conflict(option, target) {
                chain.claims.push(self.refute(&[chosen, &[option]].concat(), rows, vec![assumed]));
            }
        }
        let reason = Reason::Nested { proof: Proof::Chain(chain).into() };
        Claim { candidates: vec![target], holds: false, reason, parents }
    }
}

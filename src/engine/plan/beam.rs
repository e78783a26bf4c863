//! The search for a light plan: of the positions after each move, the most promising few go on.

use std::collections::hash_map::Entry;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::ground::{Ground, Move, Standstill};
use super::options::{Load, Repertoire, expected};
use crate::kernel::Bitboard;
use crate::sorting::SharedSort;

/// The load of each round of locked candidates or subsets that a move leads to.
const BASICS: Load = 10;
/// How many positions go on at a time.
const WIDTH: usize = 6;
/// The same with more houses than boxes. Such puzzles have fewer givens, and paths about three times
/// as long, which a wider search would shorten by little.
const WIDTH_OF_LONG_PATHS: usize = 2;
/// After looking at so many positions, only the most promising one goes on.
const MOST_POSITIONS: usize = 100;

struct Lead {
    at: Standstill,
    moves: Vec<Rc<Move>>,
    load: Load,
}

/// The lightest moves from `start` to the goal that it finds, if they weigh less than `bound`.
pub(super) fn search(
    ground: &Ground,
    repertoire: &Repertoire,
    start: Standstill,
    mut bound: Load,
) -> Option<Vec<Move>> {
    let width = if ground.start.is_plain() { WIDTH } else { WIDTH_OF_LONG_PATHS };
    let mut positions_left = MOST_POSITIONS;
    let mut leads = vec![Lead { at: start, moves: Vec::new(), load: 0 }];
    let mut lightest_to: FxHashMap<Bitboard, Load> = FxHashMap::default();
    let mut best = None;
    while !leads.is_empty() && !ground.work.is_stopped() {
        let mut next = Vec::new();
        positions_left = positions_left.saturating_sub(leads.len());
        for lead in &leads {
            let mut moves = repertoire.moves(ground, &lead.at, bound.saturating_sub(lead.load));
            moves.order_by_key(|&(_, load)| load);
            let mut tried = Vec::new();
            for (step, load) in moves {
                let mut position = lead.at.position.clone();
                step.apply(&mut position);
                let effect = Bitboard::of_position(&position);
                if lead.load + load >= bound || tried.contains(&effect) {
                    continue;
                }
                tried.push(effect);
                let at = ground.settle(position, ground.basics);
                let load = lead.load + load + BASICS * at.patterns;
                let moves = [&lead.moves[..], &[Rc::new(step)]].concat();
                match lightest_to.entry(at.board) {
                    _ if load >= bound => {}
                    _ if ground.is_reached(at.board.empty()) => (best, bound) = (Some(moves), load),
                    Entry::Occupied(known) if *known.get() <= load => {}
                    entry => {
                        entry.insert_entry(load);
                        next.push(Lead { at, moves, load });
                    }
                }
            }
        }
        next.retain(|lead| {
            lead.load + repertoire.step < bound && lightest_to[&lead.at.board] == lead.load
        });
        next.order_by_key(|lead| lead.load + expected(ground, &lead.at.board));
        next.truncate(if positions_left > 0 { width } else { 1 });
        leads = next;
    }
    Some(best?.into_iter().map(Rc::unwrap_or_clone).collect())
}

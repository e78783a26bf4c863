//! A cell whose every candidate locks some almost locked set onto one digit.
//!
//! Death blossom and aligned pair exclusion are this one argument. The second takes only small
//! sets that both the cell and the target see whole, and is told from the target's side.

use super::als::Als;
use super::argument::{Argument, Link, Strong};
use super::{Finding, Scene, Sink};
use crate::board::{Candidate, Cell, CellSet, Constraint, Digit};

/// A set that must hold the digit to be removed if the stem takes a certain digit.
#[derive(Clone, Copy)]
struct Petal {
    set: Als,
    /// The cells that can then not hold that digit.
    reach: CellSet,
}

/// Each of the stem's other digits, with its petal.
type Petals = Vec<(Digit, Als)>;

/// Visits each stem, with petals that remove the candidates given.
fn blossoms(scene: &Scene, is_aligned: bool, mut visit: impl FnMut(Cell, Petals, Vec<Candidate>)) {
    const LARGEST_ALIGNED: usize = 2;
    let sets = scene
        .almost_locked_sets()
        .iter()
        .filter(|set| !is_aligned || set.cells.len() <= LARGEST_ALIGNED);
    let sight = |set: &Als, digit| {
        if is_aligned {
            scene.common_peers(set.cells)
        } else {
            set.group(digit, scene).blocked(digit, scene)
        }
    };
    let sets: Vec<(Als, [CellSet; Digit::COUNT])> = sets
        .map(|set| (*set, std::array::from_fn(|index| sight(set, Digit::from_index(index)))))
        .collect();

    for stem in scene.empty().iter().filter(|&cell| scene.candidates(cell).len() >= 2) {
        let options = scene.candidates(stem);
        let touched = |digit: Digit| {
            let is_touched = |(set, sights): &&(Als, [CellSet; 9])| {
                set.digits.contains(digit)
                    && sights[digit.index()].contains(stem)
                    && !set.cells.contains(stem)
            };
            (digit, sets.iter().filter(is_touched).collect::<Vec<_>>())
        };
        let touched: Vec<_> = options.iter().map(touched).collect();
        for removed in Digit::all().filter(|&digit| options.without(digit).len() >= 2) {
            // Where the stem takes the digit itself, it must see the target.
            let open = scene.places(removed).without(stem)
                & if options.contains(removed) { scene.peers(stem) } else { CellSet::ALL };
            let mut choices: Vec<(Digit, Vec<Petal>)> = Vec::new();
            let mut targets = open;
            for (digit, sets) in touched.iter().filter(|(digit, _)| *digit != removed) {
                let holding = sets
                    .iter()
                    .filter(|(set, _)| !targets.is_empty() && set.digits.contains(removed));
                let petals = holding.map(|(set, sights)| Petal {
                    set: *set,
                    reach: sights[removed.index()] & open,
                });
                let petals: Vec<_> = petals.filter(|petal| petal.reach.meets(targets)).collect();
                targets &= petals.iter().map(|petal| petal.reach).collect();
                choices.push((*digit, petals));
            }
            for target in targets {
                let smallest = |(digit, petals): &(Digit, Vec<Petal>)| {
                    petals
                        .iter()
                        .find(|petal| petal.reach.contains(target))
                        .map(|&petal| (*digit, petal))
                };
                let chosen: Vec<_> = choices.iter().filter_map(smallest).collect();
                let reach = chosen.iter().fold(open, |reach, (_, petal)| reach & petal.reach);
                let reach = if is_aligned { CellSet::of(target) } else { reach };
                let petals = chosen.into_iter().map(|(digit, petal)| (digit, petal.set)).collect();
                visit(stem, petals, scene.present_digit(reach, removed));
            }
        }
    }
}

fn offer_blossoms(scene: &Scene, sink: &mut Sink, is_aligned: bool) {
    blossoms(scene, is_aligned, |stem, petals, targets| {
        let size = petals.iter().map(|(_, set)| 1 + set.cells.len()).sum();
        sink.offer(size, || {
            let removed = targets[0].digit;
            let mut argument = Argument::over(Constraint::cell(stem));
            for digit in scene.candidates(stem) {
                let holding = argument.assume(Candidate::new(stem, digit), true);
                let petal = petals.iter().filter(|petal| petal.0 == digit).map(|(_, set)| {
                    Link::new(
                        set.group(digit, scene),
                        set.group(removed, scene),
                        Strong::in_set(set.cells),
                    )
                });
                argument.follow(holding, petal);
            }
            Finding::eliminating(targets, argument.into_proof())
                .part("stem", stem)
                .part("options", scene.candidates(stem))
                .part("entries", petals.iter().map(|petal| petal.0).collect::<Vec<_>>())
                .sets(petals.iter().map(|petal| petal.1.cells).collect())
                .part("digits", petals.iter().map(|petal| petal.1.digits).collect::<Vec<_>>())
        });
    });
}

pub(super) fn aligned_exclusion(scene: &Scene, sink: &mut Sink) {
    offer_blossoms(scene, sink, true);
}

pub(super) fn death_blossom(scene: &Scene, sink: &mut Sink) {
    offer_blossoms(scene, sink, false);
}

//! Remote pairs: a path of cells with the same two candidates, whose ends must differ.

use super::argument::{Argument, Link};
use super::{Finding, Scene, Sink};
use crate::board::{Candidate, Cell, CellSet, Constraint, Digit, DigitSet};

const SHORTEST: usize = 4;
const LONGEST: usize = 12;

pub(super) fn remote_pair(scene: &Scene, sink: &mut Sink) {
    let two_valued = scene.two_valued();
    for start in two_valued {
        let Some(digits @ [a, b]) = scene.candidates(start).pair() else { continue };
        let twins = two_valued & scene.places(a) & scene.places(b);
        if twins.len() >= SHORTEST {
            extend(scene, sink, digits, &mut vec![start], twins.without(start));
        }
    }
}

fn extend(
    scene: &Scene,
    sink: &mut Sink,
    [a, b]: [Digit; 2],
    path: &mut Vec<Cell>,
    unused: CellSet,
) {
    let (start, end) = (path[0], path[path.len() - 1]);
    if path.len() >= SHORTEST && path.len().is_multiple_of(2) && start < end {
        let targets = scene.present(scene.peers(start) & scene.peers(end), DigitSet::of(a).with(b));
        if !targets.is_empty() {
            sink.offer(path.len(), || {
                let mut argument = Argument::over(Constraint::cell(start));
                for digits in [[a, b], [b, a]] {
                    let holding = argument.assume(Candidate::new(start, digits[0]), true);
                    let link = |(at, &cell): (usize, &Cell)| {
                        Link::across(cell, digits[at % 2], digits[1 - at % 2])
                    };
                    argument.follow(holding, path[1..].iter().enumerate().map(link));
                }
                Finding::eliminating(targets, argument.into_proof())
                    .part("path", path.clone())
                    .part("digits", vec![a, b])
            });
        }
    }
    if path.len() < LONGEST && sink.wants(path.len() + 1) {
        for next in unused & scene.peers(end) {
            path.push(next);
            extend(scene, sink, [a, b], path, unused.without(next));
            path.pop();
        }
    }
}

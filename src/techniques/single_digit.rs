//! Two strong links on one digit, joined by a weak one.

use super::argument::{Alternation, Link, Strong};
use super::digit_group::DigitGroup;
use super::fish::ORIENTATIONS;
use super::{Scene, Sink};
use crate::board::{Candidate, Cell, CellSet, Digit, House, HouseSet};

/// A house with just two places for a digit, taken in one direction.
#[derive(Clone, Copy)]
struct Pair {
    house: House,
    far: Cell,
    near: Cell,
}

impl Pair {
    fn all(scene: &Scene, digit: Digit) -> Vec<Self> {
        let both_ways = |house| {
            let [a, b] = scene.places_in(house, digit).pair()?;
            Some([Self { house, far: a, near: b }, Self { house, far: b, near: a }])
        };
        scene.two_placed(digit).iter().filter_map(both_ways).flatten().collect()
    }

    fn inwards(self, digit: Digit) -> Link {
        let [far, near] = [self.far, self.near].map(|cell| Candidate::new(cell, digit));
        Link::new(far, near, Strong::in_house(self.house, digit))
    }

    fn is_line(self) -> bool {
        self.house.kind().is_line()
    }
}

/// Offers each two pairs whose near ends share a house, if `fits` takes them and that house.
fn two_pairs(scene: &Scene, sink: &mut Sink, fits: &dyn Fn(Pair, Pair, House) -> bool) {
    for digit in scene.doomed_digits() {
        let pairs = Pair::all(scene, digit);
        for (index, &one) in pairs.iter().enumerate() {
            for &other in pairs[index + 1..].iter().filter(|other| {
                scene.sees(other.near, one.near)
                    && (scene.peers(one.far) & scene.peers(other.far)).meets(scene.doomed(digit))
            }) {
                let cells = CellSet::from_iter([one.far, one.near, other.near, other.far]);
                let has_targets = (scene.peers(one.far) & scene.peers(other.far))
                    .meets(scene.places(digit) - cells);
                let mut joints = (scene.houses_of(one.near) & scene.houses_of(other.near)).iter();
                if let Some(joint) =
                    joints.find(|&joint| has_targets && cells.len() == 4 && fits(one, other, joint))
                {
                    sink.offer(0, || {
                        Alternation(&[one.inwards(digit), other.inwards(digit).reversed()])
                            .finding(scene)
                            .part("houses", vec![one.house, other.house])
                            .part("near", vec![one.near, other.near])
                            .part("far", vec![one.far, other.far])
                            .part("joint", joint)
                    });
                }
            }
        }
    }
}

pub(super) fn skyscraper(scene: &Scene, sink: &mut Sink) {
    two_pairs(scene, sink, &|one, other, joint| {
        let is_x_wing = one.far.line(joint.kind()) == other.far.line(joint.kind());
        one.is_line()
            && one.house.kind() == other.house.kind()
            && joint.kind().is_line()
            && !is_x_wing
    });
}

pub(super) fn two_string_kite(scene: &Scene, sink: &mut Sink) {
    two_pairs(scene, sink, &|one, other, joint| {
        let leaves_box = |pair: Pair| pair.is_line() && !scene.cells(joint).contains(pair.far);
        !joint.kind().is_line()
            && one.house.kind() != other.house.kind()
            && leaves_box(one)
            && leaves_box(other)
    });
}

pub(super) fn turbot_fish(scene: &Scene, sink: &mut Sink) {
    two_pairs(scene, sink, &|_, _, _| true);
}

/// A box whose places lie on one row and one column, and a pair that ends on one of those.
pub(super) fn empty_rectangle(scene: &Scene, sink: &mut Sink) {
    for digit in scene.doomed_digits() {
        let pairs = Pair::all(scene, digit).into_iter();
        for pair in pairs.filter(|pair| scene.peers(pair.far).meets(scene.doomed(digit))) {
            let Some(&(along, across)) =
                ORIENTATIONS.iter().find(|(along, _)| *along == pair.house.kind())
            else {
                continue;
            };
            let entry = pair.near.line(across);
            for square in (scene.houses() - HouseSet::LINES)
                .iter()
                .filter(|&square| !scene.cells(square).meets(scene.cells(pair.house)))
            {
                let places = scene.places_in(square, digit);
                let (entered, rest) = (places & scene.cells(entry), places - scene.cells(entry));
                let Some(exit) = (scene.common_houses(rest) & along.houses()).only() else {
                    continue;
                };
                let target =
                    scene.cells(exit) & scene.cells(pair.far.line(across)) & scene.places(digit);
                if entered.is_within(scene.cells(exit))
                    || target.is_empty()
                    || target.meets(scene.cells(square))
                {
                    continue;
                }
                sink.offer(places.len(), || {
                    let through = Link::new(
                        DigitGroup::new(entered, digit),
                        DigitGroup::new(rest, digit),
                        Strong::in_house(square, digit),
                    );
                    Alternation(&[pair.inwards(digit), through])
                        .finding(scene)
                        .part("box", square)
                        .part("entry", entry)
                        .part("exit", exit)
                        .part("line", pair.house)
                        .part("near", pair.near)
                        .part("far", pair.far)
                });
            }
        }
    }
}

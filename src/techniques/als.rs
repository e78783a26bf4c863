//! Almost locked sets: cells of one house with one digit more than they are cells.

use super::chains::{self, LinkKinds};
use super::choose::groups;
use super::digit_group::DigitGroup;
use super::{Finding, Scene, Sink, Variant};
use crate::board::{CellSet, Constraint, Digit, DigitSet, House, HouseKind, Position};
use crate::sorting::SharedSort;

/// If it loses any one of its digits, it must hold all the others.
#[derive(Clone, Copy)]
pub(super) struct Als {
    pub cells: CellSet,
    pub digits: DigitSet,
}

impl Als {
    pub fn group(&self, digit: Digit, position: &Position) -> DigitGroup {
        DigitGroup::new(self.cells & position.places(digit), digit)
    }
}

/// Every such set, smallest first.
pub(super) fn all(position: &Position) -> Vec<Als> {
    let mut sets = Vec::new();
    for house in position.houses() {
        groups(position, position.cells(house) & position.empty(), |group, digits| {
            if digits.len() == group.len() + 1
                && position.common_houses(group.cells()).first() == Some(house)
            {
                sets.push(Als { cells: group.cells(), digits });
            }
        });
    }
    sets.order_by_key(|set| set.digits.len());
    sets
}

pub(super) fn als_xz(scene: &Scene, sink: &mut Sink) {
    chains::alternating(scene, sink, LinkKinds::SETS_ALONE, 2..=2);
    doubly_linked(scene, sink);
}

pub(super) fn als_xy_wing(scene: &Scene, sink: &mut Sink) {
    chains::alternating(scene, sink, LinkKinds::SETS_ALONE, 3..=3);
}

pub(super) fn als_chain(scene: &Scene, sink: &mut Sink) {
    chains::alternating(scene, sink, LinkKinds::SETS_ALONE, 4..=usize::MAX);
}

/// Two sets that cannot both hold either of two digits. Each loses one, so both are locked.
fn doubly_linked(scene: &Scene, sink: &mut Sink) {
    let sets = scene.almost_locked_sets();
    // A digit can link two sets only if some place outside each sees all those inside.
    let is_seen =
        |set: &Als, digit| set.group(digit, scene).blocked(digit, scene).meets(scene.places(digit));
    let linkable = |set: &Als| set.digits.iter().filter(|&digit| is_seen(set, digit)).collect();
    let sets = sets.iter().map(|set| (set, linkable(set)));
    let sets: Vec<(&Als, DigitSet)> =
        sets.filter(|(_, links): &(_, DigitSet)| links.has_several()).collect();
    for (index, &(one, links)) in sets.iter().enumerate() {
        let mut unseen = [CellSet::EMPTY; Digit::COUNT];
        let mut seen = CellSet::EMPTY;
        for digit in links {
            let blocked = one.group(digit, scene).blocked(digit, scene) & scene.places(digit);
            unseen[digit.index()] = scene.places(digit) - blocked;
            seen |= blocked;
        }
        for &(other, other_links) in &sets[index + 1..] {
            let shared = links & other_links;
            if !(shared.has_several() & other.cells.meets(seen) & !one.cells.meets(other.cells)) {
                continue;
            }
            let restricted: DigitSet =
                shared.iter().filter(|digit| !other.cells.meets(unseen[digit.index()])).collect();
            let cells = one.cells | other.cells;
            if restricted.len() != 2 || !scene.common_houses(cells).is_empty() {
                continue;
            }
            let size = chains::size_of_sets(&[one.cells, other.cells]);
            if !sink.wants(size) {
                break;
            }
            let own = |set: &Als| {
                (set.digits - restricted)
                    .iter()
                    .map(|digit| set.group(digit, scene))
                    .collect::<Vec<_>>()
            };
            let shared =
                restricted.iter().map(|digit| DigitGroup::new(cells & scene.places(digit), digit));
            let groups: Vec<DigitGroup> = shared.chain(own(one)).chain(own(other)).collect();
            for finding in locked_together(scene, cells, &groups) {
                sink.offer(size, || {
                    let finding =
                        finding.variant(Variant::DoublyLinked).part("restricted", restricted);
                    finding
                        .sets(vec![one.cells, other.cells])
                        .part("digits", vec![one.digits, other.digits])
                });
            }
        }
    }
}

/// As many groups as cells, each within a house, hold all the cells' candidates, so each is true.
/// A proof ties each group to one house; where a group has several, each kind gives a finding.
pub(super) fn locked_together(
    scene: &Scene,
    cells: CellSet,
    groups: &[DigitGroup],
) -> Vec<Finding> {
    let mut findings: Vec<Finding> = Vec::new();
    if groups
        .iter()
        .all(|group| !group.blocked(group.digit, scene).meets(scene.places(group.digit) - cells))
    {
        return findings;
    }
    for preferred in HouseKind::ALL.into_iter().filter(|&kind| scene.has_kind(kind)) {
        let (mut targets, mut links) = (Vec::new(), Vec::new());
        for group in groups {
            let rivals = |house: House| scene.places_in(house, group.digit) - group.cells;
            let merit = |&house: &House| (!rivals(house).is_empty(), house.kind() == preferred);
            let Some(house) = scene.common_houses(group.cells).iter().max_by_key(merit) else {
                return Vec::new();
            };
            targets.extend(scene.present_digit(rivals(house), group.digit));
            links.push(Constraint::house(house, group.digit));
        }
        targets.sort_unstable();
        targets.dedup();
        let is_known = |known: &Finding| targets.iter().all(|it| known.eliminate.contains(it));
        // A cell may see all of a group, and yet share no one house with it.
        if !targets.is_empty() && !findings.iter().any(is_known) {
            findings.push(Finding::covering(targets, cells.iter().map(Constraint::cell), links));
        }
    }
    findings.order_by_key(|finding| std::cmp::Reverse(finding.eliminate.len()));
    findings
}

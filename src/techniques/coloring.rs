//! Coloring: candidates tied by strong links fall into two colours, of which just one is true.

use super::argument::{Argument, Strong};
use super::digit_group::DigitGroup;
use super::{Finding, Scene, Sink, Variant};
use crate::board::{Candidate, CellSet, Constraint, Digit, DigitSet, Geometry};
use crate::trace::{ClaimId, Reason};

/// Which of a cluster's two colours, 0 or 1.
type Colour = usize;

/// All the candidates that strong links tie to a root, nearest first.
struct Cluster<'a> {
    geometry: &'a Geometry,
    members: Vec<Member>,
    /// The digits that its links may use.
    digits: DigitSet,
}

#[derive(Clone, Copy)]
struct Member {
    candidate: Candidate,
    /// The root has colour 0.
    colour: Colour,
    /// The member that it was reached from, and the constraint that has just the two of them.
    reached_by: Option<(usize, Constraint)>,
}

impl<'a> Cluster<'a> {
    fn around(root: Candidate, digits: DigitSet, scene: &'a Scene) -> Self {
        let mut members = vec![Member { candidate: root, colour: 0, reached_by: None }];
        for from in 0.. {
            let Some(&Member { candidate, colour, .. }) = members.get(from) else { break };
            for constraint in scene.constraints_of(candidate) {
                let Some(other) = scene.other_option(constraint, candidate) else { continue };
                if digits.contains(other.digit)
                    && members.iter().all(|member| member.candidate != other)
                {
                    members.push(Member {
                        candidate: other,
                        colour: 1 - colour,
                        reached_by: Some((from, constraint)),
                    });
                }
            }
        }
        Self { geometry: scene, members, digits }
    }

    /// The clusters of more than one candidate.
    fn all(digits: DigitSet, scene: &'a Scene) -> Vec<Self> {
        let mut taken = [false; Candidate::COUNT];
        let mut clusters = Vec::new();
        for root in scene.present(CellSet::ALL, digits) {
            let is_linked = scene.two_valued().contains(root.cell)
                || scene.two_placed(root.digit).meets(scene.houses_of(root.cell));
            if is_linked && !taken[root.index()] {
                let cluster = Self::around(root, digits, scene);
                cluster.members.iter().for_each(|member| taken[member.candidate.index()] = true);
                clusters.extend(Some(cluster).filter(|cluster| cluster.members.len() > 1));
            }
        }
        clusters
    }

    fn coloured(&self, colour: Colour) -> impl Iterator<Item = Candidate> + '_ {
        self.members
            .iter()
            .filter(move |member| member.colour == colour)
            .map(|member| member.candidate)
    }

    /// False if it is sure to trap nothing, and neither colour can fail. This is the quick test.
    fn may_be_of_use(&self, scene: &Scene) -> bool {
        let (mut own, mut blocked) =
            ([[CellSet::EMPTY; Digit::COUNT]; 2], [[CellSet::EMPTY; Digit::COUNT]; 2]);
        for &Member { candidate: Candidate { cell, digit }, colour, .. } in &self.members {
            own[colour][digit.index()].insert(cell);
            for other in scene.candidates(cell) {
                blocked[colour][other.index()] |=
                    if other == digit { scene.peers(cell) } else { CellSet::of(cell) };
            }
        }
        let mut can_be_filled = [CellSet::EMPTY; 2];
        for digit in Digit::all() {
            let (at, places) = (digit.index(), scene.places(digit));
            let clashes = (0..2).any(|colour| own[colour][at].meets(blocked[colour][at]));
            if clashes || (blocked[0][at] & blocked[1][at]).meets(places) {
                return true;
            }
            (0..2).for_each(|colour| can_be_filled[colour] |= places - blocked[colour][at]);
        }
        can_be_filled != [scene.empty(); 2]
    }

    fn has(&self, candidate: Candidate) -> bool {
        self.members.iter().any(|member| member.candidate == candidate)
    }

    /// The nearest member of this colour that conflicts with a candidate.
    fn rival(&self, colour: Colour, of: Candidate) -> Option<Candidate> {
        self.coloured(colour).find(|&member| self.geometry.conflict(member, of))
    }

    /// Argues from what `root` claims of the root to a member, and lists those on the way.
    fn spread(
        &self,
        argument: &mut Argument,
        root: (ClaimId, bool),
        to: Candidate,
        used: &mut Used,
    ) -> ClaimId {
        let at = self.members.iter().position(|member| member.candidate == to).unwrap_or(0);
        let Member { candidate, colour, reached_by } = self.members[at];
        if !used[colour].contains(&candidate) {
            used[colour].push(candidate);
        }
        let Some((from, constraint)) = reached_by else { return root.0 };
        let before = self.spread(argument, root, self.members[from].candidate, used);
        match (colour == 0) == root.1 {
            true => argument.strong(before, candidate, Strong::Last(constraint)),
            false => argument.weak(before, candidate),
        }
    }

    /// Opens the case in which this colour is true, and argues to each of these members.
    fn case(
        &self,
        argument: &mut Argument,
        colour: Colour,
        members: &[Candidate],
        used: &mut Used,
    ) -> Vec<ClaimId> {
        let root = (argument.assume(self.members[0].candidate, colour == 0), colour == 0);
        members.iter().map(|&member| self.spread(argument, root, member, used)).collect()
    }

    /// The same cluster from another root, which then has colour 0.
    fn rerooted(&self, root: Candidate, scene: &'a Scene) -> Self {
        Self::around(root, self.digits, scene)
    }
}

/// The members of each colour that an argument needs.
type Used = [Vec<Candidate>; 2];

/// Finishes a finding with its colours in reading order, and offers it by their number.
fn offer(sink: &mut Sink, mut finding: Finding, groups: &[(&'static str, &Vec<Candidate>)]) {
    for &(name, members) in groups {
        let mut members = members.clone();
        members.sort_unstable();
        finding = finding.part(name, members);
    }
    sink.offer(groups.iter().map(|(_, members)| members.len()).sum(), || finding);
}

/// Candidates outside the cluster that conflict with both colours.
fn traps(scene: &Scene, sink: &mut Sink, cluster: &Cluster) {
    let outside = scene
        .present(CellSet::ALL, cluster.digits)
        .into_iter()
        .filter(|&other| !cluster.has(other));
    let trapped: Vec<_> = outside
        .filter(|&other| (0..2).all(|colour| cluster.rival(colour, other).is_some()))
        .collect();
    for &target in &trapped {
        let Some(root) = cluster.rival(0, target) else { continue };
        let cluster = cluster.rerooted(root, scene);
        let Some(witness) = cluster.rival(1, target) else { continue };
        let (mut argument, mut used) = (Argument::default(), Used::default());
        cluster.case(&mut argument, 0, &[witness], &mut used);
        cluster.case(&mut argument, 1, &[witness], &mut used);
        let is_caught =
            |&other: &Candidate| scene.conflict(other, root) && scene.conflict(other, witness);
        let finding = Finding::eliminating(
            trapped.iter().copied().filter(is_caught).collect(),
            argument.into_proof(),
        );
        let finding = finding.variant(Variant::Trap).part("witnesses", vec![root, witness]);
        offer(sink, finding, &[("first", &used[0]), ("second", &used[1])]);
    }
}

/// A colour that conflicts with itself, or would leave a cell empty.
fn wraps(scene: &Scene, sink: &mut Sink, cluster: &Cluster) {
    for colour in 0..2 {
        let Some(root) = cluster.coloured(colour).next() else { continue };
        let cluster = cluster.rerooted(root, scene);
        let clash =
            cluster.coloured(0).find_map(|member| Some(vec![member, cluster.rival(0, member)?]));
        let emptied = scene.empty().iter().find_map(|cell| {
            let options = scene.present(CellSet::of(cell), DigitSet::ALL);
            let rivals = options
                .iter()
                .map(|&option| cluster.rival(0, option).filter(|_| !cluster.has(option)));
            Some((cell, rivals.collect::<Option<Vec<_>>>()?))
        });
        let (culprits, emptied) = match (clash, emptied) {
            (Some(clash), _) => (clash, None),
            (None, Some((cell, rivals))) if cluster.digits.len() > 1 => (rivals, Some(cell)),
            _ => continue,
        };
        let (mut argument, mut used) = (Argument::default(), Used::default());
        let claims = cluster.case(&mut argument, 0, &culprits, &mut used);
        let reason =
            emptied.map_or(Reason::Clash, |cell| Reason::Remaining { of: Constraint::cell(cell) });
        argument.claim(Vec::new(), true, reason, &claims);
        let falsified: Vec<_> = cluster.coloured(0).collect();
        cluster.case(&mut argument, 1, &falsified, &mut used);
        let finding =
            Finding::eliminating(falsified, argument.into_proof()).part("culprits", culprits);
        let finding = match emptied {
            Some(cell) => finding.variant(Variant::EmptiedCell).part("emptied", cell),
            None => finding.variant(Variant::Wrap),
        };
        offer(sink, finding, &[("first", &used[0]), ("second", &used[1])]);
    }
}

fn within_clusters(scene: &Scene, sink: &mut Sink, digits: DigitSet, fits: fn(&Cluster) -> bool) {
    for cluster in Cluster::all(digits, scene).iter().filter(|cluster| {
        cluster.members.len() > 2 && fits(cluster) && cluster.may_be_of_use(scene)
    }) {
        wraps(scene, sink, cluster);
        traps(scene, sink, cluster);
    }
}

pub(super) fn simple_coloring(scene: &Scene, sink: &mut Sink) {
    scene
        .doomed_digits()
        .iter()
        .for_each(|digit| within_clusters(scene, sink, DigitSet::of(digit), |_| true));
}

pub(super) fn medusa(scene: &Scene, sink: &mut Sink) {
    within_clusters(scene, sink, DigitSet::ALL, |cluster| {
        cluster
            .members
            .iter()
            .any(|member| member.candidate.digit != cluster.members[0].candidate.digit)
    });
}

/// Two clusters of one digit, with a colour of each that cannot both be true.
pub(super) fn multi_coloring(scene: &Scene, sink: &mut Sink) {
    for digit in scene.doomed_digits() {
        let clusters = Cluster::all(DigitSet::of(digit), scene);
        for (index, one) in clusters.iter().enumerate() {
            for other in &clusters[index + 1..] {
                for (near, far) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                    if let Some((a, b)) =
                        one.coloured(near).find_map(|a| Some((a, other.rival(far, a)?)))
                    {
                        let (one, other) = (one.rerooted(a, scene), other.rerooted(b, scene));
                        caught_between(sink, &one, &other);
                        caught_between(sink, &other, &one);
                        bridged(scene, sink, &one, &other);
                    }
                }
            }
        }
    }
}

/// The roots conflict, so colour 1 of one cluster or the other is true.
fn bridged(scene: &Scene, sink: &mut Sink, one: &Cluster, other: &Cluster) {
    let bridge = [one, other].map(|cluster| cluster.members[0].candidate);
    for target in scene.present(CellSet::ALL, one.digits) {
        let (Some(here), Some(there)) = (one.rival(1, target), other.rival(1, target)) else {
            continue;
        };
        let (mut argument, mut near, mut far) =
            (Argument::default(), Used::default(), Used::default());
        let holding = one.case(&mut argument, 0, &[bridge[0], here], &mut near)[0];
        let denied = argument.weak(holding, bridge[1]);
        other.spread(&mut argument, (denied, false), there, &mut far);
        one.case(&mut argument, 1, &[here], &mut near);
        let targets = DigitGroup::from(here).common_rivals(there.into(), scene);
        let finding = Finding::eliminating(targets, argument.into_proof());
        let finding = finding
            .variant(Variant::Trap)
            .part("bridge", bridge.to_vec())
            .part("witnesses", vec![here, there]);
        offer(
            sink,
            finding,
            &[("first", &near[0]), ("second", &near[1]), ("third", &far[0]), ("fourth", &far[1])],
        );
    }
}

/// The roots conflict, and colour 0 of one cluster conflicts with the other's colour 1 as well.
fn caught_between(sink: &mut Sink, one: &Cluster, other: &Cluster) {
    let Some((here, there)) = one.coloured(0).find_map(|a| Some((a, other.rival(1, a)?))) else {
        return;
    };
    let bridge = [one, other].map(|cluster| cluster.members[0].candidate);
    let (mut argument, mut near, mut far) = (Argument::default(), Used::default(), Used::default());
    let holding = one.case(&mut argument, 0, &[bridge[0], here], &mut near);
    let denied = argument.weak(holding[0], bridge[1]);
    let forced = other.spread(&mut argument, (denied, false), there, &mut far);
    argument.claim(Vec::new(), true, Reason::Clash, &[holding[1], forced]);
    let falsified: Vec<_> = one.coloured(0).collect();
    one.case(&mut argument, 1, &falsified, &mut near);
    let finding = Finding::eliminating(falsified, argument.into_proof()).variant(Variant::Wrap);
    let finding = finding.part("bridge", bridge.to_vec()).part("witnesses", vec![here, there]);
    offer(
        sink,
        finding,
        &[("first", &near[0]), ("second", &near[1]), ("third", &far[0]), ("fourth", &far[1])],
    );
}

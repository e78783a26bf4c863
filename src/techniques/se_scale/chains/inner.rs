//! The patterns and chains that a trail uses when its links run out.

use std::cell::RefCell;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::family::Family;
use super::leads::{Effect, Lead};
use super::options::{Literal, Options, Slot, Tables};
use super::patterns::Pattern;
use super::proof;
use super::trail::{Cause, Trails};
use crate::board::{Candidate, Geometry};
use crate::sorting::SharedSort;
use crate::trace::{Cover, Proof};
use crate::work::WorkCounter;

/// The cost of looking for one kind of pattern, in the units of a trail's nodes.
const COST_OF_PATTERN: u64 = 200;

#[derive(Clone, Copy)]
pub(super) enum InnerRule {
    Pattern(Pattern),
    Chains(Family),
}

/// A deduction inside a trail.
pub(super) struct Inner {
    pub removals: Vec<Candidate>,
    /// The struck candidates that it relies on.
    pub needs: Vec<Literal>,
    /// What it adds to the size of a chain that uses it, once for each `identity`.
    pub nodes: u32,
    pub identity: u64,
    source: Source,
}

/// Few inner chains end up in a proof, so they are found again when one does.
enum Source {
    Pattern(Cover),
    Chain { family: Family, left: Rc<Options>, index: usize },
}

type Found = Rc<Vec<Rc<Inner>>>;

#[derive(Clone)]
pub(super) struct InnerSearch {
    rules: Vec<InnerRule>,
    /// Several assumptions often lead to one position.
    known: RefCell<FxHashMap<Options, Found>>,
}

impl InnerSearch {
    pub fn of(rules: Vec<InnerRule>) -> Option<Self> {
        (!rules.is_empty()).then(|| Self { rules, known: RefCell::default() })
    }

    /// All that the first useful rule finds in `left`, which a trail has made of `start`.
    pub fn run(&self, start: &Options, left: &Options, work: &WorkCounter) -> Found {
        if let Some(known) = self.known.borrow().get(left) {
            return known.clone();
        }
        let apply = |rule: &InnerRule| {
            let mut found = match *rule {
                InnerRule::Pattern(pattern) => patterns(pattern, start, left, work),
                InnerRule::Chains(family) => chains(family, start, left, work),
            };
            // What needs nothing from the trail would have been an easier step of its own.
            found.retain(|inner| !inner.needs.is_empty());
            Some(found).filter(|found| !found.is_empty())
        };
        let found = self.rules.iter().find_map(apply).unwrap_or_default();
        let found: Found = Rc::new(found.into_iter().map(Rc::new).collect());
        self.known.borrow_mut().insert(left.clone(), found.clone());
        found
    }
}

/// The scale takes a pattern's removals by their cell's number modulo 16.
fn in_turn(mut removals: Vec<Candidate>) -> Vec<Candidate> {
    removals.order_by_key(|removed| removed.cell.index() % 16);
    removals
}

/// The candidates of a constraint that the trail has struck, each as false.
fn struck(slot: Slot, start: &Options, left: &Options) -> impl Iterator<Item = Literal> + use<> {
    Tables::get().members(slot, start.bits(slot) & !left.bits(slot)).map(Literal::opposite)
}

fn patterns(pattern: Pattern, start: &Options, left: &Options, work: &WorkCounter) -> Vec<Inner> {
    work.follow_nodes(COST_OF_PATTERN);
    let inner = |(cover, removals): (Cover, Vec<Candidate>)| {
        let gone = cover.truths.iter().flat_map(|&truth| struck(Slot::of(truth), start, left));
        let is_uncovered = |gone: &Literal| {
            !Geometry::classic().constraints_of(gone.candidate()).any(|c| cover.links.contains(&c))
        };
        let needs = gone.filter(is_uncovered).collect();
        Inner {
            removals: in_turn(removals),
            needs,
            nodes: 0,
            identity: 0,
            source: Source::Pattern(cover),
        }
    };
    pattern.find(start, left).into_iter().map(inner).collect()
}

fn chains(family: Family, start: &Options, left: &Options, work: &WorkCounter) -> Vec<Inner> {
    let (mut trails, shared) = (Trails::new(left, work), Rc::new(left.clone()));
    let leads = family.search(&mut trails, true);
    let (mut found, mut is_removed) = (Vec::new(), [false; Candidate::COUNT]);
    for (index, lead) in leads.iter().enumerate() {
        let mut removals = removals(lead, left);
        removals.retain(|removed| !std::mem::replace(&mut is_removed[removed.index()], true));
        if !removals.is_empty() {
            let (slots, identity) = footprint(&mut trails, lead);
            let mut needs: Vec<_> =
                slots.into_iter().flat_map(|slot| struck(slot, start, left)).collect();
            needs.order_by(Ord::cmp);
            needs.dedup();
            let source = Source::Chain { family, left: shared.clone(), index };
            found.push(Inner { removals, needs, nodes: lead.rank.nodes, identity, source });
        }
    }
    found
}

fn removals(lead: &Lead, left: &Options) -> Vec<Candidate> {
    match lead.effect {
        Effect::Removes(ref removals) => in_turn(removals.clone()),
        Effect::Shows(shown) if shown.holds() => {
            let rivals =
                left.left(Tables::get().seats(shown)[0].slot).filter(|&rival| rival != shown);
            rivals.map(Literal::candidate).collect()
        }
        Effect::Shows(shown) => vec![shown.candidate()],
    }
}

/// The constraints that a chain leans on, and a number that only an equal chain shares.
fn footprint(trails: &mut Trails, lead: &Lead) -> (Vec<Slot>, u64) {
    let (mut slots, mut hasher, mut ancestors) =
        (Vec::from_iter(lead.cases), DefaultHasher::new(), Vec::new());
    // A loop is also read backwards, and then its weak links count as well.
    let is_loop = matches!(lead.effect, Effect::Removes(_));
    for &end in &lead.ends {
        trails.gather(end, &mut ancestors);
        for node in ancestors.iter().map(|&id| trails.node(id)) {
            node.literal.index().hash(&mut hasher);
            match node.cause {
                Cause::Link(slot) if is_loop || node.literal.holds() => slots.push(slot),
                Cause::Inner(inner) => {
                    slots.extend(
                        trails.inner[inner as usize].proof().premises().into_iter().map(Slot::of),
                    );
                }
                _ => {}
            }
        }
    }
    (slots, hasher.finish())
}

impl Inner {
    pub fn proof(&self) -> Proof {
        match &self.source {
            Source::Pattern(cover) => Proof::Cover(cover.clone()),
            Source::Chain { family, left, index } => {
                let work = WorkCounter::unsupervised();
                let mut trails = Trails::new(left, &work);
                let leads = family.search(&mut trails, true);
                proof::prove(&mut trails, &leads[*index])
            }
        }
    }
}

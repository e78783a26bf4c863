//! What a finder finds, and where it offers it.

use std::collections::HashSet;

use super::{Technique, Variant};
use crate::board::{Candidate, CellSet, Constraint, Position};
use crate::sorting::SharedSort;
use crate::trace::{Cover, Part, Pattern, Proof, Rating};

/// A deduction that is open in a position.
#[derive(Debug, Clone)]
pub(crate) struct Finding {
    /// Where one finder serves several techniques: which this is, if not the rung's own.
    pub technique: Option<Technique>,
    pub rating: Option<Rating>,
    pub variant: Option<Variant>,
    pub place: Vec<Candidate>,
    pub eliminate: Vec<Candidate>,
    pub proof: Proof,
    pub pattern: Pattern,
}

impl Finding {
    pub fn eliminating(mut eliminate: Vec<Candidate>, proof: Proof) -> Self {
        eliminate.sort_unstable();
        Self {
            technique: None,
            rating: None,
            variant: None,
            place: Vec::new(),
            eliminate,
            proof,
            pattern: Pattern::default(),
        }
    }

    pub fn placing(candidate: Candidate, proof: Proof) -> Self {
        Self { place: vec![candidate], ..Self::eliminating(Vec::new(), proof) }
    }

    pub fn covering(
        eliminate: Vec<Candidate>,
        truths: impl IntoIterator<Item = Constraint>,
        links: impl IntoIterator<Item = Constraint>,
    ) -> Self {
        let cover =
            Cover { truths: truths.into_iter().collect(), links: links.into_iter().collect() };
        Self::eliminating(eliminate, Proof::Cover(cover))
    }

    pub fn variant(self, variant: Variant) -> Self {
        Self { variant: Some(variant), ..self }
    }

    pub fn apply(&self, position: &mut Position) {
        self.eliminate.iter().for_each(|&gone| position.eliminate(gone));
        self.place.iter().for_each(|&placed| position.place(placed));
    }

    /// Names the groups of cells that the board tells apart.
    pub fn sets(mut self, sets: Vec<CellSet>) -> Self {
        self.pattern.sets = sets;
        self
    }

    /// Names a part of the pattern for the technique's template.
    pub fn part(mut self, name: &'static str, part: impl Into<Part>) -> Self {
        self.pattern.insert(name, part);
        self
    }
}

/// How much a person has to take in, by a measure that each technique chooses for itself.
pub(crate) type Size = usize;

/// Takes a finder's offers, and has built only those that it keeps.
pub(crate) struct Sink {
    keeps_all: bool,
    kept: Vec<(Size, Finding)>,
}

impl Sink {
    /// Keeps the first of the smallest findings.
    pub fn smallest() -> Self {
        Self { keeps_all: false, kept: Vec::new() }
    }

    pub fn all() -> Self {
        Self { keeps_all: true, kept: Vec::new() }
    }

    pub fn keeps_all(&self) -> bool {
        self.keeps_all
    }

    /// Whether a finding of this size would be kept. If not, no larger one would.
    pub fn wants(&self, size: Size) -> bool {
        self.keeps_all || self.kept.first().is_none_or(|(best, _)| size < *best)
    }

    pub fn offer(&mut self, size: Size, build: impl FnOnce() -> Finding) {
        if self.wants(size) {
            if !self.keeps_all {
                self.kept.clear();
            }
            self.kept.push((size, build()));
        }
    }

    /// The findings, smallest first.
    pub fn into_findings(mut self) -> impl Iterator<Item = Finding> {
        self.kept.order_by_key(|(size, _)| *size);
        self.kept.into_iter().map(|(_, finding)| finding)
    }
}

/// Of findings with one effect, the first.
pub(crate) fn distinct(findings: impl Iterator<Item = Finding>) -> impl Iterator<Item = Finding> {
    let mut seen = HashSet::new();
    findings.filter(move |finding| seen.insert((finding.place.clone(), finding.eliminate.clone())))
}

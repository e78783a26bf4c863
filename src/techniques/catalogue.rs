//! Every technique, in the order of the `all` ladder.

use super::{Finding, Scene, Sink, singles};
use crate::trace::TechniqueId;

pub(crate) struct Technique {
    pub id: &'static str,
    /// What people call it, as it stands at the start of a sentence.
    pub name: &'static str,
    /// Other names that a person may type. Case, spaces and hyphens never matter.
    pub aliases: &'static [&'static str],
    finder: fn(&Scene, &mut Sink),
    /// The source of `templates/techniques/<id>.txt`.
    pub wording: &'static str,
}

macro_rules! catalogue {
    ($($id:literal $name:literal $finder:path $(, $alias:literal)*;)*) => {
        &[$(Technique {
            id: $id,
            name: $name,
            aliases: &[$($alias),*],
            finder: $finder,
            wording: include_str!(concat!("../../templates/techniques/", $id, ".txt")),
        }),*]
    };
}

pub(crate) static CATALOGUE: &[Technique] = catalogue! {
    "full-house" "Full house" singles::full_house, "last digit", "last cell";
    "hidden-single" "Hidden single" singles::hidden_single, "cross-hatching";
    "naked-single" "Naked single" singles::naked_single, "sole candidate";
};

/// The catalogue starts with this many singles.
const SINGLES: usize = 3;

impl Technique {
    pub fn singles() -> &'static [Self] {
        &CATALOGUE[..SINGLES]
    }

    pub fn hidden_single() -> &'static Self {
        &CATALOGUE[1]
    }

    pub fn naked_single() -> &'static Self {
        &CATALOGUE[2]
    }

    /// The technique with this id. The moves of trial and error are not techniques.
    pub fn of(id: &TechniqueId) -> Option<&'static Self> {
        CATALOGUE.iter().find(|technique| technique.id == id.as_str())
    }

    /// Orders ids from easy to hard, with trial and error last.
    pub fn difficulty(id: &TechniqueId) -> usize {
        CATALOGUE.iter().position(|known| known.id == id.as_str()).unwrap_or(CATALOGUE.len())
    }

    pub fn to_id(&self) -> TechniqueId {
        TechniqueId::new(self.id)
    }

    pub fn is_single(&self) -> bool {
        Self::singles().contains(self)
    }

    pub fn find(&self, scene: &Scene, mut sink: Sink) -> impl Iterator<Item = Finding> + use<> {
        (self.finder)(scene, &mut sink);
        sink.into_findings()
    }
}

impl PartialEq for Technique {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl std::fmt::Debug for Technique {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.id)
    }
}

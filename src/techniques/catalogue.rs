//! Every technique, in the order of the `all` ladder.

use std::sync::LazyLock;

use super::{Finding, Scene, Sink};
use super::{als, blossom, chains, coloring, fish, franken, locked, rectangles, remote_pair};
use super::{se_scale, single_digit, singles, subsets, sue_de_coq, uniqueness, wings};
use crate::trace::{Rating, Step, TechniqueId};

pub(super) type Finder = fn(&Scene, &mut Sink);

pub(crate) struct Technique {
    pub id: &'static str,
    /// What people call it, as it stands at the start of a sentence.
    pub name: &'static str,
    /// Other names that a person may type. Case, spaces and hyphens never matter.
    pub aliases: &'static [&'static str],
    finder: Finder,
    /// The source of `templates/techniques/<id>.txt`.
    pub wording: &'static str,
    /// The source of `templates/lessons/<id>.md`.
    pub lesson: &'static str,
}

macro_rules! catalogue {
    ($($id:literal $name:literal $finder:path $(, $alias:literal)*;)*) => {
        &[$(Technique {
            id: $id,
            name: $name,
            aliases: &[$($alias),*],
            finder: $finder,
            wording: include_str!(concat!("../../templates/techniques/", $id, ".txt")),
            lesson: include_str!(concat!("../../templates/lessons/", $id, ".md")),
        }),*]
    };
}

pub(crate) static CATALOGUE: &[Technique] = catalogue! {
    "full-house" "Full house" singles::full_house, "last digit", "last cell";
    "hidden-single" "Hidden single" singles::hidden_single, "cross-hatching";
    "naked-single" "Naked single" singles::naked_single, "sole candidate";
    "pointing" "Pointing" locked::pointing, "pointing pair", "pointing triple", "locked candidates 1";
    "claiming" "Claiming" locked::claiming, "box/line reduction", "locked candidates 2";
    "naked-pair" "Naked pair" subsets::naked::<2>, "locked pair";
    "hidden-pair" "Hidden pair" subsets::hidden::<2>;
    "naked-triple" "Naked triple" subsets::naked::<3>, "naked triplet", "locked triple";
    "hidden-triple" "Hidden triple" subsets::hidden::<3>, "hidden triplet";
    "x-wing" "X-Wing" fish::plain::<2>;
    "remote-pair" "Remote pair" remote_pair::remote_pair;
    "bug" "BUG" uniqueness::bug, "BUG+1", "bivalue universal grave";
    "skyscraper" "Skyscraper" single_digit::skyscraper;
    "two-string-kite" "Two-string kite" single_digit::two_string_kite, "2-string kite", "kite";
    "turbot-fish" "Turbot fish" single_digit::turbot_fish, "turbot", "crane";
    "empty-rectangle" "Empty rectangle" single_digit::empty_rectangle, "ER";
    "xy-wing" "XY-Wing" wings::xy_wing, "Y-Wing";
    "xyz-wing" "XYZ-Wing" wings::xyz_wing;
    "w-wing" "W-Wing" wings::w_wing;
    "swordfish" "Swordfish" fish::plain::<3>;
    "unique-rectangle" "Unique rectangle" rectangles::unique_rectangle, "UR";
    "hidden-rectangle" "Hidden rectangle" rectangles::hidden_rectangle, "hidden unique rectangle";
    "avoidable-rectangle" "Avoidable rectangle" rectangles::avoidable_rectangle;
    "naked-quad" "Naked quad" subsets::naked::<4>, "naked quadruple";
    "hidden-quad" "Hidden quad" subsets::hidden::<4>, "hidden quadruple";
    "jellyfish" "Jellyfish" fish::plain::<4>;
    "finned-x-wing" "Finned X-Wing" fish::finned::<2>, "sashimi X-Wing";
    "finned-swordfish" "Finned Swordfish" fish::finned::<3>, "sashimi Swordfish";
    "finned-jellyfish" "Finned Jellyfish" fish::finned::<4>, "sashimi Jellyfish";
    "unique-loop" "Unique loop" uniqueness::unique_loop;
    "simple-coloring" "Simple coloring" coloring::simple_coloring, "coloring", "simple colors", "singles chain";
    "multi-coloring" "Multi-coloring" coloring::multi_coloring, "multi-colors";
    "wxyz-wing" "WXYZ-Wing" wings::wxyz_wing;
    "sue-de-coq" "Sue de Coq" sue_de_coq::sue_de_coq, "SdC";
    "x-chain" "X-Chain" chains::x_chain, "X-Cycle";
    "xy-chain" "XY-Chain" chains::xy_chain;
    "medusa" "3D Medusa" coloring::medusa;
    "aic" "Alternating inference chain" chains::aic, "nice loop";
    "grouped-aic" "Grouped chain" chains::grouped_aic, "grouped nice loop";
    "aligned-exclusion" "Aligned exclusion" blossom::aligned_exclusion, "aligned pair exclusion", "APE";
    "als-xz" "ALS-XZ" als::als_xz, "ALS", "almost locked set";
    "als-xy-wing" "ALS-XY-Wing" als::als_xy_wing;
    "als-chain" "ALS chain" als::als_chain, "ALS-XY-Chain";
    "death-blossom" "Death blossom" blossom::death_blossom;
    "franken-fish" "Franken fish" franken::franken_fish;
    "cell-forcing-chain" "Cell forcing chain" chains::cell_forcing_chain;
    "house-forcing-chain" "House forcing chain" chains::house_forcing_chain, "region forcing chain", "unit forcing chain";
};

/// These serve the `se` ladder. In `all`, trial and error takes their place, as it reads more easily.
static BEYOND_ALL: &[Technique] = catalogue! {
    "nishio" "Nishio" se_scale::nishio;
    "dynamic-chain" "Dynamic chain" se_scale::dynamic_chain, "dynamic forcing chain", "forcing net";
    "nested-chain" "Nested chain" se_scale::nested_chain, "nested forcing chain";
};

/// A technique, a further finder of it, and the technique before which that one is tried. These
/// forms contain later techniques, which would otherwise never get their own names.
static LATE_FORMS: &[(&str, Finder, &str)] =
    &[("grouped-aic", chains::grouped_aic_with_sets, "cell-forcing-chain")];

/// One thing to try in a ladder.
#[derive(Clone, Copy)]
pub(crate) struct Rung {
    pub technique: &'static Technique,
    /// On the `se` ladder: the rating of its findings, unless they have a higher one of their own.
    pub rating: Option<Rating>,
    finder: Finder,
}

impl Rung {
    pub(super) fn rated(
        technique: &'static Technique,
        rating: Rating,
        finder: Option<Finder>,
    ) -> Self {
        Self { technique, rating: Some(rating), finder: finder.unwrap_or(technique.finder) }
    }

    pub fn se_ladder() -> &'static [Self] {
        static LADDER: LazyLock<Vec<Rung>> = LazyLock::new(se_scale::ladder);
        &LADDER
    }

    /// The rungs of these techniques, in their order but for late forms.
    pub fn ladder(techniques: &[&'static Technique]) -> Vec<Self> {
        let mut rungs: Vec<_> = techniques
            .iter()
            .map(|&technique| Self { technique, rating: None, finder: technique.finder })
            .collect();
        for &(id, finder, before) in LATE_FORMS {
            if let Some(&technique) = techniques.iter().find(|technique| technique.id == id) {
                let limit = Technique::difficulty(&TechniqueId::new(before));
                let place = rungs
                    .partition_point(|rung| Technique::difficulty(&rung.technique.to_id()) < limit);
                rungs.insert(place, Self { technique, rating: None, finder });
            }
        }
        rungs
    }

    /// The `all` ladder as far as the first rung of this technique.
    pub fn up_to(last: &Technique) -> Vec<Self> {
        let mut rungs = Self::ladder(&Vec::from_iter(CATALOGUE));
        rungs.truncate(rungs.iter().take_while(|rung| rung.technique != last).count() + 1);
        rungs
    }

    pub fn find(&self, scene: &Scene, mut sink: Sink) -> impl Iterator<Item = Finding> + use<> {
        (self.finder)(scene, &mut sink);
        let Self { technique, rating, .. } = *self;
        sink.into_findings().map(move |found| Finding {
            technique: found.technique.or(Some(technique)),
            rating: found.rating.or(rating),
            ..found
        })
    }
}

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

    /// The last of the locked candidates and small subsets, which most solvers know.
    pub fn hidden_triple() -> &'static Self {
        &CATALOGUE[8]
    }

    /// Those of `all`, and then those that only `se` has.
    pub fn every() -> impl Iterator<Item = &'static Self> + Clone {
        CATALOGUE.iter().chain(BEYOND_ALL)
    }

    pub fn with_id(id: &'static str) -> &'static Self {
        Self::of(&TechniqueId::new(id)).expect("the tests reach every id that the code names")
    }

    /// The technique with this id. The moves of trial and error are not techniques.
    pub fn of(id: &TechniqueId) -> Option<&'static Self> {
        Self::every().find(|technique| technique.id == id.as_str())
    }

    /// Orders ids from easy to hard, with trial and error last.
    pub fn difficulty(id: &TechniqueId) -> usize {
        Self::every().take_while(|known| known.id != id.as_str()).count()
    }

    pub fn to_id(&self) -> TechniqueId {
        TechniqueId::new(self.id)
    }

    pub fn is_single_step(step: &Step) -> bool {
        Self::singles().iter().any(|single| single.id == step.technique.as_str())
    }

    pub fn is_single(&self) -> bool {
        Self::singles().contains(self)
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

//! The lessons, in the order to take them. Their words are in `templates/lessons/`.
//!
//! A lesson's file is a line `Needs: <ids>`, a paragraph with the gist, and then sections that each
//! start with `## `.

use std::str::FromStr;

use crate::techniques::{Technique, UnknownTechnique, simplify};
use crate::templates;
use crate::trace::TechniqueId;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Topic {
    Rules,
    Notation,
    Technique(Technique),
    TrialAndError,
    Backtracking,
    Difficulty,
}

/// A lesson. It parses from its id, its title, or any name of its technique.
///
/// ```
/// use whydoku::teach::Lesson;
///
/// let lesson: Lesson = "pencil marks".parse()?;
/// assert_eq!(Lesson::all().nth(1), Some(lesson));
/// assert!(lesson.needs().eq(["rules".parse()?]));
/// # Ok::<(), whydoku::UnknownTechnique>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Lesson {
    pub(crate) topic: Topic,
    id: &'static str,
    name: &'static str,
    aliases: &'static [&'static str],
}

macro_rules! lesson {
    ($topic:ident $id:literal $name:literal $(, $alias:literal)*) => {
        Lesson {
            topic: Topic::$topic,
            id: $id,
            name: $name,
            aliases: &[$($alias),*],
        }
    };
}

static OPENING: [Lesson; 2] = [
    lesson!(Rules "rules" "The rules"),
    lesson!(Notation "notation" "Pencil marks and notation", "pencil marks", "candidates", "eureka"),
];
const TRIAL_AND_ERROR: Lesson = lesson!(TrialAndError "trial-and-error" "Trial and error", "guess", "guessing", "contradiction", "backtrack");
static CLOSING: [Lesson; 3] = [
    TRIAL_AND_ERROR,
    lesson!(Backtracking "backtracking" "Backtracking"),
    lesson!(Difficulty "difficulty" "What makes a puzzle hard", "grade", "blanks", "clues", "givens"),
];

/// The lesson that opens each part of the course, and the part's title.
static PARTS: [(&str, &str); 9] = [
    ("rules", "First steps"),
    ("pointing", "Locked candidates and subsets"),
    ("x-wing", "First patterns across the grid"),
    ("xy-wing", "Wings and rectangles"),
    ("naked-quad", "Larger patterns and fins"),
    ("simple-coloring", "Coloring and chains"),
    ("aligned-exclusion", "Almost locked sets and more"),
    ("cell-forcing-chain", "Forcing chains"),
    ("trial-and-error", "Searching, and difficulty"),
];

#[derive(serde::Serialize)]
pub(crate) struct Section {
    pub heading: &'static str,
    pub paragraphs: Vec<String>,
}

fn paragraphs(text: &str) -> impl Iterator<Item = String> {
    let refill = |paragraph: &str| paragraph.split_whitespace().collect::<Vec<_>>().join(" ");
    text.split("\n\n").map(refill).filter(|paragraph| !paragraph.is_empty())
}

/// What a technique is, in a sentence or two.
pub(crate) fn gist(id: &TechniqueId) -> Option<String> {
    let lesson = match Technique::of(id) {
        Some(technique) => Lesson::of(technique),
        None if *id == TechniqueId::GUESS => TRIAL_AND_ERROR,
        None => return None,
    };
    Some(lesson.gist())
}

impl FromStr for Lesson {
    type Err = UnknownTechnique;

    fn from_str(name: &str) -> Result<Self, UnknownTechnique> {
        let typed = simplify(name);
        let is_meant = |lesson: &Self| {
            [lesson.id, lesson.name].iter().chain(lesson.aliases).any(|s| simplify(s) == typed)
        };
        Self::all().find(is_meant).map_or_else(|| name.parse().map(Self::of), Ok)
    }
}

impl Lesson {
    fn of(technique: Technique) -> Self {
        let (id, name, aliases) = (technique.id(), technique.name(), technique.aliases());
        Self { topic: Topic::Technique(technique), id, name, aliases }
    }

    /// The course, in the order to take it.
    pub fn all() -> impl Iterator<Item = Self> {
        OPENING.into_iter().chain(Technique::all().map(Self::of)).chain(CLOSING)
    }

    /// What links and options call it, such as `x-wing`.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// Its title.
    pub fn name(&self) -> &'static str {
        self.name
    }

    fn source(&self) -> &'static str {
        templates::source(&format!("lessons/{}.md", self.id)).expect("the tests read every lesson")
    }

    /// The lesson of the course that teaches a technique or a move of trial and error.
    pub fn on(id: &TechniqueId) -> Option<Self> {
        Self::all().find(|lesson| lesson.id == id.as_str() || lesson.aliases.contains(&id.as_str()))
    }

    /// The title of the part of the course that it opens.
    pub(crate) fn opens_part(&self) -> Option<&'static str> {
        PARTS.iter().find(|(first, _)| *first == self.id).map(|(_, title)| *title)
    }

    /// The lessons to take first.
    pub fn needs(&self) -> impl Iterator<Item = Self> + use<> {
        let line = self.source().lines().next().and_then(|line| line.strip_prefix("Needs:"));
        let ids = line.unwrap_or_default().split(',').map(str::trim).filter(|id| !id.is_empty());
        ids.map(|id| Self::all().find(|other| other.id == id).expect("the tests read every lesson"))
    }

    /// What it is about, in a sentence or two.
    pub fn gist(&self) -> String {
        paragraphs(self.source()).nth(1).unwrap_or_default()
    }

    pub(crate) fn sections(&self) -> Vec<Section> {
        let sections =
            self.source().split("\n## ").skip(1).filter_map(|text| text.split_once('\n'));
        sections
            .map(|(heading, body)| Section { heading, paragraphs: paragraphs(body).collect() })
            .collect()
    }
}

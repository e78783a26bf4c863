//! A lesson's words, from its file in `templates/lessons/`.
//!
//! A file is some lines of `Field: value`, a paragraph with the gist, and then sections that each
//! start with `## `. A term stands in `**` where the course defines it.

use super::{Lesson, Topic};
use crate::techniques::Technique;
use crate::templates;

#[derive(serde::Serialize)]
pub(crate) struct Section {
    pub heading: &'static str,
    pub paragraphs: Vec<String>,
}

fn paragraphs(text: &str) -> impl Iterator<Item = String> {
    let refill = |paragraph: &str| paragraph.split_whitespace().collect::<Vec<_>>().join(" ");
    text.split("\n\n").map(refill).filter(|paragraph| !paragraph.is_empty())
}

impl Lesson {
    fn source(&self) -> &'static str {
        let name = if self.topic == Topic::Review { "review" } else { self.id() };
        templates::source(&format!("lessons/{name}.md")).expect("the tests read every lesson")
    }

    fn field(&self, name: &str) -> Option<&'static str> {
        let head = self.source().lines().take_while(|line| !line.is_empty());
        head.filter_map(|line| line.split_once(": ")).find(|field| field.0 == name).map(|it| it.1)
    }

    /// The lessons to take first.
    pub fn needs(&self) -> impl Iterator<Item = Self> + use<> {
        let ids = self.field("Needs").into_iter().flat_map(|ids| ids.split(", "));
        ids.map(|id| id.parse().expect("the tests read every lesson")).chain(self.reviewed())
    }

    /// The techniques of this lesson and of all that it builds on, however far back.
    pub(crate) fn known_techniques(self) -> Vec<Technique> {
        let (mut lessons, mut read) = (vec![self], 0);
        while let Some(lesson) = lessons.get(read) {
            let new: Vec<_> = lesson.needs().filter(|needed| !lessons.contains(needed)).collect();
            lessons.extend(new);
            read += 1;
        }
        lessons.iter().filter_map(Self::technique).collect()
    }

    /// What it is about, in a sentence or two.
    pub fn gist(&self) -> String {
        paragraphs(self.source()).nth(1).unwrap_or_default()
    }

    /// What its exercises ask for.
    pub(crate) fn task(&self) -> &'static str {
        self.field("Task").unwrap_or_default()
    }

    /// The kind of slip, as `slips.js` names it, that is its usual mistake; and what it says of that.
    pub(crate) fn usual_mistake(&self) -> Option<(&'static str, String)> {
        Some((self.field("Mistake")?, self.sections().pop()?.paragraphs.into_iter().next()?))
    }

    pub(crate) fn sections(&self) -> Vec<Section> {
        let sections =
            self.source().split("\n## ").skip(1).filter_map(|text| text.split_once('\n'));
        sections
            .map(|(heading, body)| Section { heading, paragraphs: paragraphs(body).collect() })
            .collect()
    }
}

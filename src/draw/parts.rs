//! The parts of a pattern that its text calls by name: pivots, fins, colours and the like.

use super::highlight::Highlights;
use super::{Ink, Shape};
use crate::board::{Cell, Position};
use crate::trace::{Chain, Pattern, Step};

/// A word to write beside a cell.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Label {
    /// The cell.
    pub cell: Cell,
    /// What the step's text calls it, such as `pivot`.
    pub text: String,
}

const COLOURS: [&str; 4] = ["first", "second", "third", "fourth"];

pub(super) fn labels(Step { pattern, text: told, .. }: &Step) -> Vec<Label> {
    const ROLES: [(&str, &str); 6] = [
        ("pivot", "pivot"),
        ("pincers", "pincer"),
        ("fins", "fin"),
        ("stem", "stem"),
        ("x", "X"),
        ("z", "Z"),
    ];
    let mut labels: Vec<Label> = Vec::new();
    for (part, role) in ROLES.into_iter().filter(|(_, role)| told.contains(role)) {
        let digit = pattern.candidates(part).first().map(|member| format!("={}", member.digit));
        let text = [role, digit.as_deref().unwrap_or_default()].concat();
        for cell in pattern.cells(part) {
            match labels.iter_mut().find(|label| label.cell == cell) {
                Some(label) => label.text.extend([" ", &text]),
                None => labels.push(Label { cell, text: text.clone() }),
            }
        }
    }
    labels
}

pub(super) fn has_colours(pattern: &Pattern) -> bool {
    !pattern.cells(COLOURS[0]).is_empty()
}

/// Gives each colour its own shape, and ties the candidates that the proof goes between.
pub(super) fn draw_colours(
    highlights: &mut Highlights,
    pattern: &Pattern,
    chain: &Chain,
    position: &Position,
) {
    for (colour, name) in COLOURS.into_iter().enumerate() {
        pattern
            .candidates(name)
            .chunks(1)
            .for_each(|member| highlights.holding(Some(colour), member));
    }
    for [a, b] in chain.pairs() {
        let is_strong =
            position.constraints_of(a).any(|of| position.other_option(of, a) == Some(b));
        highlights.add(if is_strong { Ink::Strong } else { Ink::Weak }, Shape::Tie(a, b));
    }
    highlights.cells(Ink::Broken, pattern.cells("emptied"));
}

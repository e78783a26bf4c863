//! What a finder may look at.

use std::ops::Deref;

use crate::board::Position;

/// A position, and whatever several finders want to know about it.
pub(crate) struct Scene<'a> {
    position: &'a Position,
}

impl<'a> Scene<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self { position }
    }
}

impl Deref for Scene<'_> {
    type Target = Position;

    fn deref(&self) -> &Position {
        self.position
    }
}

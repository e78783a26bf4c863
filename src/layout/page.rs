//! Pages as they are laid out, ready to be written in any format.

use super::TextBlock;
use crate::board::Grid;
use crate::draw::{Board, Finish, Outline, Palette};

/// A distance from the page's left edge, and from its top.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Place {
    pub x: f64,
    pub y: f64,
}

/// Each is placed by its top left corner.
pub(crate) enum Item {
    Text(TextBlock),
    /// The corner and the side are the grid's; any axes hang outside.
    Board {
        board: Box<Board>,
        finish: Finish,
        side: f64,
    },
    /// A path whose units are so many points each.
    Shape {
        outline: Outline,
        scale: f64,
    },
}

#[derive(Default)]
pub(crate) struct Page {
    pub items: Vec<(Place, Item)>,
}

#[cfg_attr(not(any(test, feature = "graphics")), expect(dead_code))]
pub(crate) struct Bookmark {
    pub title: String,
    /// Counted from 1.
    pub page: usize,
    pub inside: Vec<Bookmark>,
}

#[cfg_attr(not(feature = "graphics"), expect(dead_code))]
pub(crate) struct Document {
    pub title: String,
    pub author: Option<String>,
    /// What it shows, for whoever cannot see it.
    pub description: Option<String>,
    /// Of a picture, so that a folder can tell which puzzle its file is of.
    pub givens: Option<Grid>,
    pub width: f64,
    pub height: f64,
    pub palette: Palette,
    pub pages: Vec<Page>,
    pub bookmarks: Vec<Bookmark>,
    /// Where it is not quite as it was asked for.
    pub warnings: Vec<String>,
}

//! Puts boards and words on pages: worksheets, books and single pictures. All lengths are in points.

mod book;
mod design;
mod example;
mod flow;
mod heading;
mod key;
mod legend;
mod page;
mod paper;
#[cfg(feature = "graphics")]
mod picture;
mod puzzles;
mod sections;
#[cfg(test)]
mod tests;
mod text;

pub use book::Book;
pub(crate) use design::Design;
pub use design::LayoutError;
pub use heading::HeadingPart;
pub use key::Key;
#[cfg(feature = "graphics")]
pub(crate) use page::{Bookmark, Page};
pub(crate) use page::{Document, Item, Place};
pub(crate) use paper::PIXEL;
pub use paper::{Length, Paper, PerPage};
#[cfg(feature = "graphics")]
pub(crate) use picture::PictureDesign;
pub use sections::Sections;
pub(crate) use text::{Align, AnyFont, LEADING, Measure, Role, TextBlock};

//! Laid-out pages as PDF, PNG and SVG files, each with its own letters.

mod canvas;
mod fonts;
mod pdf;
mod pdf_fonts;
mod png;
mod svg;

pub(crate) use fonts::Fonts;
pub use fonts::{Font, FontError};
pub(crate) use pdf::pdf;
pub(crate) use png::png;
pub(crate) use svg::svg;

/// Each file names its maker near its start.
const MAKER: &str = "whydoku";

/// Whether a file that opens so was written here.
#[cfg(feature = "cli")]
pub(super) fn is_own_graphic(opening: &str) -> bool {
    let has = |signature: &str, mark: String| {
        opening.chars().take(8).collect::<String>().contains(signature) && opening.contains(&mark)
    };
    has("%PDF", format!("/Producer ({MAKER})"))
        || has("PNG", format!("tEXtSoftware\0{MAKER}"))
        || has("<svg", format!("data-maker=\"{MAKER}\""))
}

//! Lengths, sizes of paper, and how many puzzles go on a page.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::board::ParseError;

/// A millimetre, in points.
pub(super) const MM: f64 = 72.0 / 25.4;
pub(crate) const PIXEL: f64 = 0.75;
const UNITS: [(&str, f64); 8] = [
    ("mm", MM),
    ("cm", 10.0 * MM),
    ("in", 72.0),
    ("inch", 72.0),
    ("inches", 72.0),
    ("\"", 72.0),
    ("pt", 1.0),
    ("px", PIXEL),
];

/// A length on paper or on a screen. It parses from such as `12mm`, `0.5in` or `600px`.
///
/// ```
/// use whydoku::commands::Length;
///
/// assert_eq!("0.5in".parse::<Length>()?.points(), 36.0);
/// # Ok::<(), whydoku::ParseError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Length {
    thousandths_of_a_point: u32,
    is_in_pixels: bool,
}

impl Length {
    /// In points, of which an inch has 72. A pixel counts as three quarters of one.
    pub fn points(self) -> f64 {
        f64::from(self.thousandths_of_a_point) / 1000.0
    }

    /// In pixels at so many to the inch, unless it was given in pixels.
    pub fn pixels(self, dpi: u32) -> u32 {
        let pixel = if self.is_in_pixels { PIXEL } else { 72.0 / f64::from(dpi) };
        (self.points() / pixel).round() as u32
    }

    /// A number may lack its unit if there is one to assume.
    fn read(text: &str, assumed_unit: &str) -> Option<Self> {
        let (number, unit) = split_unit(text);
        let unit = if unit.is_empty() { assumed_unit } else { unit };
        let (_, size) = UNITS.iter().find(|known| known.0.eq_ignore_ascii_case(unit))?;
        let points = number.replace(',', ".").parse::<f64>().ok()? * size;
        let thousandths_of_a_point = (points * 1000.0).round() as u32;
        Some(Self { thousandths_of_a_point, is_in_pixels: *size == PIXEL })
    }
}

fn split_unit(text: &str) -> (&str, &str) {
    let text = text.trim();
    let end = text.find(|c: char| !c.is_ascii_digit() && !".,".contains(c)).unwrap_or(text.len());
    (&text[..end], text[end..].trim())
}

impl FromStr for Length {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let assumed_unit = if text.trim() == "0" { "pt" } else { "" };
        Self::read(text, assumed_unit).ok_or_else(|| {
            ParseError::new(text, "a length with its unit, such as 15mm, 0.5in or 600px")
        })
    }
}

/// The size of the pages. It parses from a name, or from such as `6x9in` or `148x210mm`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
    /// 148 by 210 mm.
    A5,
    /// Any width and height.
    Sized(Length, Length),
}

impl Paper {
    pub(super) const SIDES: RangeInclusive<f64> = 69.99 * MM..=1200.01 * MM;

    pub(super) fn size(self) -> (f64, f64) {
        match self {
            Self::A4 => (210.0 * MM, 297.0 * MM),
            Self::Letter => (612.0, 792.0),
            Self::A5 => (148.0 * MM, 210.0 * MM),
            Self::Sized(width, height) => (width.points(), height.points()),
        }
    }
}

impl FromStr for Paper {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let sized = |sides: &str| {
            let (width, height) = sides.split_once(['x', '×'])?;
            let width = Length::read(width, split_unit(height).1)?;
            Some(Self::Sized(width, Length::read(height, "")?))
        };
        match text.trim().to_ascii_lowercase().as_str() {
            "a4" => Ok(Self::A4),
            "a5" => Ok(Self::A5),
            "letter" => Ok(Self::Letter),
            sides => sized(sides).ok_or_else(|| {
                ParseError::new(
                    text,
                    "a4, a5, letter, or a size with its unit such as 6x9in or 148x210mm",
                )
            }),
        }
    }
}

/// A number of puzzles that fills a page evenly: 1, 2, 4 or 6.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PerPage(pub(super) usize);

impl PerPage {
    pub(super) const CHOICES: [usize; 4] = [1, 2, 4, 6];
}

impl TryFrom<usize> for PerPage {
    type Error = ParseError;

    fn try_from(count: usize) -> Result<Self, ParseError> {
        let known = Self::CHOICES.contains(&count).then_some(Self(count));
        known.ok_or(ParseError::rule("a page holds 1, 2, 4 or 6 puzzles"))
    }
}

impl FromStr for PerPage {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.parse().unwrap_or(0).try_into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_is_read_as_people_type_it() {
        for text in
            ["6x9in", "6 X 9 in", "6in x 9in", "6×9\"", "15,24x22.86cm", "432x648pt", "6inx648pt"]
        {
            assert_eq!(text.parse::<Paper>().unwrap().size(), (432.0, 648.0), "{text}");
        }
        for text in ["6x9", "6inx9", "x9in", "-6x9in", "6x9x2in", "1e3x9in", "nanxinfin", "b5", ""]
        {
            assert!(text.parse::<Paper>().is_err(), "{text}");
        }
    }

    #[test]
    fn pixels_are_exact_at_any_resolution() {
        let pixels = |text: &str| text.parse::<Length>().unwrap().pixels(300);
        assert_eq!([pixels("601px"), pixels("2in"), pixels("0")], [601, 600, 0]);
    }
}

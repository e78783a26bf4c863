//! A range as a person types it: `8-12`, `8-`, `-12` or `10`.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::board::ParseError;
use crate::trace::Minutes;

/// A range that includes its ends, of which one may be open.
///
/// ```
/// use whydoku::Minutes;
/// use whydoku::commands::Span;
///
/// let span: Span<Minutes> = "8-12".parse()?;
/// assert!(span.contains(Minutes::tenths(120)) && !span.contains(Minutes::tenths(121)));
/// // One whole number stands for all that rounds to it.
/// assert_eq!("10".parse(), Ok(Span::from(Minutes::tenths(95)..=Minutes::tenths(104))));
/// # Ok::<(), whydoku::ParseError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Span<T> {
    /// The lower end.
    pub least: Option<T>,
    /// The upper end.
    pub most: Option<T>,
}

impl<T: Ord + Copy> Span<T> {
    /// Whether it holds this value.
    pub fn contains(&self, value: T) -> bool {
        self.least.is_none_or(|least| least <= value) && self.most.is_none_or(|most| value <= most)
    }

    fn parse(
        text: &str,
        expected: &'static str,
        end: fn(&str) -> Option<T>,
    ) -> Result<Self, ParseError> {
        let refusal = || ParseError::new(text, expected);
        let plain =
            ["–", "..", "to", "+"].iter().fold(text.to_owned(), |t, dash| t.replace(dash, "-"));
        let (least, most) = plain.split_once('-').unwrap_or((&plain, &plain));
        let read = |text: &str| match text.trim() {
            "" => Ok(None),
            text => end(text).map(Some).ok_or_else(refusal),
        };
        match (read(least)?, read(most)?) {
            (None, None) => Err(refusal()),
            (Some(least), Some(most)) if least > most => {
                Err(ParseError::new(text, "a range: its lower end comes first"))
            }
            (least, most) => Ok(Self { least, most }),
        }
    }
}

impl<T> From<RangeInclusive<T>> for Span<T> {
    fn from(range: RangeInclusive<T>) -> Self {
        let (least, most) = range.into_inner();
        Self { least: Some(least), most: Some(most) }
    }
}

impl FromStr for Span<usize> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(text, "a whole number or a range, such as 30-36, 30- or -36", |end| {
            end.parse().ok()
        })
    }
}

impl FromStr for Span<Minutes> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if let Ok(whole) = text.trim().parse::<u16>() {
            let middle = u32::from(whole) * 10;
            return Ok(
                (Minutes::tenths(middle.saturating_sub(5))..=Minutes::tenths(middle + 4)).into()
            );
        }
        const EXPECTED: &str = "a number of minutes or a range, such as 8-12, 7.5- or -12";
        Self::parse(text, EXPECTED, |end| end.parse::<f64>().ok()?.try_into().ok())
    }
}

/// As it stands before a unit: "8 to 12", "at least 8".
impl<T: fmt::Display + PartialEq> fmt::Display for Span<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let short = |end: &T| end.to_string().trim_end_matches(".0").to_owned();
        match (self.least.as_ref().map(short), self.most.as_ref().map(short)) {
            (Some(least), _) if self.least == self.most => f.write_str(&least),
            (Some(least), Some(most)) => write!(f, "{least} to {most}"),
            (Some(least), None) => write!(f, "at least {least}"),
            (None, Some(most)) => write!(f, "at most {most}"),
            (None, None) => f.write_str("any number of"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_are_read_as_people_type_them() {
        let read = |text: &str| text.parse::<Span<Minutes>>().map(|span| span.to_string()).ok();
        for text in ["8-12", " 8 - 12 ", "8–12", "8..12", "8 to 12", "8.0-12.0"] {
            assert_eq!(read(text).unwrap(), "8 to 12");
        }
        assert_eq!(read("7.5+").unwrap(), "at least 7.5");
        assert_eq!(read("-20").unwrap(), "at most 20");
        assert_eq!(read("10.3").unwrap(), "10.3");
        for text in ["", "-", "12-8", "8-12-14", "ten", "nan", "inf-", "8.25", "1e30"] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}

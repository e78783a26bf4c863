//! How a report is to be set out, in whichever format.

use super::Style;

/// How much of a report's reasoning is set out.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Detail {
    /// Just the key steps, as a forum would have them.
    Brief,
    /// Every step of a walkthrough, but only the outline of a very long hint.
    #[default]
    Usual,
    /// Every step.
    Full,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Look {
    pub style: Style,
    pub detail: Detail,
    /// The page that lists a whole collection, for a report's page to link back to.
    pub index_page: Option<&'static str>,
}

impl From<Style> for Look {
    fn from(style: Style) -> Self {
        Self { style, ..Self::default() }
    }
}

impl From<Detail> for Look {
    fn from(detail: Detail) -> Self {
        Self { detail, ..Self::default() }
    }
}

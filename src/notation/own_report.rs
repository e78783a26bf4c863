//! A report of ours on another grid, as text. One line gives its puzzle whole; its grids cannot show
//! the rules, and are passed over.

use super::{cells, held, tagged};

const WHOLE: &str = "The puzzle as text: ";
const LAST_PART: &str = "How the difficulty is worked out:";
const MARKDOWN_OPENING: &str = "<!-- Written by whydoku. -->";
const CLASSIC_HEADS: &str = "c1 c2 c3  c4 c5 c6  c7 c8 c9";

/// How far the reader has got in one.
#[derive(Clone, Copy)]
pub(super) enum OwnReport {
    /// Its own grid or its solution comes next.
    BeforeGrid,
    InText,
    InMarkdown,
}

impl OwnReport {
    /// The report that starts at this line, if one does, and its puzzle.
    pub fn starting_at(line: &str) -> Option<(Self, &str)> {
        let rest = line.strip_prefix(WHOLE)?;
        let report = if rest.starts_with('`') { Self::InMarkdown } else { Self::BeforeGrid };
        Some((report, rest.trim_matches('`'))).filter(|(_, word)| tagged::is_tagged(word))
    }

    /// Where this line leads; none if it is past the last part that could be taken for a puzzle.
    pub fn after(self, line: &str) -> Option<Self> {
        let is_puzzle = cells::exact_grid(line).is_some() || tagged::is_tagged(line);
        match (self, line) {
            _ if is_puzzle || held::is_own_fault(line) => None,
            (_, LAST_PART | MARKDOWN_OPENING) | (Self::InText, CLASSIC_HEADS) => None,
            (Self::InMarkdown, _) | (_, "") => Some(self),
            (_, "Solution:") => Some(Self::BeforeGrid),
            _ => Some(Self::InText),
        }
    }
}

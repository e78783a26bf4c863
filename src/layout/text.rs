//! Words, broken into lines that fit a width.

use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;

use crate::draw::Weight;

/// The distance between lines, in sizes of the type.
pub(crate) const LEADING: f64 = 1.3;

pub(crate) trait Measure {
    /// The width of a character, in sizes of the type.
    fn advance(&self, character: char, weight: Weight) -> f64;

    fn width(&self, text: &str, weight: Weight) -> f64 {
        text.chars().map(|character| self.advance(character, weight)).sum()
    }
}

/// For a browser, which picks its own font: about as wide as the widest in common use.
pub(crate) struct AnyFont;

impl Measure for AnyFont {
    fn advance(&self, character: char, weight: Weight) -> f64 {
        let regular = match character {
            ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | ':' | ';' | '·' | '\'' => 0.32,
            'f' | 'r' | 't' | '(' | ')' | '-' => 0.41,
            'm' | 'w' | 'M' | 'W' | '@' | '%' | '\u{2014}'.. => 1.0,
            _ if character.is_ascii_uppercase() => 0.74,
            _ if character.is_ascii() => 0.63,
            _ => 0.75,
        };
        if weight == Weight::Bold { regular * 1.14 } else { regular }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

/// What a text is to the reader who skims.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Title,
    Heading,
    Body,
}

/// A paragraph that is not yet broken into lines.
#[derive(Clone)]
pub(super) struct Text {
    /// A space comes between each and the next.
    spans: Vec<(String, Weight)>,
    size: f64,
    align: Align,
    role: Role,
}

/// A word, or as much of a long one as fits a line.
#[derive(Debug)]
struct Piece<'a> {
    text: &'a str,
    weight: Weight,
    width: f64,
    space: f64,
}

impl Fragment for Piece<'_> {
    fn width(&self) -> f64 {
        self.width
    }

    fn whitespace_width(&self) -> f64 {
        self.space
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}

/// The words of a text. What no page could show counts as a space.
pub(super) fn words_of(text: &str) -> impl Iterator<Item = &str> {
    let is_space =
        |c: char| c.is_control() || " \u{2028}\u{2029}\u{feff}\u{fffe}\u{ffff}".contains(c);
    text.split(is_space).filter(|word| !word.is_empty())
}

pub(super) fn in_one_line(text: &str) -> String {
    words_of(text).collect::<Vec<_>>().join(" ")
}

impl Text {
    pub fn new(size: f64) -> Self {
        Self { spans: Vec::new(), size, align: Align::Left, role: Role::Body }
    }

    pub fn plain(mut self, text: &str) -> Self {
        self.spans.push((text.to_owned(), Weight::Regular));
        self
    }

    pub fn bold(mut self, text: &str) -> Self {
        self.spans.push((text.to_owned(), Weight::Bold));
        self
    }

    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn serving_as(self, role: Role) -> Self {
        Self { role, ..self }
    }

    /// In smaller type, down to the least size, if that keeps it within the height; and else cut.
    pub fn fitted(
        mut self,
        width: f64,
        height: f64,
        least: f64,
        measure: &dyn Measure,
    ) -> TextBlock {
        loop {
            let block = self.wrapped(width, measure);
            if block.height() <= height || self.size <= least {
                return block.cut((height / (self.size * LEADING)) as usize, measure);
            }
            self.size = (self.size * 0.85).max(least);
        }
    }

    pub fn wrapped(&self, width: f64, measure: &dyn Measure) -> TextBlock {
        let (room, mut pieces) = (width / self.size, Vec::new());
        for &(ref span, weight) in &self.spans {
            for word in words_of(span) {
                let (mut start, mut filled) = (0, 0.0);
                for (at, character) in word.char_indices() {
                    let advance = measure.advance(character, weight);
                    // Chinese and Japanese have no spaces, and may break before any character.
                    let may_break = matches!(character, '\u{3040}'..='\u{9fff}');
                    if (filled + advance > room || may_break) && at > start {
                        pieces.push(Piece {
                            text: &word[start..at],
                            weight,
                            width: filled,
                            space: 0.0,
                        });
                        (start, filled) = (at, 0.0);
                    }
                    filled += advance;
                }
                let space = measure.advance(' ', weight);
                pieces.push(Piece { text: &word[start..], weight, width: filled, space });
            }
        }
        let lines = wrap_first_fit(&pieces, &[room]).into_iter().filter(|line| !line.is_empty());
        let Self { size, align, role, .. } = *self;
        TextBlock { lines: lines.map(joined).collect(), width, size, align, role, is_cut: false }
    }
}

fn joined(pieces: &[Piece]) -> Line {
    let span = |run: &[Piece]| {
        let words = run.iter().flat_map(|it| [it.text, if it.space > 0.0 { " " } else { "" }]);
        (words.collect(), run[0].weight)
    };
    pieces.chunk_by(|piece, next| piece.weight == next.weight).map(span).collect()
}

/// It ends in a space, unless a word goes on in the next.
type Line = Vec<(String, Weight)>;

#[derive(Clone)]
pub(crate) struct TextBlock {
    pub lines: Vec<Line>,
    pub width: f64,
    pub size: f64,
    pub align: Align,
    pub role: Role,
    /// Whether it had more lines than there was room for.
    pub(super) is_cut: bool,
}

impl TextBlock {
    pub(super) fn height(&self) -> f64 {
        self.lines.len() as f64 * self.size * LEADING
    }

    /// At most so many lines, but at least one; with dots where the rest is left out.
    pub(super) fn cut(mut self, most: usize, measure: &dyn Measure) -> Self {
        let most = most.max(1);
        if self.lines.len() > most {
            self.lines.truncate(most);
            self.is_cut = true;
            let last = &mut self.lines[most - 1];
            let filled: f64 = last.iter().map(|(text, weight)| measure.width(text, *weight)).sum();
            if let Some((text, weight)) = last.last_mut() {
                let whole = text.clone();
                let mut excess = filled + measure.advance('…', *weight) - self.width / self.size;
                while excess > 0.0 || text.ends_with(' ') {
                    let Some(dropped) = text.pop() else { break };
                    excess -= measure.advance(dropped, *weight);
                }
                if let Some(space) = text.rfind(' ').filter(|_| text.len() < whole.trim_end().len())
                {
                    text.truncate(space);
                }
                text.push('…');
            }
        }
        self
    }

    /// Takes away its first lines.
    pub(super) fn take(&mut self, count: usize) -> Self {
        let lines = self.lines.drain(..count.min(self.lines.len())).collect();
        Self { lines, ..*self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Typewriter;

    impl Measure for Typewriter {
        fn advance(&self, _: char, _: Weight) -> f64 {
            1.0
        }
    }

    fn lines(block: &TextBlock) -> Vec<String> {
        block.lines.iter().map(|line| line.iter().map(|span| &*span.0).collect()).collect()
    }

    #[test]
    fn words_wrap_and_a_long_one_is_broken() {
        let text = Text::new(1.0).bold("No. 1").plain("a\tb\nabcdefghijk lm");
        let block = text.wrapped(8.0, &Typewriter);
        assert_eq!(lines(&block), ["No. 1 a ", "b ", "abcdefgh", "ijk lm "]);
        assert_eq!(lines(&block.cut(3, &Typewriter))[2], "abcdefg…");
    }

    #[test]
    fn type_shrinks_before_anything_is_cut() {
        let fitted =
            |least| Text::new(2.0).plain("one two six").fitted(12.0, 2.6, least, &Typewriter);
        assert_eq!((fitted(1.0).is_cut, fitted(2.0).is_cut), (false, true));
    }
}

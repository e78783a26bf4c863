//! A whole puzzle on one line, perhaps with text before and after it.

use std::ops::Range;

use super::damage::Damage;
use super::{cells, codes, hodoku, pencil, regions, small, tagged, token};
use crate::board::{Candidate, Cell, CellSet, Game, Grid, Side};

/// A run of cells this long is taken for a puzzle, whatever else is on its line.
const SHORTEST_PUZZLE: usize = 20;

pub(super) struct OneLine<'t> {
    pub game: Result<Game, Damage>,
    pub answer: Option<Result<Grid, Damage>>,
    pub label: &'t str,
    pub comment: &'t str,
}

fn is_padding(character: char) -> bool {
    character.is_whitespace() || ":,;|#\"'`=".contains(character)
}

impl<'t> OneLine<'t> {
    pub fn bare(game: Result<Game, Damage>) -> Self {
        Self { game, answer: None, label: "", comment: "" }
    }

    fn within(line: &'t str, span: Range<usize>, game: Result<Game, Damage>) -> Self {
        let [label, comment] = [&line[..span.start], &line[span.end..]].map(|text| {
            let text = text.trim_matches(is_padding);
            if text.chars().all(cells::is_separator) { "" } else { text }
        });
        Self { game, answer: None, label, comment }
    }
}

/// The puzzle on a line, sound or damaged; none if the line has nothing like one.
pub(super) fn read(line: &str) -> Option<OneLine<'_>> {
    read_in(line, Side::NINE)
}

/// The same where a grid that does not state its size has this one.
pub(super) fn read_in(line: &str, side: Side) -> Option<OneLine<'_>> {
    let may_be_short = || side != Side::NINE || line.contains(['E', 'e', ':', '#', tagged::SIGN]);
    if line.len() < SHORTEST_PUZZLE && !may_be_short() {
        return None;
    }
    if let Some(givens) = cells::exact_grid(line) {
        return Some(OneLine::bare(Ok(givens.into())));
    }
    if let Some(game) = hodoku::read(line) {
        return Some(OneLine::bare(game));
    }
    if let Some(game) = codes::read_alone(line.trim()) {
        return Some(OneLine::bare(game));
    }
    if let Some((start, side, regions)) = regions::in_line(line)
        && !codes::is_link(line)
        && let Some(found) = read_in(&line[..start], side)
    {
        let game = found.game.and_then(|game| regions?.apply(game));
        let rest = line[start + side.cell_count()..].trim_matches(is_padding);
        return Some(OneLine { game, comment: rest, ..found });
    }
    match unbroken(line, side) {
        Some(found) if found.game.is_ok() => Some(found),
        damaged => grouped(line, side).or(damaged).or_else(|| spoiled_number(line)),
    }
}

/// The first link or code on a line. Beside a puzzle, a link that only names one is its source.
fn linked(line: &str, has_puzzle: bool) -> Option<OneLine<'_>> {
    let words = line
        .split([' ', '\t', '"', '\'', '<', '>', '(', ')', '[', ']', ';'])
        .flat_map(codes::between_commas);
    words.filter(|word| codes::is_code(word) && !(has_puzzle && codes::only_names(word))).find_map(
        |word| {
            let start = cells::offset(line, word);
            Some(OneLine::within(line, start..start + word.len(), codes::read(word)?))
        },
    )
}

/// Whether a word is a puzzle or the remains of one, and not a hash or a rule.
pub(super) fn is_puzzle_like(word: &str) -> bool {
    if tagged::is_tagged(word) {
        return true;
    } else if word.len() < SHORTEST_PUZZLE
        || word.contains(['e', 'E']) && token::digit(word).is_some()
    {
        return false;
    }
    let (length, count) = (word.chars().filter(|&c| c != '+').count(), cells::count(word));
    let has_dots = word.matches('.').count() * 4 > length;
    let is_hash = !has_dots && count < length && [32, 36, 40, 64].contains(&length);
    let is_large_grid = [144, 256, 625].contains(&length) && count * 2 > length;
    let is_rule = !cells::has_digit(word) && !has_dots && count != Cell::COUNT;
    !is_hash && !is_rule && (count * 4 >= length * 3 || has_dots || is_large_grid)
}

/// The same for a small grid, whose puzzles are no longer than an id.
pub(super) fn is_small_puzzle_like(word: &str, side: Side) -> bool {
    let (length, count) = (word.chars().count(), cells::count(word));
    side != Side::NINE
        && length * 4 >= side.cell_count() * 3
        && count + 2 >= length
        && (cells::has_digit(word) || length == side.cell_count() && word.starts_with('.'))
}

fn word_game(word: &str, side: Side) -> Result<Game, Damage> {
    if let Some(grid) = cells::exact_grid(word) {
        Ok(grid.into())
    } else if tagged::is_tagged(word) {
        tagged::game(word)
    } else if side != Side::NINE {
        small::game(word, side)
    } else if word.chars().count().abs_diff(Candidate::COUNT) < Cell::COUNT {
        Ok(pencil::game(pencil::sukaku(word, side)?, CellSet::EMPTY))
    } else if word.contains('+') {
        hodoku::position(word)
    } else {
        cells::grid(word).map(Game::from)
    }
}

/// A puzzle that is one word, or a link.
fn unbroken(line: &str, side: Side) -> Option<OneLine<'_>> {
    let mut long_words = Vec::new();
    let mut is_comment = false;
    for (start, word) in cells::words(line) {
        let (word, comment) = match word.split_once('#') {
            // `#12` numbers the puzzle that follows.
            Some(("", number)) if long_words.is_empty() => (number, None),
            Some((word, comment)) => (word, Some(comment)),
            None => (word, None),
        };
        // The solution beside a puzzle that states its size is of that size too.
        let side = match long_words.first() {
            Some((_, Ok(Game { entries, .. }))) => entries.side(),
            _ => side,
        };
        if !is_comment && (is_puzzle_like(word) || is_small_puzzle_like(word, side)) {
            let start = start + usize::from(line[start..].starts_with('#'));
            long_words.push((start..start + word.len(), word_game(word, side)));
        }
        is_comment |= comment.is_some();
    }
    let first = long_words.first().map_or(line.len(), |(span, _)| span.end);
    if long_words.iter().all(|(_, game)| game.is_err()) || codes::is_link(&line[..first]) {
        let is_apart = |(span, game): &(Range<usize>, Result<_, _>)| {
            game.is_ok() && line[..span.start].ends_with([' ', '\t'])
        };
        if let Some(found) = linked(line, long_words.iter().any(is_apart)) {
            return Some(found);
        } else if codes::is_link(&line[..first]) {
            long_words.retain(is_apart);
        }
    }

    // A solution must never stand in for the damaged puzzle beside it.
    let is_key =
        |game: &Result<Game, _>| game.as_ref().is_ok_and(|g| cells::is_full(g.puzzle.givens()));
    let position = |test: &dyn Fn(&Result<Game, Damage>) -> bool| {
        long_words.iter().position(|(_, game)| test(game))
    };
    let chosen = position(&|game| game.is_ok() && !is_key(game))
        .or_else(|| position(&Result::is_err))
        .or_else(|| position(&is_key))?;
    let (span, game) = long_words.remove(chosen);
    let mut found =
        OneLine::within(line, span.clone(), game.map_err(|d| d.after(&line[..span.start])));
    let Some((other, second)) = long_words.get(chosen).or(long_words.last()) else {
        return Some(found);
    };
    let between = &line[span.end.min(other.end)..span.start.max(other.start)];
    let is_announced = ["solution", "answer"]
        .iter()
        .any(|name| between.trim_matches(cells::is_separator).eq_ignore_ascii_case(name));
    if between.contains(char::is_alphabetic) && !is_announced {
        return Some(found);
    }
    match second {
        Ok(key) if is_key(second) => found.answer = Some(Ok(*key.puzzle.givens())),
        Ok(_) => found.game = Err(Damage::new("has two puzzles; a line has one")),
        Err(damage) if other.start > span.start && other.len() > Cell::COUNT * 3 / 4 => {
            found.answer = Some(Err(damage.clone().after(&line[..other.start])));
        }
        Err(_) => {}
    }
    Some(found)
}

/// A puzzle in groups of equal length, such as rows. Unequal ones could borrow from a rating.
fn grouped(line: &str, side: Side) -> Option<OneLine<'_>> {
    let words: Vec<_> = cells::words(line.split('#').next()?).collect();
    let is_cells = |word: &str| word.chars().all(cells::is_cell);
    let runs = words.chunk_by(|a, b| a.1.len() == b.1.len() && is_cells(a.1) && is_cells(b.1));
    let run = runs.filter(|run| run.len() > 1).max_by_key(|run| run.len() * run[0].1.len())?;
    let text: String = run.iter().map(|&(_, word)| word).collect();
    let is_ascending = |&(_, word): &(usize, &str)| word.len() > 1 && word.as_bytes().is_sorted();
    let is_marks = run.iter().all(is_ascending) && !text.contains(['.', '0']);
    if text.len() != side.cell_count() || is_marks {
        return None;
    }
    let (last_start, last) = run[run.len() - 1];
    let game = cells::grid_in(&text, side).map(Game::from);
    Some(OneLine::within(line, run[0].0..last_start + last.len(), game))
}

fn spoiled_number(line: &str) -> Option<OneLine<'_>> {
    let mut words = line.split([' ', '\t', ';', '"']).chain(line.split(','));
    let word = words.find(|word| is_scientific(word))?;
    let start = cells::offset(line, word);
    Some(OneLine::within(line, start..start + word.len(), Err(taken_for_number(word))))
}

/// Whether a word is a number such as `4.3E+78`, of a size that only a puzzle has.
pub(super) fn is_scientific(word: &str) -> bool {
    let Some((mantissa, exponent)) = word.split_once(['E', 'e']) else { return false };
    matches!(mantissa.as_bytes(), [b'1'..=b'9'] | [b'1'..=b'9', b'.' | b',', ..])
        && mantissa.bytes().skip(2).all(|byte| byte.is_ascii_digit())
        && exponent.starts_with('+')
        && exponent.parse().is_ok_and(|power: usize| (40..=Cell::COUNT).contains(&power))
}

pub(super) fn taken_for_number(word: &str) -> Damage {
    Damage::found(word, "a spreadsheet took the grid for a number and destroyed it")
        .and(", so enter it again as text")
}

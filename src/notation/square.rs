//! Grids below 9x9 that are written as rows, whose shape shows their size.

use super::damage::Damage;
use super::lines::{Line, Lines};
use super::run::{self, Run, Strip};
use super::token::{self, RawCell};
use super::{Entry, ReadError, StatedRules, cells, grid, litter, regions, text};
use crate::board::{Game, SIDE, Side};

/// It divides by every side, so a longer run is cut between two grids.
const MOST_ROWS: usize = 840;

/// Finds the small grids of one text.
#[derive(Default)]
pub(super) struct Squares {
    /// The last line of the rows that turned out to be none, so that no row is gathered twice.
    passed_over: usize,
}

impl Squares {
    /// The records of the grids that start at this line, whose lines it takes. Unless the input's
    /// own `side` is small, only a sound square is taken for one.
    pub fn read(
        &mut self,
        line: &Line,
        lines: &mut Lines,
        side: Side,
    ) -> Result<Vec<Entry>, ReadError> {
        let mut letters = run::without_comment(&line.text).bytes().filter(u8::is_ascii_alphabetic);
        let is_prose = letters.nth(4 * SIDE).is_some();
        let first =
            (line.number > self.passed_over && !is_prose).then(|| Strip::of(line)).filter(is_row);
        let Some(first) = first else { return Ok(Vec::new()) };
        if starts_with_border(&first, lines)? {
            return Ok(Vec::new());
        }
        let run = Run::gather(first, lines, MOST_ROWS, is_row)?;
        let (rows, is_expected) = (&run.rows[..], side != Side::NINE);
        let entries = match shown_side(rows).filter(|_| !rows.iter().any(Strip::is_sparse)) {
            Some(shown) => rows.chunks(shown.get()).map(|rows| entry(rows, shown, 0)).collect(),
            None if is_expected => expected(rows, side),
            None => Vec::new(),
        };
        if entries.is_empty() || !is_expected && entries.iter().any(|entry| entry.game.is_err()) {
            self.passed_over = rows[rows.len() - 1].line.number;
            return Ok(Vec::new());
        }
        run.take_from(lines).map(|()| entries)
    }
}

/// The size of the first small grid in an input that starts with these lines, if none is a row of
/// a larger one.
pub(super) fn side_of_input(lines: &[Line]) -> Option<Side> {
    let (mut rows, mut has_letters) = (Vec::new(), false);
    for line in lines.iter().filter(|it| !text::is_comment(&it.text) && !run::is_border(&it.text)) {
        let strip = Strip::of(line);
        let count = strip.written().filter(|place| !token::enclosed(place).is_damaged()).count();
        let is_classic = match is_row(&strip) {
            true => strip.places.iter().any(|place| place == "9") && !is_year(&strip),
            false => count >= SIDE - 2 && text::is_row(&line.text),
        };
        if is_classic {
            return None;
        }
        has_letters |= regions::is_row(&strip);
        rows.extend(Some(strip).filter(|strip| is_row(strip) && strip.span().is_some()));
    }
    let spans = || rows.iter().filter_map(Strip::span);
    let width = spans().map(|it| it.end).max()? - spans().map(|it| it.start).min()?;
    let side = match rows.iter().any(Strip::is_sparse) {
        // Its outer columns may be empty, and it may have a margin.
        true => {
            let digits = rows.iter().flat_map(Strip::written).filter_map(|it| token::digit(it)?);
            let least = width.max(digits.max()?.get().into());
            Side::all()
                .find(|it| it.get() >= least && (has_letters || it.box_shape().is_some()))?
                .get()
        }
        false => run::usual(rows.iter().map(|row| row.places.len())),
    };
    // Nine rows that are too narrow are a damaged classic grid.
    let is_classic = side == SIDE - 1 && !rows.len().is_multiple_of(side);
    Side::new(side).filter(|&it| it != Side::NINE && rows.len() + 1 >= side && !is_classic)
}

fn is_year(strip: &Strip) -> bool {
    strip.line.text.trim().parse().is_ok_and(|year: u16| (1900..2100).contains(&year))
}

/// Whether it is a lone number, such as may stand above a grid.
fn is_number(strip: &Strip) -> bool {
    strip.places.len() < 3 && !strip.is_fields
}

fn is_row(strip: &Strip) -> bool {
    let damaged = strip.written().filter(|place| token::enclosed(place).is_damaged()).count();
    let written = strip.written().count();
    let is_narrow = strip.span().is_none_or(|span| span.len() < SIDE)
        && (strip.is_fields || strip.places.len() < SIDE);
    let is_short = || strip.written().all(|place| place.len() == 1);
    let is_slip =
        damaged == 1 && if strip.is_fields { written >= 3 } else { written >= 4 && is_short() };
    // `c1 c2 c3 c4` names the columns.
    let is_header = strip.written().any(|place| place.len() > 1 && place.starts_with(['c', 'C']));
    (written > 0 || strip.is_empty_row())
        && is_narrow
        && !is_header
        && !is_number(strip)
        && (damaged == 0 || is_slip)
}

/// Whether it draws the top of a grid, or is the empty header of a Markdown table.
fn starts_with_border(first: &Strip, lines: &mut Lines) -> Result<bool, ReadError> {
    let Some(next) = lines.peek(0)? else { return Ok(run::is_border(&first.line.text)) };
    let has_dashes = next.text.contains('-') && cells::has_digit(&next.text);
    Ok(run::is_border(&litter::cleared(&first.line.text)) && !has_dashes
        || first.is_empty_row() && !first.is_fields && run::is_border(&next.text))
}

/// The side of the squares that these rows are, one or several.
fn shown_side(rows: &[Strip]) -> Option<Side> {
    let side = Side::new(rows[0].places.len()).filter(|&side| side != Side::NINE)?;
    let is_even = rows.iter().all(|row| row.places.len() == side.get());
    (is_even && rows.len().is_multiple_of(side.get())).then_some(side)
}

/// Reads rows that should be grids of this side, in a spreadsheet or damaged.
fn expected(mut rows: &[Strip], side: Side) -> Vec<Entry> {
    let (size, mut entries) = (side.get(), Vec::new());
    let is_packed = rows.len().is_multiple_of(size)
        && rows.iter().filter(|row| row.is_empty_row()).count() * size < rows.len() + size;
    if rows.len() == 1 && !rows[0].is_fields && rows[0].written().all(cells::has_digit) {
        // A year or a number.
        return entries;
    }
    while let Some(start) = rows.iter().position(|row| !row.is_empty_row()) {
        let is_after_gap = !is_packed && start > 0;
        rows = &rows[if is_packed { 0 } else { start }..];
        let ends = |count: &usize| is_packed || rows.get(*count).is_none_or(Strip::is_empty_row);
        let written = (1..).find(|count| *count == rows.len() || rows[*count].is_empty_row());
        // An empty last row of a grid cannot be told from the gap below one whose first is empty.
        let is_whole = |&count: &usize| {
            count <= rows.len() && !(is_after_gap && rows[count - 1].is_empty_row())
        };
        let count = Some(size).filter(ends).filter(is_whole).or(written).unwrap_or(rows.len());
        let (grid, rest) = rows.split_at(count);
        entries.push(match margin(grid, size) {
            Ok(margin) => entry(grid, side, margin),
            Err(damage) => run::entry(grid, Err((grid[0].line.number, damage))),
        });
        rows = rest;
    }
    entries
}

/// The empty columns to the left of a spreadsheet's grid.
fn margin(rows: &[Strip], size: usize) -> Result<usize, Damage> {
    let spans = || rows.iter().filter(|row| row.is_fields).filter_map(Strip::span);
    let left = spans().map(|span| span.start).min().unwrap_or(0);
    match spans().map(|span| span.end).max().unwrap_or(0) {
        right if right <= size => Ok(0),
        right if right - left >= size => Ok(left),
        _ => Err(Damage::new("starts a grid whose empty outer column could be on either side")
            .and("; put a 0 in the one that is part of the grid")),
    }
}

fn entry(rows: &[Strip], side: Side, margin: usize) -> Entry {
    run::entry(rows, game(rows, side, margin))
}

fn game(rows: &[Strip], side: Side, margin: usize) -> Result<Game, (usize, Damage)> {
    let (size, line) = (side.get(), rows[0].line.number);
    if rows.len() != size {
        let damage = format!("starts a grid of {} rows; a {side} puzzle has {size}", rows.len());
        return Err((line, Damage::new(damage)));
    }
    let mut raw_cells = Vec::new();
    for row in rows {
        raw_cells.extend(raw_row(row, side, margin).map_err(|damage| (row.line.number, damage))?);
    }
    let game = grid::of_raw_cells(&Vec::from_iter(&raw_cells), side)
        .map_err(|(cell, damage)| (rows[cell.row_index()].line.number, damage))?;
    match has_tall_boxes(rows) {
        true => StatedRules::of_boxes(size / 2, 2).apply(game).map_err(|damage| (line, damage)),
        false => Ok(game),
    }
}

fn raw_row(row: &Strip, side: Side, margin: usize) -> Result<Vec<RawCell>, Damage> {
    let end = if row.is_fields { row.span().map_or(0, |span| span.end) } else { row.places.len() };
    let own = row.places.get(margin..end).unwrap_or_default();
    // Where blanks are written out, a short row has lost a cell, and no one can say which.
    let may_be_short = row.is_fields && !own.iter().any(|place| token::digit(place) == Some(None));
    if own.len() > side.get() || own.len() < side.get() && !may_be_short {
        return Err(Damage::new(format!("has {} cells; a row has {}", own.len(), side.get())));
    }
    let raw = |place: &str| match token::enclosed(place) {
        raw if raw.is_damaged() || !(raw.digits() - side.digits()).is_empty() => {
            Err(Damage::not_a_cell_in(place, side))
        }
        raw => Ok(raw),
    };
    own.iter().map(String::as_str).chain(std::iter::repeat("")).take(side.get()).map(raw).collect()
}

/// Whether its lines show boxes that are two wide and more tall, as some 6x6 and 8x8 grids have.
fn has_tall_boxes(rows: &[Strip]) -> bool {
    let size = rows.len();
    let parted = Vec::from_iter((1..size).filter(|&at| rows[at].is_parted));
    let is_in_pairs = |row: &Strip| {
        let boxes = row.line.text.split(cells::is_bar).map(cells::count).filter(|&count| count > 1);
        boxes.eq(std::iter::repeat_n(2, size / 2))
    };
    [6, 8].contains(&size)
        && (parted == [size / 2] || parted.is_empty() && rows.iter().all(is_in_pairs))
}

/// The puzzle in a web page's table, if it is a small grid and no mere table of numbers.
pub(super) fn of_table(rows: &[(usize, Vec<String>)]) -> Option<Entry> {
    let strip = |(number, places): &(usize, Vec<String>)| Strip {
        line: Line { number: *number, text: String::new() },
        places: places.clone(),
        is_fields: false,
        is_parted: false,
    };
    let rows = Vec::from_iter(rows.iter().map(strip));
    let side = Side::new(rows.len()).filter(|side| side.box_shape().is_some())?;
    let entry = entry(&rows, shown_side(&rows).filter(|&shown| shown == side)?, 0);
    let Game { puzzle, .. } = entry.game.as_ref().ok()?;
    let is_puzzle = (1..side.cell_count()).contains(&puzzle.clues());
    (is_puzzle && !puzzle.givens().has_clash(puzzle.rules())).then_some(entry)
}

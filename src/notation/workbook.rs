//! The sheets of `.xlsx` and `.ods` files, each a table of puzzles or a page of grids.

use std::collections::{BTreeMap, HashSet};
use std::io::{Cursor, Read};
use std::sync::Arc;

use calamine::{Data, Ods, Reader as _, Xlsx, XlsxError};

use super::damage::UNCALCULATED;
use super::lines::{Line, Lines};
use super::table::{Record, Table};
use super::text::Text;
use super::unpacking::{self, Budget, Format, damaged};
use super::{Entry, ReadError, Reader, Setting, StatedRules, limits, token};
use crate::board::SIDE;

struct Sheet {
    name: Arc<str>,
    /// By row, counted from 1. Empty rows are left out.
    rows: BTreeMap<usize, Vec<String>>,
}

pub(super) fn open(input: impl Read, told: &StatedRules) -> Result<Reader<'static>, ReadError> {
    let mut bytes = Vec::new();
    let limit = limits::XML_OR_WORKBOOK;
    input.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(ReadError::of_io)?;
    if bytes.len() > limit {
        return Err(limits::too_large("the workbook", limit));
    }
    // calamine does arithmetic on numbers from the file, and a damaged one can make it panic.
    let sheets = std::panic::catch_unwind(|| match unpacking::check(&bytes)? {
        Format::Xlsx => xlsx_sheets(&bytes),
        Format::Ods => ods_sheets(&bytes),
    });
    let sheets = sheets.unwrap_or_else(|_| Err(damaged("its contents make no sense")))?;
    let readers: Vec<_> = sheets.into_iter().map(|sheet| sheet.into_reader(told)).collect();
    let mut seen = HashSet::new();
    let columns = readers.iter().filter_map(Reader::columns).flatten();
    let columns = columns.filter(|name| seen.insert(*name)).cloned().collect();
    Ok(Reader::new(Some(columns), readers.into_iter().flatten()))
}

fn xlsx_sheets(bytes: &[u8]) -> Result<Vec<Sheet>, ReadError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut budget) = (Vec::new(), Budget::default());
    let names = workbook.sheet_names();
    if names.len() > limits::SHEETS {
        return Err(limits::too_many("sheets", limits::SHEETS));
    }
    for name in names {
        let mut sheet = Sheet::new(&name);
        // Cell by cell, since a range would fill in all the space between two distant cells.
        let mut cells = match workbook.worksheet_cells_reader(&name) {
            Err(XlsxError::NotAWorksheet(_)) => continue,
            cells => cells.map_err(damaged)?,
        };
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
            let text = match cell.value.into() {
                Data::Empty if cell.formula.is_some() => UNCALCULATED.into(),
                value => text_of(&value),
            };
            sheet.set(cell.pos.0 as usize, cell.pos.1 as usize, text, &mut budget)?;
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

fn ods_sheets(bytes: &[u8]) -> Result<Vec<Sheet>, ReadError> {
    let mut workbook = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut budget) = (Vec::new(), Budget::default());
    let names = workbook.sheet_names();
    if names.len() > limits::SHEETS {
        return Err(limits::too_many("sheets", limits::SHEETS));
    }
    for name in names {
        let mut sheet = Sheet::new(&name);
        let range = workbook.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            sheet.set(top as usize + row, left as usize + column, text_of(value), &mut budget)?;
        }
        let formulas = workbook.worksheet_formula(&name).map_err(damaged)?;
        let (top, left) = formulas.start().unwrap_or_default();
        for (row, column, formula) in formulas.used_cells() {
            let (row, column) = (top as usize + row, left as usize + column);
            // A formula that comes to "" is saved with no value as well.
            let value = range.get_value((row as u32, column as u32));
            if value.is_none_or(|value| *value == Data::Empty) && !formula.contains("\"\"") {
                sheet.set(row, column, UNCALCULATED.into(), &mut budget)?;
            }
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

fn text_of(value: &Data) -> String {
    match value {
        // As a spreadsheet shows it, so that a puzzle taken for a number is seen as one.
        Data::Float(number) if number.abs() >= 1e21 => format!("{number:E}").replace('E', "E+"),
        // Up to the year 9999, where a spreadsheet's calendar ends.
        Data::DateTime(date)
            if date.is_datetime() && (1.0..2_958_466.0).contains(&date.as_f64()) =>
        {
            match date.to_ymd_hms_milli() {
                (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
                (year, month, day, hour, minute, second, _) => {
                    format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
                }
            }
        }
        Data::DateTime(time) if time.is_duration() || (0.0..1.0).contains(&time.as_f64()) => {
            clock(time.as_f64() * 24.0 * 3600.0)
        }
        Data::DurationIso(time) => seconds_in(time).map_or_else(|| time.clone(), clock),
        _ => value.to_string(),
    }
}

/// A time of day or a time taken, which a workbook stores as a part of a day.
fn clock(seconds: f64) -> String {
    let (sign, whole) = (if seconds < 0.0 { "-" } else { "" }, seconds.abs().round() as u64);
    format!("{sign}{:02}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60)
}

/// OpenDocument writes a time as `PT00H12M34S`.
fn seconds_in(time: &str) -> Option<f64> {
    let (hours, rest) = time.strip_prefix("PT")?.strip_suffix('S')?.split_once('H')?;
    let (minutes, seconds) = rest.split_once('M')?;
    [hours, minutes, seconds]
        .into_iter()
        .try_fold(0.0, |sum, part| Some(sum * 60.0 + part.parse::<f64>().ok()?))
}

impl Sheet {
    fn new(name: &str) -> Self {
        Self { name: name.into(), rows: BTreeMap::new() }
    }

    fn set(
        &mut self,
        row: usize,
        column: usize,
        text: String,
        budget: &mut Budget,
    ) -> Result<(), ReadError> {
        if text.len() > limits::LINE {
            return Err(limits::too_large("a cell of the workbook", limits::LINE));
        } else if !text.is_empty() {
            let fields = self.rows.entry(row + 1).or_default();
            budget.spend((column + 1).saturating_sub(fields.len()), text.len())?;
            fields.resize(fields.len().max(column + 1), String::new());
            fields[column] = text;
        }
        Ok(())
    }

    fn into_reader(self, told: &StatedRules) -> Reader<'static> {
        let records: Vec<_> =
            self.rows.into_iter().map(|(line, fields)| Record { line, fields }).collect();
        let first = &records[..records.len().min(limits::LOOK_AHEAD)];
        let line = |row: &Record| Line { number: row.line, text: row.fields.join("\t") };
        let setting = Setting::new(told.clone(), &Vec::from_iter(first.iter().map(line)));
        let table = Table::recognise(first);
        let name = self.name;
        let named =
            move |entry: Result<Entry, ReadError>| entry.map(|entry| on_sheet(entry, &name));
        match table {
            Some(table) => {
                let columns = table.columns();
                let entries = records.into_iter().filter_map(move |mut record| {
                    // A row with only an id has lost its puzzle, and is no heading.
                    record.fields.push(String::new());
                    table.entry(record, &setting).map(Ok)
                });
                Reader::new(Some(columns), entries.map(named))
            }
            None => Reader::new(
                Some(Vec::new()),
                Text::new(Lines::of(lines(records)), setting).map(named),
            ),
        }
    }
}

fn on_sheet(entry: Entry, name: &Arc<str>) -> Entry {
    let placed = |error| ReadError(format!("sheet {name:?}, {error}"));
    Entry {
        sheet: Some(name.clone()),
        game: entry.game.map_err(placed),
        answer: entry.answer.map(|answer| answer.map_err(placed)),
        ..entry
    }
}

/// The sheet as it would be saved with tabs, and the empty rows that a grid could include.
fn lines(records: Vec<Record>) -> Vec<Line> {
    const MOST_EMPTY_ROWS: usize = 3;
    let empty = |number| Line { number, text: "\t".into() };
    // Unless a grid starts in its first column, a sheet's ninth column need not be a grid's last.
    let is_cell = |field: &String| token::digit(field).is_some();
    let starts_grid = |row: &Record| is_cell(&row.fields[0]) && row.fields[1..].iter().any(is_cell);
    let width = if records.iter().any(starts_grid) { SIDE } else { SIDE + 1 };
    let (mut lines, mut next) = (Vec::new(), 1);
    for Record { line, mut fields } in records {
        lines.extend((next.max(line.saturating_sub(MOST_EMPTY_ROWS))..line).map(empty));
        fields.resize(fields.len().max(width), String::new());
        lines.push(Line { number: line, text: fields.join("\t").replace(['\r', '\n'], " ") });
        next = line + 1;
    }
    // A grid in the sheet's first nine rows ends with them.
    let is_anchored = next == SIDE + 1 && lines[0].is_blank();
    lines.extend((!is_anchored).then(|| empty(next)));
    lines
}

//! Measures a workbook before it is opened, since a small file can unfold into gigabytes.

use std::io::{BufReader, Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::{ReadError, limits, signature};

/// The elements of both formats that make up rows, cells and their text.
const CELL_TAGS: [&str; 11] =
    ["row", "c", "v", "f", "is", "si", "t", "r", "table-row", "table-cell", "p"];

pub(super) enum Format {
    Xlsx,
    Ods,
}

pub(super) fn damaged(cause: impl std::fmt::Display) -> ReadError {
    ReadError(format!("the workbook is damaged: {cause}"))
}

/// What is used so far of each limit.
#[derive(Default)]
pub(super) struct Budget {
    cells: usize,
    bytes: usize,
    cell_elements: usize,
    other_elements: usize,
}

impl Budget {
    pub fn spend(&mut self, cells: usize, bytes: usize) -> Result<(), ReadError> {
        self.cells = self.cells.saturating_add(cells);
        self.bytes = self.bytes.saturating_add(bytes);
        if self.cells > limits::WORKBOOK_CELLS {
            Err(limits::too_many("cells in a workbook", limits::WORKBOOK_CELLS))
        } else if self.bytes > limits::UNPACKED {
            Err(too_large())
        } else {
            Ok(())
        }
    }

    fn count(&mut self, tag: &BytesStart) -> Result<(), ReadError> {
        let (count, limit) = match CELL_TAGS.contains(&tag.local_name().as_ref()) {
            true => (&mut self.cell_elements, limits::CELL_ELEMENTS),
            false => (&mut self.other_elements, limits::OTHER_ELEMENTS),
        };
        *count += 1;
        if *count > limit { Err(limits::too_many("XML elements", limit)) } else { Ok(()) }
    }
}

fn too_large() -> ReadError {
    limits::too_large("the unpacked workbook", limits::UNPACKED)
}

/// The workbook's format, if it is within the limits.
pub(super) fn check(bytes: &[u8]) -> Result<Format, ReadError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let has = |part: &str| {
        archive.file_names().flatten().any(|name| name.to_ascii_lowercase().ends_with(part))
    };
    let format = if has("workbook.xml") {
        Format::Xlsx
    } else if has("content.xml") {
        Format::Ods
    } else if has("sudokudata") {
        return Err(signature::refusal("a solution saved by HoDoKu (.hsol)"));
    } else {
        return Err(signature::refusal("a zip archive with no workbook in it"));
    };
    let mut budget = Budget::default();
    let mut allowance = limits::UNPACKED as u64 + 1;
    for index in 0..archive.len() {
        // The sizes that an archive declares may be false, so each part is unpacked and counted.
        let mut part = archive.by_index(index).map_err(damaged)?.take(allowance);
        let scanned = scan(&mut part, &mut budget);
        allowance = part.limit();
        if allowance == 0 {
            return Err(too_large());
        }
        scanned?;
    }
    Ok(format)
}

fn scan(part: impl Read, budget: &mut Budget) -> Result<(), ReadError> {
    let mut part = BufReader::new(part);
    let start = std::io::BufRead::fill_buf(&mut part).map_err(damaged)?;
    if signature::of(start).is_err() {
        return std::io::copy(&mut part, &mut std::io::sink()).map(drop).map_err(damaged);
    }
    let mut xml = quick_xml::Reader::from_reader(part);
    let config = xml.config_mut();
    (config.expand_empty_elements, config.check_end_names, config.allow_unmatched_ends) =
        (true, false, true);
    let (mut buffer, mut depth, mut sheet) = (Vec::new(), 0_usize, Repeats::default());
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer) {
            Ok(Event::Start(_)) if depth == limits::NESTING => {
                return Err(limits::too_deep("tags"));
            }
            Ok(Event::Start(tag)) => {
                depth += 1;
                budget.count(&tag)?;
                sheet.open(&tag, budget)?;
            }
            Ok(Event::End(tag)) => {
                depth = depth.saturating_sub(1);
                sheet.close(tag.name().as_ref());
            }
            Ok(Event::Eof) => return Ok(()),
            Ok(text) => budget.spend(0, text.len().saturating_mul(sheet.copies))?,
            // It is no XML, or calamine will stop at the same place and say why.
            Err(_) => {
                return std::io::copy(xml.get_mut(), &mut std::io::sink())
                    .map(drop)
                    .map_err(damaged);
            }
        }
    }
}

/// The extent of an OpenDocument sheet, whose repeated rows and cells calamine writes out in full.
#[derive(Default)]
struct Repeats {
    rows: usize,
    row_repeats: usize,
    column: usize,
    /// The empty cells at the end of the row so far, which cost nothing unless a cell follows.
    trailing: usize,
    width: usize,
    area: usize,
    /// How many times the current cell's text is stored.
    copies: usize,
}

impl Repeats {
    fn open(&mut self, tag: &BytesStart, budget: &mut Budget) -> Result<(), ReadError> {
        let number = |name| {
            let attribute = tag.try_get_attribute(name).ok().flatten();
            attribute.map_or(1, |found| found.value.parse().unwrap_or(usize::MAX).max(1))
        };
        match tag.name().as_ref() {
            "table:table-row" => {
                self.row_repeats = number("table:number-rows-repeated");
                self.rows = self.rows.saturating_add(self.row_repeats);
                (self.column, self.trailing) = (0, 0);
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let repeats = number("table:number-columns-repeated");
                self.column = self.column.saturating_add(repeats);
                budget.spend(std::mem::replace(&mut self.trailing, repeats), 0)?;
                if tag.contains("value") || tag.contains("formula") {
                    self.width = self.width.max(self.column);
                    let area = self.width.saturating_mul(self.rows);
                    let grown = area - std::mem::replace(&mut self.area, area);
                    self.trailing = 0;
                    self.copies = repeats.saturating_mul(self.row_repeats);
                    budget.spend(grown, (tag.len() / 2).saturating_mul(self.copies))?;
                }
            }
            "text:s" | "text:p" | "text:tab" | "text:line-break" => {
                budget.spend(0, number("text:c").saturating_mul(self.copies))?;
            }
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &str) {
        match name {
            "table:table" => *self = Self::default(),
            "table:table-cell" | "table:covered-table-cell" => self.copies = 0,
            _ => {}
        }
    }
}

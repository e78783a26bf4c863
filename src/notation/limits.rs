//! How much the reader takes on. `docs/formats.md` states the same figures.

use super::ReadError;

pub(super) const KILOBYTE: usize = 1_000;
pub(super) const MEGABYTE: usize = 1_000_000;

/// The bytes in a line of text or of a table.
pub(super) const LINE: usize = MEGABYTE;
/// The bytes in a line of JSON or XML. One report can take 100 MB.
pub(super) const STRUCTURED_LINE: usize = 200 * MEGABYTE;
/// The bytes in a JSON document or source code, which are read whole.
pub(super) const DOCUMENT: usize = 200 * MEGABYTE;
/// The bytes in an XML document, and in a workbook before it is unpacked.
pub(super) const XML_OR_WORKBOOK: usize = 50 * MEGABYTE;
/// The records in a document that is read whole.
pub(super) const RECORDS: usize = 2_000_000;
/// The bytes in a workbook once it is unpacked, and again once its repeats are written out.
pub(super) const UNPACKED: usize = 128 * MEGABYTE;
/// The cells in a workbook, with the empty ones that lie among the others.
pub(super) const WORKBOOK_CELLS: usize = 2_000_000;
/// The XML elements that hold a workbook's cells and their text.
pub(super) const CELL_ELEMENTS: usize = 8_000_000;
/// A workbook's other XML elements, such as styles, which take far more memory each.
pub(super) const OTHER_ELEMENTS: usize = 500_000;
pub(super) const SHEETS: usize = 10_000;
/// The bytes in a shared code once it is unpacked.
pub(super) const UNPACKED_CODE: usize = 100 * KILOBYTE;
/// The bytes in a code of lz-string, which cannot be stopped midway and grows by their square.
pub(super) const LZ_STRING: usize = 6 * KILOBYTE;
/// The columns of a table, or the names in JSON records.
pub(super) const COLUMNS: usize = 16_384;
/// The depth of brackets or tags.
pub(super) const NESTING: usize = 128;
/// The lines that one quoted field may run over.
pub(super) const FIELD_LINES: usize = 100;
/// The lines from which the form of an input is told.
pub(super) const LOOK_AHEAD: usize = 1_000;

pub(super) fn too_large(what: &str, limit: usize) -> ReadError {
    ReadError(format!("{what} is over the limit of {} MB", limit / MEGABYTE))
}

pub(super) fn too_many(what: &str, limit: usize) -> ReadError {
    ReadError(format!("it holds more than the limit of {limit} {what}"))
}

pub(super) fn too_deep(what: &str) -> ReadError {
    ReadError(format!("its {what} are nested deeper than the limit of {NESTING}"))
}

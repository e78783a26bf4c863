//! One cell of an array: a token, or an object that says whose digit it is and where.

use super::damage::Damage;
use super::members::Object;
use super::{brackets, field, literal, pencil, token, variant};
use crate::board::{Cell, Digit, DigitSet, SIDE};

const DIGIT: [&str; 6] = ["value", "val", "digit", "number", "guess", "given"];
const IS_GIVEN: [&str; 14] = [
    "given",
    "isGiven",
    "is_given",
    "fixed",
    "isFixed",
    "is_fixed",
    "locked",
    "readonly",
    "clue",
    "isClue",
    "initial",
    "isInitial",
    "prefilled",
    "original",
];
const IS_ENTRY: [&str; 2] = ["editable", "isEditable"];
const MARKS: [&str; 5] = ["earmarks", "candidates", "notes", "pencilMarks", "centerPencilMarks"];
/// They change how a cell looks, or are worked out from the rest.
const HARMLESS: [&str; 12] = [
    "style",
    "id",
    "solution",
    "answer",
    "highlight",
    "selected",
    "valid",
    "isValid",
    "cornerPencilMarks",
    "box",
    "block",
    "c",
];
/// A longer object is a record.
const LONGEST: usize = 500;

/// How an array writes its cells, which ipuz may say for itself.
#[derive(Default)]
pub(super) struct Symbols {
    pub blank: Option<String>,
    /// What stands for each digit, in order.
    pub digits: Option<String>,
}

#[derive(Default)]
pub(super) struct Written {
    pub digit: Option<Digit>,
    /// None if it does not say.
    pub is_given: Option<bool>,
    pub marks: DigitSet,
    pub place: Option<Cell>,
    /// Its row and column as it numbers them, from 0 or from 1.
    pub coordinates: [Option<usize>; 2],
    pub region: Option<usize>,
}

pub(super) fn is_cell(item: &str) -> bool {
    let is_cell = |object: Object| {
        DIGIT.iter().any(|name| object.position(name).is_some())
            && object.values().all(|value| !brackets::is_record_sized(value))
            && field::PUZZLE_NAMES.iter().all(|name| object.position(name).is_none())
    };
    item.len() < LONGEST && brackets::is_object(item) && Object::parse(item).is_some_and(is_cell)
}

impl Symbols {
    pub fn digit(&self, item: &str) -> Result<Option<Digit>, Damage> {
        let text = literal::unquoted(item);
        let text = text.trim();
        if text.is_empty() || self.blank.as_deref() == Some(text) {
            return Ok(None);
        }
        let Some(symbols) = &self.digits else {
            return token::digit(text).ok_or_else(|| Damage::not_a_cell(text));
        };
        match symbols.chars().take(SIDE).position(|symbol| text.chars().eq([symbol])) {
            Some(index) => Ok(Some(Digit::from_index(index))),
            None if token::digit(text) == Some(None) => Ok(None),
            None => Err(Damage::found(text, &format!("a cell is one of {symbols:?} or a blank"))),
        }
    }

    /// Reads a list of digits, or a string of them.
    pub fn marks(&self, item: &str) -> Result<DigitSet, Damage> {
        if item.starts_with('[') {
            return brackets::inside(item)
                .filter_map(|item| self.digit(item).transpose())
                .collect();
        }
        let text = literal::unquoted(item);
        match self.digits {
            Some(_) => {
                text.chars().filter_map(|c| self.digit(&c.to_string()).transpose()).collect()
            }
            None => pencil::group(&text).ok_or_else(|| {
                Damage::found(&text, "pencil marks are distinct digits from 1 to 9")
            }),
        }
    }

    pub fn cell(&self, item: &str) -> Result<Written, Damage> {
        if !brackets::is_object(item) {
            return Ok(Written { digit: self.digit(item)?, ..Written::default() });
        }
        let object = Object::parse(item).ok_or_else(|| Damage::not_a_cell(item))?;
        let mut cell = Written::default();
        for (name, value) in object.members() {
            let is = |names: &[&str]| field::is_among(names, name);
            let unknown = || {
                Damage::new(format!(
                    "has a cell with {name:?}, which is not understood; it is no blank"
                ))
            };
            match (value.parse::<bool>().ok(), value.parse::<usize>().ok()) {
                (Some(flag), _) if is(&IS_GIVEN) => cell.is_given = Some(flag),
                (Some(flag), _) if is(&IS_ENTRY) => cell.is_given = Some(!flag),
                _ if is(&DIGIT) => {
                    let digit = self.digit(value)?;
                    if digit.is_some() && cell.digit.is_some_and(|other| Some(other) != digit) {
                        return Err(Damage::found(item, "a cell has one digit"));
                    }
                    cell.digit = cell.digit.or(digit);
                }
                (_, Some(row)) if is(&["row"]) => cell.coordinates[0] = Some(row),
                (_, Some(column)) if is(&["col", "column"]) => cell.coordinates[1] = Some(column),
                (_, Some(region)) if is(&["region"]) => cell.region = Some(region),
                _ if is(&["position"]) => cell.place = Some(place(value).ok_or_else(unknown)?),
                _ if is(&HARMLESS) || !variant::is_set(value) => {}
                _ if is(&MARKS) => cell.marks = self.marks(value)?,
                _ => return Err(unknown()),
            }
        }
        Ok(cell)
    }
}

/// GNOME Sudoku's `[row, column]`, counted from 0.
fn place(position: &str) -> Option<Cell> {
    let [row, column]: [usize; 2] = serde_json::from_str(position).ok()?;
    (row < SIDE && column < SIDE).then(|| Cell::at(row, column))
}

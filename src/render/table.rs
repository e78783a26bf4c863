//! Records as rows: the same columns, in text, CSV and JSON.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};
use std::fmt::{self, Write};
use std::sync::Arc;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::printable;
use crate::board::{Grid, Marks, Rules};
use crate::collection::{Extras, INPUT_PREFIX, Record};
use crate::trace::{Estimate, Minutes, Rating, Ratings, TechniqueId};

/// The content of one column in one row.
#[derive(Serialize)]
#[serde(untagged)]
enum Field<'a> {
    Empty,
    Count(u64),
    Score(f64),
    Minutes(Minutes),
    Rating(Rating),
    Flag(bool),
    Text(&'a str),
    Grid(&'a Grid),
    Rules(&'a Rules),
    /// A puzzle with its rules.
    Line(String),
    Marks(&'a Marks),
    Counts(&'a BTreeMap<TechniqueId, usize>),
}

impl fmt::Display for Field<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => Ok(()),
            Self::Count(count) => count.fmt(f),
            Self::Score(score) => write!(f, "{score:.2}"),
            Self::Minutes(minutes) => minutes.fmt(f),
            Self::Rating(rating) => rating.fmt(f),
            Self::Flag(flag) => flag.fmt(f),
            Self::Text(text) => f.write_str(text),
            Self::Grid(grid) => grid.fmt(f),
            Self::Rules(rules) => {
                f.write_str(&serde_json::to_string(rules).map_err(|_| fmt::Error)?)
            }
            Self::Line(line) => f.write_str(line),
            Self::Marks(marks) => marks.fmt(f),
            Self::Counts(counts) => {
                let counts: Vec<_> =
                    counts.iter().map(|(id, count)| format!("{id}:{count}")).collect();
                f.write_str(&counts.join(" "))
            }
        }
    }
}

/// The option, or the kind of puzzle, that brings a column in.
#[derive(Clone, Copy, PartialEq)]
enum Group {
    Always,
    Rules,
    Estimate,
    Duplicates,
    Ratings,
    Techniques,
}

type Column = (&'static str, Group, fn(&Record) -> Option<Field<'_>>);

const RULES: &str = "rules";

static COLUMNS: &[Column] = &[
    ("index", Group::Always, |r| Some(Field::Count(r.origin.index as u64))),
    ("source", Group::Always, |r| Some(Field::Text(&r.origin.source))),
    ("line", Group::Always, |r| Some(Field::Count(r.line as u64))),
    ("puzzle", Group::Always, |r| Some(Field::Grid(r.puzzle.as_ref()?.givens()))),
    (RULES, Group::Rules, |r| r.rules().map(Field::Rules)),
    ("clues", Group::Always, |r| Some(Field::Count(r.puzzle.as_ref()?.clues() as u64))),
    ("candidates", Group::Always, |r| Some(Field::Marks(r.puzzle.as_ref()?.candidates()?))),
    ("status", Group::Always, |r| Some(Field::Text(r.status().name()))),
    ("message", Group::Always, |r| r.message().map(Field::Text)),
    ("level", Group::Always, |r| Some(Field::Text(r.grade.as_ref().ok()?.level.name()))),
    ("score", Group::Always, |r| Some(Field::Score(r.grade.as_ref().ok()?.score))),
    ("guesses", Group::Always, |r| Some(Field::Count(r.grade.as_ref().ok()?.guesses))),
    ("wasted", Group::Always, |r| Some(Field::Count(r.grade.as_ref().ok()?.wasted))),
    ("scan", Group::Always, |r| Some(Field::Count(r.grade.as_ref().ok()?.scan))),
    ("tier", Group::Estimate, |r| Some(Field::Text(r.estimate?.tier.name()))),
    ("minutes", Group::Estimate, |r| Some(Field::Minutes(r.estimate?.minutes?))),
    ("duplicate_of", Group::Duplicates, |r| Some(Field::Count(r.duplicate_of? as u64))),
    ("solution_matches", Group::Always, |r| r.solution_matches.map(Field::Flag)),
    ("se", Group::Ratings, |r| Some(Field::Rating(r.ratings?.se))),
    ("se_pearl", Group::Ratings, |r| Some(Field::Rating(r.ratings?.se_pearl))),
    ("se_diamond", Group::Ratings, |r| Some(Field::Rating(r.ratings?.se_diamond))),
    ("se_lower_bound", Group::Ratings, |r| Some(Field::Flag(r.ratings?.se_lower_bound))),
    ("hardest", Group::Techniques, |r| {
        Some(Field::Text(r.usage.as_ref()?.hardest.as_ref()?.as_str()))
    }),
    ("techniques", Group::Techniques, |r| Some(Field::Counts(&r.usage.as_ref()?.counts))),
];

pub(super) fn is_our_column(name: &str) -> bool {
    COLUMNS.iter().any(|column| column.1 != Group::Rules && column.0.eq_ignore_ascii_case(name))
}

/// The columns of an output: ours, then the inputs' own in the order that they turned up.
pub(crate) struct Table {
    own: Vec<&'static Column>,
    /// The names under which the inputs' columns are written.
    carried: Vec<String>,
    /// From a column's name in its input to its place in `carried`.
    places: HashMap<Arc<str>, usize>,
}

impl Table {
    /// The columns for records with these extras, and perhaps `duplicate_of`.
    pub fn of(extras: &Extras, has_duplicates: bool) -> Self {
        let is_wanted = |(_, group, _): &&Column| match group {
            Group::Always | Group::Rules => true,
            Group::Estimate => extras.estimate,
            Group::Duplicates => has_duplicates,
            Group::Ratings => extras.se_limit.is_some(),
            Group::Techniques => extras.walkthrough.is_some(),
        };
        Self {
            own: COLUMNS.iter().filter(is_wanted).collect(),
            carried: Vec::new(),
            places: HashMap::new(),
        }
    }

    pub fn carry(&mut self, column: &Arc<str>) {
        if self.places.contains_key(column) {
            return;
        }
        // The first release left an input's `tier` and `minutes` alone, so these yield only to ours.
        let reserved = COLUMNS.iter().filter(|column| column.1 != Group::Estimate);
        let ours = reserved.chain(self.own.iter().copied()).filter(|it| it.1 != Group::Rules);
        let is_ours = |name: &str| ours.clone().any(|ours| ours.0.eq_ignore_ascii_case(name));
        let mut name = column.to_string();
        while is_ours(&name) || self.carried.contains(&name) {
            name.insert_str(0, INPUT_PREFIX);
        }
        self.places.insert(column.clone(), self.carried.len());
        self.carried.push(name);
    }

    /// The record's own fields, each under its column.
    fn carried_fields<'a>(&self, record: &'a Record) -> Vec<Option<&'a str>> {
        let mut fields = vec![None; self.carried.len()];
        for (column, text) in &record.fields {
            if let Some(&place) = self.places.get(column) {
                fields[place] = Some(text.as_str());
            }
        }
        fields
    }

    fn own(&self, has_rules: bool) -> impl Iterator<Item = &'static Column> {
        self.own.iter().copied().filter(move |column| has_rules || column.1 != Group::Rules)
    }

    /// An input's own `rules` keeps its name wherever ours is not written.
    fn names(&self, has_rules: bool) -> impl Iterator<Item = Cow<'_, str>> {
        let carried = self.carried.iter().map(move |name| {
            let is_pushed =
                has_rules && name.trim_start_matches(INPUT_PREFIX).eq_ignore_ascii_case(RULES);
            if is_pushed { format!("{INPUT_PREFIX}{name}").into() } else { name.into() }
        });
        self.own(has_rules).map(|column| column.0.into()).chain(carried)
    }

    /// Where `rules` stands in a row that has it.
    pub fn place_of_rules(&self) -> usize {
        self.own.iter().take_while(|column| column.1 != Group::Rules).count()
    }

    fn fields<'a>(&self, record: &'a Record, has_rules: bool) -> impl Iterator<Item = Field<'a>> {
        let carried = self.carried_fields(record).into_iter().map(|text| text.map(Field::Text));
        // With no column for them, the rules go with the puzzle.
        let whole = record.puzzle.as_ref().filter(|_| !has_rules && record.rules().is_some());
        let own = move |column: &Column| match whole {
            Some(puzzle) if column.0 == "puzzle" => Some(Field::Line(puzzle.to_line())),
            _ => column.2(record),
        };
        self.own(has_rules).map(own).chain(carried).map(|f| f.unwrap_or(Field::Empty))
    }

    pub fn csv_header(&self, has_rules: bool) -> csv::StringRecord {
        self.names(has_rules).map(|name| safe_in_a_spreadsheet(&name).into_owned()).collect()
    }

    pub fn csv_row(&self, record: &Record, has_rules: bool) -> csv::StringRecord {
        let mut row = csv::StringRecord::with_capacity(256, self.own.len() + self.carried.len());
        let mut text = String::with_capacity(128);
        for field in self.fields(record, has_rules) {
            text.clear();
            // Writing to a string cannot fail.
            let _ = write!(text, "{field}");
            row.push_field(&safe_in_a_spreadsheet(&text));
        }
        row
    }

    pub fn json_row<'a>(&'a self, record: &'a Record) -> impl Serialize + 'a {
        JsonRow { table: self, record }
    }

    pub fn text_header(&self) -> String {
        let header = format!(
            "{:>5}  {:81}  {:8}  {:>5}  {:>7}  {:>6}  {:>5}",
            "#", "puzzle", "level", "score", "guesses", "wasted", "scan"
        );
        match self.own.iter().any(|column| column.1 == Group::Estimate) {
            true => format!("{header}  {:13}  minutes", "tier"),
            false => header,
        }
    }

    pub fn text_row(record: &Record) -> String {
        let mut row = String::with_capacity(160);
        push_right(&mut row, record.origin.index as u64, 5);
        // Writing to a string cannot fail.
        let _ = match record.puzzle.as_ref().map(|puzzle| (puzzle.candidates(), puzzle)) {
            Some((_, puzzle)) if record.rules().is_some() => {
                write!(row, "  {:81}  ", puzzle.to_line())
            }
            Some((Some(marks), _)) => write!(row, "  {marks}  "),
            Some((None, puzzle)) => write!(row, "  {}  ", puzzle.givens()),
            None => write!(row, "  {:81}  ", ""),
        };
        match &record.grade {
            Ok(grade) => {
                let (level, hundredths) =
                    (grade.level.name(), (grade.score * 100.0).round() as u64);
                row.push_str(level);
                push_right(&mut row, hundredths / 100, 12 - level.len());
                row.push('.');
                push_digits(&mut row, hundredths / 10 % 10);
                push_digits(&mut row, hundredths % 10);
                for (count, width) in [(grade.guesses, 7), (grade.wasted, 6), (grade.scan, 5)] {
                    row.push_str("  ");
                    push_right(&mut row, count, width);
                }
            }
            Err(fault) => row += &format!("{}: {}", fault.status, printable(&fault.message)),
        }
        if let Some(Estimate { tier, minutes }) = record.estimate {
            let minutes = minutes.map_or("-".into(), |minutes| minutes.to_string());
            row += &format!("  {tier:13}  {minutes:>7}");
        }
        if let Some(Ratings { se, se_pearl, se_diamond, se_lower_bound }) = record.ratings {
            let bound = if se_lower_bound { "at least " } else { "" };
            row += &format!("  se: {bound}{se}  pearl: {se_pearl}  diamond: {se_diamond}");
        }
        if let Some(hardest) = record.usage.as_ref().and_then(|usage| usage.hardest.as_ref()) {
            row += &format!("  hardest: {hardest}");
        }
        if let Some(first) = record.duplicate_of {
            row += &format!("  repeats #{first}");
        }
        if record.solution_matches == Some(false) {
            row += "  the answer key differs";
        }
        for (column, text) in record.fields.iter().filter(|(_, text)| !text.is_empty()) {
            row += &printable(&format!("  {column}: {text}"));
        }
        row
    }
}

/// As `{number:width$}`, which would take as long as grading an easy puzzle.
fn push_right(row: &mut String, number: u64, width: usize) {
    let digits = number.checked_ilog10().unwrap_or(0) + 1;
    (digits as usize..width).for_each(|_| row.push(' '));
    push_digits(row, number);
}

fn push_digits(row: &mut String, number: u64) {
    if number > 9 {
        push_digits(row, number / 10);
    }
    row.push(char::from(b'0' + (number % 10) as u8));
}

struct JsonRow<'a> {
    table: &'a Table,
    record: &'a Record,
}

impl Serialize for JsonRow<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        let has_rules = self.record.rules().is_some();
        for (name, field) in
            self.table.names(has_rules).zip(self.table.fields(self.record, has_rules))
        {
            object.serialize_entry(&name, &field)?;
        }
        object.end()
    }
}

/// Puts an apostrophe before text that a spreadsheet would run, or round as a long number.
fn safe_in_a_spreadsheet(text: &str) -> Cow<'_, str> {
    /// A spreadsheet keeps this many digits of a number.
    const PRECISION: usize = 15;
    let bare = text.trim_start();
    let is_number =
        || bare.ends_with(|c: char| !c.is_alphabetic()) && bare.trim_end().parse::<f64>().is_ok();
    let is_formula = bare.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        || text.starts_with(['\t', '\r']);
    let is_at_risk = match bare.len() > PRECISION {
        true => is_formula || is_number(),
        false => is_formula && !(is_number() && bare == text),
    };
    if is_at_risk { format!("'{text}").into() } else { text.into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_and_long_numbers_become_text_and_the_rest_stays() {
        let (full, one_blank) = ("123456789".repeat(9), format!("1.{}", "3".repeat(79)));
        for text in ["=1+1", " =A1", "+cmd", "-2+3", "@SUM(A1)", "\t1", "-inf", &full, &one_blank] {
            assert_eq!(safe_in_a_spreadsheet(text), format!("'{text}"));
        }
        for text in ["", "12", "-3.5", "9.48", "a=b", "Puzzle 7", &"1..".repeat(27)] {
            assert_eq!(safe_in_a_spreadsheet(text), text);
        }
    }
}

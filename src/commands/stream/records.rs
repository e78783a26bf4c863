//! Writes records in each format, as they come wherever the format allows.

use std::io::{self, Seek};

use super::Listed;
use crate::collection::Record;
use crate::commands::output::Scratch;
use crate::commands::run::Run;
use crate::commands::{Error, Format, Output};
use crate::render::{Heading, Table};

type Spool = csv::Writer<Box<dyn Scratch>>;

pub(in crate::commands) struct RecordWriter<'a> {
    output: &'a mut dyn Output,
    format: Format,
    table: Table,
    count: usize,
    /// Where rows of CSV wait, if their header is not known until the last record.
    spool: Option<Spool>,
    /// Otherwise the first batch waits here, to show whether the header needs `rules`.
    first_batch: Option<Vec<Record>>,
    has_rules: bool,
    listed: Listed,
}

fn spool_failure(error: impl Into<io::Error>) -> Error {
    Error::CannotWrite(io::Error::other(format!("cannot use a temporary file: {}", error.into())))
}

/// One row of CSV, with its line end.
fn csv_line(row: &csv::StringRecord) -> Vec<u8> {
    let mut line = Vec::new();
    let mut writer = csv::WriterBuilder::new().buffer_capacity(512).from_writer(&mut line);
    writer.write_byte_record(row.as_byte_record()).expect("writing to memory cannot fail");
    drop(writer);
    line
}

impl<'a> RecordWriter<'a> {
    /// `may_gain_columns` says that records may bring columns that `table` does not have yet.
    pub fn new(
        output: &'a mut dyn Output,
        format: Format,
        table: Table,
        may_gain_columns: bool,
    ) -> Result<Self, Error> {
        let (mut spool, mut first_batch) = (None, None);
        match format {
            Format::Text => output.write_line(table.text_header().as_bytes())?,
            Format::Json => output.write(b"[")?,
            Format::Csv if may_gain_columns => {
                let scratch = output.scratch().map_err(spool_failure)?;
                spool = Some(csv::WriterBuilder::new().flexible(true).from_writer(scratch));
            }
            Format::Csv => first_batch = Some(Vec::new()),
            _ => {}
        }
        let listed = Listed::default();
        Ok(Self { output, format, table, count: 0, spool, first_batch, has_rules: false, listed })
    }

    pub fn write(&mut self, record: Record) -> Result<(), Error> {
        if self.format != Format::Html {
            record.fields.iter().for_each(|(column, _)| self.table.carry(column));
        }
        self.count += 1;
        let json = |table: &Table| {
            serde_json::to_vec(&table.json_row(&record)).expect("a row has only string keys")
        };
        match (self.format, &mut self.spool) {
            (Format::Text, _) => self.output.write_line(Table::text_row(&record).as_bytes()),
            (Format::Json, _) => {
                self.output.write(if self.count == 1 { b"\n" } else { b",\n" })?;
                self.output.write(&json(&self.table))
            }
            (Format::Csv, None) => match &mut self.first_batch {
                Some(batch) => {
                    batch.push(record);
                    Ok(())
                }
                None => self.write_row(&record),
            },
            (Format::Csv, Some(spool)) => {
                self.has_rules |= record.rules().is_some();
                spool.write_record(&self.table.csv_row(&record, true)).map_err(spool_failure)
            }
            (Format::Html, _) => self.listed.push(record),
            _ => self.output.write_line(&json(&self.table)),
        }
    }

    fn write_row(&mut self, record: &Record) -> Result<(), Error> {
        self.output.write(&csv_line(&self.table.csv_row(record, self.has_rules)))
    }

    fn write_first_batch(&mut self) -> Result<(), Error> {
        let Some(batch) = self.first_batch.take() else { return Ok(()) };
        self.has_rules = batch.iter().any(|record| record.rules().is_some());
        self.output.write(&csv_line(&self.table.csv_header(self.has_rules)))?;
        batch.iter().try_for_each(|record| self.write_row(record))
    }

    pub fn flush(&mut self) -> Result<(), Error> {
        if self.count > 0 {
            self.write_first_batch()?;
        }
        self.output.flush()
    }

    /// The heading is for a page.
    pub fn finish(mut self, heading: &Heading, run: &Run) -> Result<(), Error> {
        self.write_first_batch()?;
        let Self { output, format, table, spool, has_rules, listed, .. } = self;
        match (format, spool) {
            (Format::Json, _) => output.write(b"\n]\n")?,
            (Format::Html, _) => output.write(listed.into_html(heading, None, run)?.as_bytes())?,
            (_, Some(spool)) => write_spooled(spool, &table, has_rules, output)?,
            _ => {}
        }
        output.finish(format)
    }
}

/// Copies the waiting rows under their header, each filled out to its width, and with `rules` if any
/// has them.
fn write_spooled(
    spool: Spool,
    table: &Table,
    has_rules: bool,
    output: &mut dyn Output,
) -> Result<(), Error> {
    let mut spool = spool.into_inner().map_err(|error| spool_failure(error.into_error()))?;
    spool.rewind().map_err(spool_failure)?;
    let (header, rules) = (table.csv_header(has_rules), table.place_of_rules());
    output.write(&csv_line(&header))?;
    for row in csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .from_reader(spool)
        .into_records()
    {
        let row = row.map_err(spool_failure)?;
        let kept = row.iter().enumerate().filter(|&(place, _)| has_rules || place != rules);
        let mut row: csv::StringRecord = kept.map(|(_, field)| field).collect();
        row.extend(std::iter::repeat_n("", header.len() - row.len()));
        output.write(&csv_line(&row))?;
    }
    Ok(())
}

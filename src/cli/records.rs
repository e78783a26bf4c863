//! Writes records in each format, as they come wherever the format allows.

use std::io::{self, Seek};

use super::args::Format;
use super::failure::Failure;
use super::output::Output;
use crate::record::Record;
use crate::report::{Collection, Table};

pub(super) struct RecordWriter {
    output: Output,
    table: Table,
    form: Form,
    count: usize,
}

enum Form {
    Text,
    Json,
    JsonLines,
    Csv,
    /// The header is not known until the last record, so the rows wait in a nameless file.
    DelayedCsv(Box<csv::Writer<std::fs::File>>),
    Html {
        title: String,
        records: Vec<Record>,
    },
}

fn spool_failure(error: impl Into<io::Error>) -> Failure {
    Failure::of_io("cannot use a temporary file", &error.into())
}

/// One row of CSV, with its line end.
fn csv_line(row: &csv::StringRecord) -> Vec<u8> {
    let mut line = Vec::new();
    let mut writer = csv::WriterBuilder::new().buffer_capacity(512).from_writer(&mut line);
    writer.write_byte_record(row.as_byte_record()).expect("writing to memory cannot fail");
    drop(writer);
    line
}

impl RecordWriter {
    /// `may_gain_columns` says that records may bring columns that `table` does not have yet.
    pub fn new(
        mut output: Output,
        format: Format,
        table: Table,
        may_gain_columns: bool,
        title: String,
    ) -> Result<Self, Failure> {
        let form = match format {
            Format::Text => output.write_line(Table::text_header()).map(|()| Form::Text)?,
            Format::Json => output.write("[").map(|()| Form::Json)?,
            Format::Jsonl => Form::JsonLines,
            Format::Html => Form::Html { title, records: Vec::new() },
            Format::Csv if may_gain_columns => {
                let spool = tempfile::tempfile().map_err(spool_failure)?;
                Form::DelayedCsv(Box::new(
                    csv::WriterBuilder::new().flexible(true).from_writer(spool),
                ))
            }
            Format::Csv => output.write(csv_line(&table.csv_header())).map(|()| Form::Csv)?,
        };
        Ok(Self { output, table, form, count: 0 })
    }

    pub fn write(&mut self, record: Record) -> Result<(), Failure> {
        record.fields.iter().for_each(|(column, _)| self.table.carry(column));
        self.count += 1;
        let json = |table: &Table| {
            serde_json::to_vec(&table.json_row(&record)).expect("a row has only string keys")
        };
        match &mut self.form {
            Form::Text => self.output.write_line(Table::text_row(&record)),
            Form::Json => {
                self.output.write(if self.count == 1 { "\n" } else { ",\n" })?;
                self.output.write(json(&self.table))
            }
            Form::JsonLines => self.output.write_line(json(&self.table)),
            Form::Csv => self.output.write(csv_line(&self.table.csv_row(&record))),
            Form::DelayedCsv(spool) => {
                spool.write_record(&self.table.csv_row(&record)).map_err(spool_failure)
            }
            Form::Html { records, .. } => {
                records.push(record);
                Ok(())
            }
        }
    }

    pub fn flush(&mut self) -> Result<(), Failure> {
        self.output.flush()
    }

    pub fn finish(self) -> Result<(), Failure> {
        let Self { mut output, table, form, .. } = self;
        match form {
            Form::Text | Form::JsonLines | Form::Csv => {}
            Form::Json => output.write("\n]\n")?,
            Form::DelayedCsv(spool) => write_spooled(*spool, &table, &mut output)?,
            Form::Html { title, records } => {
                output.write(
                    Collection { title: &title, records: &records, table: &table, link: None }
                        .to_html(),
                )?;
            }
        }
        output.finish()
    }
}

/// Copies the waiting rows under their header, each filled out to its width.
fn write_spooled(
    spool: csv::Writer<std::fs::File>,
    table: &Table,
    output: &mut Output,
) -> Result<(), Failure> {
    let mut spool = spool.into_inner().map_err(|error| spool_failure(error.into_error()))?;
    spool.rewind().map_err(spool_failure)?;
    let header = table.csv_header();
    output.write(csv_line(&header))?;
    for row in csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .from_reader(spool)
        .into_records()
    {
        let mut row = row.map_err(spool_failure)?;
        row.extend(std::iter::repeat_n("", header.len() - row.len()));
        output.write(csv_line(&row))?;
    }
    Ok(())
}

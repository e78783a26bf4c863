//! The records for one HTML page, which are all held until it is written.

use super::Source;
use crate::collection::Record;
use crate::commands::run::Run;
use crate::commands::{Error, Limit};
use crate::render::{Collection, Table};
use crate::work::Work;

/// With these limits a page is made in well under a gigabyte, and a browser still opens it.
const MOST_RECORDS: usize = 100_000;
const MOST_CARRIED_MEGABYTES: usize = 64;
/// What a cell of the table takes even when it is empty.
const BYTES_A_CELL: usize = 24;

#[derive(Default)]
pub(in crate::commands) struct Listed {
    records: Vec<Record>,
    carried_bytes: usize,
}

impl Listed {
    pub fn check_count(count: usize) -> Result<(), Error> {
        if count > MOST_RECORDS { Err(Limit::Listed(MOST_RECORDS).into()) } else { Ok(()) }
    }

    /// Refuses a source that is too long before any of it is worked on.
    pub fn check_source(source: &mut Source) -> Result<(), Error> {
        match source.has_more_than(MOST_RECORDS)? {
            true => Err(Limit::Listed(MOST_RECORDS).into()),
            false => Ok(()),
        }
    }

    pub fn push(&mut self, record: Record, table: &Table) -> Result<(), Error> {
        self.carried_bytes += record.fields.iter().map(|(_, text)| text.len()).sum::<usize>();
        self.records.push(record);
        let cells = self.records.len() * table.carried_names().len();
        if self.carried_bytes + cells * BYTES_A_CELL > MOST_CARRIED_MEGABYTES << 20 {
            return Err(Limit::ListedColumns(MOST_CARRIED_MEGABYTES).into());
        }
        Self::check_count(self.records.len())
    }

    /// `link` gives the page of the record with an index, if each has one.
    pub fn to_html(
        &self,
        title: &str,
        table: &Table,
        link: Option<&dyn Fn(usize) -> String>,
        run: &Run,
    ) -> Result<String, Error> {
        run.charge(Work::PICTURE * self.records.len())?;
        Ok(Collection { title, records: &self.records, table, link }.to_html())
    }
}

//! The records for one HTML page, which are all held until it is written.

use super::Source;
use crate::collection::Record;
use crate::commands::run::Run;
use crate::commands::{Error, Limit};
use crate::render::{Collection, Link, Table};
use crate::work::Work;

/// With these limits a page is still made within a gigabyte.
const MOST_RECORDS: usize = 200_000;
const MOST_CARRIED_MEGABYTES: usize = 64;
/// What a cell of the table takes even when it is empty.
const BYTES_A_CELL: usize = 24;

fn size_on_a_page(text: &str) -> usize {
    const LONGEST_ESCAPE: &str = "&quot;";
    text.bytes().map(|byte| if b"<>&\"'/".contains(&byte) { LONGEST_ESCAPE.len() } else { 1 }).sum()
}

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
        self.carried_bytes +=
            record.fields.iter().map(|(_, text)| size_on_a_page(text)).sum::<usize>();
        self.records.push(record);
        let cells = self.records.len() * table.carried_names().len();
        if self.carried_bytes + cells * BYTES_A_CELL > MOST_CARRIED_MEGABYTES << 20 {
            return Err(Limit::ListedColumns(MOST_CARRIED_MEGABYTES).into());
        }
        Self::check_count(self.records.len())
    }

    pub fn into_html(
        self,
        title: &str,
        table: Table,
        link: Option<Link>,
        run: &Run,
    ) -> Result<String, Error> {
        run.charge(Work::PICTURE * self.records.len())?;
        Ok(Collection { records: self.records, table, link }.into_html(title))
    }
}

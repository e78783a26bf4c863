//! The records for one HTML page, which are all held until it is written.

use super::Source;
use crate::collection::Record;
use crate::commands::run::Run;
use crate::commands::{Error, Limit};
use crate::render::{Collection, Heading, Link};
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
    collection: Collection,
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

    pub fn push(&mut self, record: Record) -> Result<(), Error> {
        let record = self.collection.push(record);
        let texts = record.fields.iter().map(|(_, text)| &**text).chain(record.unread.as_deref());
        self.carried_bytes += texts.map(size_on_a_page).sum::<usize>();
        let cells = self.collection.own_cells();
        if self.carried_bytes + cells * BYTES_A_CELL > MOST_CARRIED_MEGABYTES << 20 {
            return Err(Limit::ListedColumns(MOST_CARRIED_MEGABYTES).into());
        }
        Self::check_count(self.records().len())
    }

    pub fn records(&self) -> &[Record] {
        self.collection.records()
    }

    pub fn into_html(
        self,
        heading: &Heading,
        link: Option<Link>,
        run: &Run,
    ) -> Result<String, Error> {
        run.charge(Work::PICTURE * self.records().len())?;
        Ok(self.collection.into_html(heading, link))
    }
}

//! The tests of the library and the command line, as one binary so that they link once.

#[cfg(feature = "cli")]
mod collections;
#[cfg(feature = "cli")]
mod command_line;
mod forgeries;
#[cfg(feature = "cli")]
mod limits;
mod pages;
mod properties;
mod reading;
mod reference;
#[cfg(feature = "cli")]
mod resuming;
mod shared_data;
mod stored_reports;
mod support;
mod tricky;
mod wording;

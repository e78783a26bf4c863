//! The tests of the library and the command line, as one binary so that they link once.

#[cfg(feature = "cli")]
mod command_line;
mod forgeries;
mod pages;
mod properties;
mod reading;
mod reference;
mod shared_data;
mod stored_reports;
mod support;
mod tricky;
mod wording;

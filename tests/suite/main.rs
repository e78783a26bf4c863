//! The tests of the library and the command line, as one binary so that they link once.

// Some helpers serve only the tests of the command line.
#![cfg_attr(not(feature = "serve"), allow(dead_code))]

#[cfg(feature = "cli")]
mod collections;
#[cfg(feature = "cli")]
mod command_line;
#[cfg(feature = "cli")]
mod forged_proofs;
mod forgeries;
#[cfg(feature = "cli")]
mod generating;
#[cfg(feature = "cli")]
mod hints;
#[cfg(feature = "cli")]
mod lessons;
#[cfg(feature = "cli")]
mod limits;
mod pages;
mod properties;
#[cfg(feature = "cli")]
mod ratings;
mod reading;
mod reference;
#[cfg(feature = "cli")]
mod resuming;
#[cfg(feature = "serve")]
mod serving;
mod shared_data;
mod stored_reports;
mod support;
#[cfg(feature = "cli")]
mod techniques;
mod tricky;
mod walkthroughs;
mod wording;
#[cfg(feature = "cli")]
mod worksheets;

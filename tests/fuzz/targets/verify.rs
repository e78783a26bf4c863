//! Any bytes, as stored reports. One that is accepted must survive being stored again.

#![no_main]

use whydoku::Report;
use whydoku::commands::{self, VerifyRequest};
use whydoku_fuzz::context;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let verifications = commands::verify(&VerifyRequest::new(bytes), &context());
    for report in verifications.into_iter().flatten().filter_map(|it| it.outcome.ok()) {
        assert_eq!(Report::from_json(&report.to_json()), Ok(report));
    }
});

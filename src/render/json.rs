//! Reports as JSON, and the schema that describes them.

use serde::Deserialize;

use crate::trace::{FORMAT_VERSION, Report};

/// JSON that is not a report this release can open. It displays as the cause and the place.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{cause}{}", .place.map(|(l, c)| format!(" at line {l}, column {c}")).unwrap_or_default())]
pub struct JsonError {
    cause: String,
    /// The line and column, counted from 1.
    place: Option<(usize, usize)>,
}

impl JsonError {
    /// The same error, for JSON that starts on this line of a longer file.
    pub(crate) fn starting_on(self, first_line: usize) -> Self {
        Self { place: self.place.map(|(line, column)| (line + first_line - 1, column)), ..self }
    }
}

impl From<serde_json::Error> for JsonError {
    fn from(error: serde_json::Error) -> Self {
        const LONGEST_CAUSE: usize = 300;
        let text = error.to_string();
        let cause = text.rsplit_once(" at line ").map_or(&*text, |(cause, _)| cause);
        let place = (error.line() > 0).then(|| (error.line(), error.column()));
        Self { cause: cause.chars().take(LONGEST_CAUSE).collect(), place }
    }
}

/// The JSON Schema of a [`Report`].
///
/// ```
/// assert!(whydoku::schema().contains("format_version"));
/// ```
pub fn schema() -> String {
    format!("{:#}", schemars::schema_for!(Report).as_value())
}

/// A report with each field and each step on a line of its own, to be read or compared.
pub(crate) fn json_by_line(report: &Report) -> String {
    let mut json = Vec::new();
    let layout = super::json_layout::Shallow::default();
    serde::Serialize::serialize(
        report,
        &mut serde_json::Serializer::with_formatter(&mut json, layout),
    )
    .expect("a report has only string keys");
    String::from_utf8(json).expect("JSON is UTF-8")
}

pub(super) fn read(json: &str) -> Result<Report, JsonError> {
    #[derive(Deserialize)]
    struct Header {
        format_version: u32,
    }
    let parsed = serde_json::from_str::<Report>(json);
    // A later format may not parse at all, and then its version is the better explanation.
    let version = match &parsed {
        Ok(report) => Some(report.format_version),
        Err(_) => serde_json::from_str::<Header>(json).ok().map(|header| header.format_version),
    };
    match version {
        Some(version) if !(1..=FORMAT_VERSION).contains(&version) => Err(JsonError {
            cause: format!(
                "its format_version is {version}; this release reads 1 to {FORMAT_VERSION}"
            ),
            place: None,
        }),
        _ => Ok(parsed?),
    }
}

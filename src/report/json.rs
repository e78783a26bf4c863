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

impl Report {
    /// The report as one line of JSON.
    pub fn to_json(&self) -> String {
        const BYTES_A_STEP: usize = 512;
        let mut json = Vec::with_capacity((2 + self.steps.len()) * BYTES_A_STEP);
        serde_json::to_writer(&mut json, self).expect("a report has only string keys");
        String::from_utf8(json).expect("JSON is UTF-8")
    }

    /// The same with each field and each step on a line of its own, to be read or compared.
    pub(crate) fn to_json_by_line(&self) -> String {
        let mut json = Vec::new();
        let layout = super::layout::Shallow::default();
        serde::Serialize::serialize(
            self,
            &mut serde_json::Serializer::with_formatter(&mut json, layout),
        )
        .expect("a report has only string keys");
        String::from_utf8(json).expect("JSON is UTF-8")
    }

    /// Opens a stored report, without checking its steps; [`verify`](crate::verify) does that.
    ///
    /// ```
    /// let puzzle = whydoku::Puzzle::new(whydoku::Grid::EMPTY);
    /// let report = whydoku::explain(&puzzle, &Default::default())?;
    /// assert_eq!(whydoku::Report::from_json(&report.to_json())?, report);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is not a report, or is one from a later release.
    pub fn from_json(json: &str) -> Result<Self, JsonError> {
        #[derive(Deserialize)]
        struct Header {
            format_version: u32,
        }
        let parsed = serde_json::from_str::<Self>(json);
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
}

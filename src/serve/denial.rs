//! Why a request is not carried out, with its HTTP status.

use crate::commands::{Error, Limit};

#[derive(Debug)]
pub(super) struct Denial {
    pub status: u16,
    cause: String,
}

impl Denial {
    pub fn new(status: u16, cause: impl ToString) -> Self {
        Self { status, cause: cause.to_string() }
    }

    pub fn busy() -> Self {
        Self::new(503, "the server is busy with other puzzles; try again in a moment")
    }

    pub fn to_json(&self) -> String {
        const LONGEST_CAUSE: usize = 600;
        let cause: String = self.cause.chars().take(LONGEST_CAUSE).collect();
        serde_json::json!({ "error": cause }).to_string()
    }
}

impl From<Error> for Denial {
    fn from(error: Error) -> Self {
        match error {
            Error::BadRequest(_) => Self::new(400, error),
            Error::UnknownJob(_) => Self::new(404, error),
            Error::OverLimit(Limit::Listed(_) | Limit::ListedColumns(_)) => Self::new(422, error),
            Error::OverLimit(_) => Self::new(422, format!("{error}; the command allows more")),
            _ => Self::new(422, error),
        }
    }
}

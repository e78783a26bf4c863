//! The plain spelling of board values, which JSON and the command line share.

use std::fmt::{Display, Write};

/// Text that is not the spelling of a cell, a grid or another board value.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}{expected}", found.as_ref().map(|text| format!("{text:?} is not ")).unwrap_or_default())]
pub struct ParseError {
    found: Option<String>,
    expected: &'static str,
}

impl ParseError {
    pub(crate) fn new(found: &str, expected: &'static str) -> Self {
        const LONGEST_QUOTE: usize = 90;
        let mut quote: String = found.chars().take(LONGEST_QUOTE).collect();
        if quote.len() < found.len() {
            quote.push('…');
        }
        Self { found: Some(quote), expected }
    }

    /// An error that just states what is allowed.
    pub(crate) fn rule(rule: &'static str) -> Self {
        Self { found: None, expected: rule }
    }
}

/// Gives a type that has `Display` and `FromStr` that same spelling in JSON and in the schema.
macro_rules! serde_as_text {
    ($type:ident, $pattern:literal, $description:literal) => {
        serde_as_text!($type by to_string, $pattern, $description);
    };
    ($type:ident by $spell:ident, $pattern:literal, $description:literal) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.$spell())
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }

        impl schemars::JsonSchema for $type {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({
                    "type": "string",
                    "pattern": $pattern,
                    "description": $description,
                })
            }
        }
    };
}
pub(crate) use serde_as_text;

/// "a", "a and b", "a, b and c".
pub(crate) fn series(items: &[impl Display], conjunction: &str) -> String {
    let mut series = String::new();
    for (index, item) in items.iter().enumerate() {
        match items.len() - index {
            _ if index == 0 => {}
            1 => series.extend([" ", conjunction, " "]),
            _ => series.push_str(", "),
        }
        // Writing to a string cannot fail.
        let _ = write!(series, "{item}");
    }
    series
}

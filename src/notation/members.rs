//! A JSON object, taken apart but no further.

use std::fmt;

use serde::de::{self, Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::limits;

/// An object's members in order, with their values unparsed, since a report's steps can be huge.
pub(super) struct Object<'t> {
    pub names: Vec<String>,
    pub values: Vec<&'t str>,
}

impl<'de> Deserialize<'de> for Object<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Object { names: Vec::new(), values: Vec::new() })
    }
}

impl<'de> Visitor<'de> for Object<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((name, value)) = map.next_entry::<String, &RawValue>()? {
            if self.names.len() == limits::COLUMNS {
                return Err(de::Error::custom(limits::too_many("names", limits::COLUMNS)));
            }
            self.names.push(name);
            self.values.push(value.get());
        }
        Ok(self)
    }
}

impl<'t> Object<'t> {
    pub fn parse(text: &'t str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    pub fn values(&self) -> impl Iterator<Item = &'t str> {
        self.values.iter().copied()
    }

    pub fn members(&self) -> impl Iterator<Item = (&str, &'t str)> {
        self.names.iter().map(String::as_str).zip(self.values())
    }

    /// The same less the members that are such.
    pub fn without(&self, is_dropped: impl Fn(&str, &str) -> bool) -> Self {
        let kept = self.members().filter(|(name, value)| !is_dropped(name, value));
        let (names, values) = kept.map(|(name, value)| (name.to_owned(), value)).unzip();
        Self { names, values }
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|own| own.trim().eq_ignore_ascii_case(name))
    }

    /// A member's value, unless it is null or an empty string.
    pub fn get(&self, name: &str) -> Option<&'t str> {
        let value = self.values[self.position(name)?];
        (value != "null" && value != "\"\"").then_some(value)
    }
}

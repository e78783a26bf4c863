use std::fmt;
use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use super::{DigitSet, SIDE};

/// A digit from 1 to 9.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Digit(NonZeroU8);

impl Digit {
    pub(crate) const COUNT: usize = SIDE;

    /// The digit with this value, if it is from 1 to 9.
    pub fn new(value: u8) -> Option<Self> {
        NonZeroU8::new(value).filter(|_| value <= Self::COUNT as u8).map(Self)
    }

    /// The value, from 1 to 9.
    pub fn get(self) -> u8 {
        self.0.get()
    }

    /// Every digit, from 1 to 9.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        DigitSet::ALL.iter()
    }

    pub(crate) fn from_char(character: char) -> Option<Self> {
        Self::new(character.to_digit(10)? as u8)
    }

    pub(crate) fn to_char(self) -> char {
        char::from(b'0' + self.get())
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    pub(crate) const fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

impl TryFrom<u8> for Digit {
    type Error = super::ParseError;

    fn try_from(value: u8) -> Result<Self, Self::Error> {
        Self::new(value).ok_or_else(|| Self::Error::new(&value.to_string(), "a digit from 1 to 9"))
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl schemars::JsonSchema for Digit {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Digit".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({"type": "integer", "minimum": 1, "maximum": Self::COUNT})
    }
}

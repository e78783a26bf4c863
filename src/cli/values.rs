//! The options that take one of a list of values, which the help and the completions show.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::collection::SortKey;
use crate::commands::{Format, Job, Key, Symmetry};
use crate::trace::{Level, SolvePath, Tier};
use crate::words::sentence;

pub(super) fn formats<J: Job>() -> impl TypedValueParser<Value = Format> + use<J> {
    let formats = J::FORMATS;
    let value = |&format: &Format| PossibleValue::new(format.name()).hide(format == Format::Board);
    PossibleValuesParser::new(formats.iter().map(value))
        .try_map(move |name| Format::among(formats, &name).ok_or("no such format"))
}

pub(super) fn levels() -> impl TypedValueParser<Value = Level> {
    Trimmed(PossibleValuesParser::new(Level::ALL.map(Level::name)))
        .try_map(|name| name.parse::<Level>())
}

pub(super) fn tiers() -> impl TypedValueParser<Value = Tier> {
    let value = |tier: Tier| {
        let usual =
            tier.usual_minutes().map(|it| format!("; mostly {}-{} minutes", it.start(), it.end()));
        PossibleValue::new(tier.name()).help(sentence(tier.meaning()) + &usual.unwrap_or_default())
    };
    Trimmed(PossibleValuesParser::new(Tier::ALL.map(value))).try_map(|name| name.parse::<Tier>())
}

pub(super) fn paths() -> impl TypedValueParser<Value = SolvePath> {
    let value = |path: SolvePath| {
        PossibleValue::new(path.name()).help(match path {
            SolvePath::Planned => "Look ahead for the least to read, with no harder kind of step than the puzzle needs",
            SolvePath::Easiest => "Always the easiest open step, whether or not it leads far",
            SolvePath::Shortest => "As few hard steps as it can find, by any technique or a short trial",
        })
    };
    PossibleValuesParser::new(SolvePath::ALL.map(value)).try_map(|name| name.parse::<SolvePath>())
}

pub(super) fn sort_keys() -> impl TypedValueParser<Value = SortKey> {
    PossibleValuesParser::new(SortKey::ALL.map(SortKey::name))
        .try_map(|name| name.parse::<SortKey>())
}

pub(super) fn keys() -> impl TypedValueParser<Value = Key> {
    let value = |key: Key| {
        PossibleValue::new(key.name()).help(match key {
            Key::Hints => "Three degrees of nudge for each puzzle, and no solution",
            Key::Solutions => "The solutions, up to twelve to a page",
            Key::Steps => "The solutions, and each puzzle's hardest step, drawn and explained",
        })
    };
    Trimmed(PossibleValuesParser::new(Key::ALL.map(value))).try_map(|name| name.parse::<Key>())
}

pub(super) fn symmetries() -> impl TypedValueParser<Value = Symmetry> {
    let value = |symmetry: Symmetry| {
        let names = symmetry.names();
        PossibleValue::new(names[0]).aliases(&names[1..]).help(describe(symmetry))
    };
    PossibleValuesParser::new(Symmetry::ALL.map(value)).try_map(|name| name.parse::<Symmetry>())
}

fn describe(symmetry: Symmetry) -> &'static str {
    match symmetry {
        Symmetry::Rotational => "The same after a half turn",
        Symmetry::QuarterTurn => "The same after a quarter turn",
        Symmetry::Mirror => "Left and right mirror each other",
        Symmetry::Flip => "Top and bottom mirror each other",
        Symmetry::Diagonal => "Mirrored in the diagonal from r1c1 to r9c9",
        Symmetry::AntiDiagonal => "Mirrored in the diagonal from r1c9 to r9c1",
        Symmetry::Full => "All of these at once",
        Symmetry::None => "No pattern, which allows the fewest givens",
    }
}

/// Allows spaces around a value, as after the comma in `--level "easy, hard"`.
#[derive(Clone)]
struct Trimmed(PossibleValuesParser);

impl TypedValueParser for Trimmed {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        option: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        self.0.parse_ref(command, option, value.to_str().map_or(value, |text| text.trim().as_ref()))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        self.0.possible_values()
    }
}

//! Signs that a puzzle has rules of its own.

/// Words that name a variant where they stand beside "Sudoku", or in a field for the puzzle's kind.
const NAMES: [&str; 18] = [
    "killer",
    "jigsaw",
    "diagonal",
    "x",
    "samurai",
    "hyper",
    "thermo",
    "arrow",
    "kropki",
    "sandwich",
    "irregular",
    "squiggly",
    "consecutive",
    "antiknight",
    "knight",
    "windoku",
    "kenken",
    "calcudoku",
];
const WHOLE_NAMES: [&str; 5] = ["windoku", "sudokux", "hypersudoku", "kenken", "calcudoku"];
/// The names of fields that hold a variant's extra rules.
const RULE_FIELDS: [(&str, &str); 12] = [
    ("cages", "killer cages"),
    ("killercage", "killer cages"),
    ("zones", "jigsaw or extra zones"),
    ("regions", "jigsaw regions"),
    ("diagonal", "diagonal"),
    ("diagonals", "diagonal"),
    ("diagonal+", "diagonal"),
    ("diagonal-", "diagonal"),
    ("antiknight", "anti-knight"),
    ("antiking", "anti-king"),
    ("thermometer", "thermo"),
    ("thermos", "thermo"),
];

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn among(names: &[&'static str], word: &str) -> Option<&'static str> {
    let name = names.iter().find(|name| name.eq_ignore_ascii_case(word))?;
    Some(if ["x", "sudokux"].contains(name) { "diagonal" } else { name })
}

/// The variant that a heading names. "Killer" alone is a level and "diagonal" a symmetry.
pub(super) fn in_heading(heading: &str) -> Option<&'static str> {
    let is_sudoku = |word: &str| word.eq_ignore_ascii_case("sudoku");
    let mut pairs =
        heading.split([',', ':', '(', '\t']).flat_map(|s| words(s).zip(words(s).skip(1)));
    let paired = pairs.find_map(|(first, second)| match is_sudoku(first) {
        true => among(&["x", "jigsaw"], second),
        false => among(&NAMES, first).filter(|_| is_sudoku(second)),
    });
    paired.or_else(|| words(heading).find_map(|word| among(&WHOLE_NAMES, word)))
}

/// The variant that a link's address names.
pub(super) fn in_address(address: &str) -> Option<&'static str> {
    let address = address.to_ascii_lowercase();
    let names = ["killer", "jigsaw", "sudokux", "windoku", "kenken", "samurai"];
    among(&names, names.iter().find(|name| address.contains(**name))?)
}

/// The variant that a field of a table or of a JSON object shows.
pub(super) fn in_field(name: &str, value: &str) -> Option<&'static str> {
    let is = |known: &str| known.eq_ignore_ascii_case(name);
    if ["variant", "type", "kind"].into_iter().any(is) {
        return words(value)
            .find_map(|word| among(&NAMES, word).filter(|_| word.len() > 1))
            .or_else(|| in_heading(value));
    }
    let (_, variant) = RULE_FIELDS.iter().find(|(field, _)| is(field))?;
    let is_unset = |word: &str| among(&["null", "false", "no", "none", "0"], word).is_some();
    (!words(value).all(is_unset)).then_some(variant)
}

//! Where in a link its code is.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use super::{Decoder, by_mark, exchange, f_puzzles, saved_game, sudoku_wiki};
use crate::board::{Cell, Game};
use crate::notation::damage::Damage;
use crate::notation::{StatedRules, cells, variant};

/// Fewer characters than this are a page's name or a search, and no puzzle.
const SHORTEST_CODE: usize = 17;
/// What comes before the id of a puzzle that a site keeps for itself.
const BEFORE_AN_ID: [(&str, &str); 6] = [
    ("sudoku.coach/", "/s/"),
    ("sudokupad.app/", "app/"),
    ("crackingthecryptic.com/", "/sudoku/"),
    ("cracking-the-cryptic.web.app/", "/sudoku/"),
    ("f-puzzles.com/", "?id="),
    ("logic-masters.de/", "?id="),
];

pub(in crate::notation) fn is_link(word: &str) -> bool {
    ["://", "?bd=", "?s=", "?load=", "?sudoku/"].iter().any(|sign| word.contains(sign))
        || BEFORE_AN_ID.iter().any(|(site, _)| word.trim_start_matches("www.").starts_with(site))
}

/// Whether it leads to a puzzle that is not in the link.
pub(in crate::notation) fn only_names(link: &str) -> bool {
    names_one(link) && held_code(link).is_none()
}

fn names_one(link: &str) -> bool {
    BEFORE_AN_ID.iter().any(|(site, before)| {
        link.contains(site) && link.split_once(before).is_some_and(|(_, id)| !id.is_empty())
    })
}

fn parameters(link: &str) -> impl Iterator<Item = (Cow<'_, str>, Cow<'_, str>)> {
    link.split(['?', '#']).skip(1).flat_map(|part| form_urlencoded::parse(part.as_bytes()))
}

fn address(link: &str) -> &str {
    link.split(['?', '#']).next().unwrap_or(link)
}

pub(super) fn read(link: &str) -> Option<Result<Game, Damage>> {
    let (decode, code) = code_in(link)?;
    Some(stated(link).and_then(|stated| {
        match parameters(link).any(|(name, _)| name.eq_ignore_ascii_case("bd"))
            && sudoku_wiki::is_older(&code)
        {
            true => sudoku_wiki::older(&code, &stated),
            false => stated.apply(decode(&code)?),
        }
    }))
}

/// The rules that its page's name and its parameters give.
fn stated(link: &str) -> Result<StatedRules, Damage> {
    // A code in the path may spell anything.
    let page = address(link).split('/').take_while(|segment| by_mark(segment).is_none());
    let named = variant::of_address(&page.collect::<Vec<_>>().join("/"))?;
    let shown = |(name, value): (Cow<str>, Cow<str>)| {
        if name == "shape" && named.blocks.is_some() && value != sudoku_wiki::OWN_SHAPE {
            let form = "a jigsaw whose shape only its site knows";
            return Some(Err(Damage::new(format!("has {form}; type its givens and its regions"))));
        }
        let field = variant::Field::named(&name)?;
        let refusal = || field.variant(&name, &value).map(|name| Err(Damage::variant(&name)));
        field.stated(&name, &value).or_else(refusal)
    };
    let mut parts = parameters(link).filter_map(shown);
    parts.try_fold(named.clone(), |all, part| all.and(&part?).map_err(Damage::of_rules))
}

pub(super) fn code_in(link: &str) -> Option<(Decoder, Cow<'_, str>)> {
    let refuse: Decoder = |_| {
        Err(Damage::unread_form(
            "a link that only names a puzzle on its site, and does not hold it",
        ))
    };
    held_code(link).or_else(|| names_one(link).then_some((refuse, link.into())))
}

fn held_code(link: &str) -> Option<(Decoder, Cow<'_, str>)> {
    if let Some((_, fragment)) = link.split_once('#').filter(|(_, it)| saved_game::is_code(it)) {
        return Some((saved_game::read, fragment.into()));
    }
    let named = |wanted: &str| {
        let (_, code) = parameters(link).find(|(name, _)| name.eq_ignore_ascii_case(wanted))?;
        (code.len() >= SHORTEST_CODE).then_some(code)
    };
    let by_name: [(&str, Decoder); 2] = [("bd", sudoku_wiki::read), ("s", exchange::read)];
    if let Some(found) = by_name.into_iter().find_map(|(name, decode)| Some((decode, named(name)?)))
    {
        return Some(found);
    } else if let Some(code) = named("load").filter(|_| link.contains("f-puzzles")) {
        return Some((f_puzzles::read, code));
    }
    // A marked code runs from a part's start to the end of the link or of its parameter.
    const MOST_PARTS: usize = 12;
    let unescaped = |code| percent_decode_str(code).decode_utf8_lossy();
    let starts = link.match_indices(['/', '?', '#', '=']).take(MOST_PARTS);
    let mut tails =
        starts.filter_map(|(at, _)| link[at + 1..].split(['&', '?']).next()).map(unescaped);
    if let Some(found) = tails.find_map(|code| Some((by_mark(&code)?, code))) {
        return Some(found);
    }
    let segment = address(link).trim_end_matches('/').rsplit('/').next();
    let query = link.get(address(link).len() + 1..);
    let values = parameters(link).map(|(_, code)| code);
    let mut codes = segment.map(unescaped).into_iter().chain(values).chain(query.map(unescaped));
    let code = codes.find(|code| cells::count(code) > Cell::COUNT * 3 / 4)?;
    Some((|code| cells::grid(code).map(Game::from), code))
}

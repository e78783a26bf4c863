//! Tells the pages that whydoku wrote, in this release or an earlier one, from anyone else's.

use super::graphics::is_own_graphic;
use crate::board::Grid;

const HTML_OPENING: &str = "<!doctype html>\n<html lang=\"en\">\n<head>\n";
const STYLE_OPENING: &str =
    "</title>\n<style>\n/* The colours, type and controls that every page shares. */";
const GRID_OPENING: &str =
    "    c1 c2 c3  c4 c5 c6  c7 c8 c9\n   +---------+---------+---------+\nr1 |";
const OTHER_GRID_OPENING: &str = "The puzzle as text: ";
const GRID_RULE: &str = "\n   +---";
const MARKDOWN_OPENING: &str = "<!-- Written by whydoku. -->";
const LIST_OPENING: &str = "The lessons, in order. `whydoku learn NAME`";

/// Whether a text is, or opens, a page that `explain`, `learn` or `draw` writes in a folder.
pub(crate) fn is_own_page(text: &str) -> bool {
    is_html(text)
        || is_own_graphic(text)
        || is_json(text)
        || is_text_report(text)
        || is_markdown(text)
        || is_text_lesson(text)
        || is_plain_list_of_lessons(text)
}

/// Whether it is the list of lessons, as text.
pub(crate) fn is_plain_list_of_lessons(text: &str) -> bool {
    text.starts_with(LIST_OPENING)
}

/// Whether a page of ours is the index of a collection.
pub(crate) fn lists_puzzles(page: &str) -> bool {
    page.contains("<table id=\"puzzles\">")
}

/// Whether a page of ours is the index of the course.
pub(crate) fn lists_lessons(page: &str) -> bool {
    page.contains("<a href=\"rules.html\">") && !page.contains("<a href=\"index.html\">")
}

/// Whether the index of a collection has these givens for a page, if it links to that page at all.
pub(crate) fn lists_as(index: &str, page: &str, givens: &Grid) -> Option<bool> {
    let (_, row) = index.split_once(&format!("<a href=\"{page}\">"))?;
    Some(row.split_once("<td><code>")?.1.starts_with(&givens.to_string()))
}

fn is_html(text: &str) -> bool {
    text.starts_with(HTML_OPENING) && text.contains(STYLE_OPENING)
}

fn is_json(text: &str) -> bool {
    let fields = text.strip_prefix('{').unwrap_or_default().trim_start();
    let has = |field: &str| fields.contains(&format!("\"{field}\":"));
    fields.starts_with("\"format_version\":") && has("status") && has("puzzle")
}

fn is_text_report(text: &str) -> bool {
    let past_title = text.split_once("\n\n").filter(|(title, _)| !title.contains('\n'));
    let body = past_title.map_or(text, |(_, body)| body);
    // A grid alone may be a puzzle that someone has copied out.
    let has_more = body.split_once("+\n\n").is_some_and(|(_, more)| !more.is_empty());
    let is_of_another_grid = [text, body].iter().any(|it| it.starts_with(OTHER_GRID_OPENING));
    (body.starts_with(GRID_OPENING) || is_of_another_grid) && has_more
        || body.starts_with("unreadable: ")
}

fn is_markdown(text: &str) -> bool {
    let Some((heading, body)) = text.split_once("\n\n") else { return false };
    heading == MARKDOWN_OPENING && body.starts_with("# ")
}

fn is_text_lesson(text: &str) -> bool {
    let has_all = |marks: &[&str]| marks.iter().all(|mark| text.contains(mark));
    let is_led_in = text.contains("\n\nExample 1") || text.starts_with("Review: ");
    is_led_in && has_all(&["\n\nExercise 1\n\n", "\n\nAnswer to exercise 1", GRID_RULE])
        || has_all(&["\n\nPuzzle 1\n\n", GRID_RULE, "\n  backtracking "])
}

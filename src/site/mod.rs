//! The board and the course as pages, for `serve` and for a static host.

use crate::commands::{self, Context, LearnRequest};
pub use crate::render::Engine;
use crate::render::{Navigation, play_page};
use crate::teach::Lesson;

const BOARD: &str = "index.html";
const CONTENTS: &str = "learn/index.html";

fn path_of(lesson: Lesson) -> String {
    format!("learn/{}.html", lesson.id())
}

/// The path of every page, from the site's root.
pub fn paths() -> impl Iterator<Item = String> {
    [BOARD, CONTENTS].map(str::to_owned).into_iter().chain(Lesson::all().map(path_of))
}

/// The page at one of the [`paths`].
pub fn page(path: &str, engine: Engine) -> Option<String> {
    let lesson = match path {
        BOARD => return Some(play_page(engine)),
        CONTENTS => None,
        _ => Some(Lesson::all().find(|&lesson| path_of(lesson) == path)?),
    };
    let teaching = commands::learn(&LearnRequest::new(lesson), &Context::default()).ok()?;
    Some(teaching.to_html_within(Navigation::Site(engine)))
}

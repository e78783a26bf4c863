//! The templates, embedded in the binary and compiled when first used.

use std::sync::{Arc, LazyLock};

use minijinja::value::{Enumerator, Object, Serde};
use minijinja::{AutoEscape, Environment, UndefinedBehavior, Value};
use serde::Serialize;

use crate::board::Candidate;
use crate::techniques::Technique;

macro_rules! embed {
    ($($name:literal,)*) => {
        &[$(($name, include_str!(concat!("../../templates/", $name)))),*]
    };
}

/// All but the techniques' own, which the catalogue holds.
static FILES: &[(&str, &str)] = embed![
    "assets/api.js",
    "assets/board.css",
    "assets/board.js",
    "assets/collection.css",
    "assets/collection.js",
    "assets/exercise.js",
    "assets/find.js",
    "assets/game.js",
    "assets/grid.js",
    "assets/help.js",
    "assets/lesson.css",
    "assets/page.css",
    "assets/play.css",
    "assets/play.js",
    "assets/player.js",
    "assets/sources.js",
    "assets/walkthrough.css",
    "assets/walkthrough.js",
    "assets/worksheet.css",
    "html/base.html",
    "html/board.svg",
    "html/chart.svg",
    "html/collection.html",
    "html/contents.html",
    "html/entries.html",
    "html/fault.html",
    "html/hint.html",
    "html/lesson.html",
    "html/plate.html",
    "html/play.html",
    "html/walkthrough.html",
    "html/worksheet.html",
    "text/contents.txt",
    "text/grid.txt",
    "text/hint.txt",
    "text/lesson.txt",
    "text/marks.txt",
    "text/report.txt",
    "text/steps.txt",
    "text/tally.txt",
    "words/als-chain.txt",
    "words/alternation.txt",
    "words/backtrack.txt",
    "words/cell-grounds.txt",
    "words/coloring.txt",
    "words/contradiction.txt",
    "words/deadly.txt",
    "words/eureka.txt",
    "words/finned-fish.txt",
    "words/fish.txt",
    "words/forcing.txt",
    "words/guess.txt",
    "words/hidden-subset.txt",
    "words/hint.txt",
    "words/house-grounds.txt",
    "words/links.txt",
    "words/locked.txt",
    "words/mistake.txt",
    "words/mistakes.txt",
    "words/naked-subset.txt",
    "words/net.txt",
    "words/notes.txt",
    "words/rectangle.txt",
    "words/sets.txt",
    "words/task.txt",
    "words/two-pairs.txt",
    "words/why.txt",
];

fn source(name: &str) -> Option<&'static str> {
    match name.strip_prefix("techniques/").and_then(|file| file.strip_suffix(".txt")) {
        Some(id) => Technique::every().find(|technique| technique.id == id).map(|t| t.wording),
        None => FILES.iter().find(|(known, _)| *known == name).map(|(_, source)| *source),
    }
}

static ENVIRONMENT: LazyLock<Environment<'static>> = LazyLock::new(|| {
    let mut environment = Environment::new();
    environment.set_loader(|name| Ok(source(name)));
    environment.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    environment.set_auto_escape_callback(|name| match name.starts_with("html/") {
        true => AutoEscape::Html,
        false => AutoEscape::None,
    });
    let mut syntax = minijinja::syntax::SyntaxConfig::builder();
    syntax.trim_blocks(true).lstrip_blocks(true).keep_trailing_newline(true);
    environment.set_syntax(syntax.build().expect("the default delimiters are distinct"));
    // Styles and scripts go in verbatim, where their braces are not taken for template syntax.
    environment.add_function("asset", |name: &str| {
        Value::from_safe_string(source(&format!("assets/{name}")).unwrap_or_default().to_owned())
    });
    super::grammar::register(&mut environment);
    super::links::register(&mut environment);
    super::text::register(&mut environment);
    environment
});

/// Renders one of our own templates. The tests render them all, so a failure is a bug.
pub(crate) fn render(name: &str, context: impl Into<Value>) -> String {
    let rendered = ENVIRONMENT.get_template(name).and_then(|template| template.render(context));
    rendered.unwrap_or_else(|error| panic!("the template {name} is broken: {error:#}"))
}

/// Renders prose, which a template may wrap and indent as it likes.
pub(crate) fn render_prose(name: &str, context: impl Into<Value>) -> String {
    let rendered = render(name, context);
    let mut prose = String::with_capacity(rendered.len());
    for word in rendered.split_ascii_whitespace() {
        if !prose.is_empty() && !matches!(word.as_bytes()[0], b',' | b'.' | b';' | b':' | b')') {
            prose.push(' ');
        }
        prose.push_str(word);
    }
    prose
}

pub(crate) fn value(data: impl Serialize) -> Value {
    Serde(data).into()
}

/// Candidates as they are, since taking them through serde and back costs more than wording them.
pub(super) fn candidates(candidates: &[Candidate]) -> Value {
    candidates.iter().map(|&candidate| Value::from_object(Mark(candidate))).collect()
}

#[derive(Debug)]
pub(super) struct Mark(pub Candidate);

impl Object for Mark {
    fn get_value_by_str(self: &Arc<Self>, key: &str) -> Option<Value> {
        match key {
            "cell" => Some(self.0.cell.name().into()),
            "digit" => Some(self.0.digit.get().into()),
            _ => None,
        }
    }

    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        self.get_value_by_str(key.as_str()?)
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        Enumerator::Str(&["cell", "digit"])
    }
}

/// JSON that is safe inside a `<script>` element, whatever text it holds.
pub(super) fn script_data(data: &impl Serialize) -> Value {
    let json = serde_json::to_string(data).expect("page data has only string keys");
    Value::from_safe_string(json.replace('<', "\\u003c"))
}

//! The files of `templates/`, embedded in the binary, and the means to fill them in.

use include_dir::{Dir, include_dir};
use minijinja::value::Serde;
use minijinja::{AutoEscape, Environment, UndefinedBehavior, Value};
use serde::Serialize;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// The text of the file at this path within `templates/`.
pub(crate) fn source(path: &str) -> Option<&'static str> {
    FILES.get_file(path)?.contents_utf8()
}

/// The templates with one module's filters. Each is compiled when first used.
pub(crate) struct Templates(Environment<'static>);

impl Templates {
    pub fn new(add_filters: fn(&mut Environment<'static>)) -> Self {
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
        add_filters(&mut environment);
        Self(environment)
    }

    /// The tests render every template, so a failure is a bug.
    pub fn render(&self, name: &str, context: Value) -> String {
        let rendered = self.0.get_template(name).and_then(|template| template.render(context));
        rendered.unwrap_or_else(|error| panic!("the template {name} is broken: {error:#}"))
    }
}

pub(crate) fn value(data: impl Serialize) -> Value {
    Serde(data).into()
}

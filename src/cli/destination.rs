//! What `-o` names, and the format that goes with it.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::Arc;

use super::args::Destination;
use super::failure::Failure;
use super::input::Argument;
use super::output::Writer;
use super::progress::Bar;
use crate::commands::Format;

/// People ask for these, so they are refused unless `--format` says what to put in them.
const DOCUMENTS: &[&str] = &["xlsx", "xls", "ods", "pdf"];
const OTHER_FORMS: &[&str] = &[
    "7z", "avif", "bmp", "doc", "docx", "eps", "epub", "exe", "gif", "gz", "heic", "jpeg", "jpg",
    "numbers", "odp", "odt", "pages", "png", "ppt", "pptx", "rtf", "svg", "tar", "tif", "tiff",
    "webp", "xlsb", "xlsm", "zip",
];

impl Destination {
    fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| *path != Path::new("-"))
    }

    /// The folder that it names, by its last character or by being one.
    pub fn folder(&self) -> Option<&Path> {
        self.path().filter(|path| {
            path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator)
        })
    }

    pub fn file(&self) -> Option<&Path> {
        self.path().filter(|_| self.folder().is_none())
    }

    fn extension(&self) -> String {
        let extension = self.file().and_then(Path::extension).and_then(|text| text.to_str());
        extension.unwrap_or_default().to_lowercase()
    }

    /// The format that was asked for by name or by the extension of the file.
    pub fn format(
        &self,
        named: Option<Format>,
        allowed: &[Format],
    ) -> Result<Option<Format>, Failure> {
        let extension = self.extension();
        let refusal =
            |who| format!("{who} does not write .{extension} files; see --format in --help").into();
        let implied = match extension.as_str() {
            "txt" => Some(Format::Text),
            "md" | "markdown" if allowed.contains(&Format::Markdown) => Some(Format::Markdown),
            "htm" => Some(Format::Html),
            "ndjson" => Some(Format::Jsonl),
            name if Format::among(allowed, name).is_some() => Format::among(allowed, name),
            name if DOCUMENTS.contains(&name) && named.is_none() => {
                return Err(refusal(if name == "pdf" { "this command" } else { "whydoku" }));
            }
            // Whoever names a picture's file so wants that kind of picture.
            name if !name.is_empty() && named.is_none() && allowed[0] == Format::Svg => {
                return Err(refusal("this command"));
            }
            name => Format::among(Format::OF_RECORDS, name),
        };
        match named.or(implied) {
            Some(format) if !allowed.contains(&format) => Err(refusal("this command")),
            format => Ok(format),
        }
    }

    /// `format` is what will be written, as far as that is known.
    pub fn open(
        &self,
        format: Format,
        inputs: &[Argument],
        bar: Arc<Bar>,
    ) -> Result<Writer, Failure> {
        if let Some(folder) = self.folder() {
            return Err(format!(
                "{} is a folder, and this command writes one file",
                folder.display()
            )
            .into());
        }
        let Some(path) = self.file() else {
            if format.text_type().is_none() && io::stdout().is_terminal() {
                let name = format.name();
                return Err(format!(
                    "a terminal cannot show a {name}; name a file, as in -o out.{name}"
                )
                .into());
            }
            return Ok(Writer::standard(bar));
        };
        let (mut writer, extension) = (Writer::file(path, inputs, bar)?, self.extension());
        if [DOCUMENTS, OTHER_FORMS].concat().contains(&extension.as_str())
            && extension != format.name()
        {
            let content = match format {
                Format::Text => "plain text".into(),
                format => format.name().to_uppercase(),
            };
            writer.warning = Some(format!(
                "whydoku: warning: {} holds {content}, which programs for .{extension} files may not open; \
                 name it {} instead",
                path.display(),
                path.with_extension(format.extension()).display()
            ));
        }
        Ok(writer)
    }
}

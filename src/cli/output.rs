//! Where output goes. A file is written whole or not at all, and never over an input.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, Once, PoisonError};

use clap::ValueEnum;
use tempfile::TempPath;

use super::args::{Destination, Format};
use super::failure::Failure;
use super::input::Input;
use crate::report::Style;

/// The file being written, where the handler of an interrupt can reach it.
static UNFINISHED: Mutex<Option<TempPath>> = Mutex::new(None);

fn unfinished() -> std::sync::MutexGuard<'static, Option<TempPath>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

fn clean_up_on_interrupt() {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        // Without a handler an interrupt leaves a hidden file, but still spoils nothing.
        let _ = ctrlc::set_handler(|| {
            let mut file = unfinished();
            drop(file.take());
            std::process::exit(130);
        });
    });
}

pub(super) struct Output {
    name: String,
    writer: BufWriter<Box<dyn Write + Send>>,
    /// The file that is being written aside, and the path that it will take.
    pending: Option<(File, PathBuf)>,
}

impl Destination {
    fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| *path != Path::new("-"))
    }

    /// The format that was asked for by name or by the extension of the file.
    pub fn format(
        &self,
        named: Option<Format>,
        allowed: &[Format],
    ) -> Result<Option<Format>, Failure> {
        let extension = self
            .path()
            .filter(|_| self.folder().is_none())
            .and_then(Path::extension)
            .and_then(|text| text.to_str());
        let extension = extension.unwrap_or_default().to_lowercase();
        let implied = match extension.as_str() {
            "txt" => Some(Format::Text),
            "htm" => Some(Format::Html),
            "ndjson" => Some(Format::Jsonl),
            "xlsx" | "xls" | "ods" | "pdf" if named.is_none() => {
                return Err(format!(
                    "whydoku does not write .{extension} files; see --format in --help"
                )
                .into());
            }
            name => Format::from_str(name, true).ok(),
        };
        match named.or(implied) {
            Some(format) if !allowed.contains(&format) => Err(format!(
                "this command does not write .{extension} files; see --format in --help"
            )
            .into()),
            format => Ok(format),
        }
    }

    /// The folder that `-o` names, by its last character or by being one.
    pub fn folder(&self) -> Option<&Path> {
        self.path().filter(|path| {
            path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator)
        })
    }

    pub fn is_terminal(&self) -> bool {
        self.path().is_none() && io::stdout().is_terminal()
    }

    pub fn style(&self) -> Style {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        if self.is_terminal() && !is_set("NO_COLOR") && !is_dumb {
            Style::Coloured
        } else {
            Style::Plain
        }
    }

    pub fn open(&self, inputs: &[Input]) -> Result<Output, Failure> {
        match self.path() {
            Some(path) if self.folder().is_some() => {
                Err(format!("{} is a folder, and this command writes one file", path.display())
                    .into())
            }
            Some(path) => Output::file(path, inputs),
            None => Ok(Output::new("standard output".into(), Box::new(io::stdout()), None)),
        }
    }

    pub fn write_whole(&self, inputs: &[Input], text: &str) -> Result<(), Failure> {
        let mut output = self.open(inputs)?;
        output.write(text)?;
        output.finish()
    }
}

impl Output {
    fn new(name: String, writer: Box<dyn Write + Send>, pending: Option<(File, PathBuf)>) -> Self {
        Self { name, writer: BufWriter::with_capacity(1 << 16, writer), pending }
    }

    pub fn file(path: &Path, inputs: &[Input]) -> Result<Self, Failure> {
        let name = path.display().to_string();
        if inputs.iter().any(|input| is_same_file(input, path)) {
            return Err(format!("{name} is an input, so it will not be written over").into());
        }
        Self::create(path, name.clone())
            .map_err(|e| Failure::of_io(format_args!("cannot write {name}"), &e))
    }

    /// Writes one whole file in a folder, which is made if need be.
    pub fn write_in(
        folder: &Path,
        name: &str,
        inputs: &[Input],
        text: &str,
    ) -> Result<(), Failure> {
        fs::create_dir_all(folder).map_err(|error| {
            Failure::of_io(format_args!("cannot make {}", folder.display()), &error)
        })?;
        let mut output = Self::file(&folder.join(name), inputs)?;
        output.write(text)?;
        output.finish()
    }

    fn create(path: &Path, name: String) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
            // A pipe or a device cannot be replaced, only written to.
            return Ok(Self::new(name, Box::new(File::create(path)?), None));
        }
        // Through a link, it is the file that is replaced and not the link.
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().unwrap_or(Path::new("."));
        fs::metadata(folder)?;
        clean_up_on_interrupt();
        let mut slot = unfinished();
        let create = |aside: &Path| File::options().write(true).create_new(true).open(aside);
        let (file, aside) =
            tempfile::Builder::new().prefix(".whydoku").make_in(folder, create)?.into_parts();
        if let Some(metadata) = existing {
            file.set_permissions(metadata.permissions())?;
        }
        let writer = Box::new(file.try_clone()?);
        *slot = Some(aside);
        Ok(Self::new(name, writer, Some((file, target))))
    }

    pub fn write(&mut self, text: impl AsRef<[u8]>) -> Result<(), Failure> {
        self.writer.write_all(text.as_ref()).map_err(|error| self.failure(&error))
    }

    pub fn write_line(&mut self, text: impl AsRef<[u8]>) -> Result<(), Failure> {
        self.write(text)?;
        self.write("\n")
    }

    /// Lets whoever reads a pipe or a terminal see what there is so far.
    pub fn flush(&mut self) -> Result<(), Failure> {
        self.writer.flush().map_err(|error| self.failure(&error))
    }

    pub fn finish(mut self) -> Result<(), Failure> {
        self.commit().map_err(|error| self.failure(&error))
    }

    fn commit(&mut self) -> io::Result<()> {
        self.writer.flush()?;
        if let Some((file, target)) = &self.pending {
            // A full disk may only show when the data reaches it.
            file.sync_data()?;
            if let Some(aside) = unfinished().take() {
                aside.persist(target)?;
            }
        }
        Ok(())
    }

    fn failure(&self, error: &io::Error) -> Failure {
        Failure::of_io(format_args!("cannot write {}", self.name), error)
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        if self.pending.is_some() {
            drop(unfinished().take());
        }
    }
}

fn is_same_file(input: &Input, output: &Path) -> bool {
    use same_file::Handle;
    // Opening a pipe to compare it would block, and a pipe has nothing to lose.
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let input = match input {
        Input::File(path) => handle(path),
        Input::Standard => Handle::stdin().ok(),
        Input::Typed(_) => None,
    };
    input.is_some() && input == handle(output)
}

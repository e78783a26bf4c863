//! Files that are written whole or not at all, and never over what must be kept.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use tempfile::TempPath;

use super::failure::{spared, write_error};
use super::input::Argument;
use crate::commands::Error;

/// A file under a hidden name, beside the one whose place it will take.
pub(super) struct Draft {
    aside: TempPath,
    pub target: PathBuf,
}

/// The command's drafts, where the handler of an interrupt can reach them. While they are held, it
/// waits.
pub(super) fn drafts() -> MutexGuard<'static, Vec<Draft>> {
    static DRAFTS: Mutex<Vec<Draft>> = Mutex::new(Vec::new());
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn clean_up_on_interrupt() {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        // Without a handler an interrupt leaves hidden files, but still spoils nothing.
        let _ = ctrlc::set_handler(|| {
            let mut drafts = drafts();
            drafts.clear();
            std::process::exit(130);
        });
    });
}

impl Draft {
    /// Adds one to the [`drafts`]. Its hidden name starts with `prefix`.
    pub fn start(target: PathBuf, prefix: &str) -> io::Result<File> {
        let folder = target.parent().unwrap_or(Path::new("."));
        fs::metadata(folder)?;
        clean_up_on_interrupt();
        let mut drafts = drafts();
        let create = |aside: &Path| File::options().write(true).create_new(true).open(aside);
        let (file, aside) =
            tempfile::Builder::new().prefix(prefix).make_in(folder, create)?.into_parts();
        if let Ok(existing) = fs::metadata(&target) {
            file.set_permissions(existing.permissions())?;
        }
        drafts.push(Self { aside, target });
        Ok(file)
    }

    pub fn put_in_place(self) -> io::Result<()> {
        Ok(self.aside.persist(self.target)?)
    }
}

/// What a path leads to.
pub(super) enum Target {
    /// A regular file, or nothing yet. It is this that is replaced, and not a link to it.
    File(PathBuf),
    /// A file that the shell has opened for us, as `/dev/stdout` may be; or a pipe or a device.
    /// These can only be added to.
    Stream(PathBuf),
}

impl Target {
    /// Fails if it is an input, or may not be written.
    pub fn of(path: &Path, inputs: &[Argument]) -> Result<Self, Error> {
        let name = path.display();
        if inputs.iter().any(|input| input.is_file(path)) {
            return Err(spared(format!("{name} is an input, so it will not be written over")));
        }
        let failure = |cause| write_error(format_args!("cannot write {name}"), &cause);
        let target = Self::through_links(path).map_err(failure)?;
        if let (Self::File(file), Ok(existing)) = (&target, fs::metadata(path)) {
            // Renaming over a file asks only its folder's leave, and the superuser asks no one's.
            if existing.permissions().readonly() {
                return Err(spared(format!("{name} is read-only, so it will not be written over")));
            }
            File::options().write(true).open(file).map_err(failure)?;
        }
        Ok(target)
    }

    fn through_links(path: &Path) -> io::Result<Self> {
        const MOST_LINKS: usize = 40;
        let mut path = std::path::absolute(path)?;
        for _ in 0..MOST_LINKS {
            let folder = path.parent().unwrap_or(&path);
            if is_folder_of_descriptors(folder) {
                return Ok(Self::Stream(path));
            }
            match fs::read_link(&path) {
                Ok(link) => path = folder.join(link),
                Err(_) if path.exists() && !path.is_file() => return Ok(Self::Stream(path)),
                Err(_) => return Ok(Self::File(path)),
            }
        }
        Err(io::Error::other("its links go round in a circle"))
    }
}

fn is_folder_of_descriptors(folder: &Path) -> bool {
    fs::canonicalize("/dev/fd")
        .is_ok_and(|ours| fs::canonicalize(folder).is_ok_and(|real| real == ours))
}

pub(super) fn open_stream(path: &Path) -> io::Result<Box<dyn Write + Send>> {
    let is_descriptor =
        |number| path.ends_with(number) && path.parent().is_some_and(is_folder_of_descriptors);
    // Opened anew, these two would not share their place in the file with the shell.
    Ok(match () {
        () if is_descriptor("1") => Box::new(io::stdout()),
        () if is_descriptor("2") => Box::new(io::stderr()),
        () => Box::new(File::options().append(true).open(path)?),
    })
}

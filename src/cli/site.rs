//! A folder of pages. They replace only pages of ours, and appear together once all are written.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::failure::{note, spared, write_error};
use super::file::{Draft, Target, drafts};
use super::input::Argument;
use super::progress::Bar;
use crate::commands::{Error, Folder};
use crate::render;
use crate::sorting::SharedSort;

const DRAFT_PREFIX: &str = ".whydoku-page";

pub(super) struct Site<'a> {
    folder: PathBuf,
    inputs: &'a [Argument],
    /// Replace even files that whydoku did not write.
    is_forced: bool,
    bar: Arc<Bar>,
    added: HashSet<String>,
    /// Makes another run in the same folder wait its turn.
    lock: Option<File>,
}

/// Enough of a file to tell whether it is a page of ours.
fn opening(path: &Path) -> Option<String> {
    const MOST: u64 = 2 << 20;
    let (file, mut bytes) = (path.is_file().then(|| File::open(path).ok())??, Vec::new());
    file.take(MOST).read_to_end(&mut bytes).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

fn is_ours(path: &Path) -> bool {
    opening(path).is_some_and(|text| render::is_own_page(&text))
}

fn listed(names: &[String]) -> String {
    const MOST: usize = 8;
    match names {
        [] => String::new(),
        [lone] => lone.clone(),
        _ if names.len() > MOST => {
            format!("{} and {} more", names[..MOST].join(", "), names.len() - MOST)
        }
        [others @ .., last] => format!("{} and {last}", others.join(", ")),
    }
}

impl<'a> Site<'a> {
    pub fn new(folder: &Path, inputs: &'a [Argument], is_forced: bool, bar: Arc<Bar>) -> Self {
        let folder = folder.components().collect();
        Self { folder, inputs, is_forced, bar, added: HashSet::new(), lock: None }
    }

    /// The file that a page of this name is written to.
    fn target(&self, name: &str) -> Result<PathBuf, Error> {
        let path = self.folder.join(name);
        match Target::of(&path, self.inputs)? {
            Target::Stream(_) => Err(spared(format!(
                "{} is not a file, so no page can take its place",
                path.display()
            ))),
            Target::File(file) => Ok(file),
        }
    }

    fn enter(&mut self) -> Result<(), Error> {
        let folder = &self.folder;
        if folder.is_file() {
            // Without its slash, `learn -o course` leaves its list of lessons here.
            if !opening(folder).is_some_and(|text| render::is_plain_list_of_lessons(&text)) {
                return Err(spared(format!(
                    "{} is a file, not a folder; remove it, or choose another name",
                    folder.display()
                )));
            }
            Target::of(folder, self.inputs)?;
            fs::remove_file(folder).map_err(|cause| self.failure(&cause))?;
        }
        fs::create_dir_all(folder).map_err(|cause| {
            write_error(format_args!("cannot make {}", folder.display()), &cause)
        })?;
        self.lock = File::open(folder).and_then(|folder| folder.lock().map(|()| folder)).ok();
        if self.lock.is_some() {
            // No other run is here, so any drafts are those of one that was killed.
            for name in self.names().into_iter().filter(|name| name.starts_with(DRAFT_PREFIX)) {
                let _ = fs::remove_file(self.folder.join(name));
            }
        }
        Ok(())
    }

    /// The pages of ours that are to go, unless they are inputs or read-only.
    fn stale(&self, is_stale: &dyn Fn(&str) -> bool) -> Vec<String> {
        let mut names: Vec<_> = self
            .names()
            .into_iter()
            .filter(|name| is_stale(name) && !self.added.contains(name))
            .collect();
        names.order_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        names.retain(|name| {
            let path = self.folder.join(name);
            let may_go = || {
                Target::of(&path, self.inputs).map_err(|_| {
                    note(format_args!(
                        "{} is from an earlier run, but stays: it is read-only or an input.",
                        path.display()
                    ));
                })
            };
            is_ours(&path) && may_go().is_ok()
        });
        names
    }

    /// The last page, which is the index, goes first and comes last. So even if the process is
    /// killed on the way, no index lists other pages than its own.
    fn commit(&self, stale: &[String]) -> io::Result<()> {
        let mut drafts = drafts();
        if let [_, .., index] = &drafts[..]
            && index.target.exists()
        {
            fs::remove_file(&index.target)?;
        }
        stale.iter().try_for_each(|name| fs::remove_file(self.folder.join(name)))?;
        drafts.drain(..).try_for_each(Draft::put_in_place)
    }

    fn failure(&self, cause: &io::Error) -> Error {
        write_error(format_args!("cannot write in {}", self.folder.display()), cause)
    }
}

impl Folder for Site<'_> {
    fn check(&mut self, names: &[String]) -> Result<(), Error> {
        let mut foreign = Vec::new();
        for name in names {
            let file = self.target(name)?;
            if !self.is_forced && file.exists() && !is_ours(&file) {
                foreign.push(name.clone());
            }
        }
        let (was, it) = match foreign.len() {
            0 => return Ok(()),
            1 => ("was", "it"),
            _ => ("were", "them"),
        };
        Err(spared(format!(
            "in {}, {} {was} not written by whydoku, so nothing was changed; choose another folder, or \
             replace {it} with --force",
            self.folder.display(),
            listed(&foreign)
        )))
    }

    fn add(&mut self, name: &str, content: &[u8]) -> Result<(), Error> {
        self.check(&[name.to_owned()])?;
        if self.added.is_empty() {
            self.enter()?;
        }
        let written = Draft::start(self.target(name)?, DRAFT_PREFIX).and_then(|mut draft| {
            draft.write_all(content)?;
            draft.sync_data()
        });
        self.added.insert(name.to_owned());
        written.map_err(|cause| {
            write_error(format_args!("cannot write {}", self.folder.join(name).display()), &cause)
        })
    }

    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    fn old_page(&self, name: &str) -> Option<String> {
        let path = self.folder.join(name);
        Some(String::from_utf8_lossy(&is_ours(&path).then(|| fs::read(path).ok())??).into_owned())
    }

    fn finish(&mut self, is_stale: &dyn Fn(&str) -> bool) -> Result<(), Error> {
        self.bar.clear();
        let stale = self.stale(is_stale);
        self.commit(&stale).map_err(|cause| self.failure(&cause))?;
        if !stale.is_empty() {
            note(format_args!(
                "Removed {}, which an earlier run wrote in {}.",
                listed(&stale),
                self.folder.display()
            ));
        }
        Ok(())
    }

    fn note(&mut self, text: &str) {
        self.bar.aside(|| note(text));
    }
}

impl Drop for Site<'_> {
    fn drop(&mut self) {
        self.bar.clear();
        drafts().clear();
    }
}

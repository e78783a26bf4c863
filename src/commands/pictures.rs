//! A folder with a picture of each puzzle in a collection.

use std::collections::HashSet;

use super::explain::title_in;
use super::run::Run;
use super::stream::{game_of, in_batches};
use super::{
    Context, DrawRequest, Error, Folder, FolderJob, Format, Job, Picture, Subject, Verdict,
};
use crate::collection::Origin;
use crate::notation::Entry;
use crate::work::WorkCounter;

/// A large PNG takes a hundred megabytes to draw, and a few to keep.
const BATCH: usize = 16;

fn file_name(subject: Subject, index: usize, format: Format) -> String {
    let stem = match subject {
        Subject::Puzzle | Subject::Solution => format!("{subject}-{index}"),
        step => format!("puzzle-{index}-{step}").replace(' ', "-"),
    };
    format!("{stem}.{}", format.extension())
}

/// The number of the puzzle, if a picture of ours could have this name.
fn index_in(name: &str) -> Option<usize> {
    let (stem, extension) = name.rsplit_once('.')?;
    let rest = stem.strip_prefix("puzzle-").or(stem.strip_prefix("solution-"))?;
    let index = rest.split_once("-step-").map_or(rest, |(index, _)| index).parse().ok();
    Format::among(DrawRequest::FORMATS, extension).and(index)
}

impl FolderJob for DrawRequest {
    fn fill(
        &self,
        format: Option<Format>,
        folder: &mut dyn Folder,
        context: &Context,
    ) -> Result<Verdict, Error> {
        let (run, (kind, format)) = (Run::new(context), self.format_for(format));
        let mut source = self.open(kind, &run)?;
        let draw = |origin: Origin, entry: Entry, work: &WorkCounter| {
            let name = title_in(self.title.as_deref(), entry.title(), origin.index);
            let title = self.title.as_ref().map(|_| &*name);
            let game = game_of(&entry, self.givens.as_ref())
                .map_err(|it| Error::NothingToDraw(it.message));
            let givens = game.as_ref().ok().map(|game| *game.puzzle.givens());
            let picture = self
                .index
                .is_none_or(|index| index == origin.index)
                .then(|| self.picture(&game?, (&name, title), kind, &run, work));
            (origin, entry.line, givens, picture)
        };
        let (mut verdict, mut all_warnings, mut drawn) = (Verdict::Sound, Vec::new(), 0);
        let mut all_givens = Vec::new();
        in_batches(&mut source, BATCH, draw, &mut |batch| {
            for (origin, line, givens, picture) in batch {
                all_givens.push(givens);
                let fault = match picture {
                    None => None,
                    Some(Ok(Picture { bytes, fault, mut warnings })) => {
                        folder.add(&file_name(self.subject, origin.index, format), &bytes)?;
                        warnings.retain(|warning| !all_warnings.contains(warning));
                        all_warnings.extend(warnings);
                        drawn += 1;
                        fault
                    }
                    Some(Err(error)) => {
                        Some(format!("puzzle {} is left out: {error}", origin.index))
                    }
                };
                if let Some(fault) = fault {
                    verdict = Verdict::Faulty;
                    folder.note(&origin.say(line, fault));
                }
            }
            Ok(())
        })?;
        if let Some(index) = self.index.filter(|_| drawn == 0 && verdict == Verdict::Sound) {
            return Err(Error::NoSuchPuzzle { index, count: source.count_so_far() });
        }
        // Else a new puzzle could lie beside the solution of an old one.
        let is_of_another = |name: &String| {
            let Some(index) = index_in(name).filter(|&it| self.index.is_none_or(|only| only == it))
            else {
                return false;
            };
            let givens = all_givens.get(index.wrapping_sub(1)).copied().flatten();
            !givens
                .zip(folder.old_page(name))
                .is_some_and(|(givens, old)| old.contains(&givens.to_string()))
        };
        let stale: HashSet<_> = folder.names().into_iter().filter(is_of_another).collect();
        if drawn > 0 {
            folder.finish(&|name| stale.contains(name))?;
        }
        all_warnings.iter().for_each(|warning| folder.note(warning));
        source.conclude(verdict)
    }
}

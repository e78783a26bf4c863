//! The notes that are made once a collection has been worked through.

use crate::collection::{Record, Tally};
use crate::commands::Verdict;
use crate::render::{selection_text, tally_text};

/// Beyond this many of a kind, the output itself is the better list.
const MOST_NAMED: usize = 100;

#[derive(Default)]
pub(in crate::commands) struct Closing {
    tally: Tally,
    faulty: Vec<String>,
    wrong_keys: Vec<String>,
    shared_solutions: Vec<String>,
    mistaken: Vec<String>,
    mistaken_count: usize,
    lower_bounds: usize,
    /// How many records were kept and why, if not all were wanted.
    pub selection: Option<String>,
}

impl Closing {
    pub fn add(&mut self, record: &Record) {
        self.tally.add(record);
        self.lower_bounds +=
            usize::from(record.ratings.is_some_and(|ratings| ratings.se_lower_bound));
        let place =
            || format!("{}:{}: puzzle {}", record.origin.source, record.line, record.origin.index);
        if let Some(message) = record.message().filter(|_| self.faulty.len() < MOST_NAMED) {
            self.faulty.push(format!("{}: {}: {message}", place(), record.status()));
        }
        if record.solution_matches == Some(false) && self.wrong_keys.len() < MOST_NAMED {
            self.wrong_keys.push(format!("{}: its answer key is not its solution", place()));
        }
        if let Some(first) =
            record.same_solution_as.filter(|_| self.shared_solutions.len() < MOST_NAMED)
        {
            self.shared_solutions
                .push(format!("{}: has the same solution as puzzle {first}", place()));
        }
    }

    pub fn select(&mut self, kept: usize, reason: &str) {
        self.selection = Some(selection_text(kept, self.tally.total, reason));
    }

    /// Notes a sound puzzle on which the player has gone wrong.
    pub fn add_mistaken(&mut self, message: String) {
        self.mistaken_count += 1;
        if self.mistaken.len() < MOST_NAMED {
            self.mistaken.push(message);
        }
    }

    /// Names the faulty records, unless the reader has just seen them, and gives the count.
    pub fn say(&self, faults_are_on_screen: bool, note: &mut dyn FnMut(&str)) -> Verdict {
        let mut name = |named: &[String], count: usize, kind: &str| {
            named.iter().for_each(|message| note(message));
            if count > named.len() {
                note(&format!("... and {} more {kind}", count - named.len()));
            }
        };
        if !faults_are_on_screen {
            name(&self.faulty, self.tally.faulty(), "faulty puzzles");
        }
        name(&self.wrong_keys, self.tally.wrong_keys, "wrong answer keys");
        name(&self.shared_solutions, self.tally.shared_solutions, "shared solutions");
        name(&self.mistaken, self.mistaken_count, "positions with mistakes");
        if self.lower_bounds > 0 {
            note(&format!(
                "{} of the ratings reached --se-limit, and give only a lower bound.",
                self.lower_bounds
            ));
        }
        if self.tally.total > 1 {
            tally_text(&self.tally).lines().for_each(&mut *note);
        }
        self.selection.as_deref().into_iter().for_each(note);
        Verdict::sound_if(self.tally.faulty() + self.mistaken_count == 0)
    }
}

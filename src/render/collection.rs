//! A graded collection as one page: the spread, the faults, the repeats and a table.

use std::collections::BTreeMap;
use std::sync::Arc;

use minijinja::{Value, context};

use super::{Table, render};
use crate::collection::{Record, Tally};
use crate::draw::Board;
use crate::templates::value;
use crate::trace::Level;
use crate::words::name;

/// The chart has this many bars to a point of score, and its last bar takes all that is higher.
const BARS_PER_POINT: f64 = 4.0;
const BARS: usize = 48;
/// Boards are heavy, so only this many repeats are drawn; the table marks them all.
const MOST_REPEATS_DRAWN: usize = 100;

fn tally_view(tally: &Tally) -> Value {
    let level = |(level, count): (Level, usize)| {
        context! { name => level.name(), count, from => level.lowest_score() }
    };
    context! {
        levels => Level::ALL.into_iter().zip(tally.levels).map(level).collect::<Value>(),
        faults => value(tally.faults.iter().collect::<Vec<_>>()),
        faulty => tally.faulty(),
        ..value(tally)
    }
}

/// The closing count, by level and status.
pub(crate) fn tally_text(tally: &Tally) -> String {
    render("text/tally.txt", tally_view(tally))
}

/// Where the page of the record with an index is.
pub(crate) type Link = Box<dyn Fn(usize) -> String + Send + Sync>;

#[derive(Default)]
pub(crate) struct Collection {
    pub records: Vec<Record>,
    pub table: Table,
    /// None unless each record has a page.
    pub link: Option<Link>,
}

impl Collection {
    pub fn into_html(self, title: &str) -> String {
        Arc::new(self).to_html(title)
    }

    fn to_html(self: &Arc<Self>, title: &str) -> String {
        let mut tally = Tally::default();
        let mut bars = [0; BARS];
        for record in &self.records {
            tally.add(record);
            if let Ok(grade) = &record.grade {
                bars[((grade.score * BARS_PER_POINT) as usize).min(BARS - 1)] += 1;
            }
        }
        // A row takes several times the memory of its record, so only one is made at a time.
        let rows = Value::make_object_iterable(self.clone(), |all| {
            Box::new(all.records.iter().map(|record| all.row(record)))
        });
        let first_source = self.records.first().map(|record| &record.origin.source);
        let context = context! {
            title,
            tally => tally_view(&tally),
            bars => value(&bars[..]),
            bars_per_point => BARS_PER_POINT,
            columns => value(self.table.carried_names()),
            has_hardest => self.records.iter().any(|record| record.usage.is_some()),
            has_ratings => self.records.iter().any(|record| record.ratings.is_some()),
            has_sources => self.records.iter().any(|record| Some(&record.origin.source) != first_source),
            rows,
            pairs => self.repeats(),
        };
        render("html/collection.html", context)
    }

    fn row(&self, record: &Record) -> Value {
        let hardest = record.usage.as_ref().and_then(|usage| usage.hardest.as_ref());
        context! {
            index => record.origin.index,
            source => &*record.origin.source,
            line => record.line,
            link => self.link.as_ref().map(|link| link(record.origin.index)),
            puzzle => value(record.puzzle.as_ref().map(|puzzle| puzzle.givens())),
            clues => record.puzzle.as_ref().map(|puzzle| puzzle.clues()),
            status => record.status().name(),
            message => record.message(),
            grade => value(record.grade.as_ref().ok()),
            hardest => hardest.map(name),
            ratings => value(record.ratings),
            duplicate_of => record.duplicate_of,
            has_wrong_key => record.solution_matches == Some(false),
            fields => value(self.table.carried_fields(record)),
        }
    }

    fn repeats(&self) -> Value {
        let by_index: BTreeMap<_, _> =
            self.records.iter().map(|record| (record.origin.index, record)).collect();
        let drawn = |record: &Record| {
            let givens = record.puzzle.as_ref()?.givens();
            let label = format!("Puzzle {}", record.origin.index);
            Some(
                context! { board => Board::new(&label, givens, givens).to_svg(), ..self.row(record) },
            )
        };
        let pair = |repeat: &Record| {
            let first = by_index.get(&repeat.duplicate_of?)?;
            let is_exact = first.puzzle == repeat.puzzle;
            Some(context! { first => drawn(first)?, repeat => drawn(repeat)?, is_exact })
        };
        by_index.values().filter_map(|record| pair(record)).take(MOST_REPEATS_DRAWN).collect()
    }
}

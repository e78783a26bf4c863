//! One function a route. Each makes the same calls as the command of its name.

use serde_json::json;

use super::limits::{Budget, MOST_GENERATED, MOST_SE_WORK, MOST_SHEETS, MOST_STEPS, capped};
use super::request::{self, Format, numbered, pick};
use super::{Admit, Denial, HTML, JSON, Reply};
use crate::board::{Cell, Position};
use crate::explain::{ExplainOptions, resume};
use crate::notation::Game;
use crate::record::{Extras, Record, Repeats, Selection};
use crate::report::{Collection, Table, Worksheet};
use crate::teach::Sheet;
use crate::techniques::{Techniques, technique_named};
use crate::trace::{Fault, Report};
use crate::{generate, listing, teach};

type Answer = Result<Reply, Denial>;

fn render(report: &Report, format: Format) -> Answer {
    Ok(match format {
        Format::Json => Reply { content_type: JSON, body: report.to_json_by_line() + "\n" },
        Format::Html => Reply { content_type: HTML, body: report.to_html() },
        Format::Board => Reply { content_type: JSON, body: report.to_board_json() },
    })
}

fn records_as_json(records: &[Record], table: &Table) -> Answer {
    let rows: Vec<_> = records.iter().map(|record| table.json_row(record)).collect();
    Ok(Reply {
        content_type: JSON,
        body: serde_json::to_string(&rows).expect("a row has only string keys"),
    })
}

pub(super) fn explain(request: &request::Explain, admit: Admit) -> Answer {
    let (game, title) = pick(&request.entries()?, request.index, &request.givens)?;
    let game: Game =
        if request.resume || request.givens.is_some() { game } else { game.puzzle.into() };
    let options = ExplainOptions {
        techniques: request.techniques.0.clone(),
        cell: request.cell,
        max_steps: capped("max_steps", request.max_steps, MOST_STEPS)?,
        se_limit: capped("se_limit", request.se_limit, MOST_SE_WORK)?,
        title: request.title.clone().or(title),
    };
    Budget::new(admit).charge(&game.puzzle, [&options.techniques])?;
    render(&resume(&game, &options, None).map_err(Denial::unusable)?, request.format)
}

pub(super) fn hint(request: &request::Hint, admit: Admit) -> Answer {
    let (game, title) = pick(&request.entries()?, request.index, &request.givens)?;
    Budget::new(admit).charge(&game.puzzle, [&Techniques::default()])?;
    let hint = teach::hint(&game, request.reveal, request.trust_marks).map_err(Denial::unusable)?;
    render(&Report { title, ..hint }, request.format)
}

pub(super) fn steps(request: &request::Steps, admit: Admit) -> Answer {
    let (game, title) = pick(&request.entries()?, request.index, &request.givens)?;
    request.techniques.0.check_listable().map_err(Denial::unusable)?;
    Budget::new(admit).charge_as_long()?;
    render(
        &Report { title, ..listing::list(&game, &request.techniques.0, MOST_SE_WORK) },
        request.format,
    )
}

pub(super) fn grade(request: &request::Grade, admit: Admit) -> Answer {
    if request.format == Format::Board {
        return Err(Denial::new(400, "format: records come as `json` or `html`"));
    }
    let se_limit = capped("se_limit", request.se_limit, MOST_SE_WORK)?;
    let techniques = request.techniques.as_ref().map(|techniques| techniques.0.clone());
    let walkthrough = |techniques| ExplainOptions {
        techniques,
        se_limit,
        max_steps: MOST_STEPS,
        ..Default::default()
    };
    let extras = Extras {
        walkthrough: techniques.clone().map(walkthrough),
        canonical: request.duplicates || request.unique || request.format == Format::Html,
        se_limit: request.se.then_some(se_limit),
    };
    let selection = Selection { levels: request.level.0.0.clone(), is_unique: request.unique };
    let ladders: Vec<_> =
        techniques.into_iter().chain(request.se.then(Techniques::default)).collect();
    let (mut budget, entries) = (Budget::new(admit), request.entries()?);
    for game in entries.iter().flat_map(|entry| &entry.game) {
        budget.charge(&game.puzzle, &ladders)?;
    }

    let (mut table, mut repeats) = (Table::of(&extras, request.duplicates), Repeats::default());
    let mut records = Vec::new();
    for (origin, entry) in numbered(entries, request.source.as_deref().unwrap_or("argument")) {
        let mut record = Record::grade(origin, entry, &extras, &|_, _| {});
        repeats.mark(&mut record);
        record.fields.iter().for_each(|(column, _)| table.carry(column));
        records.extend(Some(record).filter(|record| selection.keeps(record)));
    }
    if request.sort {
        Record::sort(&mut records);
    }
    if request.format == Format::Json {
        return records_as_json(&records, &table);
    }
    let title = request.title.as_deref().or(request.source.as_deref()).unwrap_or("Graded puzzles");
    Ok(Reply {
        content_type: HTML,
        body: Collection { title, records: &records, table: &table, link: None }.to_html(),
    })
}

pub(super) fn generate(request: &request::Generate, admit: Admit) -> Answer {
    let technique = request.technique.as_deref().map(technique_named).transpose();
    let technique = technique.map_err(|error| Denial::new(400, format!("technique: {error}")))?;
    let count = capped("count", Some(request.count.map_or(1, usize::from)), MOST_GENERATED)?;
    let request::Generate { level, seed, symmetry, .. } = *request;
    let wish = generate::Request { level, technique, symmetry, seed, effort: 1 };
    wish.check().map_err(Denial::unusable)?;
    Budget::new(admit).charge_as_long()?;

    let runner = |numbers: std::ops::Range<u64>, attempt: &(dyn Fn(u64) -> _ + Sync)| {
        numbers.map(attempt).collect()
    };
    let extras = wish.extras();
    let made = (1..).zip(wish.puzzles(&runner).take(count));
    let records: Vec<_> = made.map(|(index, made)| made.into_record(index, &extras)).collect();
    if records.len() < count {
        return Err(Denial::unusable("no such puzzle was found; they are rare, or do not exist"));
    }
    records_as_json(&records, &Table::of(&extras, false))
}

pub(super) fn print(request: &request::Print, admit: Admit) -> Answer {
    let (mut budget, entries) = (Budget::new(admit), request.entries()?);
    capped("the number of puzzles", Some(entries.len()), MOST_SHEETS)?;
    let mut sheets = Vec::new();
    for (number, entry) in (1..).zip(entries) {
        let refuse = |fault: Fault| Denial::unusable(format!("puzzle {number}: {fault}"));
        let title = entry.title();
        let puzzle = entry.game.map_err(|error| refuse(Fault::unreadable(&error)))?.puzzle;
        budget.charge(&puzzle, [&Techniques::default()])?;
        sheets.push(Sheet::new(number, title, puzzle, !request.no_key).map_err(refuse)?);
    }
    let worksheet = Worksheet {
        title: request.title.as_deref(),
        sheets: &sheets,
        per_page: request.per_page,
        paper: request.paper,
        has_candidates: request.candidates,
        has_key: !request.no_key,
    };
    Ok(Reply { content_type: HTML, body: worksheet.to_html() })
}

/// How many records an input has, and the first game among them.
pub(super) fn read(request: &request::Read, _: Admit) -> Answer {
    let entries = request.entries()?;
    let first = entries.iter().take_while(|entry| entry.game.is_err()).count() + 1;
    let (game, _) = pick(&entries, Some(first), &request.givens)?;
    let marks = game.start().and_then(|start| start.candidates);
    let position = Position::new(&game.grid(), marks.as_ref().or(game.puzzle.candidates()));
    let read = json!({
        "count": entries.len(),
        "puzzle": game.puzzle.givens(),
        "candidates": game.puzzle.candidates(),
        "entries": game.entries,
        "has_marks": marks.is_some() || game.puzzle.candidates().is_some(),
        "marks": Cell::all().map(|cell| position.candidates(cell).bits()).collect::<Vec<_>>(),
    });
    Ok(Reply { content_type: JSON, body: read.to_string() })
}

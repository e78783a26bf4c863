//! A player's mistakes: each must be one, none may be left out, and each reason must hold.

use super::{NaiveGrid, Refusal, replay, require};
use crate::board::{Candidate, CellSet, Constraint, Grid, Puzzle};
use crate::trace::{Mistake, MistakeKind, Report, Start};
use crate::work::WorkCounter;

pub(super) fn check(
    report: &Report,
    puzzle: &Puzzle,
    solution: &Grid,
    work: &WorkCounter,
) -> Result<(), Refusal> {
    let start = report.start.as_ref().ok_or("it names mistakes, but no start".to_owned())?;
    require!(report.steps.is_empty(), "no step can follow from a start with mistakes");
    require!(!report.is_backtracking(), "open guesses are no reason against a mistake");
    let cells: CellSet = report.mistakes.iter().map(|mistake| mistake.cell).collect();
    require!(cells.len() == report.mistakes.len(), "it names two mistakes in one cell");
    let mut sound = NaiveGrid::of_puzzle(puzzle);
    for entry in start.position.digits() {
        let is_named = report.mistakes.iter().any(|mistake| mistake.cell == entry.cell);
        match solution.holds(entry) {
            true => sound.place(entry),
            false => require!(is_named, "the wrong entry {entry} is not among its mistakes"),
        }
    }
    for mistake in &report.mistakes {
        let named = mistake.candidate();
        require!(is_made(mistake, start, solution), "the start has no such mistake with {named}");
        for &cell in &mistake.clashes {
            let rival = Candidate::new(cell, mistake.digit);
            require!(
                sound.holds(rival) && sound.houses.are_rivals(rival, named),
                "{rival} is no clash"
            );
        }
        let Some(last) = mistake.why.last() else { continue };
        replay::run(report, &mistake.why, puzzle, sound.clone(), work)
            .map_err(|refusal| format!("the reason against {named} fails at {refusal}"))?;
        require!(
            mistake.is_shown_by(last, puzzle.rules()),
            "the reason against {named} does not end in it"
        );
    }
    Ok(check_consequences(&report.mistakes, &sound)?)
}

/// Once a cause is written in, those that follow from it must become singles, one after another.
fn check_consequences(mistakes: &[Mistake], sound: &NaiveGrid) -> Result<(), String> {
    let entries = || mistakes.iter().filter(|mistake| mistake.kind == MistakeKind::WrongEntry);
    let mut traced = CellSet::EMPTY;
    for cause in entries().filter(|entry| entry.follows_from.is_none()) {
        let followers = entries().filter(|entry| entry.follows_from == Some(cause.cell));
        let (mut grid, followers) = (sound.clone(), followers.map(Mistake::candidate));
        grid.place(cause.candidate());
        while let Some(single) = followers.clone().find(|&entry| is_single(entry, &grid)) {
            grid.place(single);
            traced.insert(single.cell);
        }
    }
    for mistake in mistakes.iter().filter(|mistake| !traced.contains(mistake.cell)) {
        if let Some(cause) = mistake.follows_from {
            return Err(format!("{} does not follow from {cause}", mistake.candidate()));
        }
    }
    Ok(())
}

fn is_single(candidate: Candidate, grid: &NaiveGrid) -> bool {
    let is_alone = |constraint| grid.options(constraint).eq([candidate]);
    let in_house = |house| Constraint::house(house, candidate.digit);
    let own = grid.houses.around(candidate.cell).iter().map(in_house);
    grid.is_open(candidate) && own.chain([Constraint::cell(candidate.cell)]).any(is_alone)
}

fn is_made(mistake: &Mistake, start: &Start, solution: &Grid) -> bool {
    let named = mistake.candidate();
    match mistake.kind {
        MistakeKind::WrongEntry => start.position.holds(named) && !solution.holds(named),
        MistakeKind::StruckOut => {
            solution.holds(named) && start.candidates.is_some_and(|marks| !marks.contains(named))
        }
    }
}

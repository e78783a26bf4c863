//! A program that uses every item public in the first release, ff6ffe1. It compiles against that
//! release too, and must never need a change.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;
use whydoku::{
    Candidate, Cell, Digit, ExplainError, ExplainOptions, Fault, Grade, Grid, JsonError, Level,
    Marks, ParseError, Puzzle, Rating, Ratings, ReadError, Refusal, Report, Status, Step, StepId,
    TechniqueId, Techniques, UnknownTechnique, explain, grade, rate, schema, solve, steps, verify,
};

const EASY: &str =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

type Outcome = Result<(), Box<dyn Error>>;

/// Compiles only if each type has the traits.
macro_rules! require {
    ($($type:ty),+ => $($bounds:tt)+) => {
        const _: () = {
            const fn has<T: $($bounds)+>() {}
            $(has::<$type>();)+
        };
    };
}

require!(
    Candidate, Cell, Digit, ExplainError, ExplainOptions, Fault, Grade, Grid, JsonError, Level, Marks, ParseError,
    Puzzle, Rating, Ratings, ReadError, Refusal, Report, Status, Step, StepId, TechniqueId, Techniques, UnknownTechnique
    => Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe
);
require!(ExplainError, Fault, JsonError, ParseError, ReadError, Refusal, UnknownTechnique => Error + Eq);
require!(
    Candidate, Cell, Digit, Grade, Grid, Level, Marks, Rating, Ratings, Report, Status, Step, StepId, TechniqueId
    => PartialEq + Serialize + DeserializeOwned + JsonSchema
);
require!(Candidate, Cell, Digit, Grid, Level, Rating, Status, StepId, TechniqueId => Ord + Hash + Display);
require!(Candidate, Cell, Digit, Grade, Grid, Level, Marks, Rating, Ratings, Status, StepId => Copy);
require!(Marks, Puzzle => Eq + Hash);
require!(Ratings => Eq);
require!(ExplainOptions, Rating, Ratings, Techniques => Default);
require!(Cell, Grid, Marks => FromStr<Err = ParseError> + Display);
require!(Puzzle => FromStr<Err = ReadError>);
require!(Techniques => FromStr<Err = UnknownTechnique> + Display + PartialEq);
require!(JsonError => From<serde_json::Error>);
require!(Refusal => From<String>);

const _: fn(&Puzzle, &ExplainOptions) -> Result<Report, ExplainError> = explain;
const _: fn(&Puzzle) -> Result<Grade, Fault> = grade;
const _: fn(&Puzzle, u64) -> Result<Ratings, Fault> = rate;
const _: fn() -> String = schema;
const _: fn(&Puzzle) -> Result<Grid, Fault> = solve;
const _: fn(&Puzzle, &Techniques) -> Report = steps;
const _: fn(&Report) -> Result<(), Refusal> = verify;
#[cfg(feature = "cli")]
const _: fn() -> std::process::ExitCode = whydoku::cli::main;

#[test]
fn the_board() -> Outcome {
    let (cell, digit) = (Cell::new(4, 5).ok_or("no cell")?, Digit::new(7).ok_or("no digit")?);
    assert_eq!((cell.row(), cell.column(), digit.get()), (4_u8, 5_u8, 7_u8));
    assert_eq!(("r4c5".parse::<Cell>()?, Digit::try_from(7_u8)?), (cell, digit));

    let (candidate, mut grid) = (Candidate { cell, digit }, Grid::EMPTY);
    grid.set(cell, Some(digit));
    assert_eq!((grid.get(cell), grid), (Some(digit), Grid::from_iter([candidate])));
    let puzzle = Puzzle::new(grid);
    assert_eq!(
        (puzzle.givens(), puzzle.candidates(), puzzle.clues()),
        (&grid, None::<&Marks>, 1_usize)
    );
    assert!("123456789".repeat(81).parse::<Marks>()?.contains(candidate));

    let fault: Fault = solve(&puzzle).unwrap_err();
    let cells: Vec<Cell> = fault.cells();
    assert!(fault.status() == Status::MultipleSolutions && !cells.is_empty());
    Ok(())
}

#[test]
fn grades_and_ratings() -> Outcome {
    let Grade { level, score, guesses, wasted, scan, .. } = grade(&HARD.parse()?)?;
    let counts: [u64; 3] = [guesses, wasted, scan];
    // With no wildcard, as the enum is exhaustive.
    let place = match level {
        Level::Beginner | Level::Easy | Level::Medium | Level::Hard | Level::Expert => 0,
        Level::Extreme => 1,
    };
    assert_eq!((place, score, counts[0]), (1, 9.48_f64, 55));

    let Ratings { se, se_pearl, se_diamond, se_lower_bound, .. } = rate(&EASY.parse()?, 1)?;
    const fn tenths(rating: Rating) -> u8 {
        rating.in_tenths()
    }
    assert_eq!(([se, se_pearl, se_diamond].map(tenths), se_lower_bound), ([12; 3], false));
    assert_eq!(Rating::try_from(f64::from(se))?, se);

    let statuses =
        [Status::Ok, Status::Clash, Status::NoSolution, Status::Unreadable, Status::TooCostly];
    assert_eq!(
        statuses.map(|status| status.to_string()).join(" "),
        "ok clash no-solution unreadable too-costly"
    );
    Ok(())
}

#[test]
fn reports() -> Outcome {
    let mut options = ExplainOptions::default();
    (options.techniques, options.cell, options.title) =
        ("se".parse()?, Cell::new(1, 1), Some("Mine".to_owned()));
    (options.max_steps, options.se_limit) = (1_000_usize, 1_u64);
    let puzzle: Puzzle = EASY.parse()?;
    let mut report = explain(&puzzle, &options)?;
    assert_eq!(Report::from_json(&report.to_json())?, report);
    assert!(report.to_text().starts_with("Mine") && report.to_html().contains("<title>Mine"));
    assert!(schema().contains("format_version") && Report::from_json("{}").is_err());

    let Report {
        format_version, status, title, puzzle: givens, candidates, message, solution, ..
    } = report.clone();
    assert_eq!((format_version, status, title), (1_u32, Status::Ok, options.title));
    assert_eq!(
        (givens, candidates, message),
        (Some(*puzzle.givens()), None::<Marks>, None::<String>)
    );
    assert_eq!((solution, report.grade), (solve(&puzzle).ok(), grade(&puzzle).ok()));
    let Report { why, ladder, hardest, ratings, target, steps: all, .. } = report.clone();
    let _: (Option<String>, Option<Ratings>) = (why, ratings);
    assert_eq!(
        (ladder.as_deref(), hardest.as_ref().map(TechniqueId::as_str)),
        (Some("se"), Some("hidden-single"))
    );

    let Step { id, technique, variant, rating, depth, place, eliminate, because, text, .. } =
        all[all.len() - 1].clone();
    let _: (TechniqueId, Option<String>, Option<Rating>, Vec<Candidate>) =
        (technique, variant, rating, eliminate);
    assert_eq!((depth, place.first().copied()), (0_usize, target));
    assert!(
        because.iter().all(|earlier: &StepId| earlier.get() < id.get()) && text.contains("r1c1")
    );

    verify(&report)?;
    report.steps.last_mut().ok_or("no step")?.place[0].digit = Digit::try_from(9)?;
    assert_eq!(verify(&report).unwrap_err().step(), Some(id));
    assert_eq!(steps(&puzzle, &"naked single".parse()?).steps.len(), 3);
    Ok(())
}

#[test]
fn the_errors_of_explain() -> Outcome {
    let failure = |techniques: &str, cell, max_steps| -> Result<String, Box<dyn Error>> {
        let mut options = ExplainOptions::default();
        (options.techniques, options.cell, options.max_steps, options.se_limit) =
            (techniques.parse()?, cell, max_steps, 1);
        Ok(match explain(&HARD.parse()?, &options).unwrap_err() {
            ExplainError::TooManySteps(most) => format!("{most} steps"),
            ExplainError::TooMuchWork(most) => format!("{most} million"),
            ExplainError::TooCostly(fault) => fault.status().to_string(),
            ExplainError::CellUnderBacktracking => "cell".to_owned(),
            other => other.to_string(),
        })
    };
    assert_eq!(failure("basic", None, 5)?, "5 steps");
    assert_eq!(failure("se", None, 500)?, "1 million");
    assert_eq!(failure("backtracking", Cell::new(1, 2), 5)?, "cell");
    Ok(())
}

//! The planned and the shortest path, held against the easiest.

use whydoku::techniques::Technique;
use whydoku::{Report, SolvePath, Step, Tier};

use crate::shared_data::{sample, table};
use crate::support::run::{pipe, run};
use crate::support::*;
use crate::walkthroughs::assert_well_taught;

fn along(path: SolvePath, givens: &str) -> Report {
    let mut options = options("all");
    options.path = path;
    whydoku::explain(&puzzle(givens), &options).unwrap()
}

fn is_advanced(step: &Step) -> bool {
    Technique::of(&step.technique).is_none_or(|known| known > Technique::HIDDEN_TRIPLE)
}

fn words(step: &Step) -> usize {
    let prose = step.text.lines().filter(|line| !line.starts_with("In Eureka"));
    prose.flat_map(str::split_whitespace).count()
}

/// The advanced steps outside guesses, and the words of those and of all steps inside guesses.
fn size(report: &Report) -> [usize; 2] {
    let counted = || report.steps.iter().filter(|step| step.depth > 0 || is_advanced(step));
    [counted().filter(|step| step.depth == 0).count(), counted().map(words).sum()]
}

fn tier_of(step: &Step) -> Tier {
    match Technique::of(&step.technique) {
        Some(Technique::GROUPED_AIC) if step.text.contains("left, and need") => Tier::Forcing,
        known => known.map_or(Tier::Guessing, Technique::tier),
    }
}

/// The sizes of the easiest, the planned and the shortest path, which are held to their rules.
fn checked_sizes(givens: &str) -> [[usize; 2]; 3] {
    let reports = [SolvePath::Easiest, SolvePath::Planned, SolvePath::Shortest]
        .map(|path| along(path, givens));
    reports.iter().for_each(assert_well_taught);
    let [easiest, planned, shortest] = &reports;
    let tier = easiest.estimate.unwrap().tier;
    let hardest = |report: &Report| report.hardest.as_ref().and_then(Technique::of);
    assert!(reports.iter().all(|report| report.estimate == easiest.estimate), "{givens}");
    assert!(planned.steps.iter().all(|step| tier_of(step) <= tier), "{givens}");
    assert!(tier != Tier::Patterns || hardest(planned) <= hardest(easiest), "{givens}");
    assert!(count(planned, "guess") == 0 || count(easiest, "guess") > 0, "{givens}");
    assert!(size(planned)[1] <= size(easiest)[1], "{givens}");
    assert!(size(shortest)[0] <= size(planned)[0], "{givens}");
    reports.each_ref().map(size)
}

/// The steps and words of `planned`, and then of `shortest`, as shares of the easiest path's.
fn shares(sizes: &[[[usize; 2]; 3]]) -> [f64; 4] {
    let total = |path: usize, measure: usize| {
        sizes.iter().map(|it| it[path][measure]).sum::<usize>() as f64
    };
    [(1, 0), (1, 1), (2, 0), (2, 1)].map(|(path, measure)| total(path, measure) / total(0, measure))
}

#[test]
fn two_chains_do_what_took_nine_steps() {
    let [easiest, planned, shortest] = checked_sizes(TWO_CHAINS).map(|size| size[0]);
    assert_eq!((easiest, planned, shortest), (9, 2, 1));
}

#[test]
fn random_puzzles_get_shorter_paths_within_the_rules() {
    let rng = &mut rng(41);
    let sizes: Vec<_> = (0..150).map(|_| checked_sizes(&random_puzzle(rng))).collect();
    let [steps, words, fewest_steps, fewest_words] = shares(&sizes);
    assert!(
        steps < 0.7 && words < 0.7 && fewest_steps < steps && fewest_words < words,
        "{:?}",
        shares(&sizes)
    );
}

#[test]
fn the_reference_puzzle_takes_at_most_8000_words() {
    let all_words: usize = explain(REFERENCE, "all")
        .steps
        .iter()
        .map(|step| step.text.split_whitespace().count())
        .sum();
    assert!(all_words <= 8000, "{all_words}");
}

#[test]
fn the_report_names_the_path_that_was_taken() {
    let path = |options: &[&str]| {
        run(&[&["explain", TWO_CHAINS, "--format", "json"], options].concat()).json()["path"]
            .clone()
    };
    assert_eq!(path(&[]), "planned");
    assert_eq!(path(&["--path", "Shortest"]), "shortest");
    for ladder in ["basic", "backtracking", "se"] {
        assert_eq!(path(&["--path", "shortest", "--techniques", ladder]), "easiest");
    }
    let overruled = run(&["explain", TWO_CHAINS, "--path", "shortest", "--techniques", "se"]);
    assert!(overruled.err.contains("always takes the easiest path"));
    run(&["explain", TWO_CHAINS, "--path", "quickest"]).is_refused_with("planned");
}

#[test]
fn grade_counts_the_techniques_of_the_easiest_path() {
    let record =
        &run(&["grade", TWO_CHAINS, "--techniques", "all", "--format", "jsonl"]).json_lines()[0];
    let easiest = along(SolvePath::Easiest, TWO_CHAINS);
    let counts = record["techniques"].as_object().unwrap();
    assert_eq!(
        counts.values().map(|count| count.as_u64().unwrap()).sum::<u64>(),
        easiest.steps.len() as u64
    );
}

#[test]
fn every_path_is_the_same_on_any_number_of_threads() {
    let puzzles = [examples("expert"), examples("extreme")].concat().join("\n");
    for path in ["planned", "shortest"] {
        let on = |jobs| {
            pipe(&puzzles, &["explain", "--format", "jsonl", "--path", path, "--jobs", jobs]).out
        };
        assert!(on("1").lines().count() == 8 && on("1") == on("3"));
    }
}

#[test]
fn one_cell_takes_no_more_than_it_does_on_any_whole_path() {
    let (mut planned_words, mut easiest_words) = (0, 0);
    for (cell, _) in TWO_CHAINS.match_indices('.') {
        let [planned, easiest] = [SolvePath::Planned, SolvePath::Easiest].map(|path| {
            let mut options = options("all");
            (options.path, options.cell) = (path, cell_name(cell).parse().ok());
            whydoku::explain(&puzzle(TWO_CHAINS), &options).unwrap()
        });
        assert_eq!(whydoku::verify(&planned), Ok(()));
        assert!(
            size(&planned)[0] <= 2 && size(&planned)[1] <= size(&easiest)[1],
            "{}",
            cell_name(cell)
        );
        (planned_words, easiest_words) =
            (planned_words + size(&planned)[1], easiest_words + size(&easiest)[1]);
    }
    assert!(planned_words * 2 < easiest_words);
}

#[test]
fn a_hint_takes_less_to_a_digit_than_the_easiest_path_does() {
    let (mut hinted, mut unplanned) = (0, 0);
    for givens in examples("extreme") {
        let mut easiest = along(SolvePath::Easiest, &givens);
        let stuck = easiest.steps.iter().position(is_advanced).unwrap();
        let fill = |grid: String, placed: &whydoku::Candidate| {
            let cell = usize::from((placed.cell.row() - 1) * 9 + placed.cell.column() - 1);
            with_cell(&grid, cell, char::from(b'0' + placed.digit.get()))
        };
        let position =
            easiest.steps[..stuck].iter().flat_map(|step| &step.place).fold(givens.clone(), fill);
        let ran = run(&["hint", &position, "--givens", &givens, "--format", "json"]);
        let hint = Report::from_json(&ran.out).unwrap();
        assert_eq!(whydoku::verify(&hint), Ok(()));

        let is_digit = |step: &Step| step.depth == 0 && !step.place.is_empty();
        easiest
            .steps
            .truncate(stuck + 1 + easiest.steps[stuck..].iter().position(is_digit).unwrap());
        (hinted, unplanned) = (hinted + size(&hint)[1], unplanned + size(&easiest)[1]);
    }
    assert!(hinted * 3 < unplanned * 2, "{hinted} words against {unplanned}");
}

#[test]
#[ignore = "needs WHYDOKU_DATA"]
fn every_path_of_the_rated_puzzles_holds_and_the_planned_ones_are_short() {
    let rows = sample(table("se/rated.txt", ' ', 0));
    let measured = rows.iter().map(|row| (row[1].parse::<f64>().unwrap(), checked_sizes(&row[0])));
    let sizes: Vec<_> =
        measured.filter(|(rating, _)| (6.1..=8.9).contains(rating)).map(|it| it.1).collect();
    let shares = shares(&sizes);
    println!(
        "{} puzzles verified on each path. For the {} rated 6.1 to 8.9, the steps and",
        rows.len(),
        sizes.len()
    );
    println!("words of planned, and of shortest, over those of easiest: {shares:.3?}");
    assert!(shares.into_iter().zip([0.55, 0.60, 0.30, 0.48]).all(|(share, most)| share <= most));
}

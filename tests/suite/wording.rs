//! The words must be true on the board, and change only on purpose.

use crate::support::*;

#[test]
fn a_walkthrough_with_a_guess() {
    insta::assert_snapshot!(explain(&example("hard"), "basic").to_text());
}

#[test]
fn the_opening_of_a_backtracking_search() {
    let text = explain(&example("beginner"), "backtracking").to_text();
    insta::assert_snapshot!(text.lines().skip(15).take(30).collect::<Vec<_>>().join("\n"));
}

#[test]
fn why_each_level_is_what_it_is() {
    let whys =
        LEVELS.map(|level| format!("{level}: {}", explain(&example(level), "basic").why.unwrap()));
    insta::assert_snapshot!(whys.join("\n"));
}

/// Follows each hidden single as a reader would: from its words and the digits on the paper.
#[test]
fn the_digits_that_a_hidden_single_names_rule_out_the_rest_of_its_house() {
    let rng = &mut rng(6);
    let mut followed = 0;
    for _ in 0..40 {
        let mut grid = random_puzzle(rng);
        for step in explain(&grid, "basic").steps.iter().take_while(|step| step.depth == 0) {
            let placed = step.place[0];
            let cell = usize::from((placed.cell.row() - 1) * 9 + placed.cell.column() - 1);
            let digit = char::from(b'0' + placed.digit.get());
            if let Some((claim, grounds)) =
                step.text.strip_prefix("In ").and_then(|text| text.split_once(':'))
            {
                let is_in_house = |other: usize| match &claim[..3] {
                    "row" => other / 9 == cell / 9,
                    "col" => other % 9 == cell % 9,
                    _ => (other / 27, other % 9 / 3) == (cell / 27, cell % 9 / 3),
                };
                let holds_digit = |&at: &usize| grid.as_bytes()[at] == digit as u8;
                let named: Vec<_> = (0..81)
                    .filter(|&at| grounds.contains(&cell_name(at)))
                    .filter(holds_digit)
                    .collect();
                for other in
                    (0..81).filter(|&at| at != cell && is_in_house(at) && &grid[at..=at] == ".")
                {
                    assert!(
                        named.iter().any(|&blocker| plain::sees(blocker, other)),
                        "{grid} {}",
                        step.text
                    );
                }
                followed += 1;
            }
            grid = with_cell(&grid, cell, digit);
        }
    }
    assert!(followed > 200);
}

//! One form for all the disguises of a puzzle.
//!
//! The form is the least of the puzzle's arrangements. Trying all three million would be slow, so
//! rows and columns first get colours that no disguise changes, and only arrangements that respect
//! the colours are tried: usually one. The solution's first row then fixes the labels, and
//! sorting fixes the other rows.

use super::disguises::{Form, least_form};
use crate::board::{Cell, Digit, Grid, Puzzle};

/// Equal for two puzzles exactly when one is the other turned, shuffled or relabelled.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Canonical {
    Classic(Bands),
    Other(Form),
}

type Bands = [[Row; 3]; 3];

/// For each cell its candidates, or `GIVEN` and its digit, with bit d - 1 for digit d.
type Row = [u16; 9];
pub(super) const GIVEN: u16 = 1 << 9;

type Colours = [u64; 9];

/// A puzzle by rows, or by columns.
#[derive(Clone, Copy)]
struct View {
    cells: [Row; 9],
    solution: [[usize; 9]; 9],
}

pub(crate) fn canonical(puzzle: &Puzzle, solution: &Grid) -> Canonical {
    let start = puzzle.start();
    let content = |cell| match puzzle.givens().get(cell) {
        Some(digit) => GIVEN | 1 << digit.index(),
        None => start.candidates(cell).bits(),
    };
    if !puzzle.rules().is_classic() {
        return Canonical::Other(least_form(puzzle.rules(), solution, &content));
    }
    let view = |at: fn(usize, usize) -> Cell| View {
        cells: table(|line, place| content(at(line, place))),
        solution: table(|line, place| solution.get(at(line, place)).map_or(0, Digit::index)),
    };
    let views = [view(Cell::at), view(|column, row| Cell::at(row, column))];
    let colours = colour_lines(&views);
    let least_colour = colours.as_flattened().iter().min().copied();

    let mut least = [[[u16::MAX; 9]; 3]; 3];
    for (side, view) in views.iter().enumerate() {
        for first in (0..9).filter(|&line| Some(colours[side][line]) == least_colour) {
            for order in sorted_orders(&colours[1 - side]) {
                least = least.min(view.arrange(first, &order));
            }
        }
    }
    Canonical::Classic(least)
}

fn table<T>(entry: impl Fn(usize, usize) -> T) -> [[T; 9]; 9] {
    std::array::from_fn(|line| std::array::from_fn(|place| entry(line, place)))
}

/// Scrambles two numbers, so that sums of the results seldom agree by chance.
fn mix(a: u64, b: u64) -> u64 {
    let mixed = (a.rotate_left(23) ^ b).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}

fn sum(colours: impl IntoIterator<Item = u64>) -> u64 {
    colours.into_iter().fold(0, u64::wrapping_add)
}

fn band_colour(lines: &Colours, band: usize) -> u64 {
    sum(lines[3 * band..][..3].iter().map(|&line| mix(line, 0)))
}

/// The colours of the rows and of the columns, each from those of all that it crosses.
fn colour_lines(views: &[View; 2]) -> [Colours; 2] {
    const ROUNDS: usize = 3;
    let (mut lines, mut digits) = ([[0; 9]; 2], [0_u64; 9]);
    for _ in 0..ROUNDS {
        let (mut next_lines, mut next_digits) = ([[0_u64; 9]; 2], digits);
        for (side, view) in views.iter().enumerate() {
            let across = &lines[1 - side];
            let across: Colours =
                std::array::from_fn(|at| mix(across[at], band_colour(across, at / 3)));
            for (line, colour) in next_lines[side].iter_mut().enumerate() {
                for (place, &crossing) in across.iter().enumerate() {
                    let (cell, digit) = (view.cells[line][place], view.solution[line][place]);
                    let size = u64::from((cell & GIVEN) | cell.count_ones() as u16);
                    let meeting = mix(mix(crossing, size), digits[digit]);
                    *colour = colour.wrapping_add(meeting);
                    next_digits[digit] =
                        next_digits[digit].wrapping_add(mix(meeting, lines[side][line]));
                }
            }
        }
        (lines, digits) = (next_lines, next_digits);
    }
    lines
}

/// Every order of nine lines that keeps bands together and sorts bands and lines by colour.
fn sorted_orders(lines: &Colours) -> Vec<[usize; 9]> {
    const ORDERS: [[usize; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let sorted = |colours: [u64; 3]| {
        ORDERS.into_iter().filter(move |order| order.map(|i| colours[i]).is_sorted())
    };
    let within = |band: usize| {
        sorted([0, 1, 2].map(|line| lines[3 * band + line]))
            .map(move |order| order.map(|line| 3 * band + line))
    };
    let mut orders = Vec::new();
    for [left, middle, right] in sorted([0, 1, 2].map(|band| band_colour(lines, band))) {
        for a in within(left) {
            for b in within(middle) {
                orders.extend(
                    within(right).map(|c| std::array::from_fn(|at| [a, b, c][at / 3][at % 3])),
                );
            }
        }
    }
    orders
}

impl View {
    fn arrange(&self, first: usize, order: &[usize; 9]) -> Bands {
        let digits_in_order = order.map(|place| self.solution[first][place]);
        let relabel = |cell: u16| {
            let bits = digits_in_order
                .iter()
                .enumerate()
                .map(|(label, digit)| (cell >> digit & 1) << label);
            bits.fold(cell & GIVEN, |all, bit| all | bit)
        };
        let row = |line: usize| order.map(|place| relabel(self.cells[line][place]));
        let mut bands = [0, 1, 2].map(|band| [0, 1, 2].map(|line| row(3 * band + line)));
        bands.swap(0, first / 3);
        bands[0].swap(0, first % 3);
        bands[0][1..].sort_unstable();
        bands[1].sort_unstable();
        bands[2].sort_unstable();
        bands[1..].sort_unstable();
        bands
    }
}

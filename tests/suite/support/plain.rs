//! A solver small enough to be plainly right, which shares nothing with the product.

use rand::seq::SliceRandom;

use super::Rng;

pub fn sees(a: usize, b: usize) -> bool {
    a != b && (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3))
}

pub fn clashing_cells(grid: &str) -> Vec<usize> {
    let grid = grid.as_bytes();
    (0..81)
        .filter(|&a| grid[a] != b'.' && (0..81).any(|b| sees(a, b) && grid[a] == grid[b]))
        .collect()
}

pub fn candidates(grid: &[u8], cell: usize) -> Vec<u8> {
    let mut digits: Vec<u8> = (b'1'..=b'9').collect();
    (0..81).filter(|&peer| sees(cell, peer)).for_each(|peer| digits.retain(|&d| d != grid[peer]));
    digits
}

fn search(grid: &mut [u8], order: &mut dyn FnMut(&mut [u8]), most: usize, found: &mut Vec<String>) {
    let open =
        (0..81).filter(|&cell| grid[cell] == b'.').map(|cell| (cell, candidates(grid, cell)));
    let Some((cell, mut digits)) = open.min_by_key(|(_, digits)| digits.len()) else {
        return found.push(String::from_utf8(grid.to_vec()).unwrap());
    };
    order(&mut digits);
    for digit in digits {
        if found.len() < most {
            grid[cell] = digit;
            search(grid, order, most, found);
            grid[cell] = b'.';
        }
    }
}

pub fn solutions(grid: &str, most: usize) -> Vec<String> {
    let mut found = Vec::new();
    if clashing_cells(grid).is_empty() {
        search(&mut grid.as_bytes().to_vec(), &mut |_| (), most, &mut found);
    }
    found
}

pub fn random_solution(rng: &mut Rng) -> String {
    let mut found = Vec::new();
    search(&mut [b'.'; 81], &mut |digits| digits.shuffle(rng), 1, &mut found);
    found.remove(0)
}

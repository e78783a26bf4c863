//! Choosing a few of a short list.

use arrayvec::ArrayVec;

use crate::board::{Cell, CellSet, DigitSet, Position, SIDE, width};

/// No list has more items than a line and a box have cells, and no choice more than a house.
pub(super) type List<T> = ArrayVec<T, { 2 * SIDE }>;

/// A chosen item, as its index in the list.
pub(super) type Chosen<'a> = &'a [usize];

/// Visits each choice of `size` masks whose union has at most `widest` bits, with that union.
pub(super) fn narrow_unions(
    masks: &[u16],
    size: usize,
    widest: usize,
    visit: &mut impl FnMut(Chosen, u16),
) {
    // At each depth: the union of those chosen before, and a bit for each item still to be tried.
    let (mut chosen, mut unions, mut open) = ([0; SIDE], [0; SIDE], [0; SIDE]);
    let fitting = |union: u16, from: usize| -> u32 {
        (from..masks.len())
            .map(|item| u32::from(width(union | masks[item]) <= widest) << item)
            .sum()
    };
    let mut depth = 0;
    open[0] = if masks.len() < size { 0 } else { fitting(0, 0) };
    loop {
        if open[depth] == 0 {
            let Some(back) = depth.checked_sub(1) else { return };
            depth = back;
            continue;
        }
        chosen[depth] = open[depth].trailing_zeros() as usize;
        open[depth] &= open[depth] - 1;
        let union = unions[depth] | masks[chosen[depth]];
        if depth + 1 == size {
            visit(&chosen[..size], union);
        } else if open[depth] != 0 {
            let rest = fitting(union, chosen[depth] + 1);
            if width(rest as u16) + width((rest >> SIDE) as u16) >= size - depth - 1 {
                depth += 1;
                (unions[depth], open[depth]) = (union, rest);
            }
        }
    }
}

/// Visits each choice of `size` among `count` items.
pub(super) fn combinations(count: usize, size: usize, visit: &mut impl FnMut(Chosen)) {
    narrow_unions(&[0; 2 * SIDE][..count], size, 0, &mut |chosen, _| visit(chosen));
}

/// The items that were chosen, collected.
pub(super) fn picked<T: Copy, C: FromIterator<T>>(items: &[T], chosen: Chosen) -> C {
    chosen.iter().map(|&index| items[index]).collect()
}

/// Visits each group of these cells but the empty one, with all the digits that it has. The groups
/// come in the order of their bits.
pub(super) fn groups(position: &Position, cells: CellSet, mut visit: impl FnMut(Group, DigitSet)) {
    let cells: List<Cell> = cells.iter().collect();
    let mut digits = ArrayVec::<DigitSet, { 1 << SIDE }>::new();
    digits.push(DigitSet::EMPTY);
    for own in cells.iter().map(|&cell| position.candidates(cell)) {
        for rest in 0..digits.len() {
            let (members, all) = (digits.len() as u16, digits[rest] | own);
            digits.push(all);
            visit(Group { cells: &cells, members }, all);
        }
    }
}

/// Some cells of a house, which are cheap to count and dearer to name.
#[derive(Clone, Copy)]
pub(super) struct Group<'a> {
    cells: &'a [Cell],
    members: u16,
}

impl Group<'_> {
    pub fn len(self) -> usize {
        width(self.members)
    }

    pub fn cells(self) -> CellSet {
        let is_member = |&(index, _): &(usize, &Cell)| self.members >> index & 1 == 1;
        self.cells.iter().enumerate().filter(is_member).map(|(_, &cell)| cell).collect()
    }
}

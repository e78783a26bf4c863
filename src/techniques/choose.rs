//! Choosing a few of a short list.

/// A chosen item, as its index in the list.
pub(super) type Chosen<'a> = &'a [usize];

/// Visits each choice of `size` masks whose union has at most `widest` bits, with that union.
pub(super) fn narrow_unions(
    masks: &[u32],
    size: usize,
    widest: usize,
    visit: &mut impl FnMut(Chosen, u32),
) {
    extend(masks, (size, widest), &mut Vec::with_capacity(size), 0, visit);
}

fn extend(
    masks: &[u32],
    (size, widest): (usize, usize),
    chosen: &mut Vec<usize>,
    union: u32,
    visit: &mut impl FnMut(Chosen, u32),
) {
    if chosen.len() == size {
        return visit(chosen, union);
    }
    for next in chosen.last().map_or(0, |last| last + 1)..masks.len() {
        let wider = union | masks[next];
        if wider.count_ones() as usize <= widest {
            chosen.push(next);
            extend(masks, (size, widest), chosen, wider, visit);
            chosen.pop();
        }
    }
}

/// Visits each choice of `size` among `count` items.
pub(super) fn combinations(count: usize, size: usize, visit: &mut impl FnMut(Chosen)) {
    narrow_unions(&vec![0; count], size, 0, &mut |chosen, _| visit(chosen));
}

/// The items that were chosen, collected.
pub(super) fn picked<T: Copy, C: FromIterator<T>>(items: &[T], chosen: Chosen) -> C {
    chosen.iter().map(|&index| items[index]).collect()
}

//! What every candidate leads to along fixed links, for all candidates at once.
//!
//! This says cheaply where chains exist and how long they are, so that few trails are followed.

use arrayvec::ArrayVec;

use super::options::{LinkSeats, Literal, Options, Tables};
use crate::board::Candidate;

/// Literals are packed this many to a block, which the compiler can handle as a vector.
const BLOCK: usize = 256;
type Block = [u64; BLOCK / 64];

pub(super) struct Reach {
    candidates: Vec<Literal>,
    /// Each candidate's place in `candidates`.
    places: [u16; Candidate::COUNT],
    /// For each candidate in turn, those that it makes true by a weak link and a strong one.
    next: Vec<u16>,
    /// The candidate that is struck on the way to each of those.
    struck: Vec<u16>,
    next_ends: Vec<u32>,
    blocks: usize,
    /// By layer, block and candidate: the literals within that many strong links of it being true.
    rows: Vec<Block>,
    layers: usize,
}

fn set(block: &mut Block, bit: usize) {
    block[bit % BLOCK / 64] |= 1 << (bit % 64);
}

impl Reach {
    pub fn new(options: &Options, links: &LinkSeats, candidates: Vec<Literal>) -> Self {
        let tables = Tables::get();
        let (count, blocks) = (candidates.len(), (2 * candidates.len()).div_ceil(BLOCK));
        // A lone candidate of a cell is not listed. Nothing is linked to it but in a dead position.
        let mut places = [u16::MAX; Candidate::COUNT];
        for (place, literal) in candidates.iter().enumerate() {
            places[literal.index() / 2] = place as u16;
        }
        let place_of =
            |literal: Literal| Some(places[literal.index() / 2]).filter(|&p| p != u16::MAX);

        let (mut partners, mut partner_ends) = (Vec::with_capacity(2 * count), vec![0]);
        for &literal in &candidates {
            partners.extend(strong_partners(options, links, literal).filter_map(place_of));
            partner_ends.push(partners.len());
        }
        let mut rows = Vec::with_capacity(8 * blocks * count);
        rows.resize(blocks * count, Block::default());
        let (mut next, mut next_ends) = (Vec::with_capacity(8 * count), Vec::with_capacity(count));
        let mut struck = Vec::with_capacity(next.capacity());
        let mut last_source = vec![usize::MAX; count];
        for (source, &literal) in candidates.iter().enumerate() {
            last_source[source] = source;
            set(&mut rows[2 * source / BLOCK * count + source], 2 * source + 1);
            for &seat in &tables.seats(literal)[links.weak.clone()] {
                for rival in tables.members(seat.slot, options.rivals(seat)).filter_map(place_of) {
                    let rival = usize::from(rival);
                    set(&mut rows[2 * rival / BLOCK * count + source], 2 * rival);
                    for &partner in &partners[partner_ends[rival]..partner_ends[rival + 1]] {
                        if std::mem::replace(&mut last_source[usize::from(partner)], source)
                            != source
                        {
                            next.push(partner);
                            struck.push(rival as u16);
                        }
                    }
                }
            }
            next_ends.push(next.len() as u32);
        }
        Self { candidates, places, next, struck, next_ends, blocks, rows, layers: 1 }
    }

    pub fn candidates(&self) -> &[Literal] {
        &self.candidates
    }

    /// The work so far, in about the units of a trail's nodes.
    pub fn work(&self) -> u64 {
        (self.next.len() + self.rows.len()) as u64
    }

    /// The strong links in the longest chains that the last layer holds.
    pub fn depth(&self) -> usize {
        self.layers - 1
    }

    /// Adds a layer, unless that would reach nothing new.
    pub fn grow(&mut self) -> bool {
        let (count, size) = (self.candidates.len(), self.blocks * self.candidates.len());
        let end = self.rows.len();
        self.rows.extend_from_within(end - size..);
        let (old, new) = self.rows[end - size..].split_at_mut(size);
        for (old, new) in old.chunks_exact(count.max(1)).zip(new.chunks_exact_mut(count.max(1))) {
            let mut start = 0;
            for (row, &end) in new.iter_mut().zip(&self.next_ends) {
                let steps = &self.next[std::mem::replace(&mut start, end as usize)..end as usize];
                *row = steps.iter().fold(*row, |row, &step| {
                    let further = &old[usize::from(step)];
                    std::array::from_fn(|word| row[word] | further[word])
                });
            }
        }
        let has_grown = old != new;
        match has_grown {
            true => self.layers += 1,
            false => self.rows.truncate(end),
        }
        has_grown
    }

    fn place(&self, literal: Literal) -> usize {
        self.places[literal.index() / 2].into()
    }

    fn row(&self, layer: usize, block: usize, source: usize) -> &Block {
        &self.rows[(layer * self.blocks + block) * self.candidates.len() + source]
    }

    fn has(&self, layer: usize, source: Literal, target: Literal) -> bool {
        let (source, bit) =
            (self.place(source), 2 * self.place(target) + usize::from(target.holds()));
        let is_listed = source.max(bit / 2) < self.candidates.len();
        is_listed && self.row(layer, bit / BLOCK, source)[bit % BLOCK / 64] >> (bit % 64) & 1 == 1
    }

    /// The nodes of the shortest chain from a true candidate to a literal, as far as is known.
    pub fn nodes(&self, source: Literal, target: Literal) -> Option<u32> {
        let first =
            (0..self.layers).rev().take_while(|&layer| self.has(layer, source, target)).last()?;
        Some(2 * first as u32 + 2 - u32::from(target.holds()))
    }

    /// Visits each loop of at most `most` nodes, from a true candidate back to it, that a search
    /// breadth first meets. `closers` are the candidate's strong partners.
    pub fn each_loop(
        &self,
        start: Literal,
        closers: &[Literal],
        most: u32,
        mut visit: impl FnMut(&[Literal]),
    ) {
        // Each true candidate met, with its entry in `met` before and in `next`, and its nodes so far.
        let mut met = ArrayVec::<(u16, u16, u32, u32), { Candidate::COUNT }>::new();
        let mut is_met = [false; Candidate::COUNT];
        met.push((self.place(start) as u16, 0, 0, 1));
        is_met[self.place(start)] = true;
        let mut path = Vec::new();
        for index in 0.. {
            let Some(&(place, _, _, nodes)) = met.get(index) else { return };
            let holding = self.candidates[usize::from(place)];
            for &closer in
                closers.iter().filter(|c| index > 0 && self.has(0, holding, c.opposite()))
            {
                path.clear();
                let mut at = index;
                while at > 0 {
                    let (place, before, edge, _) = met[at];
                    let struck = self.candidates[usize::from(self.struck[edge as usize])];
                    path.extend([self.candidates[usize::from(place)], struck.opposite()]);
                    at = before.into();
                }
                if !path.contains(&closer.opposite()) {
                    path.push(start);
                    path.reverse();
                    path.push(closer.opposite());
                    visit(&path);
                }
            }
            let first =
                usize::from(place).checked_sub(1).map_or(0, |before| self.next_ends[before]);
            for edge in (first..self.next_ends[usize::from(place)]).filter(|_| nodes + 3 <= most) {
                let next = self.next[edge as usize];
                if !std::mem::replace(&mut is_met[usize::from(next)], true) {
                    met.push((next, index as u16, edge, nodes + 2));
                }
            }
        }
    }

    /// Whether `accept` holds for any literal that all these true candidates lead to.
    pub fn any_common(
        &self,
        sources: impl Iterator<Item = Literal> + Clone,
        mut accept: impl FnMut(Literal) -> bool,
    ) -> bool {
        if sources.clone().any(|source| self.place(source) >= self.candidates.len()) {
            return false;
        }
        (0..self.blocks).any(|block| {
            let rows =
                sources.clone().map(|source| self.row(self.depth(), block, self.place(source)));
            let common = rows
                .fold([u64::MAX; BLOCK / 64], |all, row| std::array::from_fn(|w| all[w] & row[w]));
            common.into_iter().enumerate().any(|(word, mut bits)| {
                while bits != 0 {
                    let bit = block * BLOCK + word * 64 + bits.trailing_zeros() as usize;
                    let holding = self.candidates[bit / 2];
                    if accept(if bit % 2 == 1 { holding } else { holding.opposite() }) {
                        return true;
                    }
                    bits &= bits - 1;
                }
                false
            })
        })
    }
}

/// The candidates that are true if this one is false.
pub(super) fn strong_partners(
    options: &Options,
    links: &LinkSeats,
    literal: Literal,
) -> impl Iterator<Item = Literal> {
    let tables = Tables::get();
    tables.seats(literal)[links.strong.clone()].iter().filter_map(move |&seat| {
        let rivals = options.rivals(seat);
        tables.members(seat.slot, rivals).next().filter(|_| rivals & (rivals - 1) == 0)
    })
}

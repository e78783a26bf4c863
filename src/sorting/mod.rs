//! One copy of the standard sort for every list that is short or seldom sorted.
//!
//! Each call of `sort_by` compiles a whole sort of its own. Dozens of those slow the build, and
//! swell the engine that a browser downloads.

use std::cmp::Ordering;
use std::collections::BTreeMap;

/// Both are stable.
pub(crate) trait SharedSort<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Each key is worked out once.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> SharedSort<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let places = sorted_places(self.len(), &|a, b| compare(&self[a], &self[b]));
        rearrange(places, &mut |a, b| self.swap(a, b));
    }

    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        if self.len() > 1 {
            let keys: Vec<K> = self.iter().map(key).collect();
            let places = sorted_places(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
            rearrange(places, &mut |a, b| self.swap(a, b));
        }
    }
}

/// To `collect` a map would compile one more sort.
pub(crate) fn map_values<K: Ord + Copy, V, W>(
    map: &BTreeMap<K, V>,
    change: impl Fn(&V) -> W,
) -> BTreeMap<K, W> {
    let mut changed = BTreeMap::new();
    changed.extend(map.iter().map(|(&key, value)| (key, change(value))));
    changed
}

#[inline(never)]
fn sorted_places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<_> = (0..count).collect();
    places.sort_by(|&a, &b| compare(a, b));
    places
}

/// Brings to each place what was at its source, a cycle at a time.
#[inline(never)]
fn rearrange(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start {
                break;
            }
            swap(place, source);
            place = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::SharedSort;

    proptest! {
        #[test]
        fn it_is_the_standard_stable_sort(list in prop::collection::vec((0..9_u8, any::<u8>()), 0..60)) {
            let [mut expected, mut by_key, mut by_comparison] = [(); 3].map(|()| list.clone());
            expected.sort_by_key(|pair| pair.0);
            by_key.order_by_key(|pair| pair.0);
            by_comparison.order_by(|a, b| a.0.cmp(&b.0));
            prop_assert_eq!([&by_key, &by_comparison], [&expected; 2]);
        }
    }
}

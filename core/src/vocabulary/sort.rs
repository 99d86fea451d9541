//! Sorting short lists.

/// A stable insertion sort, for lists of a few hundred items at most.
///
/// Each use of a standard sort compiles to about 10 KB, which the C library has no room for.
pub(crate) fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    for last in 1..items.len() {
        let own = key(&items[last]);
        let place = items[..last].partition_point(|earlier| key(earlier) <= own);
        items[place..=last].rotate_right(1);
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;
    use crate::vocabulary::Random;

    #[test]
    fn agrees_with_the_standard_stable_sort() {
        let mut random = Random::stream(1, 0);
        for length in 0..50 {
            let mut ours: Vec<_> = (0..length).map(|index| (random.below(8), index)).collect();
            let mut standard = ours.clone();
            sort_by_key(&mut ours, |item| item.0);
            standard.sort_by_key(|item| item.0);
            assert_eq!(ours, standard);
        }
    }
}

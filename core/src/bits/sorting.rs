//! Sorting with one compiled sort. The standard one is compiled again for each use, at 5 to 30 kB
//! each, which the C library and the web page cannot afford.

use alloc::vec::Vec;

/// A stable sort by up to three numbers.
pub(crate) fn sort_by_key<T, const N: usize>(items: &mut [T], key: impl Fn(&T) -> [i32; N]) {
    const { assert!(N <= 3) };
    let digits = |item| key(item).map(|digit| u128::from(digit.abs_diff(i32::MIN)));
    let pack =
        |(index, item)| digits(item).iter().fold(0, |all, digit| (all | digit) << 32) | index;
    let mut order = sorted((0..).zip(items.iter()).map(pack).collect());
    for place in 0..items.len() {
        // An item from an earlier place has been swapped to where that place's item came from.
        let mut from = order[place] as u32 as usize;
        while from < place {
            from = order[from] as u32 as usize;
        }
        order[place] = from as u128;
        items.swap(place, from);
    }
}

#[inline(never)]
fn sorted(mut keys: Vec<u128>) -> Vec<u128> {
    keys.sort_unstable();
    keys
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bits::mix;

    #[test]
    fn it_agrees_with_the_standard_sort() {
        for len in [0, 1, 2, 7, 300] {
            let mut ours: Vec<u64> = (0..len).map(mix).collect();
            let (mut theirs, key) =
                (ours.clone(), |it: &u64| [*it as i32 % 3, (it >> 32) as i32 % 5]);
            sort_by_key(&mut ours, key);
            theirs.sort_by_key(key);
            assert_eq!(ours, theirs);
        }
    }
}

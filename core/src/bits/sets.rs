//! Walking sets that are held as bits.

/// The indexes of the set bits, in ascending order.
#[derive(Clone, Copy)]
pub(crate) struct Bits(pub u64);

impl Iterator for Bits {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        (self.0 != 0).then(|| {
            let index = self.0.trailing_zeros();
            self.0 &= self.0 - 1;
            index
        })
    }
}

/// With groups of these sizes laid end to end, the group that holds item `n` and the item's place
/// in it. There is no branch, because `n` is random and a branch would be mispredicted.
#[inline(always)]
pub(crate) fn locate<const N: usize>(sizes: [u32; N], n: u32) -> (usize, u32) {
    let (mut group, mut place, mut passed) = (0, n, 0);
    for size in &sizes[..N - 1] {
        passed += size;
        group += usize::from(n >= passed);
        // The difference wraps to a huge number for the groups after the right one.
        place = place.min(n.wrapping_sub(passed));
    }
    (group, place)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn locate_skips_empty_groups() {
        let found = [0, 1, 2].map(|n| locate([0, 2, 0, 1, 0], n));
        assert_eq!(found, [(1, 0), (1, 1), (3, 0)]);
    }
}

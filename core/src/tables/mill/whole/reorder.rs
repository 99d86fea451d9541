//! Reading one row with the axes of another.
//!
//! A move of the defender leads to a row whose free points are others, and mirrored. That is a
//! permutation of the axes. Those between words cost nothing extra, as words can be fetched in any
//! order. Each of the six within a word takes at most one exchange after that.

use arrayvec::ArrayVec;

use super::cube::Cube;
use super::vector::{VECTOR_AXES, Vector, WORD_AXES};
use crate::tables::mill::rulebook::POINTS;

/// For each axis of a result, the axis of the source that it is to be.
pub(super) type Order = ArrayVec<usize, POINTS>;

/// Copies `source` to `out` with its axes in this order. If the source has one axis more, `empty`
/// names it, and only the arrangements with no man there are copied.
#[inline(always)]
pub(super) fn reorder(
    source: &[Vector],
    mut order: Order,
    empty: Option<usize>,
    most: u8,
    out: &mut [Vector],
) {
    let cube = Cube { axes: order.len(), most };
    let last = cube.axes;
    // An empty axis within words leaves holes. They are filled from the source's last axis.
    let holes = empty.filter(|&axis| axis < WORD_AXES);

    // Work back from the result to an order in which the words are as the source has them.
    let mut swaps = ArrayVec::<(usize, usize), WORD_AXES>::new();
    for low in 0..WORD_AXES {
        let native = if holes == Some(low) { last } else { low };
        if let Some(high) = (low + 1..cube.axes).find(|&axis| order[axis] == native) {
            order.swap(low, high);
            swaps.push((low, high));
        }
    }

    let (words, source) = (Words::new(&order), bytemuck::cast_slice(source));
    match holes {
        None => {
            for index in cube.vectors() {
                out[index] = words.fetch(source, index);
            }
        }
        Some(axis) => {
            let (lower, upper) = source.split_at(source.len() / 2);
            let holes = Vector::with_man_on(axis);
            for index in cube.vectors() {
                let filling = words.fetch(upper, index) << (1 << axis);
                out[index] = words.fetch(lower, index).unless(holes, filling);
            }
        }
    }
    for &(low, high) in swaps.iter().rev() {
        cube.swap(low, high, out);
    }
}

/// Where in the source each word of a result is.
struct Words {
    /// The steps from a vector's first word to its second and its third.
    second: u32,
    third: u32,
    /// What each group of digits of a vector's index adds to the place of its first word.
    groups: [[u32; 1 << Self::GROUP]; 3],
}

impl Words {
    const GROUP: usize = 5;

    #[inline(always)]
    fn new(order: &Order) -> Self {
        let step = |axis: usize| 1_u32 << (order[axis] - WORD_AXES);
        let mut groups = [[0; 1 << Self::GROUP]; 3];
        for digit in 0..order.len() - VECTOR_AXES {
            let (group, known) = (&mut groups[digit / Self::GROUP], 1 << (digit % Self::GROUP));
            for lower in 0..known {
                group[known + lower] = group[lower] + step(VECTOR_AXES + digit);
            }
        }
        Self { second: step(WORD_AXES), third: step(WORD_AXES + 1), groups }
    }

    #[inline(always)]
    fn fetch(&self, source: &[u64], index: usize) -> Vector {
        let adds = |group: usize| {
            self.groups[group][(index >> (group * Self::GROUP)) % (1 << Self::GROUP)] as usize
        };
        let first = adds(0) + adds(1) + adds(2);
        // One test of the farthest word spares the compiler a test of each.
        let words = &source[first..][..=(self.second | self.third) as usize];
        let word = |step: u32| words[step as usize];
        Vector([word(0), word(self.second), word(self.third), word(self.second | self.third)])
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec;
    use alloc::vec::Vec;

    use super::*;
    use crate::bits::Random;

    #[test]
    fn every_arrangement_keeps_its_bit() {
        let mut random = Random::stream(1, 0);
        for case in 0..200 {
            let source: Vec<Vector> =
                (0..16).map(|_| Vector([(); 4].map(|()| random.next()))).collect();
            let mut order: Order = (0..12).collect();
            for axis in 1..12 {
                order.swap(axis, random.below(axis as u32 + 1) as usize);
            }
            let empty = if case % 2 == 0 { order.pop() } else { None };
            let (most, mut out) = (2 + case % 11, vec![Vector::NONE; 16]);
            reorder(&source, order.clone(), empty, most, &mut out);
            for men in (0..1_usize << order.len()).filter(|men| men.count_ones() <= most.into()) {
                let there: usize =
                    (0..order.len()).map(|axis| (men >> axis & 1) << order[axis]).sum();
                assert_eq!(out[men / 256].bit(men), source[there / 256].bit(there));
            }
        }
    }
}

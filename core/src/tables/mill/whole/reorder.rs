//! Reading one cube with the axes of another.
//!
//! A move of the defender leads to a cube whose free points are others, and mirrored. That is a
//! permutation of the axes. Those between words cost nothing extra, as words can be fetched in any
//! order. Each of the six within a word takes at most one exchange after that.

use arrayvec::ArrayVec;

use super::cube::Cube;
use super::vector::{VECTOR_AXES, Vector, WORD_AXES};
use crate::tables::mill::rulebook::{POINTS, each};

/// For each axis of a result, the axis of the source that it is to be.
pub(super) type Order = ArrayVec<usize, POINTS>;

/// Copies `source` to `out` with its axes in this order. The source may have more axes, which are
/// `dropped`. Only the arrangements with these `men` on them are copied.
#[inline(always)]
pub(super) fn reorder(
    source: &[Vector],
    mut order: Order,
    [dropped, men]: [usize; 2],
    most: u8,
    out: &mut [Vector],
) {
    let cube = Cube { axes: order.len(), most };
    // Work back from the result to an order in which the words are as the source has them.
    let mut swaps = ArrayVec::<(usize, usize), WORD_AXES>::new();
    for low in 0..WORD_AXES {
        if let Some(at) = order.iter().position(|&axis| axis == low).filter(|&at| at != low) {
            order.swap(low, at);
            swaps.push((low.min(at), low.max(at)));
        }
    }

    let (words, source) = (Words::new(&order), &bytemuck::cast_slice(source)[men >> WORD_AXES..]);
    // A dropped axis within words leaves holes. They are filled from other words, a part at a time.
    let (holes, down) = (dropped as u32 % 64, men as u32 % 64);
    if holes == 0 {
        for index in cube.vectors() {
            out[index] = words.fetch(source, index);
        }
    } else {
        let mut kept = Vector::ALL;
        for hole in each(holes) {
            kept = kept & !Vector::with_man_on(hole);
        }
        let mut part = holes;
        loop {
            let start: usize = each(part).map(|hole| 1 << (order[hole] - WORD_AXES)).sum();
            let (source, earlier) =
                (&source[start..], if part == holes { Vector::NONE } else { Vector::ALL });
            for index in cube.vectors() {
                out[index] =
                    out[index] & earlier | (words.fetch(source, index) >> down & kept) << part;
            }
            let Some(less) = part.checked_sub(1) else { break };
            part = less & holes;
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

//! Giving sides consecutive numbers. The files depend on these, so they never change.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;
use std::sync::OnceLock;

use super::rulebook::{ALL, MOST_MEN, POINTS, Rulebook, SYMMETRIES, Side, each};
use crate::mill::point_sets::Points;

/// The ways to choose `k` things out of `n`.
#[inline(always)]
pub(super) fn choose(n: u32, k: u32) -> u32 {
    static PASCAL: [[u32; 32]; 32] = {
        let mut rows = [[0; 32]; 32];
        let mut n = 0;
        while n <= POINTS {
            rows[n][0] = 1;
            let mut k = 1;
            while k <= n {
                rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
                k += 1;
            }
            n += 1;
        }
        rows
    };
    PASCAL[n as usize % 32][k as usize % 32]
}

/// The place of `point` among the `free` points.
#[inline(always)]
pub(super) fn place_among(point: usize, free: Points) -> u32 {
    (free & ((1 << point) - 1)).count_ones()
}

/// The place of a set among all subsets of `free` of its size, in ascending order.
#[inline(always)]
pub(super) fn rank(set: Points, free: Points) -> u32 {
    // `sum` is not always inlined, and then counts bits without the processor's instruction.
    let (mut rank, mut nth) = (0, 0);
    for point in each(set) {
        nth += 1;
        rank += choose(place_among(point, free), nth);
    }
    rank
}

/// The inverse of [`rank`].
#[inline(always)]
pub(super) fn unrank(rank: u32, size: u32, free: Points) -> Points {
    spread(all_sets(size)[rank as usize], free)
}

/// The points with these places among the `free` ones. The taken points are pushed in between.
#[inline(always)]
pub(super) fn spread(places: u32, free: Points) -> Points {
    each(ALL & !free).fold(places, |set, taken| set + (set >> taken << taken))
}

/// Every set of this many points, in ascending order.
#[inline(always)]
fn all_sets(size: u32) -> &'static [Points] {
    const SIZES: usize = MOST_MEN as usize + 1;
    static SETS: [OnceLock<Vec<Points>>; SIZES] = [const { OnceLock::new() }; SIZES];
    SETS[size as usize].get_or_init(|| {
        // Gosper's way to the next number with as many bits set.
        let next = |&set: &Points| {
            let carried = set + (set & set.wrapping_neg());
            let rest = ((set ^ carried) >> 2).checked_shr(set.trailing_zeros())?;
            Some(carried | rest).filter(|&next| next <= ALL)
        };
        iter::successors(Some((1 << size) - 1), next).collect()
    })
}

/// Numbers the sides of so many men on the free points, first by their bar and then by the men
/// that the bar leaves open.
pub(super) struct Numbering {
    men: u32,
    free: Points,
    /// The first number for each bar, and then the count of all.
    starts: Vec<u32>,
}

impl Numbering {
    /// `bars` is the rulebook's list, or just its first to leave barred sides out.
    pub fn new(men: u8, free: Points, bars: &[Side]) -> Self {
        let mut starts = vec![0];
        for (index, bar) in bars.iter().enumerate() {
            let count = match men.checked_sub(bar.count()) {
                Some(rest) if bar.men & !free == 0 => {
                    choose((free & !bar.barred).count_ones(), rest.into())
                }
                _ => 0,
            };
            starts.push(starts[index] + count);
        }
        Self { men: men.into(), free, starts }
    }

    pub fn men(&self) -> u8 {
        self.men as u8
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.starts[self.starts.len() - 1] as usize
    }

    #[inline(always)]
    pub fn number(&self, book: &Rulebook, side: Side) -> usize {
        let within = rank(side.men & !side.barred, self.free & !side.barred);
        (self.starts[book.bar_of(side)] + within) as usize
    }

    #[inline(always)]
    pub fn side(&self, book: &Rulebook, number: usize) -> Side {
        let index = self.starts.partition_point(|&start| start as usize <= number) - 1;
        self.side_under(book, index, number)
    }

    /// Like [`side`](Self::side), and faster, for numbers that never fall.
    #[inline(always)]
    pub fn ascending(&self, book: &Rulebook) -> impl FnMut(usize) -> Side {
        let mut index = 0;
        #[inline(always)]
        move |number| {
            while self.starts[index + 1] as usize <= number {
                index += 1;
            }
            self.side_under(book, index, number)
        }
    }

    /// The side with this number, given the place of its bar in the rulebook's list.
    #[inline(always)]
    fn side_under(&self, book: &Rulebook, index: usize, number: usize) -> Side {
        let (bar, within) = (book.bars()[index], number as u32 - self.starts[index]);
        let rest = unrank(within, self.men - bar.men.count_ones(), self.free & !bar.barred);
        Side { men: bar.men | rest, ..bar }
    }
}

/// The sides of so many men up to symmetry. Each is one row of a table.
pub(super) struct Rows {
    all: Numbering,
    /// For each row, its first side.
    sides: Vec<Side>,
    /// For each side, its row and a symmetry that takes it to the row's own, as one number.
    ways: Vec<u32>,
}

impl Rows {
    pub fn new(book: &Rulebook, men: u8, bars: &[Side]) -> Self {
        const UNSEEN: u32 = u32::MAX;
        let all = Numbering::new(men, ALL, bars);
        let (mut sides, mut ways) = (Vec::new(), vec![UNSEEN; all.len()]);
        for number in 0..all.len() {
            if ways[number] == UNSEEN {
                let side = all.side(book, number);
                // Symmetry 0 comes last, so that a row's own side is left as it stands.
                for symmetry in (0..SYMMETRIES).rev() {
                    let way = sides.len() * SYMMETRIES + book.inverse(symmetry);
                    ways[all.number(book, book.mirror(symmetry, side))] = way as u32;
                }
                sides.push(side);
            }
        }
        Self { all, sides, ways }
    }

    /// About how many rows there are, without the work of finding them.
    pub fn estimate(men: u8, bars: &[Side]) -> u64 {
        // The root stands for the symmetric sides, which have fewer than 16 images.
        let sides = Numbering::new(men, ALL, bars).len();
        (sides / SYMMETRIES + sides.isqrt()) as u64
    }

    #[inline(always)]
    pub fn sides(&self) -> &[Side] {
        &self.sides
    }

    /// A side's row, and a symmetry that takes it to the row's own side.
    #[inline(always)]
    pub fn find(&self, book: &Rulebook, side: Side) -> (usize, usize) {
        let way = self.ways[self.all.number(book, side)] as usize;
        (way / SYMMETRIES, way % SYMMETRIES)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mill::Options;

    #[test]
    fn numbers_and_sides_go_both_ways() {
        let book = Rulebook::new(Options::default());
        let free = ALL ^ 0x10_0482;
        let numbering = Numbering::new(5, free, book.bars());
        for number in 0..numbering.len() {
            let side = numbering.side(&book, number);
            assert_eq!((side.count(), side.men & !free), (5, 0));
            assert_eq!(numbering.number(&book, side), number);
        }
    }

    #[test]
    fn every_side_is_mirrored_to_its_row() {
        let book = Rulebook::new(Options::default());
        let rows = Rows::new(&book, 4, book.bars());
        for side in (0..rows.all.len()).map(|number| rows.all.side(&book, number)) {
            let (row, symmetry) = rows.find(&book, side);
            assert_eq!(book.mirror(symmetry, side), rows.sides()[row]);
        }
        assert_eq!(Rows::new(&book, 4, &book.bars()[..1]).sides().len(), 757);
    }
}

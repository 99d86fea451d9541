//! A set of placements of the two wolves, as a matrix of 32 by 32 bits.

use core::ops::{BitAnd, BitOr, Not};

use super::flock::{NEIGHBOURS, OUT, Places, WING, mirror};
use crate::bits::Bits;

/// Bit `b` of row `a` stands for one wolf on place `a` and the other on `b`. The compiler turns the
/// loops over the rows into vector instructions.
#[derive(Clone, Copy, Debug, Default, Eq)]
#[repr(C, align(64))]
pub(super) struct Placements(pub [Places; 32]);

/// The matrix with this expression in each row. A closure might not be inlined.
macro_rules! rows {
    (|$place:ident| $row:expr) => {{
        let (mut rows, mut $place) = ([0; 32], 0);
        while $place < 32 {
            rows[$place] = $row;
            $place += 1;
        }
        Placements(rows)
    }};
}
pub(super) use rows;

/// All bits if the condition holds, and none otherwise.
#[inline(always)]
pub(super) const fn all_if(condition: bool) -> Places {
    (condition as Places).wrapping_neg()
}

/// Where the other wolf may stand for one of `goals` to be left empty.
#[inline(always)]
pub(super) const fn leaving_one_of(goals: Places) -> Places {
    all_if(goals & goals.wrapping_sub(1) != 0) | (all_if(goals != 0) & !goals)
}

const EACH: Placements = rows!(|place| 1 << place);

impl Placements {
    pub const NONE: Self = Self([0; 32]);

    /// Every way to put one or two wolves on the free places.
    #[inline(always)]
    pub fn on(free: Places) -> Self {
        rows!(|place| all_if(free & EACH.0[place] != 0) & free & !EACH.0[place])
    }

    /// Those that leave a place empty.
    #[inline(always)]
    pub fn avoiding(place: usize) -> &'static Self {
        static AVOIDING: [Placements; 32] = {
            let (mut all, mut empty) = ([Placements::NONE; 32], 0);
            while empty < 32 {
                all[empty] = rows!(|place| all_if(place != empty) & !(1 << empty));
                empty += 1;
            }
            all
        };
        &AVOIDING[place]
    }

    /// Those in which the row's wolf can step to one of `goals`.
    #[inline(always)]
    pub fn stepping_to(goals: Places) -> Self {
        rows!(|place| leaving_one_of(NEIGHBOURS[place] & goals))
    }

    /// Those from which a step of the row's wolf leads to one of these.
    #[inline(always)]
    pub fn before_a_step(&self) -> Self {
        #[inline(always)]
        fn row<const PLACE: usize>(rows: &[Places; 32]) -> Places {
            let (mut row, mut rest) = (0, NEIGHBOURS[PLACE]);
            while rest != 0 {
                row |= rows[rest.trailing_zeros() as usize];
                rest &= rest - 1;
            }
            row
        }
        // Written out, so that each row becomes a few instructions and no loop.
        macro_rules! each {
            ($($place:literal)*) => { Self([$(row::<$place>(&self.0),)* row::<OUT>(&self.0)]) };
        }
        each!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30)
    }

    /// The two wolves exchanged.
    #[inline(always)]
    pub fn transposed(self) -> Self {
        self.exchange::<16>().exchange::<8>().exchange::<4>().exchange::<2>().exchange::<1>()
    }

    /// Exchanges one bit of the row's number with the same bit of the column's.
    #[inline(always)]
    fn exchange<const BIT: usize>(self) -> Self {
        let low = const { Places::MAX / ((1 << BIT) + 1) };
        let mut other = [[0; BIT]; 32];
        let (own, other) = (self.0.as_chunks::<BIT>().0, &mut other[..32 / BIT]);
        for (index, run) in other.iter_mut().enumerate() {
            *run = own[index ^ 1];
        }
        let other = other.as_flattened();
        rows!(|place| {
            let is_high = all_if(place & BIT != 0);
            let moved = (other[place] >> BIT & is_high) | (other[place] << BIT & !is_high);
            moved ^ ((moved ^ self.0[place]) & (low ^ is_high))
        })
    }

    #[inline(always)]
    pub fn mirrored(self) -> Self {
        let mut rows = self.0;
        rows[..WING].copy_from_slice(&self.0[WING..2 * WING]);
        rows[WING..2 * WING].copy_from_slice(&self.0[..WING]);
        rows!(|place| mirror(rows[place]))
    }
}

/// For the sets that hold each placement both ways round.
impl Placements {
    pub fn mirrored_if(self, condition: bool) -> Self {
        if condition { self.mirrored() } else { self }
    }

    pub fn contains(&self, [one, other]: [usize; 2]) -> bool {
        self.0[one] >> other & 1 == 1
    }

    /// Returns whether the placement is new.
    pub fn insert(&mut self, [one, other]: [usize; 2]) -> bool {
        let is_new = !self.contains([one, other]);
        self.0[one] |= 1 << other;
        self.0[other] |= 1 << one;
        is_new
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum::<u32>() / 2
    }

    /// Each placement once, with the higher place first.
    pub fn pairs(self) -> impl Iterator<Item = [usize; 2]> {
        let lower = move |high: usize| Bits((self.0[high] & ((1 << high) - 1)).into());
        (0..32).flat_map(move |high| lower(high).map(move |low| [high, low as usize]))
    }
}

/// Without a branch for each row, and without a call.
impl PartialEq for Placements {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        rows!(|place| self.0[place] ^ other.0[place]).0.iter().fold(0, |any, row| any | row) == 0
    }
}

impl BitAnd for Placements {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        rows!(|place| self.0[place] & other.0[place])
    }
}

impl BitOr for Placements {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        rows!(|place| self.0[place] | other.0[place])
    }
}

impl Not for Placements {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        rows!(|place| !self.0[place])
    }
}

//! 256 bits that are worked on at once.

use core::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use crate::bits::Bits;
use crate::tables::cell::Cell;

/// The axes that lie within one word, and within one vector.
pub(super) const WORD_AXES: usize = 6;
pub(super) const VECTOR_AXES: usize = 8;

/// One bit for each arrangement of men on eight points. Bit `i` is the arrangement whose men are
/// the set bits of `i`. The compiler turns the operators into vector instructions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(32))]
pub(in crate::tables::mill) struct Vector(pub [u64; 4]);

/// The vector of the arrangements that meet a condition.
macro_rules! arrangements {
    (|$men:ident| $condition:expr) => {{
        let (mut words, mut $men) = ([0; 4], 0_usize);
        while $men < 256 {
            words[$men / 64] |= ($condition as u64) << ($men % 64);
            $men += 1;
        }
        Vector(words)
    }};
}

impl Vector {
    pub(super) const NONE: Self = Self([0; 4]);
    pub(super) const ALL: Self = Self([u64::MAX; 4]);

    /// The arrangements with a man on this axis. Beyond the vector's own axes that depends on where
    /// the vector lies in its cube, so none is ruled out.
    #[inline(always)]
    pub(super) fn with_man_on(axis: usize) -> Self {
        static TABLE: [Vector; VECTOR_AXES + 1] = {
            let mut table = [Vector::ALL; VECTOR_AXES + 1];
            let mut axis = 0;
            while axis < VECTOR_AXES {
                table[axis] = arrangements!(|men| men >> axis & 1 == 1);
                axis += 1;
            }
            table
        };
        TABLE[axis.min(VECTOR_AXES)]
    }

    /// The arrangements of fewer than `limit` men in the vector at `index` of a cube.
    #[inline(always)]
    pub(super) fn with_fewer_than(limit: u8, index: usize) -> Self {
        static TABLE: [Vector; VECTOR_AXES + 2] = {
            let mut table = [Vector::NONE; VECTOR_AXES + 2];
            let mut limit = 0;
            while limit < table.len() {
                table[limit] = arrangements!(|men| (men.count_ones() as usize) < limit);
                limit += 1;
            }
            table
        };
        TABLE[usize::from(limit.saturating_sub(index.count_ones() as u8)).min(VECTOR_AXES + 1)]
    }

    /// Takes the bits of `mask` from `chosen`, and the others from `self`.
    #[inline(always)]
    pub(super) fn unless(self, mask: Self, chosen: Self) -> Self {
        self ^ ((self ^ chosen) & mask)
    }

    /// Exchanges the words that differ only in axis 6, or only in axis 7.
    #[inline(always)]
    pub(super) fn flip<const AXIS: usize>(self) -> Self {
        let [a, b, c, d] = self.0;
        Self(if AXIS == WORD_AXES { [b, a, d, c] } else { [c, d, a, b] })
    }

    #[inline(always)]
    pub(super) fn count(self) -> usize {
        let [a, b, c, d] = self.0;
        (a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()) as usize
    }

    /// The places of the set bits in an array that has this vector at `index`.
    #[inline(always)]
    pub(super) fn ones(self, index: usize) -> impl Iterator<Item = usize> {
        let words = (4 * index..).zip(self.0);
        words.flat_map(|(at, word)| Bits(word).map(move |bit| 64 * at + bit as usize))
    }
}

/// One bit of an array.
#[inline(always)]
pub(in crate::tables::mill) fn get(bits: &[Vector], place: usize) -> bool {
    bits[place / 256].0[place / 64 % 4] >> (place % 64) & 1 == 1
}

/// Sets one, and returns what it was.
#[inline(always)]
pub(super) fn set(bits: &mut [Vector], place: usize, value: bool) -> bool {
    let before = get(bits, place);
    bits[place / 256].0[place / 64 % 4] ^= u64::from(before != value) << (place % 64);
    before
}

macro_rules! operators {
    ($($name:ident $method:ident $sign:tt),+; $($shift:ident $by:ident $arrows:tt),+) => {
        $(impl $name for Vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, Self([e, f, g, h]): Self) -> Self {
                let [a, b, c, d] = self.0;
                Self([a $sign e, b $sign f, c $sign g, d $sign h])
            }
        })+

        $(/// Shifts each word by itself.
        impl $shift<u32> for Vector {
            type Output = Self;

            #[inline(always)]
            fn $by(self, bits: u32) -> Self {
                let [a, b, c, d] = self.0;
                Self([a $arrows bits, b $arrows bits, c $arrows bits, d $arrows bits])
            }
        })+
    };
}

operators!(BitAnd bitand &, BitOr bitor |, BitXor bitxor ^; Shl shl <<, Shr shr >>);

impl core::ops::BitOrAssign for Vector {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Not for Vector {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::ALL
    }
}

impl Cell for Vector {
    fn write(cells: &[Self], bytes: &mut [u8]) {
        let words: &[u64] = bytemuck::cast_slice(cells);
        bytes.as_chunks_mut().0.iter_mut().zip(words).for_each(|(to, it)| *to = it.to_le_bytes());
    }

    fn read(bytes: &[u8], cells: &mut [Self]) {
        let words: &mut [u64] = bytemuck::cast_slice_mut(cells);
        words
            .iter_mut()
            .zip(bytes.as_chunks().0)
            .for_each(|(to, it)| *to = u64::from_le_bytes(*it));
    }
}

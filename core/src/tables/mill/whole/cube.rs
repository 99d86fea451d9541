//! Moving men in every arrangement of a cube at once.
//!
//! A cube has one *axis* for each free point: bit `i` is the arrangement whose men stand
//! on the axes that are set in `i`. Putting a man on axis `k` adds `2^k` to the index, which for a
//! whole cube is a shift within words, an exchange of words, or a step to another vector.

use alloc::vec::Vec;
use std::sync::OnceLock;

use super::vector::{VECTOR_AXES, Vector, WORD_AXES};
use crate::tables::mill::numbering::choose;
use crate::tables::mill::rulebook::{MOST_MEN, POINTS};

/// The shape of a cube.
///
/// Only arrangements of at most `most` men mean anything. Vectors that hold none of those are
/// skipped, and whatever is left in them never reaches a bit that counts.
#[derive(Clone, Copy)]
pub(super) struct Cube {
    pub axes: usize,
    pub most: u8,
}

impl Cube {
    /// Its vectors. One with few axes has part of one.
    #[inline(always)]
    pub fn len(self) -> usize {
        1 << self.axes.saturating_sub(VECTOR_AXES)
    }

    /// The indexes of the vectors that count.
    #[inline(always)]
    pub fn vectors(self) -> impl Iterator<Item = usize> {
        sparse_numbers(self.axes.saturating_sub(VECTOR_AXES), self.most + 1)
            .iter()
            .map(|&index| index.into())
    }

    /// For an axis beyond a vector's own: the indexes of the vectors without a man there and with
    /// one, where the second counts.
    #[inline(always)]
    pub fn pairs(self, axis: usize) -> impl Iterator<Item = (usize, usize)> {
        let step = 1 << (axis - VECTOR_AXES);
        sparse_numbers(self.axes - VECTOR_AXES - 1, self.most).iter().map(move |&rest| {
            let without = usize::from(rest) + (usize::from(rest) & !(step - 1));
            (without, without + step)
        })
    }

    #[inline(always)]
    pub fn clear(self, bits: &mut [Vector]) {
        for index in self.vectors() {
            bits[index] = Vector::NONE;
        }
    }

    /// The bits that count in the vector at `index`.
    #[inline(always)]
    pub fn arrangements(self, index: usize) -> Vector {
        let mut bits = Vector::with_fewer_than(self.most + 1, index);
        for axis in self.axes..VECTOR_AXES {
            bits = bits & !Vector::with_man_on(axis);
        }
        bits
    }

    /// Sets them in each vector that has any.
    pub fn fill(self, bits: &mut [Vector]) {
        each!(index in self.vectors() => bits[index] = self.arrangements(index));
    }

    #[inline(always)]
    pub fn add(self, bits: &[Vector], out: &mut [Vector]) {
        each!(index in self.vectors() => out[index] |= bits[index]);
    }

    /// Puts a man on `axis`: visits the arrangements that have one there, with what `bits`
    /// has for them without him.
    #[inline(always)]
    pub fn put(self, axis: usize, bits: &[Vector], mut visit: impl FnMut(usize, Vector)) {
        let there = Vector::with_man_on(axis);
        match axis {
            ..WORD_AXES => each!(i in self.vectors() => visit(i, bits[i] << (1 << axis) & there)),
            6 => each!(i in self.vectors() => visit(i, bits[i].flip::<6>() & there)),
            7 => each!(i in self.vectors() => visit(i, bits[i].flip::<7>() & there)),
            _ => each!((without, with) in self.pairs(axis) => visit(with, bits[without])),
        }
    }

    /// Lifts the man from `axis`: each arrangement of `out` with no man there gets the bit that
    /// `bits` gives for it with one. The others get 0.
    #[inline(always)]
    pub fn lift(self, axis: usize, bits: impl Fn(usize) -> Vector, out: &mut [Vector]) {
        let there = Vector::with_man_on(axis);
        match axis {
            ..WORD_AXES => each!(i in self.vectors() => out[i] = (bits(i) & there) >> (1 << axis)),
            6 => each!(i in self.vectors() => out[i] = (bits(i) & there).flip::<6>()),
            7 => each!(i in self.vectors() => out[i] = (bits(i) & there).flip::<7>()),
            _ => each!((without, with) in self.pairs(axis) => {
                out[without] = bits(with);
                out[with] = Vector::NONE;
            }),
        }
    }

    /// Exchanges an axis within words with a higher one.
    #[inline(always)]
    pub fn swap(self, low: usize, high: usize, bits: &mut [Vector]) {
        let (on_low, on_high) = (Vector::with_man_on(low), Vector::with_man_on(high));
        // The arrangements with a man on just one of the two trade places.
        let (only_low, only_high, shift) = (on_low & !on_high, on_high & !on_low, 1 << low);
        let trade = |own: Vector, other: Vector| {
            own.unless(only_low, other << shift).unless(only_high, other >> shift)
        };
        match high {
            ..WORD_AXES => each!(i in self.vectors() => {
                let distance = (1 << high) - shift;
                let change = (bits[i] ^ bits[i] >> distance) & only_low;
                bits[i] = bits[i] ^ change ^ change << distance;
            }),
            6 => each!(i in self.vectors() => bits[i] = trade(bits[i], bits[i].flip::<6>())),
            7 => each!(i in self.vectors() => bits[i] = trade(bits[i], bits[i].flip::<7>())),
            _ => each!((without, with) in self.pairs(high) => {
                let change = (bits[without] ^ bits[with] << shift) & on_low;
                bits[without] = bits[without] ^ change;
                bits[with] = bits[with] ^ change >> shift;
            }),
        }
    }

    /// Adds this cube's `bits` to one with an axis more, in the arrangements that have a man on
    /// `axis`, or in those that have none. What was on `axis` goes to the new last axis.
    #[inline(always)]
    pub fn insert(self, axis: usize, has_man: bool, bits: &[Vector], out: &mut [Vector]) {
        let (lower, upper) = out[..2 * self.len()].split_at_mut(self.len());
        let (same, other) = if has_man { (upper, lower) } else { (lower, upper) };
        let there = Vector::with_man_on(axis) ^ if has_man { Vector::NONE } else { Vector::ALL };
        macro_rules! split {
            (|$bits:ident| $moved:expr) => {
                for index in self.vectors() {
                    let $bits = bits[index];
                    same[index] |= $bits & there;
                    other[index] |= $moved & there;
                }
            };
        }
        match axis {
            _ if axis == self.axes => self.add(bits, same),
            ..WORD_AXES if has_man => split!(|bits| bits << (1 << axis)),
            ..WORD_AXES => split!(|bits| bits >> (1 << axis)),
            6 => split!(|bits| bits.flip::<6>()),
            7 => split!(|bits| bits.flip::<7>()),
            _ => each!((without, with) in (Self { most: self.most + 1, ..self }).pairs(axis) => {
                let (stays, moves) = if has_man { (with, without) } else { (without, with) };
                same[stays] |= bits[stays];
                other[stays] |= bits[moves];
            }),
        }
    }
}

/// A loop that fits on the line of a `match` arm. A closure in its place might not be inlined, and
/// would then be compiled without the wide vectors.
macro_rules! each {
    ($item:pat in $items:expr => $body:expr) => {
        for $item in $items {
            $body;
        }
    };
}
use each;

/// The numbers of so many binary digits with fewer than `limit` ones, in ascending order.
#[inline(always)]
fn sparse_numbers(digits: usize, limit: u8) -> &'static [u16] {
    const LIMITS: usize = MOST_MEN as usize + 2;
    const DIGITS: usize = POINTS - VECTOR_AXES + 1;
    /// For each limit, the numbers, and how many of them fit each count of digits.
    static LISTS: [OnceLock<(Vec<u16>, [usize; DIGITS])>; LIMITS] =
        [const { OnceLock::new() }; LIMITS];
    let (numbers, counts) = LISTS[usize::from(limit)].get_or_init(|| {
        let count =
            |digits| (0..limit.into()).map(|ones| choose(digits as u32, ones) as usize).sum();
        let numbers = (0..=u16::MAX).filter(|number| number.count_ones() < limit.into());
        (numbers.collect(), core::array::from_fn(count))
    });
    &numbers[..counts[digits]]
}

//! Which flocks are solved, in what order, and how they are numbered.
//!
//! A class is the number of sheep on each rank. A step to the side stays in its class. A step
//! forward leads to a class that is more advanced, and a jump to one with fewer sheep.

use alloc::vec::Vec;
use core::ops::RangeInclusive;
use std::sync::LazyLock;

use super::flock::{Flock, PASTURE, RANKS};
use crate::sheepfold::board::Points;

/// The sizes of a flock: fewer than nine sheep cannot fill the fold.
pub(super) const FLOCK_SIZES: RangeInclusive<u8> = 9..=18;

/// Of a flock and its mirror image only one is kept, and this rank decides which.
pub(super) const DECIDING_RANK: Points = 0xFF << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Class(pub [u8; RANKS]);

impl Class {
    #[inline(always)]
    pub fn of(flock: Flock) -> Self {
        Self(flock.ranks().map(|rank| rank.count_ones() as u8))
    }

    /// Every class that is solved, in rising order.
    pub fn all() -> impl Iterator<Item = Self> {
        let room = Self::of(Flock(PASTURE)).0.map(|points| u32::from(points) + 1);
        let nth = move |mut n: u32| {
            let mut class = [0; RANKS];
            for rank in (0..RANKS).rev() {
                (class[rank], n) = ((n % room[rank]) as u8, n / room[rank]);
            }
            Self(class)
        };
        (0..room.iter().product()).map(nth).filter(|class| class.is_solved())
    }

    /// No sheep may go beyond rank 5 until the flock has left ranks 1 and 2. That leaves a twelfth of
    /// the flocks, and the start is still won.
    pub fn is_solved(self) -> bool {
        let room = Self::of(Flock(PASTURE)).0;
        let fits = self.0.iter().zip(room).all(|(&sheep, points)| sheep <= points);
        let [first, second, .., sixth, seventh] = self.0;
        let keeps_together = first + second == 0 || sixth + seventh == 0;
        fits && keeps_together && FLOCK_SIZES.contains(&self.sheep())
    }

    pub fn sheep(self) -> u8 {
        self.0.iter().sum()
    }

    /// The sum of the sheep's ranks, counted from 0.
    pub fn advance(self) -> u8 {
        (0..).zip(self.0).map(|(rank, sheep)| rank * sheep).sum()
    }

    /// The class after a sheep on this rank is eaten, if it is solved.
    pub fn without_one_on(mut self, rank: usize) -> Option<Self> {
        self.0[rank] = self.0[rank].checked_sub(1)?;
        Some(self).filter(|class| class.is_solved())
    }

    /// The class after a sheep steps forward to this rank, if it is solved.
    pub fn after_a_step_to(mut self, rank: usize) -> Option<Self> {
        self.0[rank.checked_sub(1)?] = self.0[rank.checked_sub(1)?].checked_sub(1)?;
        self.0[rank] += 1;
        Some(self).filter(|class| class.is_solved())
    }
}

impl Flock {
    /// Whether it is numbered. If the deciding rank is its own mirror image, both flocks are.
    #[inline(always)]
    pub fn is_kept(self) -> bool {
        self.0 & DECIDING_RANK <= self.mirrored().0 & DECIDING_RANK
    }

    /// The flock that is kept for it, and whether that is its mirror image.
    #[inline(always)]
    pub fn kept(self) -> (Self, bool) {
        if self.is_kept() { (self, false) } else { (self.mirrored(), true) }
    }
}

/// The kept arrangements of one rank.
struct Arrangements {
    /// For each number of sheep, in rising order.
    by_sheep: [Vec<u8>; 8],
    /// Each one's number among those with as many sheep.
    numbers: [u8; 256],
}

static ARRANGEMENTS: LazyLock<[Arrangements; RANKS]> = LazyLock::new(|| {
    core::array::from_fn(|rank| {
        let mut all = Arrangements { by_sheep: Default::default(), numbers: [0; 256] };
        for byte in 0..=u8::MAX {
            let flock = Flock(Points::from(byte) << (8 * rank));
            if flock.0 & !PASTURE == 0 && flock.is_kept() {
                let alike = &mut all.by_sheep[byte.count_ones() as usize];
                all.numbers[usize::from(byte)] = alike.len() as u8;
                alike.push(byte);
            }
        }
        all
    })
});

/// Numbers the kept flocks of a class. Each rank is a digit, and the highest rank the last one.
#[derive(Clone, Copy)]
pub(super) struct Numbering {
    class: Class,
    ranks: &'static [Arrangements; RANKS],
    strides: [usize; RANKS],
    pub len: usize,
}

impl Numbering {
    pub fn of(class: Class) -> Self {
        let mut numbering = Self { class, ranks: &ARRANGEMENTS, strides: [0; RANKS], len: 1 };
        for rank in (0..RANKS).rev() {
            numbering.strides[rank] = numbering.len;
            numbering.len *= numbering.choices(rank).len();
        }
        numbering
    }

    fn choices(&self, rank: usize) -> &'static [u8] {
        &self.ranks[rank].by_sheep[usize::from(self.class.0[rank])]
    }

    #[inline(always)]
    pub fn number(&self, flock: Flock) -> usize {
        let bytes = flock.ranks();
        let digit = |rank: usize| usize::from(self.ranks[rank].numbers[usize::from(bytes[rank])]);
        (0..RANKS).map(|rank| digit(rank) * self.strides[rank]).sum()
    }

    pub fn flock(&self, number: usize) -> Flock {
        Flock((0..RANKS).fold(0, |sheep, rank| {
            let choices = self.choices(rank);
            sheep | Points::from(choices[number / self.strides[rank] % choices.len()]) << (8 * rank)
        }))
    }
}

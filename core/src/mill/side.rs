//! One player's men, hand and barred mills.

use super::board::{Line, Lines, Point, Points};

/// The fields share one word. Were they separate, a move would store a few bytes and the swap of
/// sides would then load eight, which stalls the processor for longer than the whole move takes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Side(u64);

const BARRED_MILLS: u32 = 32;
const HAND: u32 = BARRED_MILLS + Line::COUNT as u32;
const LEFT: u32 = 56;
/// A bit that no field uses.
const SPARE: u32 = 31;
const BARRED_MILL_BITS: u64 = (1 << HAND) - (1 << BARRED_MILLS);
const HAND_BITS: u64 = (1 << LEFT) - (1 << HAND);

impl Side {
    pub fn new(men: Points, hand: u8, barred_mills: Lines) -> Self {
        let left = u64::from(hand) + u64::from(men.count_ones());
        let mut side = Self(u64::from(men) | (u64::from(hand) << HAND) | (left << LEFT));
        side.bar(barred_mills);
        side
    }

    #[inline(always)]
    pub fn men(self) -> Points {
        self.0 as Points
    }

    #[inline(always)]
    pub fn barred_mills(self) -> Lines {
        Lines(((self.0 & BARRED_MILL_BITS) >> BARRED_MILLS) as u32)
    }

    #[inline(always)]
    pub fn hand(self) -> u8 {
        ((self.0 & HAND_BITS) >> HAND) as u8
    }

    /// The men on the board and in hand, kept so that no move has to count bits.
    #[inline(always)]
    pub fn left(self) -> u8 {
        (self.0 >> LEFT) as u8
    }

    #[inline(always)]
    pub fn has_lost(&self) -> bool {
        self.left() <= 2
    }

    /// All of the side and one more bit, as a number.
    #[inline(always)]
    pub fn tagged(self, tag: bool) -> u64 {
        self.0 | (u64::from(tag) << SPARE)
    }

    #[inline(always)]
    pub fn place(&mut self, point: Point) {
        self.0 = (self.0 | u64::from(point.bit())) - (1 << HAND);
    }

    #[inline(always)]
    pub fn slide(&mut self, from: Point, to: Point) {
        self.0 ^= u64::from(from.bit() | to.bit());
    }

    #[inline(always)]
    pub fn lose(&mut self, point: Point) {
        self.0 = (self.0 ^ u64::from(point.bit())) - (1 << LEFT);
    }

    /// Bars these mills, and lifts the bar from any others.
    #[inline(always)]
    pub fn bar(&mut self, mills: Lines) {
        self.0 = (self.0 & !BARRED_MILL_BITS) | (u64::from(mills.0) << BARRED_MILLS);
    }
}

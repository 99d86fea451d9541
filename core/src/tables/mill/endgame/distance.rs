//! A position's value and how far off it is, in one number.

use core::cmp::Ordering;

use crate::tables::cell::Cell;

/// A draw, or the turns to the end with the fastest win and the slowest loss. The winner makes the
/// last of them, so the mover wins when they are odd. The order is from worst to best for the mover.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::tables::mill) struct Distance(u16);

impl Distance {
    pub const DRAW: Self = Self(0);
    /// The game is over, and the mover has lost.
    pub const LOST: Self = Self::of(0);

    #[inline(always)]
    pub const fn of(turns: u16) -> Self {
        Self(turns + 1)
    }

    #[inline(always)]
    pub fn turns(self) -> Option<u16> {
        self.0.checked_sub(1)
    }

    #[inline(always)]
    pub fn is_win(self) -> bool {
        self.turns().is_some_and(|turns| turns % 2 == 1)
    }

    #[inline(always)]
    pub fn is_loss(self) -> bool {
        self.turns().is_some_and(|turns| turns % 2 == 0)
    }

    /// What a turn that leads here is worth to the player who makes it.
    #[inline(always)]
    pub fn a_turn_earlier(self) -> Self {
        if self == Self::DRAW { self } else { Self(self.0.saturating_add(1)) }
    }

    #[inline(always)]
    fn merit(self) -> i32 {
        let haste = (1 << 16) - i32::from(self.0);
        haste * (i32::from(self.is_win()) - i32::from(self.is_loss()))
    }
}

impl Ord for Distance {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        self.merit().cmp(&other.merit())
    }
}

impl PartialOrd for Distance {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A block's low bytes come before its high ones, which are nearly always 0 and so cost nothing.
impl Cell for Distance {
    fn write(cells: &[Self], bytes: &mut [u8]) {
        let (low, high) = bytes.split_at_mut(cells.len());
        for ((cell, low), high) in cells.iter().zip(low).zip(high) {
            [*low, *high] = cell.0.to_le_bytes();
        }
    }

    fn read(bytes: &[u8], cells: &mut [Self]) {
        let (low, high) = bytes.split_at(cells.len());
        for ((cell, &low), &high) in cells.iter_mut().zip(low).zip(high) {
            cell.0 = u16::from_le_bytes([low, high]);
        }
    }
}

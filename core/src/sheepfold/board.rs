//! The cross of 33 points and its lines.
//!
//! A set of points has one byte for each rank. The eighth file and the eighth rank are never
//! used, so whatever is shifted off the board lands on no point.

use crate::bits::Bits;
use crate::common::point_type;
use crate::values::Square;

/// A set of points, one bit each.
pub(crate) type Points = u64;

pub(crate) const ALL: Points = 0x1C_1C_7F_7F_7F_1C_1C;
pub(crate) const FOLD: Points = 0x1C_1C_1C << 32;
/// The points that diagonals join.
pub(super) const CROSSINGS: Points = ALL & 0x55_2A_55_2A_55_2A_55;

/// What a sheep's five steps add to a bit index: left, right, and the three forward.
pub(crate) const SHEEP_STEPS: [i32; 5] = [-1, 1, 7, 8, 9];

point_type! {
    /// One of the board's 33 points.
    Point
}

impl Point {
    pub(super) const COUNT: usize = ALL.count_ones() as usize;

    const SQUARES: [Square; 64] = {
        let mut squares = [Square::NOWHERE; 64];
        let mut index = 0;
        while index < 64 {
            if ALL & (1 << index) != 0 {
                squares[index as usize] = Square::at(index % 8, index / 8);
            }
            index += 1;
        }
        squares
    };

    #[inline(always)]
    pub(super) const fn bit(self) -> Points {
        1 << self.index()
    }

    #[inline(always)]
    pub(super) const fn rank(self) -> u8 {
        self.0 / 8
    }

    /// The lowest of `points`.
    #[inline(always)]
    pub(crate) const fn first(points: Points) -> Self {
        Self::at(points.trailing_zeros())
    }

    /// The point that a jump from here to `landing` passes over.
    #[inline(always)]
    pub(super) const fn towards(self, landing: Self) -> Self {
        Self((self.0 + landing.0) / 2)
    }

    #[inline(always)]
    pub(crate) const fn neighbours(self) -> Points {
        NEIGHBOURS[self.index()]
    }

    /// The points straight behind those neighbours of this point that are among `over`.
    #[inline(always)]
    pub(super) const fn landings(self, over: Points) -> Points {
        // Gathers the 3 × 3 block around the point into nine bits, and looks up the 5 × 5 one.
        let block = (over & self.neighbours()).rotate_left(9).rotate_right(self.0 as u32);
        let index = (block & 0o7) | ((block >> 5) & 0o70) | ((block >> 10) & 0o700);
        SPREAD[index as usize].rotate_right(18).rotate_left(self.0 as u32) & ALL
    }
}

#[inline(always)]
pub(super) fn each(points: Points) -> impl Iterator<Item = Point> {
    Bits(points).map(Point::at)
}

/// Those of `movers` that have a line to one of `goals` in the direction `step`.
#[inline(always)]
pub(crate) const fn stepping(movers: Points, step: i32, goals: Points) -> Points {
    let starts = if matches!(step.abs(), 1 | 8) { movers } else { movers & CROSSINGS };
    starts & if step > 0 { goals >> step } else { goals << -step }
}

/// The points that sheep on these points have a line to, sideways or forward.
#[inline(always)]
pub(super) const fn sheep_goals(sheep: Points) -> Points {
    let crossing = sheep & CROSSINGS;
    ((sheep >> 1) | (sheep << 1) | (crossing << 7) | (sheep << 8) | (crossing << 9)) & ALL
}

static NEIGHBOURS: [Points; 64] = {
    const STEPS: [i32; 8] = [-9, -8, -7, -1, 1, 7, 8, 9];
    let mut table = [0; 64];
    let mut pair = 0;
    while pair < 64 * 8 {
        let (index, step) = (pair / 8, STEPS[pair % 8]);
        if stepping(ALL & (1 << index), step, ALL) != 0 {
            table[index] |= 1 << (index as i32 + step);
        }
        pair += 1;
    }
    table
};

/// A 3 × 3 block with its coordinates doubled.
static SPREAD: [Points; 512] = {
    let mut table = [0; 512];
    let mut block = 1_usize;
    while block < 512 {
        let cell = block.trailing_zeros();
        table[block] = table[block & (block - 1)] | (1 << (16 * (cell / 3) + 2 * (cell % 3)));
        block += 1;
    }
    table
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_board_has_72_lines() {
        let ends: u32 = each(ALL).map(|point| point.neighbours().count_ones()).sum();
        assert_eq!((Point::COUNT, ends / 2), (33, 72));
    }
}

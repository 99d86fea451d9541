//! The 24 points and 16 lines.
//!
//! A set of points is three 8-bit rings, the outer one lowest. Each ring runs clockwise from its
//! top left corner, so corners are the even bits, and neighbours and mills are found by rotation.

use core::fmt;

use crate::bits::Bits;
use crate::common::point_type;
use crate::values::Square;

/// A set of points, one bit each.
pub(super) type Points = u32;

pub(super) const ALL: Points = 0xFF_FFFF;
pub(super) const CORNERS: Points = 0x55_5555;
/// The middles of the sides, where the rings are joined.
pub(super) const MIDDLES: Points = ALL & !CORNERS;

point_type! {
    /// One of the board's 24 points.
    Point
}

impl Point {
    pub(super) const COUNT: usize = 24;

    const SQUARES: [Square; 32] = {
        const CLOCKWISE: [(i8, i8); 8] =
            [(-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0)];
        let mut squares = [Square::NOWHERE; 32];
        let mut index = 0;
        while index < Self::COUNT {
            let (radius, (x, y)) = (3 - index as i8 / 8, CLOCKWISE[index % 8]);
            squares[index] = Square::at((3 + radius * x) as u8, (3 + radius * y) as u8);
            index += 1;
        }
        squares
    };

    #[inline(always)]
    pub(super) const fn bit(self) -> Points {
        1 << self.index()
    }

    /// The lines through this point that `men` hold wholly.
    #[inline(always)]
    pub(super) fn mills(self, men: Points) -> Lines {
        let [(first, first_line), (second, second_line)] = THROUGH[self.index()];
        let held = |points: Points, line: u16| line * u16::from(points & !men == 0);
        Lines(held(first, first_line) | held(second, second_line))
    }

    #[inline(always)]
    pub(super) fn is_in_mill(self, men: Points) -> bool {
        let [(first, _), (second, _)] = THROUGH[self.index()];
        (first & !men).min(second & !men) == 0
    }
}

#[inline(always)]
pub(super) fn each(points: Points) -> impl Iterator<Item = Point> {
    Bits(points.into()).map(Point::at)
}

/// Every point moved one place clockwise round its ring.
#[inline(always)]
pub(super) const fn clockwise(points: Points) -> Points {
    ((points << 1) & 0xFE_FEFE) | ((points >> 7) & 0x01_0101)
}

#[inline(always)]
pub(super) const fn anticlockwise(points: Points) -> Points {
    ((points >> 1) & 0x7F_7F7F) | ((points << 7) & 0x80_8080)
}

/// The points next to any of `points`.
#[inline(always)]
pub(super) const fn neighbours(points: Points) -> Points {
    clockwise(points) | anticlockwise(points) | (((points << 8) | (points >> 8)) & MIDDLES)
}

/// Those of `men` that stand in a mill.
#[inline(always)]
pub(super) const fn in_mills(men: Points) -> Points {
    let sides = men & MIDDLES & (men << 1) & anticlockwise(men);
    let spokes = men & (men >> 8) & (men >> 16) & MIDDLES;
    sides | (sides >> 1) | clockwise(sides) | (spokes * 0x01_0101)
}

/// A line of three: the four sides of each ring, and then the four spokes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Line(u8);

impl Line {
    #[inline(always)]
    pub const fn points(self) -> Points {
        const POINTS: [Points; 16] = {
            let mut lines = [0; 16];
            let mut line = 0;
            while line < 16 {
                lines[line] = match line / 4 {
                    3 => 0x02_0202 << (2 * (line % 4)),
                    ring => (0b111_u8.rotate_left(2 * (line % 4) as u32) as Points) << (8 * ring),
                };
                line += 1;
            }
            lines
        };
        POINTS[self.0 as usize % 16]
    }

    /// The two end points, in text order.
    pub fn ends(self) -> (Square, Square) {
        let squares = each(self.points()).map(Point::square);
        squares.fold((Square::NOWHERE, Square::at(0, 0)), |(a, b), at| (a.min(at), b.max(at)))
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, last) = self.ends();
        write!(f, "{first}{last}")
    }
}

/// A set of lines, one bit each.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Lines(pub u16);

impl Lines {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u16::MAX);

    pub fn with(self, line: Line) -> Self {
        Self(self.0 | (1 << line.0))
    }

    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = Line> {
        Bits(self.0.into()).map(|index| Line(index as u8))
    }
}

/// For each point, its two lines: as points, and as a bit of [`Lines`].
static THROUGH: [[(Points, u16); 2]; 32] = {
    let mut table = [[(0, 0); 2]; 32];
    let mut line = 0;
    while line < 16 {
        let points = Line(line).points();
        let mut rest = points;
        while rest != 0 {
            let slots = &mut table[rest.trailing_zeros() as usize];
            slots[(slots[0].0 != 0) as usize] = (points, 1 << line);
            rest &= rest - 1;
        }
        line += 1;
    }
    table
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bits::mix;

    #[test]
    fn rotations_find_the_same_mills_as_the_lines() {
        for men in (0..5000).map(|seed| mix(seed) as Points & ALL) {
            let lines = Lines::ALL.iter().map(Line::points);
            let expected = lines.filter(|line| line & !men == 0).fold(0, |all, line| all | line);
            assert_eq!(in_mills(men), expected);
            assert!(each(ALL).all(|at| at.is_in_mill(men) == (expected & at.bit() != 0)));
        }
    }
}

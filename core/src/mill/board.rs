//! The 24 points, and the 16 lines or, with the diagonals, 20.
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
/// The middles of the sides.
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

/// The lines that are drawn on the board.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub diagonals: bool,
}

impl Grid {
    /// The board without diagonals.
    pub const PLAIN: Self = Self { diagonals: false };

    /// The points on the spokes, which join the rings.
    #[inline(always)]
    pub const fn joints(self) -> Points {
        if self.diagonals { ALL } else { MIDDLES }
    }

    pub fn lines(self) -> Lines {
        Lines((1 << if self.diagonals { Line::COUNT } else { Line::FIRST_DIAGONAL }) - 1)
    }

    /// The points next to any of `points`.
    #[inline(always)]
    pub const fn neighbours(self, points: Points) -> Points {
        let along_spokes = ((points << 8) | (points >> 8)) & self.joints();
        clockwise(points) | anticlockwise(points) | along_spokes
    }

    #[inline(always)]
    pub const fn joins(self, a: Point, b: Point) -> bool {
        self.neighbours(a.bit()) & b.bit() != 0
    }

    /// Those of `men` that stand in a mill.
    #[inline(always)]
    pub const fn in_mills(self, men: Points) -> Points {
        let sides = men & MIDDLES & (men << 1) & anticlockwise(men);
        let spokes = men & (men >> 8) & (men >> 16) & self.joints();
        sides | (sides >> 1) | clockwise(sides) | (spokes * 0x01_0101)
    }

    /// The lines through `point` that `men` hold wholly.
    #[inline(always)]
    pub fn mills_at(self, point: Point, men: Points) -> Lines {
        let [first, second, diagonal] = &THROUGH[point.index()];
        let held = |&(points, line): &(Points, Lines)| line.0 * u32::from(points & !men == 0);
        Lines(held(first) | held(second) | if self.diagonals { held(diagonal) } else { 0 })
    }

    #[inline(always)]
    pub fn has_mill_at(self, point: Point, men: Points) -> bool {
        let [(first, _), (second, _), (diagonal, _)] = &THROUGH[point.index()];
        (first & !men).min(second & !men) == 0 || (self.diagonals && diagonal & !men == 0)
    }
}

/// A line of three: the four sides of each ring, the four straight spokes, and the diagonals.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Line(u8);

impl Line {
    pub const COUNT: u8 = 20;
    const FIRST_DIAGONAL: u8 = 16;

    #[inline(always)]
    pub const fn points(self) -> Points {
        const POINTS: [Points; 32] = {
            let mut lines = [0; 32];
            let mut line = 0;
            while line < Line::COUNT as usize {
                let corner = 2 * (line % 4) as u32;
                lines[line] = match line / 4 {
                    3 => 0x02_0202 << corner,
                    4 => 0x01_0101 << corner,
                    ring => (0b111_u8.rotate_left(corner) as Points) << (8 * ring),
                };
                line += 1;
            }
            lines
        };
        POINTS[self.0 as usize % 32]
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
pub(super) struct Lines(pub u32);

impl Lines {
    pub const NONE: Self = Self(0);

    pub fn with(self, line: Line) -> Self {
        Self(self.0 | (1 << line.0))
    }

    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = Line> {
        Bits(self.0.into()).map(|index| Line(index as u8))
    }
}

/// For each point, its two straight lines and its diagonal, as points and as a set of one line. A
/// middle has no diagonal, and in its place more points than anybody can hold.
static THROUGH: [[(Points, Lines); 3]; 32] = {
    let mut table = [[(ALL, Lines::NONE); 3]; 32];
    let mut filled = [0; 32];
    let mut line = 0;
    while line < Line::COUNT {
        let points = Line(line).points();
        let mut rest = points;
        while rest != 0 {
            let point = rest.trailing_zeros() as usize;
            table[point][filled[point]] = (points, Lines(1 << line));
            filled[point] += 1;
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
        for seed in 0..5000 {
            let (men, grid) = (mix(seed) as Points & ALL, Grid { diagonals: seed % 2 == 1 });
            let lines = grid.lines().iter().map(Line::points);
            let expected = lines.filter(|line| line & !men == 0).fold(0, |all, line| all | line);
            assert_eq!(grid.in_mills(men), expected);
            assert!(each(ALL).all(|at| grid.has_mill_at(at, men) == (expected & at.bit() != 0)));
        }
    }
}

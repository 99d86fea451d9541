//! The grid: directions, distances, the den, and tables of what each square allows.

use super::camps::Camp;
use crate::values::Square;

/// What one step adds to a square's number, for each of the eight directions in ascending order:
/// the three to the left, down, up, and the three to the right.
pub(super) const STEPS: [i16; 8] = {
    const FILE: i16 = Square::FILE_STEP;
    [-FILE - 1, -FILE, -FILE + 1, -1, 1, FILE - 1, FILE, FILE + 1]
};

/// A set of marches from one square: a byte of directions for each of the three lengths.
pub(super) type Marches = u32;

pub(super) const MARCH: u8 = 3;
pub(super) const RANGE: u8 = 6;

/// The marches of at most `length` squares.
#[inline(always)]
pub(super) const fn up_to(length: u8) -> Marches {
    (1 << (8 * length)) - 1
}

/// The square `distance` steps away, which may be off the board.
#[inline(always)]
pub(super) const fn step(from: Square, direction: usize, distance: u8) -> Square {
    Square(from.0.wrapping_add_signed(STEPS[direction % 8] * distance as i16))
}

/// The goal of the march that a bit of [`Marches`] stands for.
#[inline(always)]
pub(super) const fn march_goal(from: Square, bit: u32) -> Square {
    step(from, bit as usize, bit as u8 / 8 + 1)
}

/// The distance in steps between squares in a straight line.
#[inline(always)]
pub(super) fn distance(from: Square, to: Square) -> u8 {
    from.file().abs_diff(to.file()).max(from.rank().abs_diff(to.rank()))
}

/// The direction from one square to another, if they are in a straight line.
#[inline]
pub(super) fn direction(from: Square, to: Square) -> Option<usize> {
    let files = i16::from(to.file()) - i16::from(from.file());
    let ranks = i16::from(to.rank()) - i16::from(from.rank());
    let is_straight = files == 0 || ranks == 0 || files.abs() == ranks.abs();
    // The directions are a 3 × 3 block without its centre.
    let cell = (3 * files.signum() + ranks.signum() + 4) as usize;
    (is_straight && cell != 4).then(|| cell - usize::from(cell > 4))
}

/// What a figure on one square means to a hunter on another.
#[derive(Clone, Copy)]
pub(super) struct Bearing(u32);

impl Bearing {
    /// Only the difference of the squares matters, so one small table serves every board.
    #[inline(always)]
    pub fn of(hunter: Square, figure: Square) -> Self {
        Self(BEARINGS[usize::from(figure.0.wrapping_sub(hunter.0)) % BEARINGS.len()])
    }

    /// The marches that the figure blocks. The bits above the 24th mean nothing.
    #[inline(always)]
    pub fn blocks(self) -> Marches {
        self.0
    }

    /// Whether the figure is in a straight line and exactly two steps away.
    #[inline(always)]
    pub fn is_two_steps_away(self) -> bool {
        (self.0 & up_to(1) == 0) & (self.0 & up_to(2) != 0)
    }

    /// Whether the figure is in a straight line and within a shot's range.
    #[inline(always)]
    pub fn is_in_range(self) -> bool {
        self.0 >> 24 != 0
    }

    /// One bit for the direction of a figure in range, and none for any other figure.
    #[inline(always)]
    pub fn line_of_fire(self) -> u8 {
        const LINES: [u8; 64] = {
            let mut lines = [0; 64];
            let mut index = 0;
            while index < 48 {
                let figure = step(Square(0), index % 8, index as u8 / 8 + 1);
                lines[(BEARINGS[figure.0 as usize % 2048] >> 24) as usize] = 1 << (index % 8);
                index += 1;
            }
            lines
        };
        LINES[(self.0 >> 24) as usize % 64]
    }

    /// For a figure in range, its place among the 48 squares in range, in ascending order.
    #[inline(always)]
    pub fn target(self) -> u32 {
        (self.0 >> 24) - 1
    }
}

/// The marches in `direction` that enter the square at `distance`.
const fn through(direction: usize, distance: u8) -> Marches {
    ((0x01_0101_u64 << (8 * (distance - 1) + direction as u8)) as Marches) & up_to(MARCH)
}

/// The differences from a hunter's square to the 48 in range, in ascending order.
pub(super) const TARGETS: [i16; 48] = {
    let mut targets = [0; 48];
    let (mut count, mut cell) = (0, 0_i16);
    while cell < 13 * 13 {
        let (files, ranks) = (cell / 13 - 6, cell % 13 - 6);
        if (files == 0) != (ranks == 0) || (files != 0 && files.abs() == ranks.abs()) {
            targets[count] = files * Square::FILE_STEP + ranks;
            count += 1;
        }
        cell += 1;
    }
    targets
};

static BEARINGS: [u32; 2048] = {
    let mut table = [0; 2048];
    let mut index = 0;
    while index < 48 {
        let (direction, distance) = (index % 8, index as u8 / 8 + 1);
        table[step(Square(0), direction, distance).0 as usize % 2048] |=
            through(direction, distance);
        table[TARGETS[index] as u16 as usize % 2048] |= (index as u32 + 1) << 24;
        index += 1;
    }
    table
};

/// The board of one size.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub size: u8,
}

/// What the fixed features of the board mean to a hunter on one square.
#[derive(Clone, Copy)]
pub(super) struct Terrain {
    /// The marches that stay on the board and out of the den.
    pub open: Marches,
    /// For each camp, the marches that enter it.
    pub into_camp: [Marches; 4],
    pub camp: Option<Camp>,
}

impl Grid {
    /// The squares of the boards of size 9, 13 and 17, which share their tables.
    pub const SQUARES: usize = 9 * 9 + 13 * 13 + 17 * 17;

    #[inline(always)]
    pub const fn den(self) -> Square {
        Square::at(self.size / 2, self.size / 2)
    }

    #[inline(always)]
    pub const fn contains(self, square: Square) -> bool {
        // Not `file()`, which would wrap for a square far to the left of the board.
        (square.0 < self.size as u16 * Square::FILE_STEP as u16) & (square.rank() < self.size)
    }

    /// Whether a square of the board is on the outermost ring.
    #[inline(always)]
    pub const fn is_on_edge(self, square: Square) -> bool {
        let (file, rank, last) = (square.file(), square.rank(), self.size - 1);
        (file == 0) | (rank == 0) | (file == last) | (rank == last)
    }

    /// Whether a predator can ever stand on the square: on an odd file and an odd rank.
    pub const fn is_on_trail(self, square: Square) -> bool {
        self.contains(square) && square.file().is_multiple_of(2) && square.rank().is_multiple_of(2)
    }

    /// The squares by file and then by rank.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..self.area()).map(move |index| self.square(index))
    }

    #[inline(always)]
    pub const fn area(self) -> usize {
        self.size as usize * self.size as usize
    }

    #[inline(always)]
    pub const fn square(self, index: usize) -> Square {
        Square::at((index / self.size as usize) as u8, (index % self.size as usize) as u8)
    }

    /// Where this board begins in the shared tables.
    #[inline(always)]
    pub const fn first_row(self) -> usize {
        [0, 0, 9 * 9, 9 * 9 + 13 * 13][(self.size as usize / 4 - 1) % 4]
    }

    /// Where a square of the board is in the shared tables.
    #[inline(always)]
    pub const fn row(self, square: Square) -> usize {
        self.first_row() + square.file() as usize * self.size as usize + square.rank() as usize
    }

    /// The inverse of [`row`](Self::row).
    pub const fn at_row(row: usize) -> (Self, Square) {
        let mut grid = Self { size: 17 };
        while row < grid.first_row() {
            grid.size -= 4;
        }
        (grid, grid.square(row - grid.first_row()))
    }

    #[inline(always)]
    pub const fn terrain(self, square: Square) -> &'static Terrain {
        &TERRAIN[self.row(square)]
    }

    const fn survey(self, from: Square) -> Terrain {
        let camp = Camp::around(from, self.size);
        let open = if from.0 == self.den().0 { 0 } else { up_to(MARCH) };
        let mut terrain = Terrain { open, into_camp: [0; 4], camp };
        let mut bit = 0;
        while bit < 24 {
            let (square, marches) =
                (march_goal(from, bit), through(bit as usize % 8, bit as u8 / 8 + 1));
            if !self.contains(square) || square.0 == self.den().0 {
                terrain.open &= !marches;
            } else if let Some(camp) = Camp::around(square, self.size) {
                terrain.into_camp[camp.0 as usize] |= marches;
            }
            bit += 1;
        }
        terrain
    }
}

static TERRAIN: [Terrain; Grid::SQUARES] = {
    let mut table = [Terrain { open: 0, into_camp: [0; 4], camp: None }; Grid::SQUARES];
    let mut row = 0;
    while row < Grid::SQUARES {
        let (grid, square) = Grid::at_row(row);
        table[row] = grid.survey(square);
        row += 1;
    }
    table
};

//! Mill as plain sets of points. This is all that the tables see of its insides.

use super::board::{Grid, Line, Lines, Point};
use super::packed_options::PackedOptions;
use super::side::Side;
use super::{Options, Position};
use crate::common::Quiet;
use crate::traits::Encode;

/// A set of the 24 points, one bit each.
pub(crate) type Points = u32;

/// One player's part of a position.
#[derive(Clone, Copy)]
pub(crate) struct PlayerSets {
    pub men: Points,
    pub hand: u8,
    /// Every point of every barred mill.
    pub barred: Points,
}

impl Options {
    /// The board's lines of three.
    pub(crate) fn line_points(self) -> impl Iterator<Item = Points> {
        Grid { diagonals: self.diagonals }.lines().iter().map(Line::points)
    }

    /// Where a man can slide from the point with this index.
    pub(crate) fn neighbour_points(self, point: u32) -> Points {
        Grid { diagonals: self.diagonals }.neighbours(1 << point)
    }
}

/// The index of the point to which one of the 16 symmetries takes another. Symmetry 0 moves none.
pub(crate) fn mirror_point(symmetry: usize, point: u32) -> u32 {
    Point::on(Position::mirror(symmetry, Point::at(point).square())).index() as u32
}

impl Position {
    /// The start of White's turn, with the mover's player first.
    pub(crate) fn of_point_sets(options: Options, players: [PlayerSets; 2]) -> Self {
        let lines = Grid { diagonals: options.diagonals }.lines();
        let [mover, opponent] = players.map(|player| {
            let barred = lines.iter().filter(|line| line.points() & !player.barred == 0);
            Side::new(player.men, player.hand, barred.fold(Lines::NONE, Lines::with))
        });
        let options = PackedOptions::of(options);
        Self { mover, opponent, player: 0, removal_due: false, quiet: Quiet::default(), options }
    }

    /// The mover's player, and then the opponent's.
    #[inline]
    pub(crate) fn point_sets(&self) -> [PlayerSets; 2] {
        [self.mover, self.opponent].map(|side| PlayerSets {
            men: side.men(),
            hand: side.hand(),
            barred: side.barred_mills().iter().fold(0, |all, mill| all | mill.points()),
        })
    }

    /// The turns since the last placement or removal.
    #[inline]
    pub(crate) fn quiet_turns(&self) -> u32 {
        self.quiet.0.into()
    }

    /// The same position in a game that no quiet limit ends.
    #[inline]
    pub(crate) fn without_quiet_limit(mut self) -> Self {
        self.options = PackedOptions::of(Options { quiet_limit: 0, ..self.options.get() });
        self
    }
}

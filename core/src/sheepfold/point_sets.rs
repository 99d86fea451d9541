//! Sheepfold as plain sets of points. With `board`, this is all that the tables see of its insides.

use super::board::Points;
use super::position::Due;
use super::{Options, Position, Side};
use crate::common::Quiet;

impl Position {
    /// The start of a turn under the default options, from the sheep and the wolves.
    pub(crate) fn of_point_sets([sheep, wolves]: [Points; 2], side: Side) -> Self {
        let (sheep_left, due) = (sheep.count_ones() as u8, Due::turn_of(side));
        Self {
            sheep,
            wolves,
            sheep_left,
            due,
            quiet: Quiet::default(),
            options: Options::default(),
        }
    }

    /// The sheep, and then the wolves.
    #[inline]
    pub(crate) fn point_sets(&self) -> [Points; 2] {
        [self.sheep, self.wolves]
    }

    /// The turns since the last jump or advance.
    #[inline]
    pub(crate) fn quiet_turns(&self) -> u32 {
        self.quiet.0.into()
    }

    pub(crate) fn with_quiet_turns(self, turns: u16) -> Self {
        Self { quiet: Quiet(turns), ..self }
    }

    /// The same position in a game that no quiet limit ends.
    #[inline]
    pub(crate) fn without_quiet_limit(mut self) -> Self {
        self.options.quiet_limit = 0;
        self
    }
}

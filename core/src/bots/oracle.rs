//! What a bot can ask of tables, in terms that suit any game of two players.

use alloc::vec::Vec;
use core::any::Any;
use core::panic::{RefUnwindSafe, UnwindSafe};

use super::score::{Bounds, JUDGED, WIN};
use crate::error::Error;
use crate::history::Played;
use crate::traits::Rules;

/// The score of a win that is sure but of unknown length. It is far above any evaluation.
const WON: i32 = 19_000;

/// The least score of a win that a draw rule may yet undo. It is above a draw, but hints and
/// reviews do not call it a win, and they mark the move that has let a sure one come to this.
const IN_DOUBT: i32 = 400;

/// The most turns that count, and those of a win of unknown length.
const FAR: i32 = WIN - JUDGED;

/// Whatever knows the values of some positions. Each answer is `None` beyond those.
pub(crate) trait Oracle<R: Rules>: Any + Send + Sync + RefUnwindSafe + UnwindSafe {
    fn on_position(&self, position: &R) -> Result<Option<Known>, Error>;

    /// Likewise, where earlier positions may come back.
    fn on_game(&self, game: &Played<R>) -> Result<Option<Known>, Error>;

    /// The winning moves that come soonest to progress, where the tables know that but not how far
    /// the end is. A bot that took any winning move might go round in circles.
    fn onward(&self, game: &Played<R>) -> Result<Option<Vec<R::Move>>, Error>;

    /// For every node of a search. It answers only what is exact and quick, and only right after
    /// progress, where the way to a position cannot matter.
    fn in_search(&self, position: &R) -> Result<Option<Known>, Error>;
}

/// What a position is worth to the player whose turn it is, were there no draw rules.
#[derive(Clone, Copy)]
pub(crate) struct Known {
    /// Each is -1 for a loss, 0 for a draw and 1 for a win.
    pub least: i32,
    pub most: i32,
    /// To the end, with the current one.
    pub turns: Option<u32>,
    /// Whether the draw rules are sure to leave time for that end.
    pub in_time: bool,
}

impl Known {
    /// The scores that the position can have, `turn` turns from the root.
    pub(super) fn bounds(self, turn: usize) -> Bounds {
        let turns = self.turns.map_or(FAR, |turns| FAR.min(turns as i32 + turn as i32));
        let win = match self.in_time {
            true if turns < FAR => Bounds { least: WIN + 1 - turns, most: WIN + 1 - turns },
            true => Bounds { least: WON, most: WIN },
            false => Bounds { least: IN_DOUBT + FAR - turns, most: WIN },
        };
        match (self.least, self.most) {
            (1, _) => win,
            (_, -1) => win.flipped(),
            (least, most) => Bounds { least: least * WIN, most: most * WIN },
        }
    }
}

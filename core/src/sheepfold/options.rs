//! Sheepfold's options.

use crate::common::Quiet;
use crate::traits::{choice, options};
use crate::values::OptionValues::Range;

options! {
    game "sheepfold";

    /// The options of Sheepfold. Start from `default()`, the leaflet's game, and set fields.
    pub struct Options {
        /// Who starts. The sheep are player 0 either way.
        first: Side = Side::Sheep;
        /// What happens to a wolf that does not jump when it can.
        missed_jump: MissedJump = MissedJump::Huff;
        /// The wolves win when fewer sheep than this remain, 1 to 9.
        min_sheep: u8 = 9, Range { min: 1, max: 9 };
        /// The quiet turns in a row that end the game, up to 10000. With 0 there is no limit.
        quiet_limit: u16 = 100, Quiet::LIMITS;
        /// The result at the quiet limit.
        no_progress: NoProgress = NoProgress::Wolves;
    }
}

choice! {
    /// One of the two players.
    Side {
        /// Player 0.
        Sheep = "sheep",
        /// Player 1.
        Wolves = "wolves",
    }
}

impl Side {
    /// The side's player number.
    #[inline]
    pub const fn player(self) -> usize {
        self as usize
    }
}

choice! {
    /// What happens to a wolf that does not jump when it can.
    MissedJump {
        /// It leaves the board.
        Huff = "huff",
        /// The move is refused.
        Illegal = "illegal",
    }
}

choice! {
    /// The result at the quiet limit.
    NoProgress {
        /// The wolves win.
        Wolves = "wolves",
        /// The game is drawn.
        Draw = "draw",
    }
}

//! Mill's options.

use crate::common::Quiet;
use crate::traits::{choice, options};
use crate::values::OptionValues::{Numbers, Range};

options! {
    game "mill";
    preset "nine-mens-morris" = "mill(men=9,fly_at=3,reform_delay=false,remove_from_mills=if_all)";
    preset "twelve-mens-morris" =
        "mill(men=12,fly_at=3,reform_delay=false,remove_from_mills=if_all,diagonals=true)";
    preset "lasker-morris" =
        "mill(fly_at=3,reform_delay=false,remove_from_mills=if_all,early_slides=true)";

    /// The options of Mill. Start from `default()`, the leaflet's game, and set fields.
    pub struct Options {
        /// The men that each player starts with, 3 to 12.
        men: u8 = 10, Range { min: 3, max: 12 };
        /// A player with this many men or fewer flies, 0 to 12. With 0 nobody does.
        fly_at: u8 = 4, Range { min: 0, max: 12 };
        /// Whether a mill broken by a move is barred on its owner's next turn.
        reform_delay: bool = true;
        /// What a mill earns when every opposing man stands in a mill.
        remove_from_mills: RemoveFromMills = RemoveFromMills::Never;
        /// The quiet turns in a row that draw the game, up to 10000. With 0 there is no limit.
        quiet_limit: u16 = 100, Quiet::LIMITS;
        /// The appearance of a position that draws the game, 2 to 100. With 0 none does.
        repetitions: u8 = 3, Numbers(&REPETITIONS);
        /// Whether four more lines join the corners of the squares, for sliding and for mills.
        diagonals: bool = false;
        /// Whether a player with men in hand may slide instead of placing.
        early_slides: bool = false;
    }
}

choice! {
    /// What a mill earns when every opposing man stands in a mill.
    RemoveFromMills {
        /// Nothing is removed.
        Never = "never",
        /// Any man may be removed.
        IfAll = "if_all",
    }
}

impl Options {
    /// The preset `nine-mens-morris`.
    pub const fn nine_mens_morris() -> Self {
        Self {
            men: 9,
            fly_at: 3,
            reform_delay: false,
            remove_from_mills: RemoveFromMills::IfAll,
            ..Self::DEFAULT
        }
    }

    /// The preset `twelve-mens-morris`.
    pub const fn twelve_mens_morris() -> Self {
        Self { men: 12, diagonals: true, ..Self::nine_mens_morris() }
    }

    /// The preset `lasker-morris`.
    pub const fn lasker_morris() -> Self {
        Self { men: 10, early_slides: true, ..Self::nine_mens_morris() }
    }
}

/// 0, and 2 to 100.
const REPETITIONS: [u16; 100] = {
    let mut values = [0; 100];
    let mut index = 1;
    while index < values.len() {
        values[index] = index as u16 + 1;
        index += 1;
    }
    values
};

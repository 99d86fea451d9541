//! The tables that a build is made of. Each is one file.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::rulebook::{FEWEST_MEN, MOST_MEN};
use super::whole::Stage;

/// The whole game comes with the endgames up to this many men, which add the distances.
const ENDGAMES_OF_THE_WHOLE: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Part {
    /// The men of the mover and of the waiting player.
    Endgame(u8, u8),
    Whole(Stage),
}

impl Part {
    /// Every table that a game of so many men can have.
    pub fn all(men: u8) -> impl Iterator<Item = Self> {
        Self::endgames(men).chain(Stage::all(men).map(Self::Whole))
    }

    /// The endgames up to so many men, each after those that its removals lead to.
    pub fn endgames(up_to: u8) -> impl Iterator<Item = Self> {
        (FEWEST_MEN..=up_to).flat_map(|more| {
            let uneven = (FEWEST_MEN..more).flat_map(move |fewer| [(more, fewer), (fewer, more)]);
            uneven.chain([(more, more)]).map(|(mover, waiter)| Self::Endgame(mover, waiter))
        })
    }

    /// What a build makes for a game of so many men, in order. With no `up_to` it is the whole game.
    pub fn plan(men: u8, up_to: Option<u8>) -> Vec<Self> {
        let endgames = Self::endgames(up_to.unwrap_or(ENDGAMES_OF_THE_WHOLE).min(men));
        let stages = Stage::all(men).filter(|_| up_to.is_none());
        endgames.chain(stages.map(Self::Whole)).collect()
    }

    pub fn file_name(self) -> String {
        match self {
            Self::Endgame(mover, waiter) => format!("endgame-{mover}v{waiter}.table"),
            Self::Whole(Stage { hand, attacker_hand, men }) => {
                format!("hands-{hand}v{attacker_hand}-men-{men}.table")
            }
        }
    }

    pub fn to_bytes(self) -> [u8; 4] {
        match self {
            Self::Endgame(mover, waiter) => [b'E', mover, waiter, 0],
            Self::Whole(stage) => [b'W', stage.hand, stage.attacker_hand, stage.men],
        }
    }

    /// The part with these bytes, if a game of so many men has it.
    pub fn from_bytes(bytes: [u8; 4], men: u8) -> Option<Self> {
        Self::all(men.min(MOST_MEN)).find(|part| part.to_bytes() == bytes)
    }
}

//! What can be wrong with a spec or with position text, as data.

use alloc::string::String;
use alloc::vec::Vec;

use super::message::{Role, Why};
use crate::values::{OptionValue, OptionValues, Square};

/// A user's text in it is already quoted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SetupFault {
    NoGame {
        found: String,
        known: Vec<&'static str>,
    },
    NoOption {
        game: &'static str,
        found: String,
        known: Vec<&'static str>,
    },
    Unclosed,
    AfterOptions,
    NoOptionPair(String),
    BadValue {
        option: &'static str,
        values: OptionValues,
        found: String,
    },
    SetTwice(&'static str),
    /// The first option implies another value for the second than the one asked for.
    Disagree {
        option: (&'static str, OptionValue),
        other: (&'static str, OptionValue),
        asked: OptionValue,
    },

    Missing(Part),
    NothingMayFollow(Part),
    BadNumber {
        part: Part,
        most: u16,
        found: String,
    },
    BadWord {
        part: Part,
        words: &'static [&'static str],
        found: String,
    },
    MissingRank(u8),
    BadRank {
        rank: u8,
        points: usize,
        found: String,
    },
    BadSymbol {
        symbols: [char; 2],
        found: String,
    },
    ExtraRank,

    NobodyHasThreeMen,
    RemovalAfterLoss,
    RemovalWithoutMill,
    RemovalOfNothing,
    TooManyMen {
        role: Role,
        men: u8,
        most: u8,
    },
    BarsAreOff,
    BarredWithHand(Role),
    BadMill(String),
    BarsOutOfOrder,
    BarsApart,

    TooManySheep,
    TooManyWolves,
    WolvesNeverLeave,
    NoWolfOut,
    NoWolf(Square),
    WolfCannotJump(Square),
    SheepInMidTurn,
    DueAfterEnd,

    PlayerCount {
        found: usize,
        players: usize,
    },
    TooManyCoins(u16),
    MoverHasLeft,
    CoinsWithoutHunters,
    HuntersWithoutCoins,
    NotThreeHunters,
    TooManySquares(usize),
    SquaresOutOfOrder,
    TwoFigures(Square),
    HunterInDen,
    HunterInForeignCamp,
    PredatorOffTrail,
    PredatorInCamp,
    PredatorCount(usize),
    BadDue(String),
    IllegalShot(Why),
    NoHunter(Square),
    HunterTwice,
    MarchWithoutHunter,
    MarchStuck,
    NoLastGainer,
    GainerHasNothing,
}

/// A field of position text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Board,
    SideToMove,
    Due,
    QuietCount,

    Hand(Role),
    RemovalMark,
    BarredMills(Role),

    Players,
    Predators,
    Bank,
    PlayerToMove,
    LastGainer,
    Hunters,
    Coins,
    PredatorsGained,
    Hunter,
    Target,
    SquaresToGo,
    MarchedHunters,
}

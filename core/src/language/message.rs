//! Everything that can be said to a player, as data.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use super::{Lesson, RecordFault, Ruling, SetupFault, TablesFault};
use crate::values::{Counter, Die, EndReason, MoveParts, Phase, Square, Subject};

/// Something to say. Every language matches on all of it, so a missing sentence does not compile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Message {
    Deed(Role, Deed),
    Happening(Happening),
    Why(Why),
    Fault(Fault),
    Setup(Box<SetupFault>),
    Ruling(Ruling),
    Record(Box<RecordFault>),
    TablesFault(Box<TablesFault>),
    Lesson(Box<Lesson>),
    /// The heading of a review's graph.
    Evaluation,
    Prompt(Phase),
    Result {
        winners: Vec<Role>,
        reason: EndReason,
    },
    /// A few words on a counter and its value, for a picture's legend.
    Count(Counter),
    /// The heading of the counters that are nobody's.
    Unowned,
    /// English for programmers, such as a wrong action id. It is not translated.
    Verbatim(String),
}

/// A seat at one of the games. It is shown as its player's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    White,
    Black,
    Sheep,
    Wolves,
    Red,
    Blue,
    Green,
    Yellow,
}

impl Role {
    pub fn is_plural(self) -> bool {
        matches!(self, Self::Sheep | Self::Wolves)
    }

    pub fn player(self) -> usize {
        match self {
            Self::White | Self::Sheep | Self::Red => 0,
            Self::Black | Self::Wolves | Self::Blue => 1,
            Self::Green => 2,
            Self::Yellow => 3,
        }
    }
}

/// An event that is about one player. Two squares are from and to, or the ends of a mill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    Resigns,
    TimesOut,
    Throws(Die),

    Places(Square),
    HasInHand(u32),
    Slides(Square, Square),
    Flies(Square, Square),
    BreaksMill(Square, Square),
    CompletesMill(Square, Square),
    Removes(Square),

    Marches(Square, Square),
    Passes,
    Shoots { from: Square, to: Square, needs: u8 },
    PaysCoin { left: u32 },
    PaysFine { left: u32 },
    ForfeitsCoins(u32),
    GainsPredator { total: u32 },
    HunterEaten(Square, Square),
    HunterShot(Square, Square),
    GoesBroke,
    Leaves,
    HunterLeaves(Square),
}

/// An event that names no player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Happening {
    DrawAgreed,

    NothingToRemove,

    SheepSteps(Square, Square),
    WolfSteps(Square, Square),
    WolfJumps(Square, Square),
    SheepEaten(Square),
    WolfMissedJump(Square),
    WolfBrokeChain(Square),
    WolfReturns(Square),
    SheepEatenSoFar(u32),
    WolvesOut(u32),

    PredatorMoves(Square, Square),
    PredatorGoesHome(Square),
    PredatorTrapped(Square),
    PredatorShot(Square),
    NearerPredatorShot(Square),
    ShotMisses,
    BankHolds(u32),
}

/// The rule that forbids a move, as a clause. The games' `IllegalMove` types describe the fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Why {
    GameOver,
    OtherGame,
    AlreadyResigned(Role),
    OffBoard(Square),
    Occupied(Square),
    NoPiece(Square),
    DieDue,
    NoDieDue,
    TurnIsOver,

    NoMan(Square),
    OpponentsMan(Square),
    NotNeighbours(Square, Square),
    MustPlace,
    HandEmpty(Role),
    RemovalDue,
    NoRemovalDue,
    OwnMan(Square),
    ManInMill(Square),
    BarredMill(Role, Square, Square),

    OpponentsPiece(Square),
    NoLine(Square, Square),
    SheepCannotGoBack,
    SheepCannotJump,
    NoSheepToJump(Square),
    JumpCompulsory(Square),
    ChainInProgress(Square),
    NoChain,
    ReturnDue,
    NoReturnDue,

    NotYourHunter(Square),
    NotStraight(Square, Square),
    MarchTooLong(u8),
    AlreadyMarched(Square),
    PathBlocked(Square),
    HunterInDen,
    ForeignCamp(Square),
    MarchCannotBeCompleted,
    MarchInProgress,
    MarchPossible,
    PredatorMoveDue,
    NoPredatorMoveDue,
    NoPredator(Square),
    NotAsThrown(Die),
    PredatorCanMove(Square),
    PredatorInDen,
    OutOfRange(u8),
}

/// An error that a player may meet. A user's text in it is already quoted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    CannotPlay(MoveParts, Why),
    CannotRoll(Why),
    CannotResign(Why),
    CannotAgree(Why),
    NothingToUndo,
    NothingToRedo,
    Cancelled,
    CannotRead(String),
    /// Text that could not be read: the place, and the cause in the same language.
    BadText {
        subject: Subject,
        line: usize,
        column: usize,
        cause: String,
    },
    Expected {
        wanted: Wanted,
        found: String,
    },
    NoPoint(Square),
    NameTooLong(String, usize),
    NameHasControl(String, char),
    NoSuchLevel(String, u8, u8),
}

/// What should have been typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    Square,
    Throw,
    MoveSuchAs(&'static [&'static str]),
}

macro_rules! parts {
    ($($part:ident)+) => {$(
        impl From<$part> for Message {
            fn from(part: $part) -> Self {
                Self::$part(part)
            }
        }
    )+};
}

parts!(Happening Why Fault Ruling);

impl From<SetupFault> for Message {
    fn from(fault: SetupFault) -> Self {
        Self::Setup(Box::new(fault))
    }
}

impl From<Lesson> for Message {
    fn from(lesson: Lesson) -> Self {
        Self::Lesson(Box::new(lesson))
    }
}

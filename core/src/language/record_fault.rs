//! What can be wrong with a saved game, as data.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use super::Message;
use crate::values::Subject;

/// How a record fails as one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    pub spec: String,
    pub line: usize,
    pub column: usize,
    pub cause: Message,
}

/// What is wrong with the JSON of a record.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "serde"), expect(dead_code))]
pub(crate) enum JsonFault {
    CutShort,
    Syntax,
    UnknownField(String),
    MissingField(String),
    FieldTwice(String),
    WrongValue,
}

/// A number in the first group is the limit that was passed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RecordFault {
    TooManyMebibytes(usize),
    TooManyMoves(usize),
    GameTooLong {
        moves: usize,
        most: usize,
    },
    TooDeep(usize),
    TooManyTags(usize),
    TagTooLong(String, usize),

    /// The name of the encoding.
    NotInEncoding(&'static str),
    NoGame,
    OnlyText(String),
    SecondGame,
    OpenComment,
    OpenVariation,
    OpenList,
    NotClosed,
    TooFewMoves {
        moves: usize,
        promised: usize,
    },

    BadTag(String),
    BadTagName {
        found: String,
        longest: usize,
    },
    OwnTag(String),
    TagTwice(String),
    UnknownVersion {
        found: String,
        latest: u32,
    },
    NoSpec,
    /// A spec or a position.
    BadValue(Subject, Message),
    BadSeed(String),
    BadFen {
        game: &'static str,
        found: String,
    },
    FenFields(usize),
    OtherGame {
        found: String,
        asked: String,
    },
    /// The specs that fit a record which names no game.
    SeveralGames(Vec<String>),
    NotPlayedHere {
        tag: &'static str,
        found: String,
        known: String,
    },

    /// `written` is the word, if the cause does not name it.
    BadMove {
        written: Option<String>,
        cause: Message,
    },
    WrongNumber {
        expected: usize,
        found: usize,
    },
    UnevenRounds(usize),
    MovesOrText(String),
    /// A move under the label, or in the column, of a player who is not to move.
    OutOfTurn(String),
    NumbersOrPoints,
    NumberAmongSquares(String),
    /// No guess fits.
    Guessed {
        likeliest: Box<Reading>,
        further: Option<Box<Reading>>,
    },

    BadResult {
        found: String,
        win: String,
        draw: String,
    },
    AgainstBoard {
        result: String,
        on_board: String,
    },
    AgainstTag {
        result: String,
        in_tag: String,
    },

    BadConcession,
    BadMark(String),
    NoSuchMove {
        number: usize,
        moves: usize,
    },
    NoBranch(usize),
    BadNote,

    /// The text is the parser's own account, in English.
    #[cfg_attr(not(feature = "serde"), expect(dead_code))]
    BadJson(JsonFault, String),
    #[cfg_attr(not(feature = "serde"), expect(dead_code))]
    NoString(String),
    #[cfg_attr(not(feature = "serde"), expect(dead_code))]
    OtherFormat(String),
    #[cfg_attr(feature = "serde", expect(dead_code))]
    JsonLeftOut,
}

//! What can go wrong.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use core::fmt;

use crate::values::{Refusal, Subject};

/// Any error of this crate. A call that fails changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A rule forbids the move.
    #[error(transparent)]
    IllegalMove(#[from] IllegalMove),
    /// Text could not be read.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// No move has been played.
    #[error("there is no move to undo")]
    NothingToUndo,
    /// No move has been undone.
    #[error("there is no move to redo")]
    NothingToRedo,
    /// A [`CancelToken`](crate::CancelToken) stopped the call.
    #[error("the call was cancelled")]
    Cancelled,
    /// An argument is outside its range. The text says which, and what the range is.
    #[error("{0}")]
    InvalidArgument(String),
    /// A reader failed. The text is its error's.
    #[error("cannot read: {0}")]
    Io(String),
}

impl Error {
    /// The rule that was broken, if this error is about an illegal move, in play or in a record.
    pub fn reason(&self) -> Option<Refusal> {
        match self {
            Self::IllegalMove(error) => Some(error.reason()),
            Self::Parse(error) => error.reason(),
            _ => None,
        }
    }
}

/// A refused move of any game: a code, and a sentence that a player can read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct IllegalMove {
    reason: Refusal,
    message: Box<str>,
}

impl IllegalMove {
    #[cold]
    pub(crate) fn new(reason: Refusal, message: impl fmt::Display) -> Self {
        Self { reason, message: message.to_string().into() }
    }

    /// The rule that forbids the move.
    pub fn reason(&self) -> Refusal {
        self.reason
    }
}

/// Text that could not be read, with the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ParseError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    subject: Subject,
    line: usize,
    column: usize,
    reason: Option<Refusal>,
    message: String,
}

impl ParseError {
    /// An error on the first line.
    #[cold]
    pub(crate) fn new(subject: Subject, column: usize, message: impl fmt::Display) -> Self {
        let message = format!("{message}");
        Self(Box::new(Details { subject, line: 1, column, reason: None, message }))
    }

    /// An error in a record. `reason` is the rule that one of its moves breaks.
    #[cold]
    pub(crate) fn in_record(
        line: usize,
        column: usize,
        reason: Option<Refusal>,
        message: impl fmt::Display,
    ) -> Self {
        let details = *Self::new(Subject::Record, column, message).0;
        Self(Box::new(Details { line, reason, ..details }))
    }

    /// The sort of text that was being read.
    pub fn subject(&self) -> Subject {
        self.0.subject
    }

    /// The line of the fault, from 1.
    pub fn line(&self) -> usize {
        self.0.line
    }

    /// The column of the fault, in characters from 1.
    pub fn column(&self) -> usize {
        self.0.column
    }

    /// The rule that was broken, if the fault is an illegal move in a record.
    pub fn reason(&self) -> Option<Refusal> {
        self.0.reason
    }

    /// The cause, without the place.
    pub fn message(&self) -> &str {
        &self.0.message
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { subject, line, column, message, .. } = &*self.0;
        match subject {
            Subject::Record => write!(f, "bad record at line {line}, column {column}: {message}"),
            _ => write!(f, "bad {subject} at column {column}: {message}"),
        }
    }
}

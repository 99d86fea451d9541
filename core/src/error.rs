//! What can go wrong.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::language::{Fault, Language, Message, Quoted, RecordFault, TablesFault, Voice};
use crate::values::{Refusal, Subject};

/// Any error of this crate. A call that fails changes nothing.
///
/// A game's refusals and its errors in typed moves are displayed in the game's language, and the
/// others in English. [`translated`](Self::translated) gives any of them in any language.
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
    #[error("{}", self.translated(Language::English))]
    NothingToUndo,
    /// No move has been undone.
    #[error("{}", self.translated(Language::English))]
    NothingToRedo,
    /// A [`CancelToken`](crate::CancelToken) stopped the call.
    #[error("{}", self.translated(Language::English))]
    Cancelled,
    /// An argument is outside its range. The text says which, and what the range is.
    #[error("{0}")]
    InvalidArgument(String),
    /// A reader failed. The text is its error's.
    #[error("{}", self.translated(Language::English))]
    Io(String),
    /// Mill's tables could not be built or read.
    #[error(transparent)]
    Tables(#[from] TablesError),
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

    /// What `Display` writes, in this language. An invalid argument is meant for programmers,
    /// and stays as it is.
    ///
    /// ```
    /// use deskovky::{Game, Language};
    ///
    /// let error = Game::new("mill")?.play("xd2").unwrap_err();
    /// assert!(error.translated(Language::Czech).starts_with("tah xd2 nelze zahrát"));
    /// # Ok::<(), deskovky::Error>(())
    /// ```
    pub fn translated(&self, language: Language) -> String {
        let revoiced = |voice: &Voice| self.clone().voiced(&Voice { language, ..voice.clone() });
        let fault = match self {
            Self::IllegalMove(error) => return revoiced(&error.speech.1).to_string(),
            Self::Parse(error) => return revoiced(&error.0.voice).to_string(),
            Self::Tables(error) => return Voice::of(language).say(&error.0),
            Self::InvalidArgument(text) => return text.clone(),
            Self::NothingToUndo => Fault::NothingToUndo,
            Self::NothingToRedo => Fault::NothingToRedo,
            Self::Cancelled => Fault::Cancelled,
            Self::Io(cause) => Fault::CannotRead(cause.clone()),
        };
        Voice::of(language).say(&fault.into())
    }

    /// What is wrong, to be told inside another error.
    pub(crate) fn cause(&self) -> Message {
        match self {
            Self::IllegalMove(error) => error.speech.0.clone(),
            Self::Parse(error) => error.cause(),
            other => Message::Verbatim(other.to_string()),
        }
    }

    /// The error as a game with this voice tells it.
    #[cold]
    pub(crate) fn voiced(mut self, voice: &Voice) -> Self {
        match &mut self {
            Self::IllegalMove(error) => error.speech.1 = voice.clone(),
            Self::Parse(ParseError(details)) if details.voice != *voice => {
                (details.message, details.voice) = (voice.say(&details.cause), voice.clone());
            }
            _ => {}
        }
        self
    }
}

/// A fault that a call would give to a record.
impl From<RecordFault> for Error {
    fn from(fault: RecordFault) -> Self {
        Self::InvalidArgument(Voice::default().say(&Message::Record(Box::new(fault))))
    }
}

/// Why tables could not be built or read: a damaged file, say, or too little memory.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Voice::default().say(.0))]
pub struct TablesError(Box<Message>);

impl From<TablesFault> for Error {
    fn from(fault: TablesFault) -> Self {
        TablesError(Box::new(Message::TablesFault(Box::new(fault)))).into()
    }
}

/// A refused move of any game: a code, and a sentence that a player can read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", speech.1.say(&speech.0))]
pub struct IllegalMove {
    reason: Refusal,
    speech: Box<(Message, Voice)>,
}

impl IllegalMove {
    /// A refusal that only a programmer can meet.
    #[cold]
    pub(crate) fn new(reason: Refusal, message: impl fmt::Display) -> Self {
        Self::saying(reason, Message::Verbatim(message.to_string()))
    }

    #[cold]
    pub(crate) fn saying(reason: Refusal, message: impl Into<Message>) -> Self {
        Self { reason, speech: Box::new((message.into(), Voice::default())) }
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
    cause: Message,
    voice: Voice,
    /// The cause in that voice.
    message: String,
}

impl ParseError {
    /// An error at a line and a column. `reason` is the rule that a move of a record breaks.
    #[cold]
    pub(crate) fn new(
        subject: Subject,
        (line, column): (usize, usize),
        reason: Option<Refusal>,
        cause: Message,
    ) -> Self {
        let voice = Voice::default();
        let message = voice.say(&cause);
        Self(Box::new(Details { subject, line, column, reason, cause, voice, message }))
    }

    /// What is wrong, to be told inside another error.
    pub(crate) fn cause(&self) -> Message {
        self.0.cause.clone()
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
        let Details { subject, line, column, ref message, ref voice, .. } = *self.0;
        let fault = Fault::BadText { subject, line, column, cause: message.clone() };
        f.write_str(&voice.say(&fault.into()))
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(locale: &str) -> Result<Self, Error> {
        let tag = locale.split(['-', '_', '.']).next().unwrap_or(locale);
        let found = Self::ALL.iter().find(|language| language.tag().eq_ignore_ascii_case(tag));
        found.copied().ok_or_else(|| {
            let tags: Vec<&str> = Self::ALL.iter().map(|language| language.tag()).collect();
            let (tags, locale) = (tags.join(" or "), Quoted(locale));
            Error::InvalidArgument(format!("language must be {tags}, not {locale}"))
        })
    }
}

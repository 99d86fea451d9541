//! Errors

use std::any::Any;
use std::cell::RefCell;
use std::ffi::CString;
use std::fmt::Display;
use std::str::Utf8Error;

use deskovky::{Code, Error, Language, Refusal};

use crate::code_sets::{dsk_refusal, dsk_subject};
use crate::inline::c_string;

/// How a call ended: `DSK_OK` or a `DSK_ERROR_*`. Later releases may add errors.
pub type dsk_status = i32;

/// The call succeeded.
pub const DSK_OK: dsk_status = 0;
/// A rule forbids the move. `dsk_last_error_reason` says which.
pub const DSK_ERROR_ILLEGAL_MOVE: dsk_status = 1;
/// Text could not be read. The last error has a subject, a line and a column.
pub const DSK_ERROR_PARSE: dsk_status = 2;
/// No move has been played.
pub const DSK_ERROR_NOTHING_TO_UNDO: dsk_status = 3;
/// No move has been undone.
pub const DSK_ERROR_NOTHING_TO_REDO: dsk_status = 4;
/// A cancel token stopped the call.
pub const DSK_ERROR_CANCELLED: dsk_status = 5;
/// A number is outside its range, or the fields of a struct disagree.
pub const DSK_ERROR_INVALID_ARGUMENT: dsk_status = 6;
/// A pointer that the call needs is null.
pub const DSK_ERROR_NULL_POINTER: dsk_status = 7;
/// The buffer is too short. The size that it needs has been set.
pub const DSK_ERROR_SHORT_BUFFER: dsk_status = 8;
/// Text is not UTF-8.
pub const DSK_ERROR_NOT_UTF8: dsk_status = 9;
/// The library has a bug. Free the handles that the call was given, and please report it.
pub const DSK_ERROR_INTERNAL: dsk_status = 10;
/// A `dsk_read_function` failed.
pub const DSK_ERROR_IO: dsk_status = 11;
/// Tables are missing, damaged or foreign, or cannot be built here.
pub const DSK_ERROR_TABLES: dsk_status = 12;

/// Why a call failed. It is boxed, so that a result fits in registers.
pub(crate) struct Failure(Box<Details>);

#[derive(Default)]
pub(crate) struct Details {
    pub status: dsk_status,
    pub message: CString,
    /// The message in each language, if the core made the error.
    pub translations: Vec<(Language, CString)>,
    pub reason: dsk_refusal,
    pub subject: dsk_subject,
    pub line: usize,
    pub column: usize,
}

thread_local! {
    static LAST: RefCell<Option<Failure>> = const { RefCell::new(None) };
}

impl Failure {
    #[cold]
    fn new(status: dsk_status, message: impl Display) -> Self {
        let message = c_string(&message.to_string());
        Self(Box::new(Details { status, message, ..Details::default() }))
    }

    #[cold]
    pub fn invalid(message: impl Display) -> Self {
        Self::new(DSK_ERROR_INVALID_ARGUMENT, message)
    }

    #[cold]
    pub fn null(name: &str) -> Self {
        Self::new(DSK_ERROR_NULL_POINTER, format_args!("{name} must not be null"))
    }

    #[cold]
    pub fn short_buffer(capacity: usize, size: usize) -> Self {
        let message = format!("the buffer has capacity {capacity}, and needs {size}");
        Self::new(DSK_ERROR_SHORT_BUFFER, message)
    }

    #[cold]
    pub fn not_utf8(name: &str, error: Utf8Error) -> Self {
        let byte = error.valid_up_to() + 1;
        Self::new(DSK_ERROR_NOT_UTF8, format_args!("{name} is not UTF-8 at byte {byte}"))
    }

    /// The core cannot give this refusal, as no move of its own can be made from a game id.
    #[cold]
    pub fn other_game(theirs: u16, ours: u16) -> Self {
        let why = "it is a move of another game or board size";
        let message = format!("cannot play a move with game_id {theirs} in game {ours}: {why}");
        let mut failure = Self::new(DSK_ERROR_ILLEGAL_MOVE, message);
        failure.0.reason = Refusal::OtherGame.number();
        failure
    }

    #[cold]
    pub fn panic(payload: &(dyn Any + Send)) -> Self {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let text = text.or(payload.downcast_ref().copied()).unwrap_or("no message");
        Self::new(DSK_ERROR_INTERNAL, format_args!("a bug in deskovky: {text}"))
    }

    /// Makes this the thread's last error.
    #[cold]
    pub fn report(self) -> dsk_status {
        let status = self.0.status;
        // A host's destructor may call after the thread's storage is gone. It still gets a status.
        let _ = LAST.try_with(|last| last.replace(Some(self)));
        status
    }
}

impl From<Error> for Failure {
    #[cold]
    fn from(error: Error) -> Self {
        Self::saying(error.to_string(), error)
    }
}

impl Failure {
    #[cold]
    pub fn saying(message: String, error: Error) -> Self {
        let status = match error {
            Error::IllegalMove(_) => DSK_ERROR_ILLEGAL_MOVE,
            Error::Parse(_) => DSK_ERROR_PARSE,
            Error::NothingToUndo => DSK_ERROR_NOTHING_TO_UNDO,
            Error::NothingToRedo => DSK_ERROR_NOTHING_TO_REDO,
            Error::Cancelled => DSK_ERROR_CANCELLED,
            Error::Io(_) => DSK_ERROR_IO,
            Error::Tables(_) => DSK_ERROR_TABLES,
            _ => DSK_ERROR_INVALID_ARGUMENT,
        };
        let Self(mut details) = Self::new(status, message);
        let translate = |&language| (language, c_string(&error.translated(language)));
        details.translations = Language::ALL.iter().map(translate).collect();
        details.reason = error.reason().map_or(0, Code::number);
        if let Error::Parse(error) = error {
            details.subject = error.subject().number();
            (details.line, details.column) = (error.line(), error.column());
        }
        Self(details)
    }
}

pub(crate) fn last<T>(read: impl FnOnce(&Details) -> T) -> Option<T> {
    LAST.try_with(|last| last.borrow().as_ref().map(|failure| read(&failure.0))).ok()?
}

//! The last error
//!
//! It is per thread, and lives until that thread's next failing call. A call that succeeds leaves
//! it alone.

use std::ffi::c_char;

use deskovky::Language;

use crate::boundary::optional_text;
use crate::code_sets::{dsk_refusal, dsk_subject};
use crate::errors::{DSK_OK, dsk_status, last};

/// The last error as a sentence, such as "cannot play d2: d2 is occupied", or "" if there is none.
///
/// Ownership: the library's, until this thread's next failing call or its end. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_last_error() -> *const c_char {
    last(|error| error.message.as_ptr()).unwrap_or(c"".as_ptr())
}

/// The last error in a language, for one that has no game, such as that of a record. It is
/// `dsk_last_error` itself if there is no such language or translation.
///
/// Ownership: the library's, until this thread's next failing call or its end. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_last_error_translated(language: *const c_char) -> *const c_char {
    // SAFETY: the caller vouches for the text.
    let tag = unsafe { optional_text(language, "language") }.ok().flatten();
    let wanted: Option<Language> = tag.and_then(|tag| tag.parse().ok());
    let translation = last(|error| {
        let found = error.translations.iter().find(|(language, _)| Some(*language) == wanted);
        found.map(|(_, message)| message.as_ptr())
    });
    translation.flatten().unwrap_or_else(|| dsk_last_error())
}

/// The status of the last error, or `DSK_OK` if there is none.
///
/// Ownership: borrows. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_last_error_status() -> dsk_status {
    last(|error| error.status).unwrap_or(DSK_OK)
}

/// The rule that an illegal move broke, in play or in a record. Otherwise 0.
///
/// Ownership: borrows. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_last_error_reason() -> dsk_refusal {
    last(|error| error.reason).unwrap_or(0)
}

/// The sort of text that a parse error is about. Otherwise 0.
///
/// Ownership: borrows. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_last_error_subject() -> dsk_subject {
    last(|error| error.subject).unwrap_or(0)
}

/// The line of a parse error, from 1. Otherwise 0.
///
/// Ownership: borrows. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_last_error_line() -> usize {
    last(|error| error.line).unwrap_or(0)
}

/// The column of a parse error, in characters from 1. Otherwise 0.
///
/// Ownership: borrows. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_last_error_column() -> usize {
    last(|error| error.column).unwrap_or(0)
}

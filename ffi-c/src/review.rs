//! Reviewing a game

use std::ffi::{c_char, c_void};
use std::mem::MaybeUninit;

use deskovky::ReviewOptions;

use crate::boundary::{give_handle, give_text, optional_text, read_options};
use crate::cancel::{dsk_cancel_token, dsk_progress_function, reporter, token};
use crate::errors::dsk_status;
use crate::records::{dsk_record, inside};
use crate::tables::dsk_tables;

/// How to review a game. With neither limit, each move gets the budget of level 5.
#[repr(C)]
pub struct dsk_review_options<'a> {
    /// `sizeof(dsk_review_options)`.
    pub size: usize,
    /// The language of the comments, or null for that of the game.
    pub language: *const c_char,
    /// Make the review exact wherever they cover the game. They may be null.
    pub tables: Option<&'a dsk_tables>,
    /// Makes the call fail with `DSK_ERROR_CANCELLED`. It may be null.
    pub cancel: Option<&'a dsk_cancel_token>,
    /// Is called before the first move and after each. It may be null.
    pub progress: dsk_progress_function,
    /// What `progress` is given.
    pub context: *mut c_void,
    /// The time for each move, or 0. A seeming mistake gets a second look, four times as long.
    pub seconds: f64,
    /// The positions to visit for each move, or 0.
    pub nodes: u64,
}

/// Makes a copy of the record with a mark, a comment and the better line on each mistake and missed
/// win, and with a score for each move. A move is never judged by the dice that followed it.
///
/// Ownership: creates. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_review(
    record: Option<&dsk_record>,
    options: *const dsk_review_options,
    out: Option<&mut MaybeUninit<*mut dsk_record>>,
) -> dsk_status {
    give_handle(out, || {
        // SAFETY: the caller vouches for the struct.
        let given = unsafe { read_options(options, "dsk_review_options") }?;
        // SAFETY: the caller vouches for the struct's text and function.
        let (language, progress) = unsafe {
            (optional_text(given.language, "language")?, reporter(given.progress, given.context))
        };
        let mut options = ReviewOptions::default();
        options.language = language.map(str::parse).transpose()?;
        options.tables = given.tables.map(|tables| tables.0.clone());
        options.cancel = token(given.cancel);
        options.seconds = (given.seconds != 0.0).then_some(given.seconds);
        options.nodes = (given.nodes != 0).then_some(given.nodes);
        Ok(dsk_record(deskovky::review_with(inside(record)?, &options, progress)?))
    })
}

/// The scores of a review as an SVG graph, with its mistakes marked.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_record_evaluation_svg(
    record: Option<&dsk_record>,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_text(text, capacity, needed, || Ok(inside(record)?.evaluation_svg())) }
}

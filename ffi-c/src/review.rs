//! Reviews and hints

use std::ffi::{c_char, c_void};
use std::mem::MaybeUninit;

use deskovky::ReviewOptions;

use crate::boundary::{
    Fallible, give, give_handle, give_text, optional_text, read_options, required,
};
use crate::cancel::{dsk_cancel_token, dsk_progress_function, reporter, token};
use crate::errors::dsk_status;
use crate::game::dsk_game;
use crate::inline::inline_text;
use crate::move_values::dsk_move;
use crate::records::{dsk_record, inside};
use crate::tables::dsk_tables;

/// How to review a game, or to find a hint. With neither limit, each move gets the budget of level 5.
#[repr(C)]
pub struct dsk_review_options<'a> {
    /// `sizeof(dsk_review_options)`.
    pub size: usize,
    /// The language of the sentences, or null for that of the game.
    pub language: *const c_char,
    /// Make the result exact wherever they cover the game. They may be null.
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
    /// Where a review keeps the endgame tables that it builds, or null for memory.
    pub tables_folder: *const c_char,
}

/// Advice for the player to move.
#[repr(C)]
pub struct dsk_advice {
    pub r#move: dsk_move,
    /// The move in words, such as "Place a man on b2."
    pub text: [c_char; 96],
    /// Why it is good.
    pub reason: [c_char; 192],
}

/// # Safety
///
/// As for [`read_options`], and the struct's texts and function are valid while the result lives.
unsafe fn read(
    given: *const dsk_review_options,
) -> Fallible<(ReviewOptions, impl FnMut(u64, u64))> {
    // SAFETY: the caller's promise is the same.
    let given = unsafe { read_options(given, "dsk_review_options") }?;
    let mut options = ReviewOptions::default();
    // SAFETY: the caller vouches for the texts.
    unsafe {
        options.language =
            optional_text(given.language, "language")?.map(str::parse).transpose()?;
        options.tables_folder =
            optional_text(given.tables_folder, "tables_folder")?.map(Into::into);
    }
    options.tables = given.tables.map(|tables| tables.0.clone());
    options.cancel = token(given.cancel);
    options.seconds = (given.seconds != 0.0).then_some(given.seconds);
    options.nodes = (given.nodes != 0).then_some(given.nodes);
    // SAFETY: the caller vouches for the function and its context.
    Ok((options, unsafe { reporter(given.progress, given.context) }))
}

/// Makes a copy of the record with a mark, a reason and the better line on each mistake and missed
/// win, and with a score for each move. They replace those of an earlier review. A move is never
/// judged by the dice that followed it. A game of Mill that reaches four men a side is judged there
/// by endgame tables, which the first review under each set of rules builds on all cores.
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
        let (options, progress) = unsafe { read(options) }?;
        Ok(dsk_record(deskovky::review_with(inside(record)?, &options, progress)?))
    })
}

/// The move that level 5 finds best, in words and with its reason. It builds no tables and reports
/// no progress. Fails with `DSK_ERROR_ILLEGAL_MOVE` when a die is due or the game is over.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_hint(
    game: Option<&dsk_game>,
    options: *const dsk_review_options,
    advice: Option<&mut MaybeUninit<dsk_advice>>,
) -> dsk_status {
    give(advice, || {
        // SAFETY: the caller vouches for the struct.
        let (options, _) = unsafe { read(options) }?;
        let hint = deskovky::hint_with(required(game, "game")?, &options)?;
        let (text, reason) = (inline_text(&hint.text), inline_text(&hint.reason));
        Ok(dsk_advice { r#move: hint.mv.into(), text, reason })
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

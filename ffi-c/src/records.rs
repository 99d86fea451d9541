//! Saved games
//!
//! Loading replays and checks every move, and gives the same game again, in mid-turn too. It takes
//! `size` bytes: a text record, JSON, an export of Sanmill or PlayOK, or a bare list of moves. They
//! are UTF-8, or what their byte-order mark says. `spec` names the game, must not contradict the
//! record, and may be null. An illegal move is a `DSK_ERROR_PARSE` with a line, a column and a reason.
//!
//! The seed tells the future dice, so an unfinished game with dice is saved without it, unless you
//! call `dsk_record_keep_seed`.

use std::ffi::{c_char, c_void};
use std::mem::MaybeUninit;
use std::ptr;

use deskovky::{Game, ReadOptions, Record};

use crate::boundary::{
    Fallible, give, give_handle, give_text, given_list, guard, nth, optional_text, required,
    required_text,
};
use crate::errors::dsk_status;
use crate::game::dsk_game;

/// A saved game: the game itself, free tags, notes on its moves, and a declared result.
pub struct dsk_record(pub(crate) Record);

pub(crate) fn inside(record: Option<&dsk_record>) -> Fallible<&Record> {
    Ok(&required(record, "record")?.0)
}

/// # Safety
///
/// `spec` and `encoding` are null or text, which outlives the options.
pub(crate) unsafe fn read_options<'a>(
    spec: *const c_char,
    encoding: *const c_char,
) -> Fallible<ReadOptions<'a>> {
    // SAFETY: the caller's promise is the same.
    unsafe {
        Ok(ReadOptions {
            spec: optional_text(spec, "spec")?,
            encoding: optional_text(encoding, "encoding")?,
        })
    }
}

/// # Safety
///
/// `data` has `size` bytes, and `spec` and `encoding` are null or text.
unsafe fn parse(
    data: *const c_void,
    size: usize,
    spec: *const c_char,
    encoding: *const c_char,
) -> Fallible<Record> {
    // SAFETY: the caller's promise is the same.
    let (data, options) =
        unsafe { (given_list::<u8>(data.cast(), size, "data")?, read_options(spec, encoding)?) };
    Ok(Record::parse_with(data, &options)?)
}

/// The game's text record. Undone moves are not saved. A game of more than a million moves is
/// refused, here and wherever a record is made.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_record(
    game: Option<&dsk_game>,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_text(text, capacity, needed, || Ok(required(game, "game")?.record()?)) }
}

/// The same record as one line of JSON.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_to_json(
    game: Option<&dsk_game>,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_text(text, capacity, needed, || Ok(required(game, "game")?.to_json()?)) }
}

/// Loads exactly one game.
///
/// Ownership: creates. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_from_record(
    data: *const c_void,
    size: usize,
    spec: *const c_char,
    out: Option<&mut MaybeUninit<*mut dsk_game>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the data and the text.
    unsafe { dsk_game_from_record_with(data, size, spec, ptr::null(), out) }
}

/// The same for bytes in an encoding such as "windows-1250". Null means UTF-8.
///
/// Ownership: creates. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_from_record_with(
    data: *const c_void,
    size: usize,
    spec: *const c_char,
    encoding: *const c_char,
    out: Option<&mut MaybeUninit<*mut dsk_game>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the data and the texts.
    give_handle(out, || Ok(unsafe { parse(data, size, spec, encoding) }?.into_game().into()))
}

/// Makes the record of a copy of the game, with no tags.
///
/// Ownership: creates. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_record_new(
    game: Option<&dsk_game>,
    out: Option<&mut MaybeUninit<*mut dsk_record>>,
) -> dsk_status {
    give_handle(out, || Ok(dsk_record(Record::new(Game::clone(required(game, "game")?))?)))
}

/// Loads exactly one game, with all that its record says.
///
/// Ownership: creates. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_record_parse(
    data: *const c_void,
    size: usize,
    spec: *const c_char,
    out: Option<&mut MaybeUninit<*mut dsk_record>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the data and the text.
    unsafe { dsk_record_parse_with(data, size, spec, ptr::null(), out) }
}

/// The same for bytes in an encoding such as "windows-1250". Null means UTF-8.
///
/// Ownership: creates. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_record_parse_with(
    data: *const c_void,
    size: usize,
    spec: *const c_char,
    encoding: *const c_char,
    out: Option<&mut MaybeUninit<*mut dsk_record>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the data and the texts.
    give_handle(out, || unsafe { parse(data, size, spec, encoding) }.map(dsk_record))
}

/// Copies a record.
///
/// Ownership: creates. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_record_copy(
    record: Option<&dsk_record>,
    out: Option<&mut MaybeUninit<*mut dsk_record>>,
) -> dsk_status {
    give_handle(out, || Ok(dsk_record(inside(record)?.clone())))
}

/// Frees a record.
///
/// Ownership: frees. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_record_free(record: Option<Box<dsk_record>>) {
    drop(record);
}

/// A copy of the game after the record's last move.
///
/// Ownership: creates. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_record_game(
    record: Option<&dsk_record>,
    out: Option<&mut MaybeUninit<*mut dsk_game>>,
) -> dsk_status {
    give_handle(out, || Ok(inside(record)?.game().clone().into()))
}

/// Puts a copy of another game in the record, such as its own after more moves or an undo. The tags
/// stay, the declared result goes, and the notes stay as in `dsk_record_copy_notes`.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_record_set_game(
    record: Option<&mut dsk_record>,
    game: Option<&dsk_game>,
) -> dsk_status {
    guard(|| Ok(required(record, "record")?.0.set_game(Game::clone(required(game, "game")?))?))
}

/// The record as text. It is refused if several games fit it: see `dsk_record_candidate_count`.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_record_to_string(
    record: Option<&dsk_record>,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let written = || {
        let record = inside(record)?;
        record.require_known_game()?;
        Ok(record.to_string())
    };
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_text(text, capacity, needed, written) }
}

/// The record as one line of JSON.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_record_to_json(
    record: Option<&dsk_record>,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_text(text, capacity, needed, || Ok(inside(record)?.to_json()?)) }
}

/// The number of free tags.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_record_tag_count(
    record: Option<&dsk_record>,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    give(count, || Ok(inside(record)?.tags().len()))
}

/// The name of the free tag at an index, in the order of the record.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_record_tag_name(
    record: Option<&dsk_record>,
    index: usize,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let name = || Ok(nth(inside(record)?.tags(), index, "tag")?.0.into());
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_text(text, capacity, needed, name) }
}

/// The value of a free tag, or "" if there is none. The case of ASCII letters in its name does not
/// matter. A NUL in the value comes as U+FFFD.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_record_tag(
    record: Option<&dsk_record>,
    name: *const c_char,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the text and the buffer.
    unsafe {
        let value = || Ok(inside(record)?.tag(required_text(name, "name")?).unwrap_or("").into());
        give_text(text, capacity, needed, value)
    }
}

/// Adds a free tag, or gives it a new value. A name has letters, digits, "_" and "-", and starts
/// with a letter. "Deskovky", "Spec", "Position", "Seed" and "Result" belong to the format.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_record_set_tag(
    record: Option<&mut dsk_record>,
    name: *const c_char,
    value: *const c_char,
) -> dsk_status {
    guard(|| {
        // SAFETY: the caller vouches for the texts.
        let (name, value) =
            unsafe { (required_text(name, "name")?, required_text(value, "value")?) };
        Ok(required(record, "record")?.0.set_tag(name, value)?)
    })
}

/// The result that the record gives to a game that could be played on, as each player's share of
/// the win: "1-0", "0-1-0". It is "" if there is none. A game that is over has an outcome instead.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_record_declared_result(
    record: Option<&dsk_record>,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let result = || Ok(inside(record)?.declared_result().unwrap_or("").into());
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_text(text, capacity, needed, result) }
}

/// Declares a result, or withdraws it with "*". It must not contradict a finished board.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_record_set_declared_result(
    record: Option<&mut dsk_record>,
    result: *const c_char,
) -> dsk_status {
    guard(|| {
        // SAFETY: the caller vouches for the text.
        let result = unsafe { required_text(result, "result") }?;
        Ok(required(record, "record")?.0.set_declared_result(result)?)
    })
}

/// Whether neither the record nor the caller named the game, so that it is the first of the
/// candidates.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_record_is_guessed(
    record: Option<&dsk_record>,
    is_guessed: Option<&mut MaybeUninit<bool>>,
) -> dsk_status {
    give(is_guessed, || Ok(inside(record)?.is_guessed()))
}

/// The number of games under which all the moves are legal, or 0 if the game was named. With more
/// than one, the record is neither written nor reviewed: load it again with the right `spec`.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_record_candidate_count(
    record: Option<&dsk_record>,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    give(count, || Ok(inside(record)?.candidates().len()))
}

/// The spec of the candidate at an index.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_record_candidate(
    record: Option<&dsk_record>,
    index: usize,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let spec = || Ok(nth(inside(record)?.candidates().iter(), index, "candidate")?.clone());
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_text(text, capacity, needed, spec) }
}

/// Whether the record is written with the seed. A game read without one has a fresh seed.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_record_has_seed(
    record: Option<&dsk_record>,
    has_seed: Option<&mut MaybeUninit<bool>>,
) -> dsk_status {
    give(has_seed, || Ok(inside(record)?.has_seed()))
}

/// Writes the seed from now on, so that the loaded game throws the same dice.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_record_keep_seed(record: Option<&mut dsk_record>) -> dsk_status {
    guard(|| required(record, "record").map(|record| record.0.keep_seed()))
}

/// Leaves the seed out from now on.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_record_remove_seed(record: Option<&mut dsk_record>) -> dsk_status {
    guard(|| required(record, "record").map(|record| record.0.remove_seed()))
}

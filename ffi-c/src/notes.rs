//! Comments, marks and variations
//!
//! `number` counts the moves of a record's game from 1, and a comment at 0 stands before the first
//! move. Past the last move there is nothing to read, and adding fails.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use deskovky::Record;

use crate::boundary::{
    Fallible, give, give_handle, give_list, give_text, guard, nth, required, required_text,
};
use crate::errors::dsk_status;
use crate::records::{dsk_record, inside};

/// The numbers of the moves that have a comment, a mark or a variation, in order.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_record_annotated(
    record: Option<&dsk_record>,
    numbers: *mut usize,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_list(numbers, capacity, count, || Ok(inside(record)?.annotated())) }
}

/// The number of comments after a move.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_record_comment_count(
    record: Option<&dsk_record>,
    number: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    give(count, || Ok(inside(record)?.comments(number).len()))
}

/// One comment after a move. A NUL in it comes as U+FFFD.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_record_comment(
    record: Option<&dsk_record>,
    number: usize,
    index: usize,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let comment = || nth(inside(record)?.comments(number).iter(), index, "comment").cloned();
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_text(text, capacity, needed, comment) }
}

/// Adds a comment, which may be any text.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_record_add_comment(
    record: Option<&mut dsk_record>,
    number: usize,
    text: *const c_char,
) -> dsk_status {
    guard(|| {
        // SAFETY: the caller vouches for the text.
        let text = unsafe { required_text(text, "text") }?;
        Ok(required(record, "record")?.0.add_comment(number, text)?)
    })
}

/// The number of marks of a move.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_record_mark_count(
    record: Option<&dsk_record>,
    number: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    give(count, || Ok(inside(record)?.marks(number).len()))
}

/// One mark of a move, as it was written.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_record_mark(
    record: Option<&dsk_record>,
    number: usize,
    index: usize,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let mark = || nth(inside(record)?.marks(number).iter(), index, "mark").cloned();
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_text(text, capacity, needed, mark) }
}

/// Adds a mark: "!", "?", "!!", "?!" and their like, a PGN glyph such as "$14", or a sign of the
/// balance such as "=" or "+-".
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_record_add_mark(
    record: Option<&mut dsk_record>,
    number: usize,
    mark: *const c_char,
) -> dsk_status {
    guard(|| {
        // SAFETY: the caller vouches for the text.
        let mark = unsafe { required_text(mark, "mark") }?;
        Ok(required(record, "record")?.0.add_mark(number, mark)?)
    })
}

/// The number of variations that could have been played instead of a move.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_record_variation_count(
    record: Option<&dsk_record>,
    number: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    give(count, || Ok(inside(record)?.variations(number).len()))
}

/// One variation of a move, as a record with its own notes and no tags. Its game runs from the
/// start to the end of the variation.
///
/// Ownership: creates. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_record_variation(
    record: Option<&dsk_record>,
    number: usize,
    index: usize,
    out: Option<&mut MaybeUninit<*mut dsk_record>>,
) -> dsk_status {
    give_handle(out, || nth(inside(record)?.variations(number), index, "variation").map(dsk_record))
}

/// Changes a record with a copy of another, since C may pass one handle as both.
///
/// # Safety
///
/// Each pointer is null or a live handle.
unsafe fn with_other(
    record: *mut dsk_record,
    (other, name): (*const dsk_record, &str),
    change: impl FnOnce(&mut Record, &Record) -> Fallible<()>,
) -> dsk_status {
    guard(|| {
        // SAFETY: the caller vouches for the handle, and the borrow ends with this statement.
        let other = required(unsafe { other.as_ref() }, name)?.0.clone();
        // SAFETY: the caller vouches for the handle, and nothing else borrows it now.
        change(&mut required(unsafe { record.as_mut() }, "record")?.0, &other)
    })
}

/// Adds the moves of `line` from `number` on, with their notes, as a variation of that move. Its
/// game must have the same options and start, and the same moves before that one.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_record_add_variation(
    record: *mut dsk_record,
    number: usize,
    line: *const dsk_record,
) -> dsk_status {
    // SAFETY: the caller vouches for the handles.
    unsafe {
        with_other(record, (line, "line"), |record, line| Ok(record.add_variation(number, line)?))
    }
}

/// Replaces the notes with those that `other` has on the moves that both games share from the
/// start. The rest is left behind, so no note ends up on another move.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_record_copy_notes(
    record: *mut dsk_record,
    other: *const dsk_record,
) -> dsk_status {
    // SAFETY: the caller vouches for the handles.
    unsafe { with_other(record, (other, "other"), |record, other| Ok(record.copy_notes(other)?)) }
}

/// Takes away a move's comments, marks and variations.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_record_remove_notes(
    record: Option<&mut dsk_record>,
    number: usize,
) -> dsk_status {
    guard(|| required(record, "record").map(|record| record.0.remove_notes(number)))
}

//! Squares

use std::ffi::c_char;
use std::mem::MaybeUninit;

use deskovky::{Error, Square};

use crate::boundary::{Fallible, give, give_text, required_text};
use crate::errors::{Failure, dsk_status};

/// A place on a board, or `DSK_NO_SQUARE`. It is `1 + 256 * file + rank`, with files counted from
/// 0 at the left and ranks from 0 at the bottom, so "d2" is `DSK_SQUARE(3, 1)`.
pub type dsk_square = u16;

/// No square.
pub const DSK_NO_SQUARE: dsk_square = 0;

pub(crate) fn encode(square: impl Into<Option<Square>>) -> dsk_square {
    square.into().map_or(DSK_NO_SQUARE, |at| 1 + u16::from_be_bytes([at.file(), at.rank()]))
}

pub(crate) fn decode(square: dsk_square, name: &str) -> Fallible<Square> {
    let [file, rank] = square.wrapping_sub(1).to_be_bytes();
    Square::new(file, rank)
        .ok_or_else(|| Failure::invalid(format_args!("{name} is {square}, which is no square")))
}

pub(crate) fn decode_optional(square: dsk_square, name: &str) -> Fallible<Option<Square>> {
    (square != DSK_NO_SQUARE).then(|| decode(square, name)).transpose()
}

/// The square with a name such as "d2".
///
/// Ownership: borrows. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_square_parse(
    name: *const c_char,
    square: Option<&mut MaybeUninit<dsk_square>>,
) -> dsk_status {
    give(square, || {
        // SAFETY: the caller vouches for the text.
        let name = unsafe { required_text(name, "name") }?;
        Ok(encode(name.parse::<Square>().map_err(Error::from)?))
    })
}

/// The name of a square. It needs 4 bytes at most.
///
/// Ownership: borrows. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_square_name(
    square: dsk_square,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_text(text, capacity, needed, || Ok(decode(square, "square")?.to_string())) }
}

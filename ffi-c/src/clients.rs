//! For clients

use std::ffi::c_char;
use std::mem::MaybeUninit;

use crate::boundary::{flag, give, give_list, give_text, required};
use crate::errors::dsk_status;
use crate::game::dsk_game;

/// An id for each of `dsk_game_pieces`, in the same order. Ids count from 0, and each stays with
/// one piece through moves, undo, redo and reloading. Events carry them too.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_piece_ids(
    game: Option<&dsk_game>,
    ids: *mut u32,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_list(ids, capacity, count, || Ok(required(game, "game")?.piece_ids())) }
}

/// JSON text with all that a remote client draws and offers. It never holds the seed.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_view(
    game: Option<&dsk_game>,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_text(text, capacity, needed, || Ok(required(game, "game")?.view())) }
}

/// The position as 64 bits, the same on every platform and in every release. It leaves out the
/// quiet count, the history and the options. With `canonical` 1, positions that are each other's
/// mirror images have the same key.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_key(
    game: Option<&dsk_game>,
    canonical: u32,
    key: Option<&mut MaybeUninit<u64>>,
) -> dsk_status {
    give(key, || Ok(required(game, "game")?.key(flag(canonical, "canonical")?)))
}

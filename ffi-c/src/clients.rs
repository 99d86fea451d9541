//! For clients

use std::ffi::c_char;
use std::mem::MaybeUninit;

use deskovky::{Code, Highlight};

use crate::boundary::{flag, give, give_list, give_text, required};
use crate::code_sets::dsk_highlight_kind;
use crate::errors::dsk_status;
use crate::game::dsk_game;
use crate::inline::padded;
use crate::squares::{dsk_square, encode};
use crate::state::{dsk_player, player};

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

/// What players call the game, in its language. A preset has a title of its own.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_title(
    game: Option<&dsk_game>,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_text(text, capacity, needed, || Ok(required(game, "game")?.title().into())) }
}

/// The rules in brief under the game's options, in its language: a paragraph on each line.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_rules(
    game: Option<&dsk_game>,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_text(text, capacity, needed, || Ok(required(game, "game")?.rules())) }
}

/// Every way to finish the turn, one on each line, as text that `dsk_game_play_text` takes. A turn
/// with a die is listed up to its throw. More than 100000 are refused.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_legal_turns(
    game: Option<&dsk_game>,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the buffer.
    unsafe {
        give_text(text, capacity, needed, || Ok(required(game, "game")?.legal_turns()?.join("\n")))
    }
}

/// Something that a board should mark.
#[repr(C)]
pub struct dsk_highlight {
    pub kind: dsk_highlight_kind,
    /// Whose mill, wolves, hunters or shot it is.
    pub owner: dsk_player,
    /// The squares. Those of a mill or a shot run from one end to the other.
    pub squares: [dsk_square; 6],
    pub square_count: u32,
}

/// What a board should mark: the mill just closed, barred mills, the wolves that must jump, the
/// hunters that have marched, and a shot.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_highlights(
    game: Option<&dsk_game>,
    highlights: *mut dsk_highlight,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let convert = |it: Highlight| dsk_highlight {
        kind: it.kind.number(),
        owner: player(Some(it.owner)),
        square_count: it.squares.len() as u32,
        squares: padded(it.squares.into_iter().map(encode)),
    };
    let all = || Ok(required(game, "game")?.highlights().into_iter().map(convert));
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_list(highlights, capacity, count, all) }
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

//! Off the board
//!
//! A player may resign, and all may agree a draw, at any moment of an unfinished game. These are
//! not moves and are not in the history. `dsk_game_undo` takes one back, and then gives a `dsk_move`
//! of the kind `DSK_MOVE_KIND_RESIGN`, `_TIME_OUT` or `_AGREE_DRAW`, which cannot be played.

use std::mem::MaybeUninit;

use deskovky::{Code, Concession};

use crate::boundary::{flag, give_list, guard, required};
use crate::code_sets::dsk_end_reason;
use crate::errors::dsk_status;
use crate::game::dsk_game;
use crate::state::{dsk_player, index, player};

/// A resignation, a loss on time or an agreed draw.
#[repr(C)]
pub struct dsk_concession {
    /// The number of moves that were played before it.
    pub after: usize,
    /// Who gave up. A draw is everybody's.
    pub player: dsk_player,
    /// `DSK_END_REASON_RESIGNED`, `_TIMED_OUT` or `_AGREED`.
    pub reason: dsk_end_reason,
    pub reserved: [u16; 5],
}

/// A player gives up, or with `timed_out` 1 loses on the host's clock. When one other is left, that
/// one wins at once, and otherwise the others play on.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_resign(
    game: Option<&mut dsk_game>,
    player: dsk_player,
    timed_out: u32,
) -> dsk_status {
    guard(|| Ok(required(game, "game")?.resign(index(player)?, flag(timed_out, "timed_out")?)?))
}

/// All players agree to end the game with no winner.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_agree_draw(game: Option<&mut dsk_game>) -> dsk_status {
    guard(|| Ok(required(game, "game")?.agree_draw()?))
}

/// The concessions so far, in order.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_concessions(
    game: Option<&dsk_game>,
    concessions: *mut dsk_concession,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let convert = |it: Concession| dsk_concession {
        after: it.after,
        player: player(it.player),
        reason: it.reason.number(),
        reserved: [0; 5],
    };
    let all = || Ok(required(game, "game")?.concessions().into_iter().map(convert));
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_list(concessions, capacity, count, all) }
}

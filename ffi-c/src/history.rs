//! History

use std::mem::MaybeUninit;

use deskovky::Ply;

use crate::boundary::{give_list, guard, offer, required};
use crate::errors::dsk_status;
use crate::game::dsk_game;
use crate::moves::dsk_move;
use crate::state::{dsk_player, player};

/// One move of a game's history.
#[repr(C)]
pub struct dsk_ply {
    pub r#move: dsk_move,
    /// Who chose it. Nobody chooses a roll.
    pub player: dsk_player,
    /// The turn that it is part of, counting every player's turns from 0.
    pub turn: u32,
    pub reserved: [u32; 2],
}

/// The moves played so far, without the undone ones. Asking for their number takes constant time.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_history(
    game: Option<&dsk_game>,
    plies: *mut dsk_ply,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let all = || {
        let game = required(game, "game")?;
        Ok(game.history().map(|ply: Ply| dsk_ply {
            r#move: game.moves[ply.mv.action()],
            player: player(ply.player),
            turn: ply.turn as u32,
            reserved: [0; 2],
        }))
    };
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_list(plies, capacity, count, all) }
}

/// Takes back the last move. `move` gets it, and may be null.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_undo(
    game: Option<&mut dsk_game>,
    r#move: Option<&mut MaybeUninit<dsk_move>>,
) -> dsk_status {
    offer(r#move, || Ok(required(game, "game")?.undo()?.into()))
}

/// Takes back the turn in progress, or the last whole turn if none is. `count` gets the number of
/// moves taken back, and may be null.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_undo_turn(
    game: Option<&mut dsk_game>,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    offer(count, || Ok(required(game, "game")?.undo_turn()?.len()))
}

/// Plays the last undone move again. `move` gets it, and may be null.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_redo(
    game: Option<&mut dsk_game>,
    r#move: Option<&mut MaybeUninit<dsk_move>>,
) -> dsk_status {
    offer(r#move, || Ok(required(game, "game")?.redo()?.into()))
}

/// Goes back to the start position, with the same seed and nothing to redo.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_reset(game: Option<&mut dsk_game>) -> dsk_status {
    guard(|| required(game, "game").map(|game| game.reset()))
}

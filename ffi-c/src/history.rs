//! History

use std::mem::MaybeUninit;

use deskovky::{Error, Game, Ply};

use crate::boundary::{Fallible, give_list, guard, offer, required};
use crate::errors::{Failure, dsk_status};
use crate::game::dsk_game;
use crate::move_values::dsk_move;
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

/// Runs a call whose errors do not know the game's language.
fn spoken<T>(game: Option<&mut dsk_game>, call: fn(&mut Game) -> Result<T, Error>) -> Fallible<T> {
    let game = required(game, "game")?;
    call(game).map_err(|error| Failure::saying(error.translated(game.language()), error))
}

/// Takes back the last move, or the concession after it. `move` gets it, and may be null.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_undo(
    game: Option<&mut dsk_game>,
    r#move: Option<&mut MaybeUninit<dsk_move>>,
) -> dsk_status {
    offer(r#move, || Ok(spoken(game, Game::undo)?.into()))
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
    offer(count, || Ok(spoken(game, Game::undo_turn)?.len()))
}

/// Plays the last undone move again. `move` gets it, and may be null.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_redo(
    game: Option<&mut dsk_game>,
    r#move: Option<&mut MaybeUninit<dsk_move>>,
) -> dsk_status {
    offer(r#move, || Ok(spoken(game, Game::redo)?.into()))
}

/// Undoes or redoes until the history has this many moves. The rest can still be redone.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_seek(game: Option<&mut dsk_game>, moves: usize) -> dsk_status {
    guard(|| Ok(required(game, "game")?.seek(moves)?))
}

/// Goes back to the start position, with nothing to redo, and with new dice.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_reset(game: Option<&mut dsk_game>) -> dsk_status {
    guard(|| required(game, "game").map(|game| game.reset()))
}

/// Like `dsk_game_reset`, with the dice of this seed.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_reset_with_seed(game: Option<&mut dsk_game>, seed: u64) -> dsk_status {
    guard(|| required(game, "game").map(|game| game.reset_with_seed(seed)))
}

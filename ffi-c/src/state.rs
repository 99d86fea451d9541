//! Where a game stands

use std::ffi::c_char;
use std::mem::MaybeUninit;

use deskovky::{Code, Outcome};

use crate::boundary::{Fallible, give, give_text, required};
use crate::code_sets::{dsk_end_reason, dsk_phase};
use crate::errors::{Failure, dsk_status};
use crate::game::dsk_game;
use crate::inline::padded;

/// A player's number, from 0 in turn order, or `DSK_NO_PLAYER`.
pub type dsk_player = i32;

/// Nobody.
pub const DSK_NO_PLAYER: dsk_player = -1;

/// No game has, or will have, more players than this.
pub const DSK_MAX_PLAYERS: usize = 8;

pub(crate) fn player(player: Option<usize>) -> dsk_player {
    player.map_or(DSK_NO_PLAYER, |player| player as dsk_player)
}

/// A player's number that came from C. The core checks the other end of its range.
pub(crate) fn index(player: dsk_player) -> Fallible<usize> {
    let negative = |_| Failure::invalid(format_args!("there is no player {player}"));
    player.try_into().map_err(negative)
}

/// How a game ended. While it goes on, every field is 0.
#[repr(C)]
#[derive(Default)]
pub struct dsk_outcome {
    pub reason: dsk_end_reason,
    /// Whether the game has coins.
    pub has_coins: bool,
    /// The number of winners, which is 0 in a draw.
    pub winner_count: u32,
    /// The winners, in ascending order.
    pub winners: [dsk_player; DSK_MAX_PLAYERS],
    /// Each player's return, from -1 to 1. They add up to 0.
    pub returns: [f64; DSK_MAX_PLAYERS],
    /// Each player's final coins, the share of the bank included.
    pub coins: [u32; DSK_MAX_PLAYERS],
    pub reserved: [u64; 4],
}

impl From<Outcome> for dsk_outcome {
    fn from(outcome: Outcome) -> Self {
        let (winners, coins) = (outcome.winners(), outcome.coins());
        Self {
            reason: outcome.reason().number(),
            has_coins: coins.is_some(),
            winner_count: winners.len() as u32,
            winners: padded(winners.into_iter().map(Some).map(player)),
            returns: padded(outcome.returns()),
            coins: padded(coins.unwrap_or_default()),
            reserved: [0; 4],
        }
    }
}

/// The position text.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_position(
    game: Option<&dsk_game>,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_text(text, capacity, needed, || Ok(required(game, "game")?.position())) }
}

/// The text of the position that the game began with.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_start_position(
    game: Option<&dsk_game>,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_text(text, capacity, needed, || Ok(required(game, "game")?.start_position())) }
}

/// The board drawn for a terminal, with the counters and what is due.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_to_string(
    game: Option<&dsk_game>,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_text(text, capacity, needed, || Ok(required(game, "game")?.to_string())) }
}

/// The player who decides next: `DSK_NO_PLAYER` when a die is due or the game is over.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_to_move(
    game: Option<&dsk_game>,
    mover: Option<&mut MaybeUninit<dsk_player>>,
) -> dsk_status {
    give(mover, || Ok(player(required(game, "game")?.to_move())))
}

/// The player whose turn it is, also while a die is due. At the end: who would be next.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_whose_turn(
    game: Option<&dsk_game>,
    mover: Option<&mut MaybeUninit<dsk_player>>,
) -> dsk_status {
    give(mover, || Ok(player(Some(required(game, "game")?.whose_turn()))))
}

/// The turn that the next move belongs to, counting every player's turns from 0.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_turn(
    game: Option<&dsk_game>,
    turn: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    give(turn, || Ok(required(game, "game")?.turn()))
}

/// Whether a die is due.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_is_chance(
    game: Option<&dsk_game>,
    is_chance: Option<&mut MaybeUninit<bool>>,
) -> dsk_status {
    give(is_chance, || Ok(required(game, "game")?.is_chance()))
}

/// What the game is waiting for. It is `DSK_PHASE_OVER` at the end.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_phase(
    game: Option<&dsk_game>,
    phase: Option<&mut MaybeUninit<dsk_phase>>,
) -> dsk_status {
    give(phase, || Ok(required(game, "game")?.phase().number()))
}

/// How the game ended. The reason is 0 while it goes on.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_outcome(
    game: Option<&dsk_game>,
    outcome: Option<&mut MaybeUninit<dsk_outcome>>,
) -> dsk_status {
    give(outcome, || Ok(required(game, "game")?.outcome().map(Into::into).unwrap_or_default()))
}

//! Exploring the game tree
//!
//! These run on the calling thread. The repetition rule does not apply to them.

use std::mem::MaybeUninit;

use deskovky::{PlayoutOptions, Playouts};

use crate::boundary::{flag, give, read_options, required};
use crate::cancel::{dsk_cancel_token, token};
use crate::errors::dsk_status;
use crate::game::dsk_game;
use crate::inline::padded;
use crate::state::DSK_MAX_PLAYERS;

/// The greatest depth that `dsk_game_perft` takes.
pub const DSK_MAX_PERFT_DEPTH: u32 = 64;

const _: () = assert!(DSK_MAX_PERFT_DEPTH == deskovky::MAX_PERFT_DEPTH);

/// Settings for random playouts.
#[repr(C)]
pub struct dsk_playout_options<'a> {
    /// `sizeof(dsk_playout_options)`.
    pub size: usize,
    /// Makes the call fail with `DSK_ERROR_CANCELLED`. It may be null.
    pub cancel: Option<&'a dsk_cancel_token>,
    /// 1 to use `seed`, or 0 for a seed from the operating system.
    pub has_seed: u32,
    /// Fixes the games, within one release.
    pub seed: u64,
    /// A game that has not ended after this many moves counts as truncated. 0 stands for 10000.
    pub max_moves: u64,
}

/// The totals of random playouts.
#[repr(C)]
pub struct dsk_playouts {
    pub games: u64,
    /// The moves of all games, rolls included.
    pub moves: u64,
    /// For each player, the games won, alone or with others.
    pub wins: [u64; DSK_MAX_PLAYERS],
    /// The games that ended with no winner.
    pub draws: u64,
    /// The games that were stopped at `max_moves`.
    pub truncated: u64,
    pub reserved: [u64; 4],
}

/// The number of move sequences of exactly this length. `cancel` may be null.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_perft(
    game: Option<&dsk_game>,
    depth: u32,
    cancel: Option<&dsk_cancel_token>,
    sequences: Option<&mut MaybeUninit<u64>>,
) -> dsk_status {
    give(sequences, || Ok(required(game, "game")?.perft_until(depth, &token(cancel))?))
}

/// Plays uniformly random games from the current position, and adds them up.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_playouts(
    game: Option<&dsk_game>,
    games: u64,
    options: *const dsk_playout_options,
    totals: Option<&mut MaybeUninit<dsk_playouts>>,
) -> dsk_status {
    give(totals, || {
        let game = required(game, "game")?;
        // SAFETY: the caller vouches for the struct.
        let given = unsafe { read_options(options, "dsk_playout_options") }?;
        let mut options = PlayoutOptions::default();
        options.seed = flag(given.has_seed, "has_seed")?.then_some(given.seed);
        options.cancel = token(given.cancel);
        if given.max_moves != 0 {
            options.max_moves = given.max_moves;
        }
        let Playouts { games, moves, wins, draws, truncated, .. } =
            game.playouts_with(games, &options)?;
        Ok(dsk_playouts { games, moves, wins: padded(wins), draws, truncated, reserved: [0; 4] })
    })
}

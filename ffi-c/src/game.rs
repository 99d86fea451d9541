//! Games
//!
//! A spec names a game and its options: "mill", "nine-mens-morris", "sheepfold(first=wolves)",
//! "wild-kingdom(players=4)". Players are numbered from 0 in turn order.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::ops::{Deref, DerefMut};

use deskovky::Game;

use crate::boundary::{
    flag, give, give_handle, give_list, give_text, optional_text, read_options, required,
    required_text,
};
use crate::catalogue::{catalogue, dsk_game_info};
use crate::errors::dsk_status;
use crate::inline::static_text;
use crate::move_values::{all_moves, dsk_move};

/// A played game: a position, its history and its dice.
pub struct dsk_game {
    game: Game,
    /// The move for each action id.
    pub(crate) moves: &'static [dsk_move],
}

impl From<Game> for dsk_game {
    fn from(game: Game) -> Self {
        Self { moves: all_moves(&game), game }
    }
}

impl Deref for dsk_game {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}

impl DerefMut for dsk_game {
    fn deref_mut(&mut self) -> &mut Game {
        &mut self.game
    }
}

/// How to start a game.
#[repr(C)]
pub struct dsk_setup {
    /// `sizeof(dsk_setup)`.
    pub size: usize,
    /// Position text to start from, or null for the usual start.
    pub position: *const c_char,
    /// 1 to use `seed`, or 0 for a seed from the operating system.
    pub has_seed: u32,
    /// Fixes the dice, on every platform and in every release.
    pub seed: u64,
}

/// Starts the game that a spec names, with a seed from the operating system.
///
/// Ownership: creates. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_new(
    spec: *const c_char,
    out: Option<&mut MaybeUninit<*mut dsk_game>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the text.
    unsafe { dsk_game_new_with(spec, std::ptr::null(), out) }
}

/// Starts a game from a position or with a seed.
///
/// Ownership: creates. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_new_with(
    spec: *const c_char,
    setup: *const dsk_setup,
    out: Option<&mut MaybeUninit<*mut dsk_game>>,
) -> dsk_status {
    give_handle(out, || {
        // SAFETY: the caller vouches for the struct and the texts.
        let (spec, position, setup) = unsafe {
            let setup = read_options(setup, "dsk_setup")?;
            (required_text(spec, "spec")?, optional_text(setup.position, "position")?, setup)
        };
        let mut game = Game::setup(spec);
        if let Some(position) = position {
            game = game.position(position);
        }
        if flag(setup.has_seed, "has_seed")? {
            game = game.seed(setup.seed);
        }
        Ok(game.start()?.into())
    })
}

/// Copies a game with its history, its undone moves and its dice.
///
/// Ownership: creates. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_copy(
    game: Option<&dsk_game>,
    out: Option<&mut MaybeUninit<*mut dsk_game>>,
) -> dsk_status {
    give_handle(out, || Ok(Game::clone(required(game, "game")?).into()))
}

/// Copies a game, with dice that follow from another seed from here on.
///
/// Ownership: creates. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_copy_with_seed(
    game: Option<&dsk_game>,
    seed: u64,
    out: Option<&mut MaybeUninit<*mut dsk_game>>,
) -> dsk_status {
    give_handle(out, || Ok(required(game, "game")?.copy_with_seed(seed).into()))
}

/// Frees a game.
///
/// Ownership: frees. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_free(game: Option<Box<dsk_game>>) {
    drop(game);
}

/// The game's row of the catalogue, in its language.
///
/// Ownership: static. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_get_info(
    game: Option<&dsk_game>,
    info: Option<&mut MaybeUninit<dsk_game_info>>,
) -> dsk_status {
    give(info, || {
        let game = required(game, "game")?;
        let row = deskovky::games().position(|known| known.name == game.info().name);
        Ok(catalogue(game.language())[row.expect("every game is in the catalogue")])
    })
}

/// The canonical spec: the base game with its non-default options, in catalogue order.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_spec(
    game: Option<&dsk_game>,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_text(text, capacity, needed, || Ok(required(game, "game")?.spec())) }
}

/// The spec with every option written out, which is the one to store.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_full_spec(
    game: Option<&dsk_game>,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_text(text, capacity, needed, || Ok(required(game, "game")?.full_spec())) }
}

/// A stable number for the game and its board size. Games with the same one share their moves.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_id(
    game: Option<&dsk_game>,
    game_id: Option<&mut MaybeUninit<u16>>,
) -> dsk_status {
    give(game_id, || Ok(required(game, "game")?.game_id()))
}

/// The number of players.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_players(
    game: Option<&dsk_game>,
    players: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    give(players, || Ok(required(game, "game")?.players()))
}

/// A stable English name for each player, such as "White". `dsk_game_name` is the one to show.
///
/// Ownership: static. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_player_names(
    game: Option<&dsk_game>,
    names: *mut *const c_char,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let all = || Ok(required(game, "game")?.player_names().iter().copied().map(static_text));
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_list(names, capacity, count, all) }
}

/// The number of action ids.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_num_actions(
    game: Option<&dsk_game>,
    actions: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    give(actions, || Ok(required(game, "game")?.num_actions()))
}

/// The seed of the dice.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_seed(
    game: Option<&dsk_game>,
    seed: Option<&mut MaybeUninit<u64>>,
) -> dsk_status {
    give(seed, || Ok(required(game, "game")?.seed()))
}

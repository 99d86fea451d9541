//! For learning agents
//!
//! The layouts of observations are in the project's docs/learning.md, and never change.

use std::mem::MaybeUninit;

use deskovky::Symmetry;

use crate::boundary::{Fallible, give, give_list, nth, required};
use crate::errors::{Failure, dsk_status};
use crate::game::dsk_game;
use crate::state::dsk_player;

fn observer(player: dsk_player) -> Fallible<usize> {
    let negative = |_| Failure::invalid(format_args!("player must be 0 or more, not {player}"));
    player.try_into().map_err(negative)
}

fn nth_symmetry(game: Option<&dsk_game>, index: usize) -> Fallible<Symmetry> {
    nth(required(game, "game")?.symmetries().into_iter(), index, "symmetry")
}

/// One of the permutations of a symmetry.
fn permutation(
    game: Option<&dsk_game>,
    index: usize,
    part: fn(Symmetry) -> Vec<usize>,
) -> Fallible<Vec<u32>> {
    Ok(part(nth_symmetry(game, index)?).into_iter().map(|at| at as u32).collect())
}

/// A loose bound on the moves of this game, rolls included, or 0 if it has none.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_longest_game(
    game: Option<&dsk_game>,
    moves: Option<&mut MaybeUninit<u64>>,
) -> dsk_status {
    give(moves, || Ok(required(game, "game")?.longest_game().unwrap_or(0)))
}

/// The length of an observation, which depends only on the spec.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_observation_size(
    game: Option<&dsk_game>,
    size: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    give(size, || Ok(required(game, "game")?.observation_size()))
}

/// The whole position from one player's side, as numbers from 0 to 1.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_observation(
    game: Option<&dsk_game>,
    player: dsk_player,
    values: *mut f32,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let all = || Ok(required(game, "game")?.observation(observer(player)?)?);
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_list(values, capacity, count, all) }
}

/// Three numbers that depend only on the spec: the planes, files and ranks of `dsk_game_planes`.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_planes_shape(
    game: Option<&dsk_game>,
    shape: *mut usize,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let all = || Ok(required(game, "game")?.planes_shape());
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_list(shape, capacity, count, all) }
}

/// The observation laid on the board's grid for a convolution, by plane, then file, then rank.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_planes(
    game: Option<&dsk_game>,
    player: dsk_player,
    values: *mut f32,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let all = || Ok(required(game, "game")?.planes(observer(player)?)?);
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_list(values, capacity, count, all) }
}

/// For each action id, 1 if it is legal and 0 if not.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_mask(
    game: Option<&dsk_game>,
    mask: *mut u8,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let all = || Ok(required(game, "game")?.mask().into_iter().map(u8::from));
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_list(mask, capacity, count, all) }
}

/// The number of the board's symmetries. That with index 0 is the identity.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_symmetry_count(
    game: Option<&dsk_game>,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    give(count, || Ok(required(game, "game")?.symmetries().len()))
}

/// How a symmetry mirrors observations: element `i` of the mirrored position's is element
/// `indexes[i]` of the original's. It depends only on the spec, so ask once.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_symmetry_observation(
    game: Option<&dsk_game>,
    symmetry: usize,
    indexes: *mut u32,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let all = || permutation(game, symmetry, |symmetry| symmetry.observation);
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_list(indexes, capacity, count, all) }
}

/// The same for the values of `dsk_game_planes`.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_symmetry_planes(
    game: Option<&dsk_game>,
    symmetry: usize,
    indexes: *mut u32,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let all = || permutation(game, symmetry, |symmetry| symmetry.planes);
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_list(indexes, capacity, count, all) }
}

/// How a symmetry mirrors masks and policies: action `a` in the mirrored position is action
/// `actions[a]` in the original. It depends only on the spec, so ask once.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_symmetry_actions(
    game: Option<&dsk_game>,
    symmetry: usize,
    actions: *mut u32,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let all = || permutation(game, symmetry, |symmetry| symmetry.actions);
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_list(actions, capacity, count, all) }
}

/// The same action on the mirrored board. It depends only on the spec, so ask once.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_symmetry_action(
    game: Option<&dsk_game>,
    symmetry: usize,
    action: u32,
    mirrored: Option<&mut MaybeUninit<u32>>,
) -> dsk_status {
    give(mirrored, || {
        let known = required(game, "game")?.decode_action(action as usize)?.action();
        Ok(nth_symmetry(game, symmetry)?.action(known).expect("every id has an image") as u32)
    })
}

//! Playing
//!
//! Every way to play checks the move, and a refused move changes nothing.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use crate::boundary::{Fallible, fill, give, guard, offer, required, required_text};
use crate::errors::{Failure, dsk_status};
use crate::game::dsk_game;
use crate::move_values::dsk_move;
use crate::squares::{decode, decode_optional, dsk_square};

impl dsk_game {
    /// The action id of a move from C, if it is a move of this game with all its fields intact.
    #[inline(always)]
    pub(crate) fn action_of(&self, mv: &dsk_move) -> Fallible<usize> {
        match self.moves.get(mv.action as usize) {
            Some(known) if known.bytes() == mv.bytes() => Ok(mv.action as usize),
            _ => Err(self.refuse(mv)),
        }
    }

    #[cold]
    fn refuse(&self, mv: &dsk_move) -> Failure {
        let (action, theirs, ours) = (mv.action, mv.game_id, self.game_id());
        if theirs != ours {
            return Failure::other_game(theirs, ours);
        }
        match self.decode_action(action as usize) {
            Ok(known) => Failure::invalid(format_args!(
                "the move's fields disagree: action {action} is {known}"
            )),
            Err(error) => error.into(),
        }
    }
}

/// The legal moves, in ascending order of action id. There are none exactly when the game is over,
/// and they are the six rolls when a die is due.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_legal_moves(
    game: Option<&dsk_game>,
    moves: *mut dsk_move,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    guard(|| {
        let game = required(game, "game")?;
        let (actions, all) = (game.legal_actions(), game.moves);
        // SAFETY: the caller vouches for the buffer.
        unsafe { fill(moves, capacity, count, actions.iter().map(|&action| all[action])) }
    })
}

/// The action ids of the legal moves, in ascending order.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_legal_actions(
    game: Option<&dsk_game>,
    actions: *mut u32,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    guard(|| {
        let legal = required(game, "game")?.legal_actions();
        // SAFETY: the caller vouches for the buffer.
        unsafe { fill(actions, capacity, count, legal.iter().map(|&action| action as u32)) }
    })
}

/// Plays a move. Undone moves are forgotten.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_play(game: Option<&mut dsk_game>, r#move: dsk_move) -> dsk_status {
    guard(|| {
        let game = required(game, "game")?;
        let action = game.action_of(&r#move)?;
        Ok(game.play(action)?)
    })
}

/// Plays the move with this action id.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_play_action(game: Option<&mut dsk_game>, action: u32) -> dsk_status {
    guard(|| Ok(required(game, "game")?.play(action as usize)?))
}

/// Plays move text. Text such as "a1-a4xg7" is two moves, played both or not at all.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_play_text(
    game: Option<&mut dsk_game>,
    r#move: *const c_char,
) -> dsk_status {
    // SAFETY: the caller vouches for the text.
    guard(|| Ok(required(game, "game")?.play(unsafe { required_text(r#move, "move") }?)?))
}

/// Throws the seeded die and plays it. `move` gets the roll, and may be null. For a physical die,
/// play "roll4". The n-th roll of a game, physical ones counted, depends only on the seed and n.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_roll(
    game: Option<&mut dsk_game>,
    r#move: Option<&mut MaybeUninit<dsk_move>>,
) -> dsk_status {
    offer(r#move, || Ok(required(game, "game")?.roll()?.into()))
}

/// Whether `dsk_game_play` would accept this.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_is_legal(
    game: Option<&dsk_game>,
    r#move: dsk_move,
    is_legal: Option<&mut MaybeUninit<bool>>,
) -> dsk_status {
    give(is_legal, || {
        let game = required(game, "game")?;
        Ok(game.action_of(&r#move).is_ok_and(|action| game.is_legal(action)))
    })
}

/// Whether `dsk_game_play_action` would accept this.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_is_legal_action(
    game: Option<&dsk_game>,
    action: u32,
    is_legal: Option<&mut MaybeUninit<bool>>,
) -> dsk_status {
    give(is_legal, || Ok(required(game, "game")?.is_legal(action as usize)))
}

/// Whether `dsk_game_play_text` would accept this.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_is_legal_text(
    game: Option<&dsk_game>,
    r#move: *const c_char,
    is_legal: Option<&mut MaybeUninit<bool>>,
) -> dsk_status {
    give(is_legal, || {
        // SAFETY: the caller vouches for the text.
        Ok(required(game, "game")?.is_legal(unsafe { required_text(r#move, "move") }?))
    })
}

/// Reads one move, which need not be legal now. A move that the board's geometry never allows is
/// refused as playing it would be.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_parse_move(
    game: Option<&dsk_game>,
    text: *const c_char,
    r#move: Option<&mut MaybeUninit<dsk_move>>,
) -> dsk_status {
    give(r#move, || {
        // SAFETY: the caller vouches for the text.
        Ok(required(game, "game")?.parse_move(unsafe { required_text(text, "text") }?)?.into())
    })
}

/// The move with this action id, which need not be legal now.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_decode_action(
    game: Option<&dsk_game>,
    action: u32,
    r#move: Option<&mut MaybeUninit<dsk_move>>,
) -> dsk_status {
    give(r#move, || Ok(required(game, "game")?.decode_action(action as usize)?.into()))
}

/// The legal move that one or two clicks ask for. If there is none, the error says why.
///
/// A placement, a removal and a wolf's return take one square, so pass `DSK_NO_SQUARE` as the
/// second. Moves without squares ("stop", "pass" and rolls) are found in the legal moves.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_find_move(
    game: Option<&dsk_game>,
    first: dsk_square,
    second: dsk_square,
    r#move: Option<&mut MaybeUninit<dsk_move>>,
) -> dsk_status {
    give(r#move, || {
        let game = required(game, "game")?;
        Ok(game.find_move(decode(first, "first")?, decode_optional(second, "second")?)?.into())
    })
}

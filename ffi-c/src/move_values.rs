//! Moves
//!
//! A move is one decision, so a turn may take several. A die roll is a move too. A move can be
//! named in three ways: as a `dsk_move`, by its action id, or as text.

use std::collections::BTreeMap;
use std::ffi::c_char;
use std::sync::{Mutex, PoisonError};

use deskovky::{Code, Die, Game, Move};

use crate::code_sets::dsk_move_kind;
use crate::inline::inline_text;
use crate::squares::{dsk_square, encode};

/// Room for the legal moves of any position of today's games. A game added later may have more.
#[expect(dead_code, reason = "it is for the header")]
pub const DSK_MAX_MOVES: usize = 144;

/// A move, as the library hands it out. Copy it freely, and play it in any game with the same
/// `game_id`. One whose fields disagree is refused with `DSK_ERROR_INVALID_ARGUMENT`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct dsk_move {
    /// The action id. It depends only on the game and the board size, and never changes.
    pub action: u32,
    /// The `dsk_game_id` of the game that it belongs to.
    pub game_id: u16,
    pub kind: dsk_move_kind,
    /// The square of the piece that moves, shoots or is removed, or `DSK_NO_SQUARE`.
    pub from_square: dsk_square,
    /// The square that a piece goes to or that a shot aims at, or `DSK_NO_SQUARE`.
    pub to_square: dsk_square,
    /// The number thrown, or 0 if the move is not a roll.
    pub die: u8,
    pub reserved: [u8; 7],
    /// The move text, such as "d2-d3".
    pub text: [c_char; 12],
}

impl From<Move> for dsk_move {
    fn from(mv: Move) -> Self {
        Self {
            action: mv.action() as u32,
            game_id: mv.game_id(),
            kind: mv.kind().number(),
            from_square: encode(mv.from_square()),
            to_square: encode(mv.to_square()),
            die: mv.die().map_or(0, Die::pips),
            reserved: [0; 7],
            text: inline_text(&mv.to_string()),
        }
    }
}

impl dsk_move {
    /// Comparing these takes a few vector instructions, and comparing the fields takes dozens.
    #[inline(always)]
    pub(crate) fn bytes(&self) -> &[u8; 32] {
        // SAFETY: the fields are integers, and their sizes add up to 32 with no padding.
        unsafe { &*std::ptr::from_ref(self).cast() }
    }
}

const _: () = assert!(size_of::<dsk_move>() == 32);

/// The move for each action id of a game. There is one such list for each game id, made on first
/// use, so that handing out a move is a copy and checking one is a comparison.
pub(crate) fn all_moves(game: &Game) -> &'static [dsk_move] {
    static LISTS: Mutex<BTreeMap<u16, &[dsk_move]>> = Mutex::new(BTreeMap::new());
    let mut lists = LISTS.lock().unwrap_or_else(PoisonError::into_inner);
    lists.entry(game.game_id()).or_insert_with(|| {
        let decode = |action| game.decode_action(action).expect("action ids are dense").into();
        (0..game.num_actions()).map(decode).collect::<Vec<_>>().leak()
    })
}

//! Events
//!
//! Events say what a move does, for animation, sound and narration. Applied in order, those other
//! than notes turn the old pieces and counters into the new. Between two events of one move, two
//! pieces may share a square, so match a piece by its id.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use deskovky::{Code, Event};

use crate::boundary::{give_list, required, required_text};
use crate::code_sets::{dsk_cause, dsk_counter_kind, dsk_event_kind, dsk_piece_kind};
use crate::errors::dsk_status;
use crate::game::dsk_game;
use crate::inline::inline_text;
use crate::move_values::dsk_move;
use crate::squares::{dsk_square, encode};
use crate::state::{dsk_player, player};

/// One thing that a move does. A field that does not apply is 0, or `DSK_NO_PLAYER`.
#[repr(C)]
pub struct dsk_event {
    pub kind: dsk_event_kind,
    pub cause: dsk_cause,
    /// The piece that is put, moved or removed.
    pub piece: dsk_piece_kind,
    /// The counter that changes.
    pub counter: dsk_counter_kind,
    /// The square that the piece leaves. In a note: one end of a mill, or the shooting hunter.
    pub from_square: dsk_square,
    /// The square that the piece reaches. In a note: the mill's other end, or the target.
    pub to_square: dsk_square,
    /// The owner of the piece or the counter, or the player whom a note is about.
    pub owner: dsk_player,
    /// The counter's new value, or the number thrown.
    pub value: u32,
    /// With a `piece`, its id, as in `dsk_game_piece_ids`.
    pub piece_id: u32,
    pub reserved: [u32; 2],
    /// A sentence for the players, in the game's language. Very long names make it be cut short.
    pub text: [c_char; 224],
}

fn convert(events: Vec<Event>) -> impl ExactSizeIterator<Item = dsk_event> {
    events.into_iter().map(|event| dsk_event {
        kind: event.kind.number(),
        cause: event.cause.number(),
        piece: event.piece.map_or(0, Code::number),
        counter: event.counter.map_or(0, Code::number),
        from_square: encode(event.from_square),
        to_square: encode(event.to_square),
        owner: player(event.owner),
        value: event.value.unwrap_or(0),
        piece_id: event.piece_id.unwrap_or(0),
        reserved: [0; 2],
        text: inline_text(&event.text),
    })
}

/// What the last move of the history did, or the concession after it.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_last_events(
    game: Option<&dsk_game>,
    events: *mut dsk_event,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let all = || Ok(convert(required(game, "game")?.last_events()));
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_list(events, capacity, count, all) }
}

/// What a move would do, without playing it. It is refused as `dsk_game_play` would refuse it.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_preview(
    game: Option<&dsk_game>,
    r#move: dsk_move,
    events: *mut dsk_event,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let all = || {
        let game = required(game, "game")?;
        Ok(convert(game.preview(game.action_of(&r#move)?)?))
    };
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_list(events, capacity, count, all) }
}

/// What the move with this action id would do.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_preview_action(
    game: Option<&dsk_game>,
    action: u32,
    events: *mut dsk_event,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let all = || Ok(convert(required(game, "game")?.preview(action as usize)?));
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_list(events, capacity, count, all) }
}

/// What move text would do.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_preview_text(
    game: Option<&dsk_game>,
    r#move: *const c_char,
    events: *mut dsk_event,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the text and the buffer.
    unsafe {
        let all = || Ok(convert(required(game, "game")?.preview(required_text(r#move, "move")?)?));
        give_list(events, capacity, count, all)
    }
}

//! Requests to a referee
//!
//! `revision` may be null. Otherwise the request is refused unless that is the current revision, so
//! a message that comes twice, or late, does no harm.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use deskovky::{Code, Offer, Referee};

use crate::boundary::{Fallible, flag, give, give_text, guard, required, required_text};
use crate::code_sets::dsk_offer;
use crate::errors::{Failure, dsk_status};
use crate::move_values::dsk_move;
use crate::referee::{dsk_referee, dsk_seat, inside, read_seats};
use crate::squares::{decode, decode_optional, dsk_square, encode};
use crate::state::{dsk_player, index};

/// What a click on a square leads to.
#[repr(C)]
pub struct dsk_click {
    /// The square to show as selected and to pass with the next click, or `DSK_NO_SQUARE`.
    pub selected: dsk_square,
    /// The move to play. Its `kind` is 0 until the clicks make one.
    pub r#move: dsk_move,
}

fn request(
    referee: Option<&mut dsk_referee>,
    seat: dsk_player,
    make: impl FnOnce(&mut Referee, usize) -> Fallible<()>,
) -> dsk_status {
    guard(|| make(&mut required(referee, "referee")?.0, index(seat)?))
}

/// Plays move text, if it is this seat's turn. While a die is due the move is "roll". An open offer
/// lapses.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_referee_play(
    referee: Option<&mut dsk_referee>,
    seat: dsk_player,
    r#move: *const c_char,
    revision: Option<&u64>,
) -> dsk_status {
    // SAFETY: the caller vouches for the text.
    let text = unsafe { required_text(r#move, "move") };
    request(referee, seat, |referee, seat| Ok(referee.play(seat, text?, revision.copied())?))
}

/// A player gives up, or with `timed_out` 1 loses on the host's clock, whosever turn it is.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_referee_resign(
    referee: Option<&mut dsk_referee>,
    seat: dsk_player,
    timed_out: u32,
    revision: Option<&u64>,
) -> dsk_status {
    request(referee, seat, |referee, seat| {
        Ok(referee.resign(seat, flag(timed_out, "timed_out")?, revision.copied())?)
    })
}

/// Offers a draw, or asks to take back the seat's latest turn with all that followed. The offer
/// stands until everybody still playing agrees, one declines, or a move is made. Bots answer at
/// once.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_referee_offer(
    referee: Option<&mut dsk_referee>,
    seat: dsk_player,
    kind: dsk_offer,
    revision: Option<&u64>,
) -> dsk_status {
    request(referee, seat, |referee, seat| {
        let unknown = || Failure::invalid(format_args!("there is no kind of offer {kind}"));
        let &kind = Offer::ALL.iter().find(|known| known.number() == kind).ok_or_else(unknown)?;
        Ok(referee.offer(seat, kind, revision.copied())?)
    })
}

/// Agrees to the open offer with 1, or declines it with 0. Whoever made it may withdraw it with 0.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_referee_answer(
    referee: Option<&mut dsk_referee>,
    seat: dsk_player,
    agrees: u32,
    revision: Option<&u64>,
) -> dsk_status {
    request(referee, seat, |referee, seat| {
        Ok(referee.answer(seat, flag(agrees, "agrees")?, revision.copied())?)
    })
}

/// Takes the game back to so many moves, even if it is over. This is the host's own request.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_referee_rewind(
    referee: Option<&mut dsk_referee>,
    moves: usize,
) -> dsk_status {
    guard(|| Ok(required(referee, "referee")?.0.rewind(moves)?))
}

/// Seats other players, one for each seat. This is the host's own request.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_referee_set_seats(
    referee: Option<&mut dsk_referee>,
    seats: *const dsk_seat,
    count: usize,
) -> dsk_status {
    // SAFETY: the caller vouches for the list.
    guard(|| Ok(required(referee, "referee")?.0.set_seats(unsafe { read_seats(seats, count) }?)?))
}

/// What this seat's click on a square means, after `selected` from the click before. It changes
/// nothing. A refusal describes what the player tried, and the selection then stays.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_referee_click(
    referee: Option<&dsk_referee>,
    seat: dsk_player,
    square: dsk_square,
    selected: dsk_square,
    click: Option<&mut MaybeUninit<dsk_click>>,
) -> dsk_status {
    give(click, || {
        let (square, selected) =
            (decode(square, "square")?, decode_optional(selected, "selected")?);
        let click = inside(referee)?.click(index(seat)?, square, selected)?;
        Ok(dsk_click {
            selected: encode(click.selected),
            r#move: click.mv.map(Into::into).unwrap_or_default(),
        })
    })
}

/// The square of the only piece that can move, which needs no click, or `DSK_NO_SQUARE`.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_referee_selected(
    referee: Option<&dsk_referee>,
    square: Option<&mut MaybeUninit<dsk_square>>,
) -> dsk_status {
    give(square, || Ok(encode(inside(referee)?.selected())))
}

/// A sentence to have the player confirm before a legal move that loses a wolf, or that ends the
/// game by repetition or the quiet limit. For any other text it is empty.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_referee_warning(
    referee: Option<&dsk_referee>,
    r#move: *const c_char,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the text and the buffer.
    unsafe {
        let warning =
            || Ok(inside(referee)?.warning(required_text(r#move, "move")?).unwrap_or_default());
        give_text(text, capacity, needed, warning)
    }
}

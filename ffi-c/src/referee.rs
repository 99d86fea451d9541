//! A game between people
//!
//! A referee is safe with input from anybody. Every request names its seat, which is the player's
//! number. A refused request changes nothing, and is a `DSK_ERROR_ILLEGAL_MOVE` with a reason. The
//! referee throws the dice and keeps them secret. The host keeps the time, and thinks for the bots.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use deskovky::{Code, Game, Record, Referee, RefereeOptions, Seat};

use crate::boundary::{
    Fallible, flag, give, give_handle, give_text, given_list, guard, nth, optional_text,
    read_options, required, required_language, required_text,
};
use crate::code_sets::dsk_offer;
use crate::errors::dsk_status;
use crate::game::dsk_game;
use crate::inline::{padded, static_text};
use crate::records::dsk_record;
use crate::state::{DSK_MAX_PLAYERS, dsk_player, index, player};

/// A record, its seats, and every change since it began.
pub struct dsk_referee(pub(crate) Referee);

pub(crate) fn inside(referee: Option<&dsk_referee>) -> Fallible<&Referee> {
    Ok(&required(referee, "referee")?.0)
}

/// Who sits in one seat. All zeros is a person with no name.
#[repr(C)]
pub struct dsk_seat {
    /// A person's name, or null.
    pub name: *const c_char,
    /// 1 for the computer, or 0 for a person.
    pub is_bot: u32,
    /// The computer's level.
    pub level: u8,
}

/// How to referee a game.
#[repr(C)]
pub struct dsk_referee_options {
    /// `sizeof(dsk_referee_options)`.
    pub size: usize,
    /// One for each player. With none, the record's tags or the game's names say who sits where.
    pub seats: *const dsk_seat,
    pub seat_count: usize,
    /// 1 if players may name a throw, as in "roll4", because they throw a real die.
    pub real_dice: u32,
    /// 1 if a take-back may reopen a finished game, and cancel the asker's own resignation.
    pub friendly: u32,
}

/// An offer that waits for answers.
#[repr(C)]
pub struct dsk_open_offer {
    /// 0 if there is none.
    pub kind: dsk_offer,
    /// Who made it.
    pub seat: dsk_player,
    /// The seats that have not agreed yet.
    pub waiting: [dsk_player; DSK_MAX_PLAYERS],
    pub waiting_count: u32,
}

/// # Safety
///
/// `seats` is null or has `count` items, whose names are null or text.
pub(crate) unsafe fn read_seats(seats: *const dsk_seat, count: usize) -> Fallible<Vec<Seat>> {
    let read = |seat: &dsk_seat| {
        // SAFETY: the caller's promise is the same.
        let name = unsafe { optional_text(seat.name, "a seat's name") }?.unwrap_or_default();
        Ok(if flag(seat.is_bot, "is_bot")? {
            Seat::Bot(seat.level)
        } else {
            Seat::Person(name.into())
        })
    };
    // SAFETY: the caller's promise is the same.
    unsafe { given_list(seats, count, "seats") }?.iter().map(read).collect()
}

/// # Safety
///
/// As for [`read_options`] and [`read_seats`].
unsafe fn start(record: Record, options: *const dsk_referee_options) -> Fallible<dsk_referee> {
    // SAFETY: the caller's promise is the same.
    let given = unsafe { read_options(options, "dsk_referee_options") }?;
    // SAFETY: likewise.
    let mut options =
        RefereeOptions::with_seats(unsafe { read_seats(given.seats, given.seat_count) }?);
    options.real_dice = flag(given.real_dice, "real_dice")?;
    options.friendly = flag(given.friendly, "friendly")?;
    Ok(dsk_referee(Referee::from_record(record, &options)?))
}

/// The seat that a player means by typing "Anna", "bot", "bot0" to "bot5" or "počítač". A person's
/// `name` is `text` itself.
///
/// Ownership: borrows. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_seat_parse(
    text: *const c_char,
    seat: Option<&mut MaybeUninit<dsk_seat>>,
) -> dsk_status {
    give(seat, || {
        // SAFETY: the caller vouches for the text.
        Ok(match Seat::from(unsafe { required_text(text, "text") }?) {
            Seat::Person(_) => dsk_seat { name: text, is_bot: 0, level: 0 },
            Seat::Bot(level) => dsk_seat { name: std::ptr::null(), is_bot: 1, level },
        })
    })
}

/// Makes the referee of a copy of a game, from where that stands, in its language.
///
/// Ownership: creates. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_referee_new(
    game: Option<&dsk_game>,
    options: *const dsk_referee_options,
    out: Option<&mut MaybeUninit<*mut dsk_referee>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the struct.
    give_handle(out, || unsafe {
        start(Record::new(Game::clone(required(game, "game")?))?, options)
    })
}

/// Makes the referee of a record's game, which keeps its tags and notes. A game with a declared
/// result is over.
///
/// Ownership: creates. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_referee_from_record(
    record: Option<&dsk_record>,
    options: *const dsk_referee_options,
    out: Option<&mut MaybeUninit<*mut dsk_referee>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the struct.
    give_handle(out, || unsafe { start(required(record, "record")?.0.clone(), options) })
}

/// Makes a referee from what `dsk_referee_snapshot` wrote, in this release or an earlier one.
///
/// Ownership: creates. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_referee_restore(
    snapshot: *const c_char,
    out: Option<&mut MaybeUninit<*mut dsk_referee>>,
) -> dsk_status {
    give_handle(out, || {
        // SAFETY: the caller vouches for the text.
        let snapshot = unsafe { required_text(snapshot, "snapshot") }?;
        Ok(dsk_referee(Referee::restore(snapshot)?))
    })
}

/// Copies a referee, with its dice.
///
/// Ownership: creates. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_referee_copy(
    referee: Option<&dsk_referee>,
    out: Option<&mut MaybeUninit<*mut dsk_referee>>,
) -> dsk_status {
    give_handle(out, || Ok(dsk_referee(inside(referee)?.clone())))
}

/// Frees a referee.
///
/// Ownership: frees. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_referee_free(referee: Option<Box<dsk_referee>>) {
    drop(referee);
}

/// A copy of the game, to draw or to think about. Its dice are not the referee's.
///
/// Ownership: creates. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_referee_game(
    referee: Option<&dsk_referee>,
    out: Option<&mut MaybeUninit<*mut dsk_game>>,
) -> dsk_status {
    give_handle(out, || Ok(inside(referee)?.game().into()))
}

/// The number of changes so far.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_referee_revision(
    referee: Option<&dsk_referee>,
    revision: Option<&mut MaybeUninit<u64>>,
) -> dsk_status {
    give(revision, || Ok(inside(referee)?.revision()))
}

/// Whether the game has ended, or its record declares a result.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_referee_is_over(
    referee: Option<&dsk_referee>,
    is_over: Option<&mut MaybeUninit<bool>>,
) -> dsk_status {
    give(is_over, || Ok(inside(referee)?.is_over()))
}

/// The seat of the bot that the game waits for, or `DSK_NO_PLAYER`. The host plays its move, or
/// "roll" while a die is due.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_referee_bot_to_play(
    referee: Option<&dsk_referee>,
    seat: Option<&mut MaybeUninit<dsk_player>>,
) -> dsk_status {
    give(seat, || Ok(player(inside(referee)?.bot_to_play())))
}

/// The offer that waits for answers.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_referee_open_offer(
    referee: Option<&dsk_referee>,
    offer: Option<&mut MaybeUninit<dsk_open_offer>>,
) -> dsk_status {
    give(offer, || {
        let open = inside(referee)?.open_offer();
        let waiting = open.map_or(&[][..], |open| &open.waiting);
        Ok(dsk_open_offer {
            kind: open.map_or(0, |open| open.kind.number()),
            seat: player(open.map(|open| open.seat)),
            waiting: padded(waiting.iter().map(|&seat| player(Some(seat)))),
            waiting_count: waiting.len() as u32,
        })
    })
}

/// The level of the bot in a seat, or -1 for a person.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_referee_seat_level(
    referee: Option<&dsk_referee>,
    seat: dsk_player,
    level: Option<&mut MaybeUninit<i32>>,
) -> dsk_status {
    give(level, || {
        Ok(nth(inside(referee)?.seats().iter(), index(seat)?, "seat")?
            .level()
            .map_or(-1, i32::from))
    })
}

/// The name of the person in a seat. A bot has an empty one.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_referee_seat_name(
    referee: Option<&dsk_referee>,
    seat: dsk_player,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let name = || Ok(nth(inside(referee)?.seats().iter(), index(seat)?, "seat")?.name().into());
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_text(text, capacity, needed, name) }
}

/// The tag of the language of refusals, and of views that ask for none.
///
/// Ownership: static. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_referee_language(
    referee: Option<&dsk_referee>,
    tag: Option<&mut MaybeUninit<*const c_char>>,
) -> dsk_status {
    give(tag, || Ok(static_text(inside(referee)?.language().tag())))
}

/// Sets that language. The revision stays.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_referee_set_language(
    referee: Option<&mut dsk_referee>,
    language: *const c_char,
) -> dsk_status {
    guard(|| {
        // SAFETY: the caller vouches for the text.
        required(referee, "referee")?.0.set_language(unsafe { required_language(language) }?);
        Ok(())
    })
}

/// Who must do what, or how the game ended.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_referee_status(
    referee: Option<&dsk_referee>,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_text(text, capacity, needed, || Ok(inside(referee)?.status())) }
}

/// JSON text with all that one seat's client draws and offers. `DSK_NO_PLAYER` is a spectator, and
/// a null `language` is the referee's. With `since`, which may be null, the view holds every event
/// after that revision, and otherwise those of the latest turn.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_referee_view(
    referee: Option<&dsk_referee>,
    seat: dsk_player,
    language: *const c_char,
    since: Option<&u64>,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let view = || {
        let seat = (seat != player(None)).then(|| index(seat)).transpose()?;
        // SAFETY: the caller vouches for the text.
        let language =
            unsafe { optional_text(language, "language") }?.map(str::parse).transpose()?;
        Ok(inside(referee)?.view(seat, language, since.copied())?)
    };
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_text(text, capacity, needed, view) }
}

/// The text record, with its tags and notes and with what was taken back. It has no seed.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_referee_record(
    referee: Option<&dsk_referee>,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_text(text, capacity, needed, || Ok(inside(referee)?.record())) }
}

/// The same record with the seed, which tells the future dice.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_referee_record_with_seed(
    referee: Option<&dsk_referee>,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_text(text, capacity, needed, || Ok(inside(referee)?.record_with_seed())) }
}

/// Text from which `dsk_referee_restore` makes an equal referee, with its revisions, its open
/// offer and its dice. It tells the future throws, so keep it from the players.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_referee_snapshot(
    referee: Option<&dsk_referee>,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_text(text, capacity, needed, || Ok(inside(referee)?.snapshot())) }
}

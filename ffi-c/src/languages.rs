//! Languages and names
//!
//! Every sentence, label and picture of a game follows its language, which is English unless set.
//! Codes, `dsk_game_player_names`, specs and saved games do not. A language is named by its tag,
//! such as "cs", or by a locale such as "cs_CZ.UTF-8".

use std::ffi::c_char;
use std::mem::MaybeUninit;

use deskovky::Language;

use crate::boundary::{
    Fallible, give, give_list, give_text, given_list, guard, nth, required, required_language,
    required_text,
};
use crate::errors::dsk_status;
use crate::game::dsk_game;
use crate::inline::static_text;
use crate::state::{dsk_player, index};

/// The tag of every language. Later releases may add more.
///
/// Ownership: static. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_languages(
    tags: *mut *const c_char,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let all = || Ok(Language::ALL.iter().map(|language| static_text(language.tag())));
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_list(tags, capacity, count, all) }
}

/// The tag of the game's language.
///
/// Ownership: static. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_language(
    game: Option<&dsk_game>,
    language: Option<&mut MaybeUninit<*const c_char>>,
) -> dsk_status {
    give(language, || Ok(static_text(required(game, "game")?.language().tag())))
}

/// Sets the game's language. Its refusals in `dsk_last_error` follow it too.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_set_language(
    game: Option<&mut dsk_game>,
    language: *const c_char,
) -> dsk_status {
    guard(|| {
        // SAFETY: the caller vouches for the text.
        required(game, "game")?.set_language(unsafe { required_language(language) }?);
        Ok(())
    })
}

/// What sentences and pictures call a player: the name that was set, or else the game's own in its
/// language.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_name(
    game: Option<&dsk_game>,
    player: dsk_player,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let name = || {
        let names = required(game, "game")?.names().into_iter();
        Ok(nth(names, index(player)?, "player")?.into())
    };
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_text(text, capacity, needed, name) }
}

/// Names each player. An empty name, or a count of 0, brings back the game's own. A name has at
/// most 255 characters, and no control character.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_set_names(
    game: Option<&mut dsk_game>,
    names: *const *const c_char,
    count: usize,
) -> dsk_status {
    guard(|| {
        let game = required(game, "game")?;
        // SAFETY: the caller vouches for the list and its texts.
        let names: Fallible<Vec<&str>> = unsafe {
            let names = given_list(names, count, "names")?.iter();
            names.map(|&name| required_text(name, "a name")).collect()
        };
        Ok(game.set_names(&names?)?)
    })
}

/// What to ask of the player whose turn it is.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_prompt(
    game: Option<&dsk_game>,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_text(text, capacity, needed, || Ok(required(game, "game")?.prompt())) }
}

/// Who must do what, or how the game ended.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_status(
    game: Option<&dsk_game>,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_text(text, capacity, needed, || Ok(required(game, "game")?.status())) }
}

/// A few words for one of `dsk_game_counters`, such as "coins 5".
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_counter_text(
    game: Option<&dsk_game>,
    counter: usize,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let words = || nth(required(game, "game")?.counter_texts().into_iter(), counter, "counter");
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_text(text, capacity, needed, words) }
}

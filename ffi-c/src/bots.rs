//! Computer opponents
//!
//! A bot plays every game, from level 0, which a child can beat, to level 5. It thinks on the
//! calling thread, and never looks at the game's future dice. Under a node limit, the default one
//! included, its move depends only on the game and on its level, seed, memory and tables, within
//! one release. Asking it when a die is due or the game is over is an error.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use deskovky::{Bot, Limits};

use crate::boundary::{
    Fallible, flag, give, give_handle, give_list, give_optional_handle, guard, read_options,
    required, required_language,
};
use crate::cancel::{dsk_cancel_token, token};
use crate::errors::{Failure, dsk_status};
use crate::game::dsk_game;
use crate::inline::static_text;
use crate::move_values::dsk_move;
use crate::tables::dsk_tables;

/// A bot.
pub struct dsk_bot(pub(crate) Bot);

/// How to make a bot.
#[repr(C)]
pub struct dsk_bot_options {
    /// `sizeof(dsk_bot_options)`.
    pub size: usize,
    /// The bytes that a search may take, from 1 KiB to 16 GiB. 0 stands for 16 MB.
    pub memory: usize,
    /// 1 to use `seed`, or 0 for a seed from the operating system.
    pub has_seed: u32,
    /// Fixes its choice among equal moves, and its mistakes.
    pub seed: u64,
}

/// How long a bot may think. Either limit replaces the level's own budget of nodes, and with both
/// the search stops at the first. The level's handicap stays.
#[repr(C)]
pub struct dsk_limits<'a> {
    /// `sizeof(dsk_limits)`.
    pub size: usize,
    /// Stops the search, which then succeeds with its best move so far. It may be null.
    pub cancel: Option<&'a dsk_cancel_token>,
    /// The time to think, or 0. It may be infinite.
    pub seconds: f64,
    /// The positions to visit, or 0.
    pub nodes: u64,
    /// In an analysis, how many of the best moves are searched in full. 0 stands for 1.
    pub lines: usize,
}

/// # Safety
///
/// As for [`read_options`].
pub(crate) unsafe fn read_limits(given: *const dsk_limits) -> Fallible<Limits> {
    // SAFETY: the caller's promise is the same.
    let given = unsafe { read_options(given, "dsk_limits") }?;
    let mut limits = Limits::default();
    limits.seconds = (given.seconds != 0.0).then_some(given.seconds);
    limits.nodes = (given.nodes != 0).then_some(given.nodes);
    limits.lines = (given.lines != 0).then_some(given.lines);
    limits.cancel = token(given.cancel);
    Ok(limits)
}

/// Makes a bot of level 0 to 5, with a seed from the operating system.
///
/// Ownership: creates. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_bot_new(
    level: u32,
    out: Option<&mut MaybeUninit<*mut dsk_bot>>,
) -> dsk_status {
    // SAFETY: null stands for the defaults.
    unsafe { dsk_bot_new_with(level, std::ptr::null(), out) }
}

/// Makes a bot with a seed, or with more or less memory.
///
/// Ownership: creates. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_bot_new_with(
    level: u32,
    options: *const dsk_bot_options,
    out: Option<&mut MaybeUninit<*mut dsk_bot>>,
) -> dsk_status {
    give_handle(out, || {
        // SAFETY: the caller vouches for the struct.
        let options = unsafe { read_options(options, "dsk_bot_options") }?;
        let too_high = |_| Failure::invalid(format_args!("level must be from 0 to 5, not {level}"));
        let mut bot = Bot::new(level.try_into().map_err(too_high)?)?;
        if flag(options.has_seed, "has_seed")? {
            bot = bot.with_seed(options.seed);
        }
        if options.memory != 0 {
            bot = bot.with_memory(options.memory)?;
        }
        Ok(dsk_bot(bot))
    })
}

/// Makes a bot that plays as this one does, for use on another thread.
///
/// Ownership: creates. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_bot_copy(
    bot: Option<&dsk_bot>,
    out: Option<&mut MaybeUninit<*mut dsk_bot>>,
) -> dsk_status {
    give_handle(out, || Ok(dsk_bot(required(bot, "bot")?.0.clone())))
}

/// Frees a bot.
///
/// Ownership: frees. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_bot_free(bot: Option<Box<dsk_bot>>) {
    drop(bot);
}

/// The level, 0 to 5.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_bot_level(
    bot: Option<&dsk_bot>,
    level: Option<&mut MaybeUninit<u32>>,
) -> dsk_status {
    give(level, || Ok(required(bot, "bot")?.0.level().into()))
}

/// What to call each level in front of a player, from level 0 up, in a language such as "cs".
///
/// Ownership: static. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_bot_level_names(
    language: *const c_char,
    names: *mut *const c_char,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let all = || {
        // SAFETY: the caller vouches for the text.
        let language = unsafe { required_language(language) }?;
        Ok(Bot::level_names(language).iter().map(|name| static_text(name)))
    };
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_list(names, capacity, count, all) }
}

/// The seed.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_bot_seed(
    bot: Option<&dsk_bot>,
    seed: Option<&mut MaybeUninit<u64>>,
) -> dsk_status {
    give(seed, || Ok(required(bot, "bot")?.0.seed()))
}

/// The most bytes that a search takes.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_bot_memory(
    bot: Option<&dsk_bot>,
    memory: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    give(memory, || Ok(required(bot, "bot")?.0.memory()))
}

/// Gives the bot tables, which it shares. With them level 5 never gives away a value, and wins an
/// endgame by the shortest way. The lower levels do not look at them.
///
/// Ownership: borrows. Threads: exclusive for the bot, shared for the tables.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_bot_set_tables(
    bot: Option<&mut dsk_bot>,
    tables: Option<&dsk_tables>,
) -> dsk_status {
    guard(|| {
        let (bot, tables) = (required(bot, "bot")?, required(tables, "tables")?);
        bot.0 = bot.0.clone().with_tables(tables.0.clone());
        Ok(())
    })
}

/// Its tables, or null if it has none.
///
/// Ownership: creates. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_bot_tables(
    bot: Option<&dsk_bot>,
    out: Option<&mut MaybeUninit<*mut dsk_tables>>,
) -> dsk_status {
    give_optional_handle(out, || Ok(required(bot, "bot")?.0.tables().cloned().map(dsk_tables)))
}

/// Chooses a move, without playing it.
///
/// Ownership: borrows. Threads: exclusive for the bot, shared for the game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_bot_choose(
    bot: Option<&mut dsk_bot>,
    game: Option<&dsk_game>,
    limits: *const dsk_limits,
    r#move: Option<&mut MaybeUninit<dsk_move>>,
) -> dsk_status {
    give(r#move, || {
        // SAFETY: the caller vouches for the struct.
        let limits = unsafe { read_limits(limits) }?;
        Ok(required(bot, "bot")?.0.choose_with(required(game, "game")?, &limits)?.into())
    })
}

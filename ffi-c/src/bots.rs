//! Computer opponents
//!
//! A bot plays every game, from level 1, which a child can beat, to level 5. It thinks on the
//! calling thread, and never looks at the game's future dice. Under a node limit, the default one
//! included, its move depends only on the game and on its level, seed and memory, within one
//! release. Asking it when a die is due or the game is over is an error.

use std::mem::MaybeUninit;

use deskovky::{Analysis, Bot, Limits};

use crate::boundary::{Fallible, flag, give, give_handle, give_list, read_options, required};
use crate::cancel::{dsk_cancel_token, token};
use crate::errors::{Failure, dsk_status};
use crate::game::dsk_game;
use crate::moves::dsk_move;

/// A bot, with the memory that it searches in.
pub struct dsk_bot(Bot);

/// What a search found.
pub struct dsk_analysis(Analysis);

/// How to make a bot.
#[repr(C)]
pub struct dsk_bot_options {
    /// `sizeof(dsk_bot_options)`.
    pub size: usize,
    /// The bytes that it may hold, from 1 KiB to 16 GiB. 0 stands for 16 MB.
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
}

/// A move and its score.
#[repr(C)]
pub struct dsk_ranked_move {
    pub r#move: dsk_move,
    /// From -1 to 1 for the mover. Only a proved loss or win reaches either end.
    pub score: f64,
    pub reserved: u64,
}

/// A result that the mover can force, or cannot avoid.
#[repr(C)]
#[derive(Default)]
pub struct dsk_forced {
    /// With best play it comes within this many turns, counting everybody's and the current one.
    /// It is 0 if nothing was proved.
    pub turns: u32,
    /// Whether it is a win for the mover. Otherwise it is a loss.
    pub wins: bool,
    pub reserved: [u32; 2],
}

/// # Safety
///
/// As for [`read_options`].
unsafe fn read_limits(given: *const dsk_limits) -> Fallible<Limits> {
    // SAFETY: the caller's promise is the same.
    let given = unsafe { read_options(given, "dsk_limits") }?;
    let mut limits = Limits::default();
    limits.seconds = (given.seconds != 0.0).then_some(given.seconds);
    limits.nodes = (given.nodes != 0).then_some(given.nodes);
    limits.cancel = token(given.cancel);
    Ok(limits)
}

/// Makes a bot of level 1 to 5, with a seed from the operating system.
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
        let too_high = |_| Failure::invalid(format_args!("level must be from 1 to 5, not {level}"));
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

/// The level, 1 to 5.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_bot_level(
    bot: Option<&dsk_bot>,
    level: Option<&mut MaybeUninit<u32>>,
) -> dsk_status {
    give(level, || Ok(required(bot, "bot")?.0.level().into()))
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

/// The most bytes that the bot holds.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_bot_memory(
    bot: Option<&dsk_bot>,
    memory: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    give(memory, || Ok(required(bot, "bot")?.0.memory()))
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

/// Ranks the moves, and finds the best line.
///
/// Ownership: creates. Threads: exclusive for the bot, shared for the game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_bot_analyse(
    bot: Option<&mut dsk_bot>,
    game: Option<&dsk_game>,
    limits: *const dsk_limits,
    out: Option<&mut MaybeUninit<*mut dsk_analysis>>,
) -> dsk_status {
    give_handle(out, || {
        // SAFETY: the caller vouches for the struct.
        let limits = unsafe { read_limits(limits) }?;
        Ok(dsk_analysis(required(bot, "bot")?.0.analyse_with(required(game, "game")?, &limits)?))
    })
}

/// Every legal move, the best first.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_analysis_moves(
    analysis: Option<&dsk_analysis>,
    moves: *mut dsk_ranked_move,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let all = || {
        let ranked = required(analysis, "analysis")?.0.moves.iter();
        Ok(ranked.map(|at| dsk_ranked_move { r#move: at.mv.into(), score: at.score, reserved: 0 }))
    };
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_list(moves, capacity, count, all) }
}

/// The expected play, from the best move on. It stops where a die is due.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_analysis_line(
    analysis: Option<&dsk_analysis>,
    moves: *mut dsk_move,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let all = || Ok(required(analysis, "analysis")?.0.line.iter().map(|&mv| mv.into()));
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_list(moves, capacity, count, all) }
}

/// The mover's win or loss, if the search has proved one.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_analysis_forced(
    analysis: Option<&dsk_analysis>,
    forced: Option<&mut MaybeUninit<dsk_forced>>,
) -> dsk_status {
    give(forced, || {
        let proved = required(analysis, "analysis")?.0.forced;
        let proved =
            proved.map(|end| dsk_forced { turns: end.turns, wins: end.wins, reserved: [0; 2] });
        Ok(proved.unwrap_or_default())
    })
}

/// The turns that the deepest finished search looked ahead.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_analysis_depth(
    analysis: Option<&dsk_analysis>,
    depth: Option<&mut MaybeUninit<u32>>,
) -> dsk_status {
    give(depth, || Ok(required(analysis, "analysis")?.0.depth))
}

/// The positions visited.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_analysis_nodes(
    analysis: Option<&dsk_analysis>,
    nodes: Option<&mut MaybeUninit<u64>>,
) -> dsk_status {
    give(nodes, || Ok(required(analysis, "analysis")?.0.nodes))
}

/// Frees an analysis.
///
/// Ownership: frees. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_analysis_free(analysis: Option<Box<dsk_analysis>>) {
    drop(analysis);
}

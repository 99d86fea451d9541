//! Analysis
//!
//! The first `lines` of the moves are searched in full, all to the same depth. The scores of the
//! moves after them are only estimates.

use std::mem::MaybeUninit;

use deskovky::{Analysis, Forced, RankedLine, Thinking};

use crate::bots::{dsk_bot, dsk_limits, read_limits};
use crate::boundary::{give, give_handle, give_list, nth, required};
use crate::errors::dsk_status;
use crate::game::dsk_game;
use crate::move_values::dsk_move;

/// What a search found.
pub struct dsk_analysis(Analysis);

/// A search that goes on only while it is stepped, for a game loop that has no thread to spare.
pub struct dsk_thinking(Thinking);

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

/// A move that was searched in full. `dsk_analysis_line_moves` gives the play after it.
#[repr(C)]
pub struct dsk_ranked_line {
    /// From -1 to 1 for the mover. Only a proved loss or win reaches either end.
    pub score: f64,
    pub forced: dsk_forced,
    pub reserved: u64,
}

fn encode(forced: Option<Forced>) -> dsk_forced {
    let encode = |Forced { turns, wins, .. }| dsk_forced { turns, wins, reserved: [0; 2] };
    forced.map(encode).unwrap_or_default()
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

/// Begins what `dsk_bot_analyse` does, and needs neither the bot nor the game after that. A limit
/// in seconds counts the time in this call and in the steps, and not the time between them.
///
/// Ownership: creates. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_bot_start(
    bot: Option<&dsk_bot>,
    game: Option<&dsk_game>,
    limits: *const dsk_limits,
    out: Option<&mut MaybeUninit<*mut dsk_thinking>>,
) -> dsk_status {
    give_handle(out, || {
        // SAFETY: the caller vouches for the struct.
        let limits = unsafe { read_limits(limits) }?;
        Ok(dsk_thinking(required(bot, "bot")?.0.start(required(game, "game")?, &limits)?))
    })
}

/// Thinks on for the `seconds` or the `nodes` of `limits`, one of which must be set, and says
/// whether the search is finished. The token of these limits ends only this step.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_thinking_step(
    thinking: Option<&mut dsk_thinking>,
    limits: *const dsk_limits,
    done: Option<&mut MaybeUninit<bool>>,
) -> dsk_status {
    give(done, || {
        let thinking = required(thinking, "thinking")?;
        // SAFETY: the caller vouches for the struct.
        Ok(thinking.0.step(&unsafe { read_limits(limits) }?)?)
    })
}

/// The best so far, which has a move even before the first step. Under a node limit the finished
/// search gives what `dsk_bot_analyse` does, so with one line its first move is the bot's choice.
///
/// Ownership: creates. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_thinking_analysis(
    thinking: Option<&dsk_thinking>,
    out: Option<&mut MaybeUninit<*mut dsk_analysis>>,
) -> dsk_status {
    give_handle(out, || Ok(dsk_analysis(required(thinking, "thinking")?.0.analysis()?)))
}

/// Frees a search, finished or not.
///
/// Ownership: frees. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_thinking_free(thinking: Option<Box<dsk_thinking>>) {
    drop(thinking);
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

/// The expected play, from the best move on, which stops where a die is due. A proved line goes on
/// to the end of the game, with any throws that it needs.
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

/// The moves that were searched in full, in the order of `dsk_analysis_moves`.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_analysis_lines(
    analysis: Option<&dsk_analysis>,
    lines: *mut dsk_ranked_line,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let one = |line: &RankedLine| dsk_ranked_line {
        score: line.score,
        forced: encode(line.forced),
        reserved: 0,
    };
    let all = || Ok(required(analysis, "analysis")?.0.lines.iter().map(one));
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_list(lines, capacity, count, all) }
}

/// One of those moves, and the play that is expected after it.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_analysis_line_moves(
    analysis: Option<&dsk_analysis>,
    index: usize,
    moves: *mut dsk_move,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let all = || {
        let line = nth(required(analysis, "analysis")?.0.lines.iter(), index, "line")?;
        Ok(line.moves.iter().map(|&mv| mv.into()))
    };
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
    give(forced, || Ok(encode(required(analysis, "analysis")?.0.forced)))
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

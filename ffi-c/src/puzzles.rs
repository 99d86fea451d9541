//! Puzzles
//!
//! A puzzle is a position in which one move is proved to win, and every other is proved not to.

use std::ffi::{c_char, c_void};
use std::mem::MaybeUninit;

use deskovky::{Game, Puzzle, PuzzleOptions};

use crate::boundary::{
    Fallible, flag, give, give_handle, give_list, give_text, given_list, guard, nth, optional_text,
    read_options, required, required_language, required_text,
};
use crate::cancel::{dsk_cancel_token, dsk_progress_function, reporter, token};
use crate::errors::dsk_status;
use crate::game::dsk_game;
use crate::inline::inline_text;
use crate::move_values::dsk_move;
use crate::records::{dsk_record, inside};
use crate::tables::dsk_tables;

/// One puzzle.
pub struct dsk_puzzle(Puzzle);

/// The puzzles that a search has found, the shortest first.
pub struct dsk_puzzle_list(Vec<Puzzle>);

/// Which puzzles to look for.
#[repr(C)]
pub struct dsk_puzzle_options<'a> {
    /// `sizeof(dsk_puzzle_options)`.
    pub size: usize,
    /// The language of the puzzles, or null for that of each game.
    pub language: *const c_char,
    /// Tables to prove with, or null. The small endgames are built if these lack them.
    pub tables: Option<&'a dsk_tables>,
    /// Where those are kept, or null for memory.
    pub tables_folder: *const c_char,
    /// Makes the call fail with `DSK_ERROR_CANCELLED`. It may be null.
    pub cancel: Option<&'a dsk_cancel_token>,
    /// Is called after each game. It may be null.
    pub progress: dsk_progress_function,
    /// What `progress` is given.
    pub context: *mut c_void,
    /// Fixes the bots' games, with `has_seed`.
    pub seed: u64,
    /// 0 or 1. With 0 the seed comes from the operating system.
    pub has_seed: u32,
    /// The most puzzles to give, or 0 for 12.
    pub count: u32,
    /// The fewest turns of a win, counting the winner's, or 0 for 1.
    pub shortest: u32,
    /// The most turns of a win, or 0 for 8.
    pub longest: u32,
}

/// What a puzzle says to an answer.
#[repr(C)]
pub struct dsk_answer {
    /// Whether it solves the puzzle.
    pub is_right: bool,
    /// Whether it is right so far, and the rest of the turn is still to be found.
    pub is_unfinished: bool,
    /// A sentence for the player, in the puzzle's language.
    pub text: [c_char; 126],
}

/// # Safety
///
/// As for [`read_options`], and the struct's texts and function are valid while the result lives.
unsafe fn read(
    given: *const dsk_puzzle_options,
) -> Fallible<(PuzzleOptions, impl FnMut(u64, u64))> {
    // SAFETY: the caller's promise is the same.
    let given = unsafe { read_options(given, "dsk_puzzle_options") }?;
    // SAFETY: the caller vouches for the texts, and for the function and its context.
    let (language, folder, progress) = unsafe {
        (
            optional_text(given.language, "language")?,
            optional_text(given.tables_folder, "tables_folder")?,
            reporter(given.progress, given.context),
        )
    };
    let or = |given: u32, default: u32| if given == 0 { default } else { given };
    let mut options = PuzzleOptions::default();
    options.count = or(given.count, options.count as u32) as usize;
    options.shortest = or(given.shortest, options.shortest);
    options.longest = or(given.longest, options.longest);
    options.seed = flag(given.has_seed, "has_seed")?.then_some(given.seed);
    options.language = language.map(str::parse).transpose()?;
    options.tables = given.tables.map(|tables| tables.0.clone());
    options.tables_folder = folder.map(Into::into);
    options.cancel = token(given.cancel);
    Ok((options, progress))
}

/// Finds puzzles in games that bots play under a spec. There are fewer than `count` if 200 games in
/// a row give none. Fails if there is none at all, and at once for a game with dice.
///
/// Ownership: creates. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_puzzles(
    spec: *const c_char,
    options: *const dsk_puzzle_options,
    out: Option<&mut MaybeUninit<*mut dsk_puzzle_list>>,
) -> dsk_status {
    give_handle(out, || {
        // SAFETY: the caller vouches for the text and the struct.
        let (spec, (options, progress)) = unsafe { (required_text(spec, "spec")?, read(options)?) };
        Ok(dsk_puzzle_list(deskovky::puzzles_with(spec, &options, progress)?))
    })
}

/// Finds the puzzles in your own games, at most one in each. Fails if there is none.
///
/// Ownership: creates. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_puzzles_in(
    games: *const *const dsk_game,
    count: usize,
    options: *const dsk_puzzle_options,
    out: Option<&mut MaybeUninit<*mut dsk_puzzle_list>>,
) -> dsk_status {
    give_handle(out, || {
        // SAFETY: the caller vouches for the list and the struct.
        let (games, (options, progress)) =
            unsafe { (copies(games, count, "games", |it| Game::clone(it))?, read(options)?) };
        Ok(dsk_puzzle_list(deskovky::puzzles_in(&games, &options, progress)?))
    })
}

/// What a list of the caller's handles holds.
///
/// # Safety
///
/// As for [`given_list`], and each item is null or a handle.
unsafe fn copies<Handle, T>(
    handles: *const *const Handle,
    count: usize,
    name: &str,
    copy: fn(&Handle) -> T,
) -> Fallible<Vec<T>> {
    // SAFETY: the caller's promise is the same.
    let handles = unsafe { given_list(handles, count, name) }?;
    // SAFETY: the caller vouches for each handle.
    handles.iter().map(|handle| required(unsafe { handle.as_ref() }, name).map(copy)).collect()
}

/// The number of puzzles in a list.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_puzzle_list_count(
    list: Option<&dsk_puzzle_list>,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    give(count, || Ok(required(list, "list")?.0.len()))
}

/// Makes a copy of the puzzle at an index.
///
/// Ownership: creates. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_puzzle_list_get(
    list: Option<&dsk_puzzle_list>,
    index: usize,
    out: Option<&mut MaybeUninit<*mut dsk_puzzle>>,
) -> dsk_status {
    give_handle(out, || {
        Ok(dsk_puzzle(nth(required(list, "list")?.0.iter(), index, "puzzle")?.clone()))
    })
}

/// Frees a list. The puzzles that were copied from it stay.
///
/// Ownership: frees. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_puzzle_list_free(list: Option<Box<dsk_puzzle_list>>) {
    drop(list);
}

/// Reads what `dsk_puzzle_record` gave. The moves are checked, and the proof is trusted.
///
/// Ownership: creates. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_puzzle_from_record(
    record: Option<&dsk_record>,
    out: Option<&mut MaybeUninit<*mut dsk_puzzle>>,
) -> dsk_status {
    give_handle(out, || Ok(dsk_puzzle(Puzzle::from_record(inside(record)?)?)))
}

/// Makes a copy.
///
/// Ownership: creates. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_puzzle_copy(
    puzzle: Option<&dsk_puzzle>,
    out: Option<&mut MaybeUninit<*mut dsk_puzzle>>,
) -> dsk_status {
    give_handle(out, || Ok(dsk_puzzle(required(puzzle, "puzzle")?.0.clone())))
}

/// Frees a puzzle.
///
/// Ownership: frees. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_puzzle_free(puzzle: Option<Box<dsk_puzzle>>) {
    drop(puzzle);
}

/// Makes a game in the position to solve.
///
/// Ownership: creates. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_puzzle_game(
    puzzle: Option<&dsk_puzzle>,
    out: Option<&mut MaybeUninit<*mut dsk_game>>,
) -> dsk_status {
    give_handle(out, || Ok(required(puzzle, "puzzle")?.0.game().clone().into()))
}

/// The grade: how many turns of their own the winner needs against the best defence.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_puzzle_turns(
    puzzle: Option<&dsk_puzzle>,
    turns: Option<&mut MaybeUninit<u32>>,
) -> dsk_status {
    give(turns, || Ok(required(puzzle, "puzzle")?.0.turns()))
}

/// The winning move. The rest of its turn follows, such as a removal, if only one way wins.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_puzzle_solution(
    puzzle: Option<&dsk_puzzle>,
    moves: *mut dsk_move,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let solution = || Ok(required(puzzle, "puzzle")?.0.solution().iter().map(|&mv| mv.into()));
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_list(moves, capacity, count, solution) }
}

/// What to ask of the player, such as "White to move and win in three turns."
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_puzzle_task(
    puzzle: Option<&dsk_puzzle>,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_text(buffer, capacity, needed, || Ok(required(puzzle, "puzzle")?.0.task())) }
}

/// Sets the language of its sentences and of its game.
///
/// Ownership: borrows. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_puzzle_set_language(
    puzzle: Option<&mut dsk_puzzle>,
    language: *const c_char,
) -> dsk_status {
    guard(|| {
        // SAFETY: the caller vouches for the text.
        required(puzzle, "puzzle")?.0.set_language(unsafe { required_language(language) }?);
        Ok(())
    })
}

/// Judges move text, with spaces between the moves of one turn. A move that cannot be read or is
/// illegal fails as in `dsk_game_play_text`.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_puzzle_check(
    puzzle: Option<&dsk_puzzle>,
    moves: *const c_char,
    answer: Option<&mut MaybeUninit<dsk_answer>>,
) -> dsk_status {
    give(answer, || {
        // SAFETY: the caller vouches for the text.
        let said =
            required(puzzle, "puzzle")?.0.check(unsafe { required_text(moves, "moves") }?)?;
        let text = inline_text(&said.text);
        Ok(dsk_answer { is_right: said.is_right, is_unfinished: said.is_unfinished, text })
    })
}

/// Makes a record with the position, the task, the solution and the moves of the whole win.
///
/// Ownership: creates. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_puzzle_record(
    puzzle: Option<&dsk_puzzle>,
    out: Option<&mut MaybeUninit<*mut dsk_record>>,
) -> dsk_status {
    give_handle(out, || Ok(dsk_record(required(puzzle, "puzzle")?.0.record())))
}

/// One HTML page to print, with a picture and a task for each puzzle, and then the solutions.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_puzzle_sheet(
    puzzles: *const *const dsk_puzzle,
    count: usize,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the list and the buffer.
    unsafe {
        give_text(buffer, capacity, needed, || {
            Ok(deskovky::puzzle_sheet(&copies(puzzles, count, "puzzles", |it| it.0.clone())?))
        })
    }
}

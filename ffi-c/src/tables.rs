//! Perfect play
//!
//! Tables hold exact values: those of Mill under one set of options, or the sheep's wins in
//! Sheepfold. You build them yourself, in memory or in a folder. A table is read and checked when it
//! is first needed, so a probe too can fail with `DSK_ERROR_TABLES`.

use std::ffi::{c_char, c_void};
use std::mem::MaybeUninit;

use deskovky::{Code, Tables, TablesOptions};

use crate::boundary::{
    Fallible, give, give_handle, give_list, give_text, given_list, offer, optional_text,
    read_options, required, required_text,
};
use crate::cancel::{dsk_cancel_token, dsk_progress_function, reporter, token};
use crate::code_sets::dsk_game_value;
use crate::errors::{Failure, dsk_status};
use crate::game::dsk_game;

/// The tables of one set of options.
pub struct dsk_tables(pub(crate) Tables);

/// How to build or verify tables.
#[repr(C)]
pub struct dsk_tables_options<'a> {
    /// `sizeof(dsk_tables_options)`.
    pub size: usize,
    /// Where the tables are kept, or null for memory.
    pub folder: *const c_char,
    /// Makes the call fail with `DSK_ERROR_CANCELLED`. It may be null.
    pub cancel: Option<&'a dsk_cancel_token>,
    /// Is called about ten times a second, and once at the end. It may be null.
    pub progress: dsk_progress_function,
    /// What `progress` is given.
    pub context: *mut c_void,
    /// The endgames with at most this many men a side, 3 to 12, or this many sheep, 11 to 20. With 0
    /// it is the whole game.
    pub up_to: u32,
    /// The threads to work on, up to 1024, or 0 for one a core.
    pub threads: u32,
}

/// About what is left of a build will need, in bytes.
#[repr(C)]
pub struct dsk_table_sizes {
    /// The most memory at any one time.
    pub memory: u64,
    /// The new files.
    pub disk: u64,
    pub reserved: [u64; 2],
}

/// The value of a position with best play, were there no quiet limit and no draw by repetition.
#[repr(C)]
#[derive(Default)]
pub struct dsk_verdict {
    /// For the player whose turn it is. It is 0 if the tables do not prove one.
    pub value: dsk_game_value,
    /// Whether the value is sure to stand under the two draw rules too.
    pub in_time: bool,
    /// Whether `turns` is known. It is not for a draw, nor beyond the endgames.
    pub has_turns: bool,
    /// The turns to the end, counting everybody's and the current one.
    pub turns: u32,
    pub reserved: [u32; 2],
}

/// # Safety
///
/// As for [`read_options`], and the struct's text and function are valid while the result lives.
unsafe fn read(
    given: *const dsk_tables_options,
) -> Fallible<(TablesOptions, impl FnMut(u64, u64))> {
    // SAFETY: the caller's promise is the same.
    let given = unsafe { read_options(given, "dsk_tables_options") }?;
    let too_many = |_| Failure::invalid(format_args!("up_to is too large: {}", given.up_to));
    let mut options = TablesOptions::default();
    options.up_to = Some(u8::try_from(given.up_to).map_err(too_many)?).filter(|&men| men != 0);
    // SAFETY: the caller vouches for the text.
    options.folder = unsafe { optional_text(given.folder, "folder") }?.map(Into::into);
    options.threads = (given.threads != 0).then_some(given.threads as usize);
    options.cancel = token(given.cancel);
    // SAFETY: the caller vouches for the function and its context.
    Ok((options, unsafe { reporter(given.progress, given.context) }))
}

/// Solves the endgames or the whole of the game that a spec names. Too little memory or disk is
/// refused before any work. The parts that a failed call has finished stay in the folder, and the
/// next call goes on from them.
///
/// Ownership: creates. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_tables_build(
    spec: *const c_char,
    options: *const dsk_tables_options,
    out: Option<&mut MaybeUninit<*mut dsk_tables>>,
) -> dsk_status {
    give_handle(out, || {
        // SAFETY: the caller vouches for the text and the struct.
        let (spec, (options, progress)) = unsafe { (required_text(spec, "spec")?, read(options)?) };
        Ok(dsk_tables(Tables::build_with(spec, &options, progress)?))
    })
}

/// The memory and the disk that `dsk_tables_build` would need. Nothing is written.
///
/// Ownership: borrows. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_tables_sizes(
    spec: *const c_char,
    options: *const dsk_tables_options,
    sizes: Option<&mut MaybeUninit<dsk_table_sizes>>,
) -> dsk_status {
    give(sizes, || {
        // SAFETY: the caller vouches for the text and the struct.
        let (spec, (options, _)) = unsafe { (required_text(spec, "spec")?, read(options)?) };
        let sizes = Tables::sizes(spec, &options)?;
        Ok(dsk_table_sizes { memory: sizes.memory, disk: sizes.disk, reserved: [0; 2] })
    })
}

/// The `dsk_tables_spec` of the tables that serve a game: its own, without the two draw rules.
///
/// Ownership: borrows. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_tables_spec_for(
    spec: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the text and the buffer.
    unsafe {
        give_text(buffer, capacity, needed, || Ok(Tables::spec_for(required_text(spec, "spec")?)?))
    }
}

/// Opens the tables in a folder, also those of a build that is not finished. Files with other names
/// are ignored, and a damaged table is left out. Fails if no table is left.
///
/// Ownership: creates. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_tables_open(
    folder: *const c_char,
    out: Option<&mut MaybeUninit<*mut dsk_tables>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the text.
    give_handle(out, || Ok(dsk_tables(Tables::open(unsafe { required_text(folder, "folder") }?)?)))
}

/// All the files laid end to end, for a host that keeps tables in its own way.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_tables_to_bytes(
    tables: Option<&dsk_tables>,
    buffer: *mut u8,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_list(buffer, capacity, count, || Ok(required(tables, "tables")?.0.to_bytes()?)) }
}

/// Makes tables in memory from what `dsk_tables_to_bytes` gave.
///
/// Ownership: creates. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_tables_from_bytes(
    bytes: *const u8,
    count: usize,
    out: Option<&mut MaybeUninit<*mut dsk_tables>>,
) -> dsk_status {
    give_handle(out, || {
        // SAFETY: the caller vouches for the bytes.
        Ok(dsk_tables(Tables::from_bytes(unsafe { given_list(bytes, count, "bytes") }?)?))
    })
}

/// Makes another handle of the same tables. It costs no memory to speak of.
///
/// Ownership: creates. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_tables_copy(
    tables: Option<&dsk_tables>,
    out: Option<&mut MaybeUninit<*mut dsk_tables>>,
) -> dsk_status {
    give_handle(out, || Ok(dsk_tables(required(tables, "tables")?.0.clone())))
}

/// Frees a handle. Copies and bots that share the tables keep them.
///
/// Ownership: frees. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_tables_free(tables: Option<Box<dsk_tables>>) {
    drop(tables);
}

/// The canonical spec of their rules, with the two draw rules at their defaults.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_tables_spec(
    tables: Option<&dsk_tables>,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_text(buffer, capacity, needed, || Ok(required(tables, "tables")?.0.spec())) }
}

/// Their folder, or "" if they live in memory.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_tables_folder(
    tables: Option<&dsk_tables>,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let folder = || {
        let folder = required(tables, "tables")?.0.folder();
        Ok(folder.map(|folder| folder.display().to_string()).unwrap_or_default())
    };
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_text(buffer, capacity, needed, folder) }
}

/// The names of the files that were found damaged or could not be read, on opening or since. Each
/// is followed by a newline. Bots go on without them, and `dsk_tables_build` makes them again.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_tables_damaged(
    tables: Option<&dsk_tables>,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let lines = || {
        let names = required(tables, "tables")?.0.damaged();
        Ok(names.into_iter().map(|name| name + "\n").collect::<String>())
    };
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_text(buffer, capacity, needed, lines) }
}

/// They have every endgame with at most this many men a side, or this many sheep. It is 0 if
/// they have none.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_tables_up_to(
    tables: Option<&dsk_tables>,
    up_to: Option<&mut MaybeUninit<u32>>,
) -> dsk_status {
    give(up_to, || Ok(required(tables, "tables")?.0.up_to().into()))
}

/// Whether they have the whole game.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_tables_is_whole(
    tables: Option<&dsk_tables>,
    is_whole: Option<&mut MaybeUninit<bool>>,
) -> dsk_status {
    give(is_whole, || Ok(required(tables, "tables")?.0.is_whole()))
}

/// The value for the player whose turn it is, in the middle of a turn too. The verdict is all zeros
/// for another game or other rules, beyond the tables, and where they prove only a bound.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_tables_probe(
    tables: Option<&dsk_tables>,
    game: Option<&dsk_game>,
    verdict: Option<&mut MaybeUninit<dsk_verdict>>,
) -> dsk_status {
    give(verdict, || {
        let found = required(tables, "tables")?.0.probe(required(game, "game")?)?;
        Ok(found.map_or_else(dsk_verdict::default, |found| dsk_verdict {
            value: found.value.number(),
            in_time: found.in_time,
            has_turns: found.turns.is_some(),
            turns: found.turns.unwrap_or(0),
            reserved: [0; 2],
        }))
    })
}

/// Tests every checksum, and tests stored values against their successors through the real
/// generator: all of them in small tables, and samples in large ones. Sheepfold's whole tables also
/// give a winning strategy, which is played against every reply. It ignores `up_to` and `folder`.
/// `positions`, the number tested, may be null.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_tables_verify(
    tables: Option<&dsk_tables>,
    options: *const dsk_tables_options,
    positions: Option<&mut MaybeUninit<u64>>,
) -> dsk_status {
    offer(positions, || {
        // SAFETY: the caller vouches for the struct.
        let (options, progress) = unsafe { read(options) }?;
        Ok(required(tables, "tables")?.0.verify(&options, progress)?)
    })
}

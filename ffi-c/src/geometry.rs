//! What to draw
//!
//! With these a client draws any of the games without knowing a rule. Of the board, only the
//! owners of zones change during a game.

use std::mem::MaybeUninit;

use deskovky::{Code, Counter, Piece, Square, Zone};

use crate::boundary::{give, give_list, nth, required};
use crate::code_sets::{dsk_board_style, dsk_counter_kind, dsk_piece_kind, dsk_zone_kind};
use crate::errors::dsk_status;
use crate::game::dsk_game;
use crate::squares::{dsk_square, encode};
use crate::state::{dsk_player, player};

/// The size of a board, and whether pieces stand on points or in cells.
#[repr(C)]
pub struct dsk_board {
    pub style: dsk_board_style,
    pub files: u8,
    pub ranks: u8,
    pub reserved: [u32; 3],
}

/// A drawn line between two neighbours, or an arrow.
#[repr(C)]
pub struct dsk_line {
    pub from_square: dsk_square,
    pub to_square: dsk_square,
    pub reserved: u32,
}

/// A marked area of the board. Zones may overlap.
#[repr(C)]
pub struct dsk_zone {
    pub kind: dsk_zone_kind,
    /// The number printed on it, or 0.
    pub number: u16,
    /// The player whom it serves. A camp has an owner only while it is live.
    pub owner: dsk_player,
    pub reserved: [u32; 2],
}

/// A piece on the board. Several predators may share the den.
#[repr(C)]
pub struct dsk_piece {
    pub kind: dsk_piece_kind,
    pub square: dsk_square,
    /// A predator is nobody's.
    pub owner: dsk_player,
    pub reserved: [u32; 2],
}

/// A number shown beside the board. Its kind and owner together identify it.
#[repr(C)]
pub struct dsk_counter {
    pub kind: dsk_counter_kind,
    /// The bank is nobody's.
    pub owner: dsk_player,
    pub value: u32,
    pub reserved: u32,
}

fn line((from, to): (Square, Square)) -> dsk_line {
    dsk_line { from_square: encode(from), to_square: encode(to), reserved: 0 }
}

fn zone(Zone { kind, number, owner, .. }: Zone) -> dsk_zone {
    let number = number.unwrap_or(0).into();
    dsk_zone { kind: kind.number(), number, owner: player(owner), reserved: [0; 2] }
}

fn piece(Piece { kind, owner, square, .. }: Piece) -> dsk_piece {
    let square = encode(square);
    dsk_piece { kind: kind.number(), square, owner: player(owner), reserved: [0; 2] }
}

fn counter(Counter { kind, owner, value, .. }: Counter) -> dsk_counter {
    dsk_counter { kind: kind.number(), owner: player(owner), value, reserved: 0 }
}

/// The size and style of the board.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_game_board(
    game: Option<&dsk_game>,
    board: Option<&mut MaybeUninit<dsk_board>>,
) -> dsk_status {
    give(board, || {
        let deskovky::Board { style, files, ranks, .. } = required(game, "game")?.board();
        Ok(dsk_board { style: style.number(), files, ranks, reserved: [0; 3] })
    })
}

/// Every square, in reading order: from the top rank down, and left to right.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_board_squares(
    game: Option<&dsk_game>,
    squares: *mut dsk_square,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let all = || Ok(required(game, "game")?.board().squares.into_iter().map(encode));
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_list(squares, capacity, count, all) }
}

/// The lines between neighbours. A board of cells has none.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_board_lines(
    game: Option<&dsk_game>,
    lines: *mut dsk_line,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let all = || Ok(required(game, "game")?.board().lines.into_iter().map(line));
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_list(lines, capacity, count, all) }
}

/// The marked areas, such as the fold, the den and the camps.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_board_zones(
    game: Option<&dsk_game>,
    zones: *mut dsk_zone,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let all = || Ok(required(game, "game")?.board().zones.into_iter().map(zone));
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_list(zones, capacity, count, all) }
}

/// The squares of the zone that has this index in `dsk_game_board_zones`.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_board_zone_squares(
    game: Option<&dsk_game>,
    zone: usize,
    squares: *mut dsk_square,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let all = || {
        let zones = required(game, "game")?.board().zones;
        Ok(nth(zones.into_iter(), zone, "zone")?.squares.into_iter().map(encode))
    };
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_list(squares, capacity, count, all) }
}

/// The pieces on the board.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_pieces(
    game: Option<&dsk_game>,
    pieces: *mut dsk_piece,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let all = || Ok(required(game, "game")?.pieces().into_iter().map(piece));
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_list(pieces, capacity, count, all) }
}

/// The numbers beside the board. A game always has the same ones, in the same order.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_counters(
    game: Option<&dsk_game>,
    counters: *mut dsk_counter,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    let all = || Ok(required(game, "game")?.counters().into_iter().map(counter));
    // SAFETY: the caller vouches for the buffer.
    unsafe { give_list(counters, capacity, count, all) }
}

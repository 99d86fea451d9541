//! Pictures

use std::ffi::c_char;
use std::mem::MaybeUninit;

use deskovky::SvgOptions;

use crate::boundary::{
    Fallible, flag, give_text, given_list, optional_text, read_options, required, required_text,
};
use crate::errors::dsk_status;
use crate::game::dsk_game;
use crate::geometry::dsk_line;
use crate::squares::{decode, dsk_square};

/// What to add to a picture, and what to leave out. A list with no items may be null.
#[repr(C)]
pub struct dsk_svg_options {
    /// `sizeof(dsk_svg_options)`.
    pub size: usize,
    /// The width in pixels, 16 to 16384. 0 stands for 480.
    pub width: u32,
    /// 1 to leave out the labels of files and ranks.
    pub hide_coordinates: u32,
    /// 1 to leave out the trace of the latest turn.
    pub hide_last_move: u32,
    /// 1 to leave out the players, the counters and the caption.
    pub hide_legend: u32,
    /// Arrows, each from one square to another.
    pub arrows: *const dsk_line,
    pub arrow_count: usize,
    /// Squares to ring.
    pub marks: *const dsk_square,
    pub mark_count: usize,
    /// A name for each player. With none, the game's own are used.
    pub names: *const *const c_char,
    pub name_count: usize,
    /// Text in place of the line that says who is to move or who won, or null.
    pub caption: *const c_char,
}

/// # Safety
///
/// The struct's lists have their counts of items, and its texts end in a NUL.
unsafe fn convert(given: &dsk_svg_options) -> Fallible<SvgOptions> {
    let mut options = SvgOptions::default();
    if given.width != 0 {
        options.width = given.width;
    }
    options.coordinates = !flag(given.hide_coordinates, "hide_coordinates")?;
    options.last_move = !flag(given.hide_last_move, "hide_last_move")?;
    options.legend = !flag(given.hide_legend, "hide_legend")?;
    // SAFETY: the caller's promise is the same.
    unsafe {
        for arrow in given_list(given.arrows, given.arrow_count, "arrows")? {
            let end = |square| decode(square, "an arrow's end");
            options.arrows.push((end(arrow.from_square)?, end(arrow.to_square)?));
        }
        for &mark in given_list(given.marks, given.mark_count, "marks")? {
            options.marks.push(decode(mark, "a mark")?);
        }
        for &name in given_list(given.names, given.name_count, "names")? {
            options.names.push(required_text(name, "a name")?.into());
        }
        options.caption = optional_text(given.caption, "caption")?.map(Into::into);
    }
    Ok(options)
}

/// The game as an SVG image: the board, the pieces, the latest turn, the counters, and who is to
/// move or who won.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_game_svg(
    game: Option<&dsk_game>,
    options: *const dsk_svg_options,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the struct and the buffer.
    unsafe {
        give_text(text, capacity, needed, || {
            let options = convert(&read_options(options, "dsk_svg_options")?)?;
            Ok(required(game, "game")?.svg_with(&options)?)
        })
    }
}

//! How large one record may be. A file may hold any number of them.

use super::draft::Place;
use crate::error::ParseError;

pub(super) const MAX_BYTES: usize = 32 << 20;
pub(super) const MAX_MOVES: usize = 1_000_000;
/// Variations inside variations, and JSON values inside JSON values.
pub(super) const MAX_DEPTH: usize = 100;
pub(super) const MAX_TAGS: usize = 256;
/// In characters.
pub(super) const MAX_TAG_NAME: usize = 64;
/// In characters. The most tags of this length fit beside the most moves, even when all escaped.
pub(super) const MAX_TAG_VALUE: usize = 10_000;

pub(super) fn too_long(place: Place) -> ParseError {
    place.error(format_args!("a record may be {} MiB long at most", MAX_BYTES >> 20))
}

pub(super) fn too_many_moves(place: Place) -> ParseError {
    place.error(format_args!("a record may have {MAX_MOVES} moves at most"))
}

pub(super) fn too_deep(place: Place) -> ParseError {
    place.error(format_args!("a record may nest {MAX_DEPTH} levels deep at most"))
}

//! How large one record may be. A file may hold any number of them.

use crate::language::RecordFault;

pub(super) const MAX_BYTES: usize = 32 << 20;
pub(super) const MAX_MOVES: usize = 1_000_000;
/// Variations inside variations, and JSON values inside JSON values.
pub(super) const MAX_DEPTH: usize = 100;
pub(super) const MAX_TAGS: usize = 256;
/// In characters.
pub(super) const MAX_TAG_NAME: usize = 64;
/// In characters. The most tags of this length fit beside the most moves, even when all escaped.
pub(super) const MAX_TAG_VALUE: usize = 10_000;
/// Moves, numbers and notes together. Each takes 8 bytes of a record's room, so this is more than
/// can be written.
pub(super) const MAX_WORDS: usize = 5_000_000;

pub(super) const TOO_LONG: RecordFault = RecordFault::TooManyMebibytes(MAX_BYTES >> 20);
pub(super) const TOO_MANY_MOVES: RecordFault = RecordFault::TooManyMoves(MAX_MOVES);
pub(super) const TOO_DEEP: RecordFault = RecordFault::TooDeep(MAX_DEPTH);

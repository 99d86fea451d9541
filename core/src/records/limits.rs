//! How large one record may be. A file may hold any number of them.

pub(super) const MAX_BYTES: usize = 32 << 20;
pub(super) const MAX_MOVES: usize = 1_000_000;
/// Variations inside variations, and JSON values inside JSON values.
pub(super) const MAX_DEPTH: usize = 100;
pub(super) const MAX_TAGS: usize = 256;
/// In characters.
pub(super) const MAX_TAG_NAME: usize = 64;
/// In characters. The most tags of this length fit in a record even when all of them are escaped.
pub(super) const MAX_TAG_VALUE: usize = 10_000;

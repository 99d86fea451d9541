//! Notation as other programs and people write it, which only records accept.

use alloc::vec::Vec;

/// What a game accepts in a record beyond its own notation. The defaults accept nothing more.
pub(crate) trait ForeignNotation<M> {
    /// What other programs call the game or one of its variants, each with its spec.
    const FOREIGN_NAMES: &'static [(&'static str, &'static str)] = &[];

    /// The moves that a word stands for in this position. With `None` it is read as move text.
    ///
    /// The word is in lower case, with `-` for any dash and `x` for any sign of a capture.
    fn read_foreign(&self, _word: &str) -> Option<Vec<M>> {
        None
    }
}

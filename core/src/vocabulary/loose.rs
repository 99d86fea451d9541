//! Notation as other programs and people write it, which only records accept.

use alloc::string::String;
use alloc::vec::Vec;

use super::Square;

/// What a game accepts in a record beyond its own notation. The defaults accept nothing more.
pub(crate) trait Loose<M> {
    /// What other programs call the game or one of its variants, each with its spec.
    const FOREIGN_NAMES: &'static [(&'static str, &'static str)] = &[];

    /// The moves that a word stands for in this position. With `None` it is read as move text.
    ///
    /// The word is in lower case, with `-` for any dash and `x` for any sign of a capture.
    fn read_loose(&self, _word: &str) -> Option<Vec<M>> {
        None
    }

    /// The position text for the `FEN` tag of another program.
    fn read_fen(_fen: &str) -> Option<String> {
        None
    }
}

/// A word that names only squares, each with the sign before it: `a1a4xg7` is `a1`, `a4` and `x`
/// `g7`. `square` reads one name, which is digits with or without a letter before them.
pub(crate) fn signed_squares(
    mut word: &str,
    square: impl Fn(&str) -> Option<Square>,
) -> Option<Vec<(Option<char>, Square)>> {
    // No turn visits more, and a word of any length must not become a list of that length.
    const MOST: usize = 32;
    let mut squares = Vec::new();
    while !word.is_empty() && squares.len() < MOST {
        let sign = word.chars().next().filter(|sign| "-x>*@".contains(*sign));
        let name = &word[sign.map_or(0, char::len_utf8)..];
        let digits = name.strip_prefix(|c: char| c.is_ascii_lowercase()).unwrap_or(name);
        word = digits.trim_start_matches(|c: char| c.is_ascii_digit());
        squares.push((sign, square(&name[..name.len() - word.len()])?));
    }
    word.is_empty().then_some(squares)
}

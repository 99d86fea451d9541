//! Words that name squares.

use alloc::vec::Vec;
use core::str::FromStr;

use super::Field;
use crate::error::ParseError;
use crate::values::{Square, Subject};

impl FromStr for Square {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Field::new(Subject::Square, text).square()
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

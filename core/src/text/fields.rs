//! Taking one line of text apart while remembering where each piece stood.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use crate::error::ParseError;
use crate::language::{Fault, Message, Part, Quoted, SetupFault, Wanted};
use crate::values::{Square, Subject};

/// A stretch of a line of text. An error made from it points at its first character.
#[derive(Clone, Copy)]
pub(crate) struct Field<'a> {
    subject: Subject,
    line: &'a str,
    start: usize,
    pub text: &'a str,
}

impl<'a> Field<'a> {
    pub fn new(subject: Subject, line: &'a str) -> Self {
        Self { subject, line, start: 0, text: line }
    }

    #[cold]
    pub fn fault(self, cause: impl Into<Message>) -> ParseError {
        let column = self.line[..self.start].chars().count() + 1;
        ParseError::new(self.subject, (1, column), None, cause.into())
    }

    #[cold]
    pub fn instead_of(self, wanted: Wanted) -> ParseError {
        self.fault(Fault::Expected { wanted, found: self.quoted() })
    }

    /// The error of reading this field's text alone, with its place in the whole line.
    #[cold]
    pub fn inside(self, error: ParseError) -> ParseError {
        let at =
            self.text.char_indices().nth(error.column() - 1).map_or(self.text.len(), |it| it.0);
        self.slice(at, at).fault(error.cause())
    }

    /// The text, as a message shows it.
    #[cold]
    pub fn quoted(self) -> String {
        Quoted(self.text).to_string()
    }

    pub fn require(self, holds: bool, cause: impl Into<Message>) -> Result<(), ParseError> {
        if holds { Ok(()) } else { Err(self.fault(cause)) }
    }

    /// The bytes `from..to` of this field.
    pub fn slice(self, from: usize, to: usize) -> Self {
        Self { start: self.start + from, text: &self.text[from..to], ..self }
    }

    /// The empty field just after this one.
    pub fn end(self) -> Self {
        self.slice(self.text.len(), self.text.len())
    }

    pub fn trim(self) -> Self {
        let from = self.text.len() - self.text.trim_start().len();
        self.slice(from, from + self.text.trim().len())
    }

    pub fn strip_prefix(self, prefix: &str) -> Option<Self> {
        self.text.starts_with(prefix).then(|| self.slice(prefix.len(), self.text.len()))
    }

    pub fn split_once(self, separator: char) -> Option<(Self, Self)> {
        let at = self.text.find(separator)?;
        Some((self.slice(0, at), self.slice(at + separator.len_utf8(), self.text.len())))
    }

    pub fn split(self, separator: char) -> impl Iterator<Item = Self> {
        let mut from = 0;
        self.text.split(separator).map(move |text| {
            let part = self.slice(from, from + text.len());
            from += text.len() + separator.len_utf8();
            part
        })
    }

    /// Exactly one part for each of `names`.
    pub fn parts<const N: usize>(
        self,
        separator: char,
        names: [Part; N],
    ) -> Result<[Self; N], ParseError> {
        let mut found = self.split(separator);
        let mut parts = [self; N];
        for (part, name) in parts.iter_mut().zip(names) {
            *part = found.next().filter(|part| !part.text.is_empty()).ok_or_else(|| {
                let gap = self.split(separator).find(|part| part.text.is_empty());
                gap.unwrap_or(self.end()).fault(SetupFault::Missing(name))
            })?;
        }
        match found.next() {
            Some(extra) => Err(extra.fault(SetupFault::NothingMayFollow(names[N - 1]))),
            None => Ok(parts),
        }
    }

    /// The number that the field spells, in plain digits with no leading zero.
    pub fn as_number(self) -> Option<u16> {
        let digits = self.text.bytes().all(|byte| byte.is_ascii_digit());
        let padded = self.text.len() > 1 && self.text.starts_with('0');
        (digits && !padded).then(|| self.text.parse().ok()).flatten()
    }

    pub fn number(self, part: Part, most: u16) -> Result<u16, ParseError> {
        let number = self.as_number().filter(|&number| number <= most);
        number.ok_or_else(|| self.fault(SetupFault::BadNumber { part, most, found: self.quoted() }))
    }

    /// The index of the field's text among `words`.
    pub fn one_of(self, part: Part, words: &'static [&'static str]) -> Result<usize, ParseError> {
        let index = words.iter().position(|&word| word == self.text);
        index.ok_or_else(|| self.fault(SetupFault::BadWord { part, words, found: self.quoted() }))
    }

    pub fn square(self) -> Result<Square, ParseError> {
        Square::from_name(self.text).ok_or_else(|| self.instead_of(Wanted::Square))
    }

    /// Reads ranks from the top, joined by `/`: the squares of each of the two `symbols`.
    /// `squares` are the board's, in reading order.
    pub fn ranks(
        self,
        squares: &[Square],
        symbols: [char; 2],
    ) -> Result<[Vec<Square>; 2], ParseError> {
        let mut found = [Vec::new(), Vec::new()];
        let mut rows = self.split('/');
        for rank in squares.chunk_by(|a, b| a.rank() == b.rank()) {
            let number = rank[0].rank() + 1;
            let row = rows.next();
            let row = row.ok_or_else(|| self.end().fault(SetupFault::MissingRank(number)))?;
            if row.text.chars().count() != rank.len() {
                let (points, found) = (rank.len(), row.quoted());
                return Err(row.fault(SetupFault::BadRank { rank: number, points, found }));
            }
            for (&square, (at, symbol)) in rank.iter().zip(row.text.char_indices()) {
                match symbols.iter().position(|&known| known == symbol) {
                    Some(side) => found[side].push(square),
                    None if symbol == '.' => {}
                    None => {
                        let wrong = row.slice(at, at + symbol.len_utf8());
                        return Err(
                            wrong.fault(SetupFault::BadSymbol { symbols, found: wrong.quoted() })
                        );
                    }
                }
            }
        }
        rows.next().map_or(Ok(found), |extra| Err(extra.fault(SetupFault::ExtraRank)))
    }
}

/// The inverse of [`Field::ranks`].
pub(crate) fn write_ranks(
    f: &mut fmt::Formatter<'_>,
    squares: &[Square],
    symbol: impl Fn(Square) -> char,
) -> fmt::Result {
    for (index, &square) in squares.iter().enumerate() {
        if index > 0 && squares[index - 1].rank() != square.rank() {
            f.write_str("/")?;
        }
        write!(f, "{}", symbol(square))?;
    }
    Ok(())
}

/// Writes a list, or `-` for an empty one.
pub(crate) fn write_joined(
    f: &mut fmt::Formatter<'_>,
    separator: char,
    items: impl IntoIterator<Item: fmt::Display>,
) -> fmt::Result {
    let mut items = items.into_iter();
    match items.next() {
        Some(first) => write!(f, "{first}")?,
        None => f.write_str("-")?,
    }
    items.try_for_each(|item| write!(f, "{separator}{item}"))
}

//! A record that has been read but not yet checked.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Display;

use super::limits::{MAX_MOVES, MAX_TAGS, too_many_moves};
use super::tags::{self, Own};
use crate::error::{Error, ParseError};
use crate::language::Quoted;
use crate::values::Refusal;

/// The version of both formats. Every earlier one must stay readable.
pub(super) const VERSION: u32 = 1;

/// A line and a column, both from 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub line: usize,
    pub column: usize,
}

impl Default for Place {
    fn default() -> Self {
        Self { line: 1, column: 1 }
    }
}

impl Place {
    /// The place just after `text`, if that starts here.
    pub fn after(self, text: &str) -> Self {
        text.chars().fold(self, |Self { line, column }, c| match c {
            '\n' => Self { line: line + 1, column: 1 },
            _ => Self { line, column: column + 1 },
        })
    }

    pub fn error(self, message: impl Display) -> ParseError {
        self.refusal(None, message)
    }

    pub fn refusal(self, reason: Option<Refusal>, message: impl Display) -> ParseError {
        ParseError::in_record(self.line, self.column, reason, message)
    }

    pub fn mark(self, text: impl Into<String>) -> Located {
        Located { text: text.into(), place: self }
    }
}

/// A piece of a record, and where it starts.
#[derive(Clone)]
pub(super) struct Located {
    pub text: String,
    pub place: Place,
}

impl Located {
    pub fn expected(&self, what: impl Display) -> ParseError {
        self.place.error(format_args!("expected {what}, found {}", Quoted(&self.text)))
    }

    /// Moves an error about this spec or position to its place in the record.
    pub fn blame(&self, error: Error) -> ParseError {
        match error {
            Error::Parse(error) => {
                let place = Place { column: self.place.column + error.column() - 1, ..self.place };
                place.error(format_args!("bad {}: {}", error.subject(), error.message()))
            }
            other => self.place.error(other),
        }
    }
}

/// A move as it is written, which may be several moves of one turn.
pub(super) struct Word {
    pub written: Located,
    /// The move number just before it.
    pub number: Option<(usize, Place)>,
}

#[derive(Default)]
pub(super) struct Draft {
    pub start: Place,
    /// The tags that the format defines, in the order of [`Own`].
    own: [Option<Located>; Own::ALL.len()],
    pub tags: Vec<(String, Located)>,
    pub words: Vec<Word>,
    /// The result that closes the moves.
    pub closing: Option<Located>,
    pub end: Place,
}

impl Draft {
    pub fn own(&self, tag: Own) -> Option<&Located> {
        self.own[tag as usize].as_ref()
    }

    /// The value of a tag, whatever the case of its name.
    pub fn tag(&self, name: &str) -> Option<&Located> {
        let free = || self.tags.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        Own::named(name).map_or_else(|| free().map(|(_, value)| value), |tag| self.own(tag))
    }

    pub fn has_tags(&self) -> bool {
        !self.tags.is_empty() || self.own.iter().any(Option::is_some)
    }

    pub fn add_tag(&mut self, name: &str, value: Located) -> Result<(), ParseError> {
        if let Some(earlier) = self.tag(name) {
            let twice = || value.place.error(format_args!("the tag {name} has two values"));
            return if earlier.text == value.text { Ok(()) } else { Err(twice()) };
        }
        match Own::named(name) {
            Some(Own::Version) if value.text.parse() != Ok(VERSION) => {
                return Err(unknown_version(value.place, Quoted(&value.text)));
            }
            Some(tag) => self.own[tag as usize] = Some(value),
            None => {
                tags::check(name, &value.text, self.tags.len() < MAX_TAGS)
                    .map_err(|why| value.place.error(why))?;
                self.tags.push((name.into(), value));
            }
        }
        Ok(())
    }

    pub fn add_word(&mut self, word: Word) -> Result<(), ParseError> {
        if self.words.len() == MAX_MOVES {
            return Err(too_many_moves(word.written.place));
        }
        self.words.push(word);
        Ok(())
    }
}

pub(super) fn unknown_version(place: Place, version: impl Display) -> ParseError {
    place.error(format_args!(
        "the record has format version {version}, and this release reads only version {VERSION}"
    ))
}

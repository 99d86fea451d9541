//! A record that has been read but not yet checked.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::limits::{MAX_MOVES, MAX_TAG_VALUE, MAX_TAGS, TOO_MANY_MOVES};
use super::tags::{self, Own};
use crate::error::{Error, ParseError};
use crate::history::Concession;
use crate::language::{Message, RecordFault};
use crate::values::{Refusal, Subject};

/// The latest version of both formats. Every earlier one must stay readable.
pub(super) const VERSION: u32 = 2;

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

    pub fn error(self, fault: RecordFault) -> ParseError {
        self.refusal(None, fault)
    }

    /// `reason` is the rule that a move of the record breaks.
    pub fn refusal(self, reason: Option<Refusal>, fault: RecordFault) -> ParseError {
        let cause = Message::Record(Box::new(fault));
        ParseError::new(Subject::Record, (self.line, self.column), reason, cause)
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
    /// Moves an error about this spec or position to its place in the record.
    pub fn blame(&self, error: Error) -> ParseError {
        let (inside, subject) = match &error {
            Error::Parse(error) => (error.column() - 1, error.subject()),
            _ => (0, Subject::Spec),
        };
        Place { column: self.place.column + inside, ..self.place }
            .error(RecordFault::BadValue(subject, error.cause()))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Number {
    pub value: usize,
    pub place: Place,
    /// Whether it is that of a round already begun, as `12...` is.
    pub goes_on: bool,
    /// Whether prose stands just before it, to which it might belong.
    pub follows_prose: bool,
}

/// A move as it is written, which may be several moves of one turn.
pub(super) struct Word {
    pub written: Located,
    /// The move number just before it.
    pub number: Option<Number>,
    /// Its label or its column, which must be that of one player throughout.
    pub author: Option<String>,
    /// The player whom its label or its column's heading names.
    pub side: Option<usize>,
    /// Whether it may be the start of a note, so that it may not open a round.
    pub is_stray: bool,
}

/// What is said between the moves. Its `doubt` is the moves in it that may be the game's next.
pub(super) enum Remark {
    Mark(String),
    Comment {
        text: Located,
        doubt: Vec<String>,
        /// Whether it opens a line of the file, so that the first such may be the title.
        is_line: bool,
    },
    Variation {
        line: Line,
        place: Place,
        /// Its text in [`Draft::source`], which is kept if it cannot be played, and whether that
        /// has moves. JSON has none.
        source: Option<(Range<usize>, bool)>,
        /// Whether it has nothing but moves, which may be the game's next.
        is_doubtful: bool,
    },
}

impl Remark {
    pub fn comment(text: Located) -> Self {
        Self::Comment { text, doubt: Vec::new(), is_line: false }
    }
}

/// The game's moves, or a variation's.
#[derive(Default)]
pub(super) struct Line {
    pub words: Vec<Word>,
    /// Each with the number of words before it.
    pub remarks: Vec<(usize, Remark)>,
    /// Resignations and the like, whose `after` counts words.
    pub concessions: Vec<(Concession, Place)>,
}

impl Line {
    /// A line of bare moves, each of which `locate` finds in the record.
    #[cfg(feature = "serde")]
    pub fn of<T>(
        moves: Vec<T>,
        locate: &mut impl FnMut(T) -> Result<Located, ParseError>,
    ) -> Result<Self, ParseError> {
        let mut line = Self::default();
        for mv in moves {
            let (number, author, side, is_stray) = Default::default();
            line.add_word(Word { written: locate(mv)?, number, author, side, is_stray })?;
        }
        Ok(line)
    }

    pub fn add_word(&mut self, word: Word) -> Result<(), ParseError> {
        if self.words.len() == MAX_MOVES {
            return Err(word.written.place.error(TOO_MANY_MOVES));
        }
        self.words.push(word);
        Ok(())
    }

    pub fn remark(&mut self, remark: Remark) {
        self.remarks.push((self.words.len(), remark));
    }
}

#[derive(Default)]
pub(super) struct Draft {
    pub start: Place,
    /// The tags that the format defines, in the order of [`Own`].
    own: [Option<Located>; Own::ALL.len()],
    pub tags: Vec<(String, Located)>,
    /// Where the line of text stands that has become the tag `Title`.
    pub title: Option<Place>,
    pub line: Line,
    /// Whether any move names a square. Then a bare number is a throw or a move number.
    pub names_squares: bool,
    /// The text of its rows.
    pub source: String,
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

    /// The format's version, or 0 for a record from elsewhere.
    pub fn version(&self) -> u32 {
        self.own(Own::Version).and_then(|version| version.text.parse().ok()).unwrap_or(0)
    }

    /// Refuses a text with no game in it, and makes a tag of the title above one.
    pub fn finish(mut self) -> Result<Self, ParseError> {
        let head = self.line.remarks.iter().take_while(|(words, _)| *words == 0);
        let (mut first, mut title, mut doubtful) = (None, None, None);
        for (_, remark) in head {
            if let Remark::Comment { text, doubt, is_line } = remark {
                let is_above = self.closing.as_ref().is_none_or(|result| text.place < result.place);
                first = first.or(Some(text));
                title = title.or((*is_line && is_above).then_some(text));
                doubtful = doubtful.or_else(|| (!doubt.is_empty()).then(|| text.clone()));
            } else if let Remark::Variation { place, source: Some((source, true)), .. } = remark {
                doubtful = doubtful.or_else(|| Some(place.mark(&self.source[source.clone()])));
            }
        }
        if self.line.words.is_empty() && self.version() == 0 {
            if let Some(Located { text, place }) = doubtful {
                return Err(place.error(RecordFault::MovesOrText(text)));
            }
            if !self.has_tags() && (title.is_some() || self.closing.is_none()) {
                let found = title
                    .or(first)
                    .map(|it| it.place.error(RecordFault::OnlyText(it.text.clone())));
                return Err(found.unwrap_or_else(|| self.start.error(RecordFault::NoGame)));
            }
        }
        let has_room = self.tag("Title").is_none() && self.version() == 0;
        let fits = |title: &&Located| has_room && title.text.chars().count() <= MAX_TAG_VALUE;
        if let Some(title) = title.filter(fits).cloned() {
            self.title = Some(title.place);
            self.add_tag("Title", title)?;
        }
        Ok(self)
    }

    pub fn add_tag(&mut self, name: &str, value: Located) -> Result<(), ParseError> {
        if let Some(earlier) = self.tag(name) {
            let twice = || value.place.error(RecordFault::TagTwice(name.into()));
            return if earlier.text == value.text { Ok(()) } else { Err(twice()) };
        }
        match Own::named(name) {
            Some(Own::Version) if !matches!(value.text.parse(), Ok(1..=VERSION)) => {
                return Err(value
                    .place
                    .error(RecordFault::UnknownVersion { found: value.text, latest: VERSION }));
            }
            Some(tag) => self.own[tag as usize] = Some(value),
            None => {
                tags::check(name, &value.text, self.tags.len() < MAX_TAGS)
                    .map_err(|fault| value.place.error(fault))?;
                self.tags.push((name.into(), value));
            }
        }
        Ok(())
    }
}

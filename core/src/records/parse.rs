//! Reading one game.

use core::str::FromStr;

use super::draft::Place;
use super::encoding::Decoder;
use super::limits::{MAX_BYTES, TOO_LONG};
use super::read::Games;
use super::record::Record;
use super::specs;
use crate::dynamic::Game;
use crate::error::Error;
use crate::language::RecordFault;

/// What the caller knows about the records to read.
///
/// ```
/// use deskovky::{ReadOptions, Record};
///
/// let options = ReadOptions { spec: Some("mill"), encoding: Some("windows-1250") };
/// let record = Record::parse_with(b"[White \"K\xf9\xf2\"] 1. d2 d6", &options)?;
/// assert_eq!(record.tag("White"), Some("Kůň"));
/// # Ok::<(), deskovky::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions<'a> {
    /// The game and its options. It is an error if the record says otherwise.
    pub spec: Option<&'a str>,
    /// The encoding of a file that has no byte-order mark, by its name on the web. The default is
    /// UTF-8, and any other needs the `encodings` feature.
    pub encoding: Option<&'a str>,
}

impl ReadOptions<'_> {
    /// The game that the caller names, and the decoder.
    pub(super) fn checked(&self) -> Result<(Option<Game>, Decoder), Error> {
        Ok((
            self.spec.map(specs::start).transpose()?,
            Decoder::new(self.encoding.unwrap_or("utf-8"))?,
        ))
    }
}

impl Record {
    /// Reads exactly one game, and checks every move: a text record, JSON, an export of Sanmill or
    /// PlayOK, or a bare list of moves. The bytes are UTF-8, or what their byte-order mark says.
    ///
    /// `spec` names the game and its options, and must not contradict the record. If nobody names
    /// the game, it is [guessed](Self::candidates). An illegal move is a
    /// [`ParseError`](crate::ParseError) with its line, its column and the rule that it breaks.
    pub fn parse(data: impl AsRef<[u8]>, spec: Option<&str>) -> Result<Self, Error> {
        Self::parse_with(data, &ReadOptions { spec, encoding: None })
    }

    /// Like [`parse`](Self::parse), and can name the encoding too.
    pub fn parse_with(data: impl AsRef<[u8]>, options: &ReadOptions<'_>) -> Result<Self, Error> {
        parse(data.as_ref(), options)
    }
}

fn parse(data: &[u8], options: &ReadOptions<'_>) -> Result<Record, Error> {
    let (asked, decoder) = options.checked()?;
    if data.len() > MAX_BYTES {
        return Err(Place::default().error(TOO_LONG).into());
    }
    let mut games = Games::new([data].into_iter(), decoder);
    let empty = || Place::default().error(RecordFault::NoGame);
    let record = games.next().ok_or_else(empty)??.load(asked.as_ref())?;
    match games.next().transpose()? {
        None => Ok(record),
        Some(next) => Err(next.start.error(RecordFault::SecondGame).into()),
    }
}

impl FromStr for Record {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse(text, None)
    }
}

/// Loading. For the tags and notes, or to learn whether the game was guessed, see [`Record`].
impl Game {
    /// The game of a record in any form that [`Record::parse`] reads.
    pub fn from_record(data: impl AsRef<[u8]>, spec: Option<&str>) -> Result<Self, Error> {
        Record::parse(data, spec).map(Record::into_game)
    }

    /// Like [`from_record`](Self::from_record), and can name the encoding too.
    pub fn from_record_with(
        data: impl AsRef<[u8]>,
        options: &ReadOptions<'_>,
    ) -> Result<Self, Error> {
        Record::parse_with(data, options).map(Record::into_game)
    }
}

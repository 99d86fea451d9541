//! A game together with what is said about it.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::str::FromStr;

use super::draft::Place;
use super::limits::{MAX_BYTES, MAX_MOVES, MAX_TAGS, TOO_LONG};
use super::notes::Notes;
use super::read::Games;
use super::{identify, score, tags};
use crate::dynamic::Game;
use crate::error::Error;
use crate::language::RecordFault;

/// A saved game: the game itself, free tags, notes on its moves, and a declared result.
///
/// `Display` writes the text record, and `FromStr` is [`parse`](Self::parse) with no spec. Undone
/// moves are not saved.
///
/// ```
/// use deskovky::{Game, Record};
///
/// let mut game = Game::new("mill")?;
/// game.play("d2")?;
/// let mut record = Record::new(game)?;
/// record.set_tag("White", "Žlutý tým")?;
/// record.set_declared_result("1-0")?;
///
/// let loaded: Record = record.to_string().parse()?;
/// assert_eq!(loaded.tag("White"), Some("Žlutý tým"));
/// assert_eq!((loaded.declared_result(), loaded.game().outcome()), (Some("1-0"), None));
/// # Ok::<(), deskovky::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    pub(super) game: Game,
    pub(super) tags: Vec<(String, String)>,
    pub(super) notes: Notes,
    pub(super) declared_result: Option<String>,
    pub(super) guessed: bool,
    pub(super) has_seed: bool,
}

impl Record {
    /// The record of a game, with its seed and no tags.
    ///
    /// Fails for a game of more than a million moves, which no record may have. So whatever is
    /// written can be read.
    pub fn new(game: Game) -> Result<Self, Error> {
        let moves = game.history().len();
        if moves > MAX_MOVES {
            return Err(RecordFault::GameTooLong { moves, most: MAX_MOVES }.into());
        }
        Ok(Self {
            game,
            tags: Vec::new(),
            notes: Notes::default(),
            declared_result: None,
            guessed: false,
            has_seed: true,
        })
    }

    /// Reads exactly one game, and checks every move: a text record, JSON, an export of Sanmill or
    /// PlayOK, or a bare list of moves, in UTF-8, UTF-16 or Windows-1250.
    ///
    /// `spec` names the game and options for a record without a `Spec` tag. A record of another
    /// game is an error. An illegal move is a [`ParseError`](crate::ParseError) with its line,
    /// its column and the rule that it breaks.
    pub fn parse(data: impl AsRef<[u8]>, spec: Option<&str>) -> Result<Self, Error> {
        Self::parse_bytes(data.as_ref(), spec)
    }

    fn parse_bytes(data: &[u8], spec: Option<&str>) -> Result<Self, Error> {
        let asked = spec.map(identify::start).transpose()?;
        if data.len() > MAX_BYTES {
            return Err(Place::default().error(TOO_LONG).into());
        }
        let mut games = Games::new([data].into_iter());
        let empty = || Place::default().error(RecordFault::NoGame);
        let record = games.next().ok_or_else(empty)??.replay(asked.as_ref())?;
        match games.next().transpose()? {
            None => Ok(record),
            Some(next) => Err(next.start.error(RecordFault::SecondGame).into()),
        }
    }

    /// The game after the record's last move.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game, to play on.
    pub fn into_game(self) -> Game {
        self.game
    }

    /// The free tags as names and values, in the order of the record.
    pub fn tags(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The value of a free tag. The case of ASCII letters in its name does not matter.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// Adds a free tag, or gives it a new value, which may be any text.
    ///
    /// A name has letters, digits, `_` and `-`, and starts with a letter. `Deskovky`, `Spec`,
    /// `Position`, `Seed` and `Result` belong to the format.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), Error> {
        let index = self.tags().position(|(known, _)| known.eq_ignore_ascii_case(name));
        let has_room = index.is_some() || self.tags.len() < MAX_TAGS;
        tags::check(name, value, has_room)?;
        self.check_room(tags::written_len(value))?;
        match index {
            Some(index) => self.tags[index].1 = value.into(),
            None => self.tags.push((name.into(), value.into())),
        }
        Ok(())
    }

    /// The result that the record gives to a game that could be played on: each player's share of
    /// the win, such as `1-0`, `1/2-1/2` or `0-1-0`. A game that is over, on the board or by
    /// [`resign`](Game::resign), has an [`outcome`](Game::outcome) instead.
    pub fn declared_result(&self) -> Option<&str> {
        self.declared_result.as_deref()
    }

    /// Declares a result, or withdraws it with `*`. Fails if it contradicts a finished board.
    pub fn set_declared_result(&mut self, result: &str) -> Result<(), Error> {
        let result = score::read_for(result, self.game.players())?;
        self.declared_result =
            result.map_or(Ok(None), |result| score::declare(result, &self.game))?;
        Ok(())
    }

    /// Whether neither the record nor the caller named the game, so that it is the first one
    /// under which all the moves are legal.
    pub fn is_guessed(&self) -> bool {
        self.guessed
    }

    /// Whether the record holds the seed. A game read from one that does not has a fresh seed.
    pub fn has_seed(&self) -> bool {
        self.has_seed
    }

    /// Leaves the seed out when the record is written, since it tells the future dice.
    pub fn remove_seed(&mut self) {
        self.has_seed = false;
    }

    /// The oldest format that holds the record, so that older releases open it if they can.
    pub(super) fn version(&self) -> u32 {
        if self.notes.is_empty() && self.game.concessions().is_empty() { 1 } else { 2 }
    }

    /// The result to write.
    pub(super) fn result(&self) -> String {
        let on_board = self.game.outcome().map(|outcome| score::of(outcome, self.game.players()));
        on_board.or_else(|| self.declared_result.clone()).unwrap_or(score::UNFINISHED.into())
    }
}

impl FromStr for Record {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse(text, None)
    }
}

/// Saving and loading. For tags, a declared result or a record without the seed, see [`Record`].
impl Game {
    /// The text record. Loading it gives this game again, in mid-turn too, with the same dice.
    /// Fails as [`Record::new`] does.
    ///
    /// ```
    /// use deskovky::Game;
    ///
    /// let mut game = Game::new("wild-kingdom")?;
    /// game.play("b2-e5")?;
    /// let mut loaded = Game::from_record(game.record()?, None)?;
    /// assert_eq!(loaded.roll()?, game.roll()?);
    /// # Ok::<(), deskovky::Error>(())
    /// ```
    pub fn record(&self) -> Result<String, Error> {
        Ok(Record::new(self.clone())?.to_string())
    }

    /// The game of a record in any form that [`Record::parse`] reads.
    pub fn from_record(data: impl AsRef<[u8]>, spec: Option<&str>) -> Result<Self, Error> {
        Record::parse(data, spec).map(Record::into_game)
    }
}

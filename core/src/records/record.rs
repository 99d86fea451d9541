//! A game together with what is said about it.

use alloc::string::String;
use alloc::vec::Vec;

use super::draft::Place;
use super::limits::{MAX_BYTES, MAX_MOVES, MAX_TAGS, TOO_LONG};
use super::notes::{MOVE_SIZE, Notes, text_size};
use super::origin::Origin;
use super::{score, tags};
use crate::dynamic::Game;
use crate::error::Error;
use crate::language::RecordFault;

/// A saved game: the game itself, free tags, notes on its moves, and a declared result.
///
/// `Display` writes the text record, and `FromStr` is [`parse`](Self::parse) with no spec. Undone
/// moves are not saved. Where [several games fit](Self::candidates), the text names none of them.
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
    pub(super) origin: Origin,
}

impl Record {
    /// The record of a game, with no tags. It [has the seed](Self::has_seed) unless that is a secret.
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
            origin: Origin::default(),
        })
    }

    /// Like [`new`](Self::new), and [keeps the seed](Self::keep_seed).
    pub fn with_seed(game: Game) -> Result<Self, Error> {
        let mut record = Self::new(game)?;
        record.keep_seed();
        Ok(record)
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

    /// Whether neither the record nor the caller named the game, so that it is the first of the
    /// [`candidates`](Self::candidates).
    pub fn is_guessed(&self) -> bool {
        !self.candidates().is_empty()
    }

    /// The specs under which all the moves are legal, if nobody named the game. Otherwise none.
    ///
    /// With more than one, the record is neither written with a spec nor reviewed. Read it again
    /// with the right one.
    pub fn candidates(&self) -> &[String] {
        &self.origin.candidates
    }

    /// Fails if several games fit the record, with an error that names them.
    pub fn require_known_game(&self) -> Result<(), Error> {
        if self.candidates().len() < 2 {
            return Ok(());
        }
        let place = Place { line: self.origin.line, column: 1 };
        Err(place.error(RecordFault::SeveralGames(self.candidates().into())).into())
    }

    /// Whether the record is written with the seed. A game read without one gets a fresh seed.
    ///
    /// The seed tells the future dice, so by default an unfinished game with dice leaves it out.
    /// A record that was read is written as it came, with its seed or without.
    pub fn has_seed(&self) -> bool {
        self.origin.writes_seed_of(&self.game)
    }

    /// Writes the seed from now on, so that the loaded game throws the same dice.
    pub fn keep_seed(&mut self) {
        self.origin.with_seed = Some(true);
    }

    /// Leaves the seed out from now on.
    pub fn remove_seed(&mut self) {
        self.origin.with_seed = Some(false);
    }

    #[doc(hidden)]
    pub fn origin_mut(&mut self) -> &mut Origin {
        &mut self.origin
    }

    /// Whatever is written must be read again, so a record may not outgrow the reader's limit.
    pub(super) fn check_room(&self, more: usize) -> Result<(), RecordFault> {
        /// The limits on moves and tags leave this much for notes, and for the format's own tags.
        const SPARE: usize = 1 << 20;
        let size = self.notes.size() + more;
        let tags = || {
            self.tags()
                .map(|(name, value)| text_size(name) + tags::written_len(value))
                .sum::<usize>()
        };
        let moves = MOVE_SIZE * self.game.history().len();
        if size <= SPARE || size + moves + tags() + SPARE / 256 <= MAX_BYTES {
            Ok(())
        } else {
            Err(TOO_LONG)
        }
    }

    /// The result to write.
    pub(super) fn result(&self) -> String {
        let on_board = self.game.outcome().map(|outcome| score::of(outcome, self.game.players()));
        on_board.or_else(|| self.declared_result.clone()).unwrap_or(score::UNFINISHED.into())
    }
}

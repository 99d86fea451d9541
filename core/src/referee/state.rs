//! What a referee holds, and what the host can read of it.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::seat::Seat;
use crate::bits::Random;
use crate::dynamic::{Game, each};
use crate::error::{Error, IllegalMove};
use crate::language::{Language, Message, RawEvent, Ruling, Voice, Why};
use crate::records::Record;
use crate::values::{MAX_PLAYERS, MoveKind, Offer, Refusal};

/// The seed of the copies that a referee hands out. It has nothing to do with the real one.
const PUBLIC_SEED: u64 = 0x7265_6665_7265_6521;

/// A game between people, which is safe with input from anybody.
///
/// Every request names its seat, which is the player's number, and may name the
/// [`revision`](Self::revision) that its sender saw. A refused request changes nothing. The referee
/// throws the dice and keeps them secret. It reads no clock and does no I/O, so the host keeps the
/// time, and thinks for the bots.
///
/// ```
/// use deskovky::{Bot, Game, Offer, Referee, RefereeOptions, Refusal};
///
/// let options = RefereeOptions::with_seats(["Anna", "bot1"]);
/// let mut referee = Referee::new(Game::new("mill")?, &options)?;
/// let refused = referee.play(1, "d2", None).unwrap_err();
/// assert_eq!(refused.reason(), Some(Refusal::OutOfTurn));
///
/// referee.play(0, "d2", Some(referee.revision()))?;
/// while let Some(seat) = referee.bot_to_play() {
///     referee.play(seat, Bot::new(1)?.choose(&referee.game())?, None)?;
/// }
/// referee.offer(0, Offer::TakeBack, None)?;
/// assert_eq!(referee.game().history().len(), 0);
/// # Ok::<(), deskovky::Error>(())
/// ```
#[derive(Clone)]
pub struct Referee {
    /// Moves that were taken back may still be undone moves here, so it is never handed out.
    pub(super) record: Record,
    pub(super) seats: Vec<Seat>,
    pub(super) offer: Option<OpenOffer>,
    pub(super) offers_made: [u32; MAX_PLAYERS],
    /// What the referee was made from, and the events of that game's latest turn.
    #[cfg_attr(not(feature = "serde"), expect(dead_code, reason = "views and snapshots read it"))]
    pub(super) start: (Record, Vec<RawEvent>),
    pub(super) options: RefereeOptions,
    /// The revisions from 1 on.
    pub(super) log: Vec<Revision>,
}

/// Settings for a [`Referee`]. Start from `default()` or `with_seats`, and set fields.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct RefereeOptions {
    /// One for each player. With none, the record's tags or the game's names say who sits where.
    pub seats: Vec<Seat>,
    /// Whether players may name a throw, as in `roll4`, because they throw a real die.
    pub real_dice: bool,
    /// Whether a take-back may reopen a finished game, and cancel the asker's own resignation.
    pub friendly: bool,
}

impl RefereeOptions {
    /// The defaults, with these seats.
    pub fn with_seats(seats: impl IntoIterator<Item: Into<Seat>>) -> Self {
        Self { seats: seats.into_iter().map(Into::into).collect(), ..Self::default() }
    }
}

/// An offer that waits for answers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct OpenOffer {
    /// What is offered.
    pub kind: Offer,
    /// Who made it.
    pub seat: usize,
    /// The seats that have not agreed yet.
    pub waiting: Vec<usize>,
}

#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "serde"), expect(dead_code, reason = "views and snapshots read it"))]
pub(super) struct Revision {
    pub request: Request,
    /// The turn in which the request came.
    pub turn: usize,
    pub events: Vec<RawEvent>,
}

/// A change. A number is a seat, except in `Rewind`. Snapshots hold these names.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub(super) enum Request {
    Play(usize, String),
    Resign(usize),
    TimeOut(usize),
    Offer(usize, Offer),
    Answer(usize, bool),
    Rewind(usize),
    Seats(Vec<Seat>),
}

/// Starting.
impl Referee {
    /// The referee of a game, from where that stands, in its language.
    pub fn new(game: Game, options: &RefereeOptions) -> Result<Self, Error> {
        Self::from_record(Record::new(game)?, options)
    }

    /// The referee of a record's game, which keeps its tags and notes. A game with a declared
    /// result is over. Fails if the record fits several games and names none.
    pub fn from_record(mut record: Record, options: &RefereeOptions) -> Result<Self, Error> {
        record.require_known_game()?;
        let game = record.game_mut();
        if each!(&game.0, |game| game.undone().any(|mv| mv.kind() == MoveKind::Roll)) {
            change_dice(game, 0);
        }
        each!(&mut game.0, |game| game.forget_undone());
        let mut options = options.clone();
        if options.seats.is_empty() {
            options.seats = seats_of(&record);
        }
        seat(&mut record, &options.seats)?;
        let events = each!(&record.game().0, |game| game.turn_events());
        Ok(Self {
            start: (record.clone(), events),
            record,
            seats: options.seats.clone(),
            offer: None,
            offers_made: [0; MAX_PLAYERS],
            options,
            log: Vec::new(),
        })
    }
}

/// Reading.
impl Referee {
    /// The number of changes so far.
    pub fn revision(&self) -> u64 {
        self.log.len() as u64
    }

    /// Who sits where.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The offer that waits for answers, if there is one.
    pub fn open_offer(&self) -> Option<&OpenOffer> {
        self.offer.as_ref()
    }

    /// Whether the game has ended, or its record declares a result.
    pub fn is_over(&self) -> bool {
        self.current().outcome().is_some() || self.record.declared_result().is_some()
    }

    /// The seat of the bot that the game waits for. The host plays its move, or `roll` while a die
    /// is due. With real dice a person throws for the bots too, so this is then `None`.
    pub fn bot_to_play(&self) -> Option<usize> {
        let (game, seat) = (self.current(), self.current().whose_turn());
        let waits_for_person = game.is_chance() && self.options.real_dice;
        (self.seats[seat].level().is_some() && !self.is_over() && !waits_for_person).then_some(seat)
    }

    /// Who must do what, or how the game ended.
    pub fn status(&self) -> String {
        self.status_in(self.current().voice())
    }

    /// A copy of the game, to draw or to think about. Its dice are not the referee's.
    pub fn game(&self) -> Game {
        let mut game = self.current().copy_with_seed(PUBLIC_SEED);
        each!(&mut game.0, |game| game.forget_undone());
        game
    }

    /// The text record, with its tags and notes and with what was taken back. It has no seed.
    pub fn record(&self) -> String {
        self.written(Record::remove_seed)
    }

    /// Like [`record`](Self::record), with the seed, which tells the future dice.
    pub fn record_with_seed(&self) -> String {
        self.written(Record::keep_seed)
    }

    /// The language of refusals, and of views that ask for none. It starts as the game's.
    pub fn language(&self) -> Language {
        self.current().language()
    }

    /// Sets that language. This is no change to the game, so the revision stays.
    pub fn set_language(&mut self, language: Language) {
        self.record.game_mut().set_language(language);
    }
}

impl Referee {
    /// The game itself, with its secret dice.
    pub(super) fn current(&self) -> &Game {
        self.record.game()
    }

    fn written(&self, settle_seed: fn(&mut Record)) -> String {
        let mut record = self.record.clone();
        record.keep_undone();
        settle_seed(&mut record);
        record.to_string()
    }

    pub(super) fn status_in(&self, voice: &Voice) -> String {
        let game = self.current();
        let Some(result) = self.record.declared_result() else {
            return each!(&game.0, |game| game.status_in(voice));
        };
        let shares = result.split('-').zip(game.roles());
        let mut winners: Vec<_> = shares.filter(|it| it.0 != "0").map(|(_, &role)| role).collect();
        if winners.len() == game.players() {
            winners.clear();
        }
        voice.say(&Ruling::Declared(winners).into())
    }

    pub(super) fn has_resigned(&self, seat: usize) -> bool {
        each!(&self.current().0, |game| game.contenders()) & (1 << seat) == 0
    }

    pub(super) fn refusal(&self, reason: Refusal, why: impl Into<Message>) -> Error {
        self.current().voiced(IllegalMove::saying(reason, why).into())
    }

    pub(super) fn require_seat(&self, seat: usize) -> Result<(), Error> {
        let last = self.seats.len() - 1;
        let message = || format!("seat must be from 0 to {last}, not {seat}");
        if seat <= last { Ok(()) } else { Err(Error::InvalidArgument(message())) }
    }

    pub(super) fn require_playing(&self, seat: usize) -> Result<(), Error> {
        self.require_seat(seat)?;
        if self.is_over() {
            return Err(self.refusal(Refusal::GameOver, Why::GameOver));
        }
        if self.has_resigned(seat) {
            let why = Why::AlreadyResigned(self.current().roles()[seat]);
            return Err(self.refusal(Refusal::AlreadyResigned, why));
        }
        Ok(())
    }

    pub(super) fn require_turn(&self, seat: usize) -> Result<(), Error> {
        self.require_seat(seat)?;
        let mover = self.current().whose_turn();
        if seat != mover && !self.is_over() {
            let why = Ruling::OutOfTurn(self.current().roles()[mover]);
            return Err(self.refusal(Refusal::OutOfTurn, why));
        }
        self.require_playing(seat)
    }
}

impl fmt::Debug for Referee {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Referee")
            .field("game", self.current())
            .field("seats", &self.seats)
            .field("revision", &self.revision())
            .finish_non_exhaustive()
    }
}

/// Gives a game dice that nobody has seen. Snapshots replay this, so its result never changes.
pub(super) fn change_dice(game: &mut Game, revision: u64) {
    // The streams from 0 up are the throws themselves.
    let seed = Random::stream(game.seed(), !revision).next();
    each!(&mut game.0, |game| game.seed = seed);
}

fn seats_of(record: &Record) -> Vec<Seat> {
    let game = record.game();
    let named = |player: usize| {
        let names = game.voice().names.as_ref();
        Seat::Person(names.and_then(|names| names.get(player).cloned()).unwrap_or_default())
    };
    let tags = game.player_names().iter().enumerate();
    tags.map(|(player, tag)| Seat::of_tag(record, tag).unwrap_or_else(|| named(player))).collect()
}

/// Puts the seats into the record's tags and the game's sentences, or changes nothing.
pub(super) fn seat(record: &mut Record, seats: &[Seat]) -> Result<(), Error> {
    let (tags, given) = (record.game().player_names(), seats.len());
    if given != tags.len() {
        let message =
            format!("seats must have one for each of {} players, not {given}", tags.len());
        return Err(Error::InvalidArgument(message));
    }
    seats.iter().try_for_each(|seat| seat.check(record.game().voice()))?;
    let mut seated = record.clone();
    seats.iter().zip(tags).try_for_each(|(seat, tag)| seat.write_tag(&mut seated, tag))?;
    seated.game_mut().set_names(&seats.iter().map(Seat::name).collect::<Vec<_>>())?;
    *record = seated;
    Ok(())
}

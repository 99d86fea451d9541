//! A [`Referee`] for JavaScript.

use deskovky::{Error, Game, Language, Offer, Record, Referee, RefereeOptions, Seat};
use wasm_bindgen::prelude::*;

use crate::{json, log, told_in};

/// One game on the page. Everybody sits at one screen, so it is a friendly one.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Session(pub(crate) Referee);

/// Starting.
#[wasm_bindgen]
impl Session {
    /// A new game, with a name and a level for each seat or for none. A person's level is -1.
    #[wasm_bindgen(constructor)]
    pub fn new(
        spec: &str,
        names: Vec<String>,
        levels: &[i8],
        language: &str,
    ) -> Result<Session, JsError> {
        let seat = |(name, &level)| u8::try_from(level).map_or(Seat::Person(name), Seat::Bot);
        let seats: Vec<Seat> = names.into_iter().zip(levels).map(seat).collect();
        let language = language.parse()?;
        let record = Game::new(spec).and_then(|mut game| {
            game.set_language(language);
            Record::new(game)
        });
        Self::of(record, &seats, language)
    }

    /// The game of a record.
    pub fn open(record: &str, spec: Option<String>, language: &str) -> Result<Session, JsError> {
        Self::of(Record::parse(record, spec.as_deref()), &[], language.parse()?)
    }

    /// A copy of this game as it stood after so many moves, with no notes.
    pub fn at(&self, moves: usize) -> Result<Session, JsError> {
        let mut game = self.0.game();
        game.seek(moves)?;
        Self::of(Record::new(game), self.0.seats(), self.0.language())
    }

    /// A variation of a move, as a game of its own.
    pub fn variation(&self, number: usize, index: usize) -> Result<Session, JsError> {
        let line = self.notes()?.variations(number).nth(index);
        let line = line.ok_or_else(|| JsError::new("there is no such variation"))?;
        Self::of(Ok(line), self.0.seats(), self.0.language())
    }
}

/// Reading.
#[wasm_bindgen]
impl Session {
    /// The `View` of a seat, or of a spectator.
    pub fn view(&self, seat: Option<usize>, since: Option<u32>) -> Result<String, JsError> {
        Ok(self.0.view(seat, None, since.map(u64::from))?)
    }

    /// An `Entry` for each move from the number `first` to `last`, and for what came between them.
    pub fn log(&self, first: usize, last: usize) -> Result<String, JsError> {
        Ok(json(&log::entries(self.0.game(), &self.notes()?, first..=last)))
    }

    /// The graph of the record's review, as SVG.
    pub fn graph(&self) -> Result<String, JsError> {
        let (mut notes, game) = (self.notes()?, self.0.game());
        // The graph speaks as the record's game does.
        notes.set_game(game)?;
        Ok(notes.evaluation_svg())
    }

    /// The record. With the seed, it goes on with the same dice.
    pub fn record(&self, with_seed: bool) -> String {
        if with_seed { self.0.record_with_seed() } else { self.0.record() }
    }

    /// The spec, with every option.
    pub fn full_spec(&self) -> String {
        self.0.game().full_spec()
    }

    /// The rules in brief, a paragraph on each line.
    pub fn rules(&self) -> String {
        self.0.game().rules()
    }

    /// The `Click` that a tap on a square makes.
    pub fn click(
        &self,
        seat: usize,
        on: &str,
        selected: Option<String>,
    ) -> Result<String, JsError> {
        let selected = selected.map(|name| name.parse()).transpose()?;
        let click = self.0.click(seat, on.parse()?, selected)?;
        let mv = click.mv.map(|mv| mv.to_string());
        Ok(json(&(click.selected, mv)))
    }
}

/// The referee's requests.
#[wasm_bindgen]
impl Session {
    /// Plays a move.
    pub fn play(&mut self, seat: usize, mv: &str) -> Result<(), JsError> {
        Ok(self.0.play(seat, mv, None)?)
    }

    /// Gives up.
    pub fn resign(&mut self, seat: usize) -> Result<(), JsError> {
        Ok(self.0.resign(seat, false, None)?)
    }

    /// Offers a draw.
    pub fn offer_draw(&mut self, seat: usize) -> Result<(), JsError> {
        Ok(self.0.offer(seat, Offer::Draw, None)?)
    }

    /// Asks to take a turn back.
    pub fn offer_take_back(&mut self, seat: usize) -> Result<(), JsError> {
        Ok(self.0.offer(seat, Offer::TakeBack, None)?)
    }

    /// Answers the open offer.
    pub fn answer(&mut self, seat: usize, agrees: bool) -> Result<(), JsError> {
        Ok(self.0.answer(seat, agrees, None)?)
    }

    /// Goes back to so many moves, and keeps the rest as a variation.
    pub fn rewind(&mut self, moves: usize) -> Result<(), JsError> {
        Ok(self.0.rewind(moves)?)
    }

    /// Sets the language.
    pub fn set_language(&mut self, language: &str) -> Result<(), JsError> {
        self.0.set_language(language.parse()?);
        Ok(())
    }
}

impl Session {
    /// With no seats, the record's tags say who plays.
    pub(crate) fn of(
        record: Result<Record, Error>,
        seats: &[Seat],
        language: Language,
    ) -> Result<Self, JsError> {
        let mut options = RefereeOptions::with_seats(seats.to_vec());
        options.friendly = true;
        let referee = record.and_then(|record| Referee::from_record(record, &options));
        let mut referee = referee.map_err(told_in(language))?;
        referee.set_language(language);
        Ok(Self(referee))
    }

    fn notes(&self) -> Result<Record, Error> {
        self.0.record().parse()
    }
}

//! A game with its record.

use deskovky::{Game, Language, Record, Referee, RefereeOptions, Square};
use wasm_bindgen::prelude::*;

use crate::told_in;

/// A game in play. Its record keeps the tags and notes of the file that it came from.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Table {
    game: Game,
    record: Record,
}

/// Starting, saving and opening.
#[wasm_bindgen]
impl Table {
    /// A new game.
    #[wasm_bindgen(constructor)]
    pub fn new(spec: &str, language: &str) -> Result<Table, JsError> {
        let language = language.parse()?;
        Ok(Self::of(Game::new(spec).and_then(Record::new).map_err(told_in(language))?, language))
    }

    /// The game in a file.
    pub fn open(file: &[u8], language: &str) -> Result<Table, JsError> {
        let language = language.parse()?;
        Ok(Self::of(Record::parse(file, None).map_err(told_in(language))?, language))
    }

    fn of(record: Record, language: Language) -> Self {
        let mut game = record.game().clone();
        game.set_language(language);
        Self { game, record }
    }

    /// The record of the whole game, wherever `seek` has gone.
    pub fn save(&self) -> String {
        self.record.to_string()
    }

    /// The record up to the position on the board.
    pub fn so_far(&self) -> Result<String, JsError> {
        Ok(self.game.record()?)
    }

    /// The spec, with every option.
    pub fn full_spec(&self) -> String {
        self.game.full_spec()
    }

    /// What the record's tags call each player.
    pub fn seats(&self) -> Vec<String> {
        let tag = |seat: &&str| self.record.tag(seat).unwrap_or_default().trim_matches('?').into();
        self.game.player_names().iter().map(tag).collect()
    }

    /// Sets those tags.
    pub fn set_seats(&mut self, seats: Vec<String>) -> Result<(), JsError> {
        let mut tags = self.game.player_names().iter().zip(&seats);
        Ok(tags.try_for_each(|(tag, seat)| self.record.set_tag(tag, seat))?)
    }
}

/// What the players read.
#[wasm_bindgen]
impl Table {
    /// All that the page draws.
    pub fn view(&self) -> Result<String, JsError> {
        let referee = Referee::new(self.game.clone(), &RefereeOptions::default())?;
        let view = referee.view(Some(self.game.whose_turn()), None, None)?;
        Ok(format!("{{\"length\":{},{}", self.record.game().history().len(), &view[1..]))
    }

    /// The rules in brief, a paragraph on each line.
    pub fn rules(&self) -> String {
        self.game.rules()
    }

    /// What the record says of the latest move on the board.
    pub fn notes(&self) -> Vec<String> {
        let comments = self.record.comments(self.game.history().len()).iter();
        comments.filter(|comment| !comment.starts_with("[%")).cloned().collect()
    }

    /// The result that the record gives to a game that could be played on.
    pub fn declared_result(&self) -> Option<String> {
        self.record.declared_result().map(Into::into)
    }

    /// Sets the language.
    pub fn set_language(&mut self, language: &str) -> Result<(), JsError> {
        self.game.set_language(language.parse()?);
        Ok(())
    }

    /// Sets the names in sentences, unless one is not fit for that.
    pub fn set_names(&mut self, names: Vec<String>) -> bool {
        self.game.set_names(&names).is_ok()
    }
}

/// Playing. A change forgets the moves that `seek` has gone back over.
#[wasm_bindgen]
impl Table {
    /// The move that one or two taps mean. It throws the reason if there is none.
    pub fn find_move(&self, first: &str, second: Option<String>) -> Result<String, JsError> {
        let second = second.map(|name| name.parse::<Square>()).transpose()?;
        Ok(self.game.find_move(first.parse()?, second)?.to_string())
    }

    /// The events of a move, as JSON, without playing it.
    pub fn preview(&self, mv: &str) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.game.preview(mv)?)?)
    }

    /// Plays a move.
    pub fn play(&mut self, mv: &str) -> Result<(), JsError> {
        self.game.play(mv)?;
        Ok(self.record.set_game(self.game.clone())?)
    }

    /// Throws the die.
    pub fn roll(&mut self) -> Result<(), JsError> {
        self.game.roll()?;
        Ok(self.record.set_game(self.game.clone())?)
    }

    /// A player gives up.
    pub fn resign(&mut self, player: usize) -> Result<(), JsError> {
        self.game.resign(player, false)?;
        Ok(self.record.set_game(self.game.clone())?)
    }

    /// Goes to that many moves from the start.
    pub fn seek(&mut self, moves: usize) -> Result<(), JsError> {
        Ok(self.game.seek(moves)?)
    }

    /// Whether `take_back` has anything to take.
    pub fn can_take_back(&self, people: &[usize]) -> bool {
        self.last_turn_of(people).is_some() || !self.game.concessions().is_empty()
    }

    /// Takes back the latest turn or resignation of these players, with all that followed.
    pub fn take_back(&mut self, people: &[usize]) -> Result<(), JsError> {
        let (turn, concession) = (self.last_turn_of(people), self.game.concessions().pop());
        match concession.filter(|it| Some(it.after) > turn) {
            Some(concession) => {
                self.game.seek(concession.after).and_then(|()| self.game.undo().map(drop))
            }
            None => self.game.seek(turn.unwrap_or(0)),
        }?;
        self.play_on()
    }

    /// The number of moves before that turn.
    fn last_turn_of(&self, people: &[usize]) -> Option<usize> {
        let is_theirs = |player: Option<usize>| player.is_some_and(|it| people.contains(&it));
        let turn = self.game.history().filter(|ply| is_theirs(ply.player)).last()?.turn;
        self.game.history().position(|ply| ply.turn == turn)
    }

    /// Makes the position on the board the end of the game so far.
    pub fn play_on(&mut self) -> Result<(), JsError> {
        // A record holds no undone moves.
        let mut game = Game::from_record(Record::with_seed(self.game.clone())?.to_string(), None)?;
        game.set_language(self.game.language());
        game.set_names(&self.game.names())?;
        self.game = game;
        Ok(self.record.set_game(self.game.clone())?)
    }
}

//! A puzzle for JavaScript.

use deskovky::{Record, Seat};
use wasm_bindgen::prelude::*;

use crate::json;
use crate::session::Session;

/// A position with one winning move.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Puzzle(deskovky::Puzzle);

#[wasm_bindgen]
impl Puzzle {
    /// Reads a puzzle's record.
    #[wasm_bindgen(constructor)]
    pub fn new(record: &str) -> Result<Puzzle, JsError> {
        Ok(Self(deskovky::Puzzle::from_record(&record.parse()?)?))
    }

    /// Its position as a game, in which the strongest bot defends.
    pub fn session(&self) -> Result<Session, JsError> {
        let game = self.0.game();
        let mut seats = vec![Seat::Bot(5); game.players()];
        seats[game.whose_turn()] = Seat::default();
        Session::of(Record::new(game.clone()), &seats, game.language())
    }

    /// What to ask of the player.
    pub fn task(&self) -> String {
        self.0.task()
    }

    /// The `Answer` to a move, after those that the session has played.
    pub fn check(&self, session: &Session, mv: &str) -> Result<String, JsError> {
        let played: String = session.0.game().history().map(|ply| format!("{} ", ply.mv)).collect();
        let deskovky::Answer { is_right, is_unfinished, text, .. } =
            self.0.check(&(played + mv))?;
        Ok(json(&(is_right, is_unfinished, text)))
    }

    /// Sets the language.
    pub fn set_language(&mut self, language: &str) -> Result<(), JsError> {
        self.0.set_language(language.parse()?);
        Ok(())
    }
}

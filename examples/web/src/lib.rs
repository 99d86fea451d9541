//! What the page needs of the library. Data crosses to JavaScript as JSON text.

mod catalogue;
mod table;

pub use catalogue::catalogue;
pub use table::Table;

use deskovky::{Bot, Error, Game, Language, Limits};
use wasm_bindgen::prelude::*;

/// The lower levels are best with their own small budgets.
const SECONDS_AT_LEVEL_5: f64 = 0.7;

/// The computer's move in a game, which comes as its record.
#[wasm_bindgen]
pub fn choose(record: &str, level: u8) -> Result<String, JsError> {
    let mut limits = Limits::default();
    limits.seconds = (level == 5).then_some(SECONDS_AT_LEVEL_5);
    Ok(Bot::new(level)?.choose_with(&Game::from_record(record, None)?, &limits)?.to_string())
}

/// An error as the player should read it.
fn told_in(language: Language) -> impl Fn(Error) -> JsError {
    move |error| JsError::new(&error.translated(language))
}

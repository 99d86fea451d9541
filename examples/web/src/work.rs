//! What takes long, and so runs in a worker. A game comes as its record.

use deskovky::{Bot, Game, Hint, Limits, Record, ReviewOptions};
use js_sys::Function;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::told_in;

/// For level 5 and for a hint. The lower levels are best with their own small budgets.
const SECONDS_A_MOVE: f64 = 0.7;

/// A review shares this time among the moves, and its second looks take longer.
const SECONDS_A_REVIEW: f64 = 12.0;
const MOST_SECONDS_A_REVIEWED_MOVE: f64 = 0.15;

/// The computer's move.
#[wasm_bindgen]
pub fn choose(record: &str, level: u8) -> Result<String, JsError> {
    let mut limits = Limits::default();
    limits.seconds = (level == 5).then_some(SECONDS_A_MOVE);
    Ok(Bot::new(level)?.choose_with(&Game::from_record(record, None)?, &limits)?.to_string())
}

/// A `Hint`.
#[wasm_bindgen]
pub fn hint(record: &str, language: &str) -> Result<String, JsError> {
    let options = advice(SECONDS_A_MOVE, language)?;
    let Hint { mv, text, reason, .. } =
        deskovky::hint_with(&Game::from_record(record, None)?, &options)?;
    Ok(json!({ "move": mv.to_string(), "text": text, "reason": reason }).to_string())
}

/// The record with its review. `progress` is called with the share that is done.
#[wasm_bindgen]
pub fn review(record: &str, language: &str, progress: &Function) -> Result<String, JsError> {
    let record: Record = record.parse()?;
    let seconds = SECONDS_A_REVIEW / record.game().history().len() as f64;
    let options = advice(seconds.min(MOST_SECONDS_A_REVIEWED_MOVE), language)?;
    let tell = |done: u64, all: u64| {
        _ = progress.call1(&JsValue::NULL, &(done as f64 / all.max(1) as f64).into());
    };
    Ok(deskovky::review_with(&record, &options, tell)?.to_string())
}

/// A list with a `Found` for each game of a file. A file with none fails with the reason.
#[wasm_bindgen]
pub fn read_file(text: &str, language: &str) -> Result<String, JsError> {
    let language = language.parse()?;
    let mut games = Vec::new();
    for record in deskovky::read_records(text.as_bytes(), None)? {
        games.push(match record {
            Ok(record) => found(&record),
            Err(error) => json!({ "error": error.translated(language) }),
        });
    }
    if games.is_empty() {
        Record::parse(text, None).map_err(told_in(language))?;
    }
    Ok(Value::from(games).to_string())
}

fn found(record: &Record) -> Value {
    let game = record.game();
    let players = game.player_names().iter().map(|tag| record.tag(tag));
    json!({
        "record": record.to_string(),
        "candidates": record.candidates(),
        "game": game.info().name,
        "players": players.collect::<Value>(),
        "details": (["Event", "Round", "Date"].map(|tag| record.tag(tag))),
        "moves": game.history().len(),
    })
}

fn advice(seconds: f64, language: &str) -> Result<ReviewOptions, JsError> {
    let mut options = ReviewOptions::default();
    (options.seconds, options.language) = (Some(seconds), Some(language.parse()?));
    Ok(options)
}

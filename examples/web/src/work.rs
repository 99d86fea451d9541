//! What takes long, and so runs in a worker. A game comes as its record.

use deskovky::{Bot, Game, Limits, Record, ReviewOptions};
use js_sys::Function;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{json, told_in};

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
    let hint = deskovky::hint_with(&Game::from_record(record, None)?, &options)?;
    Ok(json(&(hint.mv.to_string(), hint.to_string())))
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

#[derive(Serialize)]
#[serde(untagged)]
enum Found<'a> {
    Unreadable {
        error: String,
    },
    Game {
        record: String,
        candidates: &'a [String],
        game: &'a str,
        players: Vec<Option<&'a str>>,
        details: Vec<Option<&'a str>>,
        moves: usize,
    },
}

/// A list with a `Found` for each game of a file. A file with none fails with the reason.
#[wasm_bindgen]
pub fn read_file(text: &str, language: &str) -> Result<String, JsError> {
    let language = language.parse()?;
    let mut games = Vec::new();
    for record in deskovky::read_records(text.as_bytes(), None)? {
        games.push(match record {
            Ok(record) => found(&record),
            Err(error) => json(&Found::Unreadable { error: error.translated(language) }),
        });
    }
    if games.is_empty() {
        Record::parse(text, None).map_err(told_in(language))?;
    }
    Ok(format!("[{}]", games.join(",")))
}

fn found(record: &Record) -> String {
    let game = record.game();
    let tags = |names: &[&str]| names.iter().map(|name| record.tag(name)).collect();
    json(&Found::Game {
        record: record.to_string(),
        candidates: record.candidates(),
        game: game.info().name,
        players: tags(game.player_names()),
        details: tags(&["Event", "Round", "Date"]),
        moves: game.history().len(),
    })
}

fn advice(seconds: f64, language: &str) -> Result<ReviewOptions, JsError> {
    let mut options = ReviewOptions::default();
    (options.seconds, options.language) = (Some(seconds), Some(language.parse()?));
    Ok(options)
}

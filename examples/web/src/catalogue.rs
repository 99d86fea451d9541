//! The games, their options and the computer's levels, for the page's settings.

use deskovky::{Bot, Error, Game, GameInfo, OptionInfo};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

/// The `Catalogue`.
#[wasm_bindgen]
pub fn catalogue(language: &str) -> Result<String, JsError> {
    let language = language.parse()?;
    let games: Result<Vec<_>, _> = deskovky::games_in(language).map(game).collect();
    Ok(json!({ "games": games?, "levels": Bot::level_names(language) }).to_string())
}

fn game(info: &GameInfo) -> Result<Value, Error> {
    let mut variants = Vec::new();
    let presets = info.presets.iter().map(|preset| (preset.name, preset.title));
    for (name, title) in [(info.name, info.title)].into_iter().chain(presets) {
        variants
            .push(json!({ "name": name, "title": title, "spec": Game::new(name)?.full_spec() }));
    }
    Ok(json!({
        "name": info.name,
        "title": info.title,
        "description": info.description,
        "variants": variants,
        "options": info.options.iter().map(option).collect::<Value>(),
    }))
}

fn option(info: &OptionInfo) -> Value {
    json!({
        "name": info.name,
        "title": info.title,
        "description": info.description,
        "values": info.values.iter().map(|value| value.to_string()).collect::<Value>(),
        "value_titles": info.value_titles,
    })
}

//! The games, presets and options, for the page's settings.

use deskovky::{Error, Game, GameInfo, OptionInfo};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

/// A JSON list of every game and preset, with its options.
#[wasm_bindgen]
pub fn catalogue(language: &str) -> Result<String, JsError> {
    let mut entries = Vec::new();
    for info in deskovky::games_in(language.parse()?) {
        entries.push(entry(info, info.name, info.title)?);
        for preset in info.presets {
            entries.push(entry(info, preset.name, preset.title)?);
        }
    }
    Ok(Value::from(entries).to_string())
}

fn entry(info: &GameInfo, name: &str, title: &str) -> Result<Value, Error> {
    let spec = Game::new(name)?.spec();
    let option = |option: &OptionInfo| {
        let mut settings = spec.split(['(', ',', ')']).filter_map(|part| part.split_once('='));
        let set = settings.find(|(name, _)| *name == option.name).map(|(_, value)| value.into());
        json!({
            "name": option.name,
            "title": option.title,
            "description": option.description,
            "values": option.values.iter().map(|value| value.to_string()).collect::<Vec<_>>(),
            "value_titles": option.value_titles,
            "value": set.unwrap_or_else(|| option.default.to_string()),
        })
    };
    Ok(json!({
        "name": name,
        "game": info.name,
        "title": title,
        "description": info.description,
        "options": info.options.iter().map(option).collect::<Vec<_>>(),
    }))
}

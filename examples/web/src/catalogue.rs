//! The games, their options and the computer's levels, for the page's settings.

use deskovky::{Bot, Error, Game, GameInfo, OptionInfo};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::json;

#[derive(Serialize)]
struct Catalogue {
    games: Vec<GameEntry>,
    levels: &'static [&'static str],
}

#[derive(Serialize)]
struct GameEntry {
    name: &'static str,
    title: &'static str,
    description: &'static str,
    variants: Vec<Variant>,
    options: Vec<GameOption>,
}

#[derive(Serialize)]
struct Variant {
    name: &'static str,
    title: &'static str,
    spec: String,
}

#[derive(Serialize)]
struct GameOption {
    name: &'static str,
    title: &'static str,
    description: &'static str,
    values: Vec<String>,
    value_titles: &'static [&'static str],
}

/// The `Catalogue`.
#[wasm_bindgen]
pub fn catalogue(language: &str) -> Result<String, JsError> {
    let language = language.parse()?;
    let games = deskovky::games_in(language).map(game).collect::<Result<_, _>>()?;
    Ok(json(&Catalogue { games, levels: Bot::level_names(language) }))
}

fn game(info: &GameInfo) -> Result<GameEntry, Error> {
    let GameInfo { name, title, description, .. } = *info;
    let mut variants = Vec::new();
    let presets = info.presets.iter().map(|preset| (preset.name, preset.title));
    for (name, title) in [(name, title)].into_iter().chain(presets) {
        variants.push(Variant { name, title, spec: Game::new(name)?.full_spec() });
    }
    let options = info.options.iter().map(option).collect();
    Ok(GameEntry { name, title, description, variants, options })
}

fn option(
    &OptionInfo { name, title, description, values, value_titles, .. }: &OptionInfo,
) -> GameOption {
    let values = values.iter().map(|value| value.to_string()).collect();
    GameOption { name, title, description, values, value_titles }
}

//! The games, presets and options, for the page's settings.

use deskovky::{GameInfo, OptionInfo};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// A JSON list of every game and preset, with its options.
#[wasm_bindgen]
pub fn catalogue(language: &str) -> Result<String, JsError> {
    let mut entries = Vec::new();
    for info in deskovky::games_in(language.parse()?) {
        entries.push(Entry::new(info, info.name, info.title));
        entries.extend(info.presets.iter().map(|it| Entry::new(info, it.name, it.title)));
    }
    Ok(serde_json::to_string(&entries)?)
}

#[derive(Serialize)]
struct Entry {
    name: &'static str,
    title: &'static str,
    description: &'static str,
    options: Vec<Setting>,
}

impl Entry {
    fn new(info: &GameInfo, name: &'static str, title: &'static str) -> Self {
        let options = info.options.iter().map(Setting::new).collect();
        Self { name, title, description: info.description, options }
    }
}

#[derive(Serialize)]
struct Setting {
    name: &'static str,
    title: &'static str,
    description: &'static str,
    values: Vec<String>,
    value_titles: &'static [&'static str],
}

impl Setting {
    fn new(
        &OptionInfo { name, title, description, values, value_titles, .. }: &OptionInfo,
    ) -> Self {
        let values = values.iter().map(|value| value.to_string()).collect();
        Self { name, title, description, values, value_titles }
    }
}

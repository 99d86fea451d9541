//! What the page needs of the library. Data crosses to JavaScript as JSON text, and
//! `page/types.d.ts` describes it.

mod catalogue;
mod log;
mod puzzle;
mod session;
mod work;

use deskovky::{Error, Language};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// The figures of the library's own pictures, as SVG definitions.
#[wasm_bindgen]
pub fn figures() -> String {
    deskovky::figure_definitions()
}

/// Structs take far less room in the page than `json!` would.
fn json(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("plain data always has a JSON form")
}

/// An error as the player should read it.
fn told_in(language: Language) -> impl Fn(Error) -> JsError {
    move |error| JsError::new(&error.translated(language))
}

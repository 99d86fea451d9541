//! The catalogue
//!
//! Enough for a settings screen. Join a name and the chosen options into a spec, such as
//! "mill(men=9,fly_at=3)".

use std::collections::HashMap;
use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::sync::LazyLock;

use deskovky::{GameInfo, Language, OptionInfo, OptionValues, Preset};

use crate::boundary::{give_list, required_language};
use crate::errors::dsk_status;
use crate::inline::static_text;

/// An option of a game. Its values are text, as a spec writes them.
#[repr(C)]
pub struct dsk_option_info {
    /// The name used in a spec.
    pub name: *const c_char,
    /// One sentence about its effect.
    pub description: *const c_char,
    /// Its value in a spec that sets no option. Defaults never change.
    pub default_value: *const c_char,
    /// The values for a person to read, such as "3 to 12" or "huff or illegal".
    pub values_text: *const c_char,
    /// Each value. There are none if the option takes every whole number from `min` to `max`.
    pub values: *const *const c_char,
    pub value_count: usize,
    pub min: u32,
    pub max: u32,
    /// A word or two for a settings screen.
    pub title: *const c_char,
    /// A title for each of `values` if they are words, and otherwise null.
    pub value_titles: *const *const c_char,
}

/// A name for a game with some options set.
#[repr(C)]
pub struct dsk_preset {
    /// The name used in a spec.
    pub name: *const c_char,
    /// The name for players.
    pub title: *const c_char,
    /// The canonical spec that the name stands for.
    pub spec: *const c_char,
    pub reserved: [usize; 2],
}

/// A game of the catalogue.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct dsk_game_info {
    /// The name used in a spec, such as "wild-kingdom".
    pub name: *const c_char,
    /// The name for players.
    pub title: *const c_char,
    /// The Czech name, which a spec accepts too.
    pub czech_title: *const c_char,
    /// One sentence about the game.
    pub description: *const c_char,
    /// The options, in the order of a canonical spec.
    pub options: *const dsk_option_info,
    pub option_count: usize,
    pub presets: *const dsk_preset,
    pub preset_count: usize,
    /// The rules in brief, for players: a few paragraphs, one on each line.
    pub rules: *const c_char,
    pub reserved: [usize; 3],
}

// SAFETY: it points only to data that is never changed or freed.
unsafe impl Send for dsk_game_info {}
// SAFETY: as for `Send`.
unsafe impl Sync for dsk_game_info {}

/// The rows, in the order of `deskovky::games`.
pub(crate) fn catalogue(language: Language) -> &'static [dsk_game_info] {
    static ALL: LazyLock<HashMap<Language, Vec<dsk_game_info>>> = LazyLock::new(|| {
        let rows = |&language| (language, deskovky::games_in(language).map(game_info).collect());
        Language::ALL.iter().map(rows).collect()
    });
    &ALL[&language]
}

fn static_list<T>(items: impl Iterator<Item = T>) -> (*const T, usize) {
    let items = items.collect::<Vec<T>>().leak();
    (if items.is_empty() { std::ptr::null() } else { items.as_ptr() }, items.len())
}

fn game_info(info: &GameInfo) -> dsk_game_info {
    let (options, option_count) = static_list(info.options.iter().map(option_info));
    let (presets, preset_count) = static_list(info.presets.iter().map(preset));
    dsk_game_info {
        name: static_text(info.name),
        title: static_text(info.title),
        czech_title: static_text(info.czech_title),
        description: static_text(info.description),
        options,
        option_count,
        presets,
        preset_count,
        rules: static_text(info.rules),
        reserved: [0; 3],
    }
}

fn option_info(info: &OptionInfo) -> dsk_option_info {
    let ((values, value_count), min, max) = match info.values {
        OptionValues::Range { min, max } => ((std::ptr::null(), 0), min.into(), max.into()),
        listed => (static_list(listed.iter().map(|value| static_text(&value.to_string()))), 0, 0),
    };
    dsk_option_info {
        name: static_text(info.name),
        description: static_text(info.description),
        default_value: static_text(&info.default.to_string()),
        values_text: static_text(&info.values.to_string()),
        values,
        value_count,
        min,
        max,
        title: static_text(info.title),
        value_titles: static_list(info.value_titles.iter().copied().map(static_text)).0,
    }
}

fn preset(preset: &Preset) -> dsk_preset {
    let [name, title, spec] = [preset.name, preset.title, preset.spec].map(static_text);
    dsk_preset { name, title, spec, reserved: [0; 2] }
}

/// Every game, with its options and presets.
///
/// Ownership: static. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_games(
    games: *mut dsk_game_info,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { dsk_games_in(c"en".as_ptr(), games, capacity, count) }
}

/// Like `dsk_games`, with the titles, descriptions and rules in a language such as "cs".
///
/// Ownership: static. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_games_in(
    language: *const c_char,
    games: *mut dsk_game_info,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> dsk_status {
    // SAFETY: the caller vouches for the text and the buffer.
    unsafe {
        let all = || Ok(catalogue(required_language(language)?).iter().copied());
        give_list(games, capacity, count, all)
    }
}

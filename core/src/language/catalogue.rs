//! The catalogue in every language. It is worded at compile time, so a missing entry stops the build.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::{LANGUAGES, Language};
use crate::values::{GameInfo, OptionInfo, OptionValue, OptionValues, Preset};

/// What a language says of one game.
pub(super) struct GameWords {
    pub name: &'static str,
    pub title: &'static str,
    pub description: &'static str,
    /// What holds under all options, and the sentences on what they decide.
    pub rules: &'static str,
    pub chosen_rules: fn(Chosen<'_>) -> Vec<String>,
    /// Each preset's name and title.
    pub presets: &'static [(&'static str, &'static str)],
    pub options: &'static [OptionWords],
}

/// The value of each option of one game, by its name.
#[derive(Clone, Copy)]
pub(crate) struct Chosen<'a>(pub &'a dyn Fn(&str) -> OptionValue);

impl Chosen<'_> {
    pub(super) fn is(self, option: &str, value: &str) -> bool {
        self.0(option).to_string() == value
    }

    pub(super) fn number(self, option: &str) -> u16 {
        let OptionValue::Number(number) = self.0(option) else { unreachable!("it is a number") };
        number
    }
}

/// A game's rules in brief, with a last paragraph on what its options decide.
pub(crate) fn rules_under(game: &str, chosen: Chosen<'_>, language: Language) -> String {
    let GameWords { rules, chosen_rules, .. } = words(game, language);
    format!("{rules}\n{}", chosen_rules(chosen).join(" "))
}

/// An option's name, title and description, and the titles of the words that it takes.
pub(super) type OptionWords = (&'static str, &'static str, &'static str, &'static [&'static str]);

/// The entry whose field is `$name`. Iterators are not available at compile time.
macro_rules! find {
    ($entries:expr, $field:tt == $name:expr) => {{
        let mut entries = $entries;
        loop {
            match entries {
                [entry, ..] if same(entry.$field.as_bytes(), $name.as_bytes()) => break entry,
                [_, rest @ ..] => entries = rest,
                [] => panic!("a language has no words for a game, an option or a preset"),
            }
        }
    }};
}

/// An array with one value for each index.
macro_rules! from_fn {
    ($length:expr, $blank:expr, |$index:ident| $value:expr) => {{
        let (mut array, mut $index) = ([$blank; $length], 0);
        while $index < $length {
            array[$index] = $value;
            $index += 1;
        }
        array
    }};
}

const fn same(a: &[u8], b: &[u8]) -> bool {
    match (a, b) {
        ([x, a @ ..], [y, b @ ..]) => *x == *y && same(a, b),
        _ => a.len() == b.len(),
    }
}

const fn words(game: &str, language: Language) -> &'static GameWords {
    find!(language.wording().games, name == game)
}

/// A game's options in every language, from each one's name, values and default.
pub(crate) const fn describe_options<const N: usize>(
    game: &str,
    options: [(&'static str, OptionValues, OptionValue); N],
) -> [[OptionInfo; N]; LANGUAGES] {
    const BLANK: OptionInfo = OptionInfo {
        name: "",
        title: "",
        values: OptionValues::Flag,
        value_titles: &[],
        default: OptionValue::Flag(false),
        description: "",
    };
    from_fn!(LANGUAGES, [BLANK; N], |language| from_fn!(N, BLANK, |index| {
        let (name, values, default) = options[index];
        let all = words(game, Language::ALL[language]).options;
        let &(_, title, description, value_titles) = find!(all, 0 == name);
        let needed = match values {
            OptionValues::Words(words) if !words[0].as_bytes()[0].is_ascii_digit() => words.len(),
            _ => 0,
        };
        assert!(value_titles.len() == needed, "every word of an option needs a title");
        OptionInfo { name, title, values, value_titles, default, description }
    }))
}

/// A game's presets in every language, from each one's name and spec.
pub(crate) const fn name_presets<const N: usize>(
    game: &str,
    presets: [(&'static str, &'static str); N],
) -> [[Preset; N]; LANGUAGES] {
    const BLANK: Preset = Preset { name: "", title: "", spec: "" };
    from_fn!(LANGUAGES, [BLANK; N], |language| from_fn!(N, BLANK, |index| {
        let (name, spec) = presets[index];
        let title = find!(words(game, Language::ALL[language]).presets, 0 == name).1;
        Preset { name, title, spec }
    }))
}

/// A game's row of the catalogue in every language.
pub(crate) const fn describe_game<const O: usize, const P: usize>(
    name: &'static str,
    options: &'static [[OptionInfo; O]; LANGUAGES],
    presets: &'static [[Preset; P]; LANGUAGES],
) -> [GameInfo; LANGUAGES] {
    const BLANK: GameInfo = GameInfo {
        name: "",
        title: "",
        czech_title: "",
        description: "",
        rules: "",
        options: &[],
        presets: &[],
    };
    let czech_title = words(name, Language::Czech).title;
    from_fn!(LANGUAGES, BLANK, |language| {
        let &GameWords { title, description, rules, .. } = words(name, Language::ALL[language]);
        let (options, presets) = (&options[language], &presets[language]);
        GameInfo { name, title, czech_title, description, rules, options, presets }
    })
}

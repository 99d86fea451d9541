//! Games and their options as data, for spec text and for settings screens.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

/// A game of the catalogue. Its titles, descriptions and rules are in the language asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameInfo {
    /// The name used in a spec, such as `wild-kingdom`.
    pub name: &'static str,
    /// The name for players.
    pub title: &'static str,
    /// The Czech name, which a spec accepts too.
    pub czech_title: &'static str,
    /// One sentence about the game.
    pub description: &'static str,
    /// The rules that hold under all options, in brief: a few paragraphs, one on each line.
    /// [`Game::rules`](crate::Game::rules) adds what the options decide.
    pub rules: &'static str,
    /// The options, in the order of a canonical spec.
    pub options: &'static [OptionInfo],
    /// Other names, each for this game with some options set.
    pub presets: &'static [Preset],
}

/// A name for a game with some options set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preset {
    /// The name used in a spec.
    pub name: &'static str,
    /// The name for players.
    pub title: &'static str,
    /// The canonical spec that the name stands for.
    pub spec: &'static str,
}

/// An option of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OptionInfo {
    /// The name used in a spec.
    pub name: &'static str,
    /// A word or two for a settings screen.
    pub title: &'static str,
    /// What it may be set to.
    pub values: OptionValues,
    /// A title for each of its words. There are none for numbers, flags and words of digits.
    pub value_titles: &'static [&'static str],
    /// Its value in a spec that sets no option.
    pub default: OptionValue,
    /// One sentence about its effect.
    pub description: &'static str,
}

/// The value of an option. `Display` writes it as a spec does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OptionValue {
    /// A whole number.
    Number(u16),
    /// `true` or `false`.
    Flag(bool),
    /// One of a list of words.
    Word(&'static str),
}

/// The values that an option takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OptionValues {
    /// Every whole number from `min` to `max`, both included.
    Range {
        /// The least.
        min: u16,
        /// The greatest.
        max: u16,
    },
    /// These numbers, which are in ascending order.
    Numbers(&'static [u16]),
    /// `true` and `false`.
    Flag,
    /// These words.
    Words(&'static [&'static str]),
}

impl OptionValues {
    /// Every value, in order.
    pub fn iter(self) -> impl Iterator<Item = OptionValue> {
        (0..).map_while(move |index: u16| match self {
            Self::Range { min, max } => {
                (index <= max - min).then(|| OptionValue::Number(min + index))
            }
            Self::Numbers(all) => all.get(usize::from(index)).copied().map(OptionValue::Number),
            Self::Flag => (index < 2).then_some(OptionValue::Flag(index == 0)),
            Self::Words(all) => all.get(usize::from(index)).copied().map(OptionValue::Word),
        })
    }

    /// The values for a person, with a language's words for a range and for a choice.
    pub(crate) fn worded(self, to: &str, or: &str) -> String {
        let items: Vec<String> = match self {
            Self::Range { min, max } => return format!("{min} {to} {max}"),
            Self::Numbers(all) => (all.chunk_by(|a, b| a + 1 == *b))
                .map(|run| match run {
                    [first, .., last] => format!("{first} {to} {last}"),
                    _ => run[0].to_string(),
                })
                .collect(),
            Self::Flag | Self::Words(_) => self.iter().map(|value| value.to_string()).collect(),
        };
        match items.split_last() {
            Some((last, others @ [_, ..])) => format!("{} {or} {last}", others.join(", ")),
            _ => items.concat(),
        }
    }

    pub(crate) fn contains(self, value: OptionValue) -> bool {
        match (self, value) {
            (Self::Range { min, max }, OptionValue::Number(number)) => {
                (min..=max).contains(&number)
            }
            _ => self.iter().any(|known| known == value),
        }
    }
}

impl fmt::Display for OptionValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Flag(flag) => flag.fmt(f),
            Self::Word(word) => word.fmt(f),
        }
    }
}

/// Writes the values for a person: `3 to 12`, `0 or 2 to 100`, `huff or illegal`.
impl fmt::Display for OptionValues {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded("to", "or"))
    }
}

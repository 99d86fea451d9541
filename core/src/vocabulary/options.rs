//! Games and their options as data, for spec text and for settings screens.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::{Error, Field, ParseError};

/// A game of the catalogue.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameInfo {
    /// The name used in a spec, such as `wild-kingdom`.
    pub name: &'static str,
    /// The English name.
    pub title: &'static str,
    /// The Czech name, which a spec accepts too.
    pub czech_title: &'static str,
    /// One sentence about the game.
    pub description: &'static str,
    /// The options, in the order of a canonical spec.
    pub options: &'static [OptionInfo],
    /// Other names, each for this game with some options set.
    pub presets: &'static [Preset],
}

/// A name for a game with some options set.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preset {
    /// The name used in a spec.
    pub name: &'static str,
    /// The English name.
    pub title: &'static str,
    /// The canonical spec that the name stands for.
    pub spec: &'static str,
}

/// An option of a game.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OptionInfo {
    /// The name used in a spec.
    pub name: &'static str,
    /// What it may be set to.
    pub values: OptionValues,
    /// Its value in a spec that sets no option. Defaults never change.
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

    fn contains(self, value: OptionValue) -> bool {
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
        let items: Vec<String> = match *self {
            Self::Range { min, max } => return write!(f, "{min} to {max}"),
            Self::Numbers(all) => (all.chunk_by(|a, b| a + 1 == *b))
                .map(|run| match run {
                    [first, .., last] => format!("{first} to {last}"),
                    _ => run[0].to_string(),
                })
                .collect(),
            Self::Flag | Self::Words(_) => self.iter().map(|value| value.to_string()).collect(),
        };
        match items.split_last() {
            Some((last, others @ [_, ..])) => write!(f, "{} or {last}", others.join(", ")),
            _ => f.write_str(&items.concat()),
        }
    }
}

impl OptionInfo {
    pub(crate) fn parse(&self, field: Field<'_>) -> Result<OptionValue, ParseError> {
        let value = match self.values {
            OptionValues::Range { .. } | OptionValues::Numbers(_) => {
                field.as_number().map(OptionValue::Number)
            }
            OptionValues::Flag => field.text.parse().ok().map(OptionValue::Flag),
            OptionValues::Words(words) => {
                words.iter().copied().find(|&word| word == field.text).map(OptionValue::Word)
            }
        };
        (value.filter(|&value| self.values.contains(value)))
            .ok_or_else(|| field.expected(format_args!("{} for {}", self.values, self.name)))
    }
}

/// The values that a spec gives, each already checked, in catalogue order.
pub(crate) struct Settings {
    pub info: &'static GameInfo,
    pub given: Vec<Option<OptionValue>>,
}

impl Settings {
    pub fn new(info: &'static GameInfo) -> Self {
        Self { info, given: alloc::vec![None; info.options.len()] }
    }

    pub fn is_given(&self, name: &str) -> bool {
        self.given[self.index(name)].is_some()
    }

    pub fn number(&self, name: &str) -> u16 {
        match self.value(name) {
            OptionValue::Number(number) => number,
            _ => unreachable!("{name} is declared as a number"),
        }
    }

    pub fn flag(&self, name: &str) -> bool {
        self.value(name) == OptionValue::Flag(true)
    }

    /// The one of `choices` that stands where the option's word stands among its values.
    pub fn choice<T: Copy>(&self, name: &str, choices: &[T]) -> T {
        let (values, value) = (self.info.options[self.index(name)].values, self.value(name));
        choices[values.iter().position(|known| known == value).expect("the value was checked")]
    }

    fn value(&self, name: &str) -> OptionValue {
        let index = self.index(name);
        self.given[index].unwrap_or(self.info.options[index].default)
    }

    fn index(&self, name: &str) -> usize {
        let index = self.info.options.iter().position(|option| option.name == name);
        index.expect("a game asks only for its own options")
    }
}

/// Ties a game's typed options to their names and values.
pub(crate) trait Configure: Sized + Default {
    const INFO: &'static GameInfo;

    /// The typed options, or why the settings do not go together.
    fn from_settings(settings: &Settings) -> Result<Self, String>;

    /// The value of every option, in catalogue order.
    fn values(&self) -> Vec<OptionValue>;

    /// The values that a canonical spec leaves out.
    fn implied_values(&self) -> Vec<OptionValue> {
        Self::default().values()
    }

    /// Checks options that were set field by field.
    fn validate(&self) -> Result<(), Error> {
        let mut pairs = Self::INFO.options.iter().zip(self.values());
        match pairs.find(|(option, value)| !option.values.contains(*value)) {
            Some((OptionInfo { name, values, .. }, value)) => {
                Err(Error::InvalidArgument(format!("{name} must be {values}, not {value}")))
            }
            None => Ok(()),
        }
    }

    /// The canonical spec, or with `full` the one that names every option.
    fn spec(&self, full: bool) -> String {
        let values = self.values().into_iter().zip(self.implied_values());
        let named: Vec<String> = (Self::INFO.options.iter().zip(values))
            .filter(|(_, (value, implied))| full || value != implied)
            .map(|(option, (value, _))| format!("{}={value}", option.name))
            .collect();
        match named[..] {
            [] => Self::INFO.name.into(),
            _ => format!("{}({})", Self::INFO.name, named.join(",")),
        }
    }
}

/// Declares the enum of an option that takes one of a few words. The first is the default.
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident { $($(#[$member_doc:meta])* $member:ident = $word:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name { $($(#[$member_doc])* $member,)+ }

        impl $name {
            const ALL: &[Self] = &[$(Self::$member),+];
            const WORDS: &[&str] = &[$($word),+];

            const fn value(self) -> $crate::OptionValue {
                $crate::OptionValue::Word(Self::WORDS[self as usize])
            }
        }
    };
}
pub(crate) use choice;

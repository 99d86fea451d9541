//! A game's typed options, tied to their names and values.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::error::{Error, ParseError};
use crate::text::Field;
use crate::values::{GameInfo, OptionInfo, OptionValue, OptionValues};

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

            const fn value(self) -> $crate::values::OptionValue {
                $crate::values::OptionValue::Word(Self::WORDS[self as usize])
            }
        }
    };
}
pub(crate) use choice;

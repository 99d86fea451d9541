//! A game's typed options, tied to their names and values.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use crate::error::{Error, ParseError};
use crate::language::{Chosen, LANGUAGES, Language, SetupFault, rules_under};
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
        (value.filter(|&value| self.values.contains(value))).ok_or_else(|| {
            let (option, values) = (self.name, self.values);
            field.fault(SetupFault::BadValue { option, values, found: field.quoted() })
        })
    }
}

/// The values that a spec gives, each already checked, in catalogue order.
pub(crate) struct Settings {
    pub given: Vec<Option<OptionValue>>,
}

impl Settings {
    pub fn new(info: &GameInfo) -> Self {
        Self { given: vec![None; info.options.len()] }
    }
}

/// How one option is read from a game's typed options, and written to them.
pub(crate) struct Access<O> {
    pub get: fn(&O) -> OptionValue,
    /// Takes only a value that the option allows.
    pub set: fn(&mut O, OptionValue),
}

/// A game's typed options. The macro [`options`](super::options) implements this.
pub(crate) trait Configure: Sized + Default + 'static {
    /// The game's row of the catalogue, in each language.
    const INFOS: &'static [GameInfo; LANGUAGES];

    const INFO: &'static GameInfo = &Self::INFOS[0];

    /// For each option of the catalogue.
    const ACCESS: &'static [Access<Self>];

    /// The typed options, or why the settings do not go together.
    fn from_settings(settings: &Settings) -> Result<Self, SetupFault> {
        let all = Self::INFO.options.iter().zip(Self::ACCESS).zip(&settings.given);
        let given = all.filter_map(|((option, access), value)| Some((option, access, (*value)?)));
        let mut options = Self::default();
        for (index, (option, access, value)) in given.clone().enumerate() {
            (access.set)(&mut options, value);
            // One option may imply another, as the camps do the number of players.
            for (OptionInfo { name, .. }, earlier, asked) in given.clone().take(index) {
                let now = (earlier.get)(&options);
                if now != asked {
                    let (option, other) = ((option.name, value), (*name, now));
                    return Err(SetupFault::Disagree { option, other, asked });
                }
            }
        }
        Ok(options)
    }

    /// Checks options that were set field by field.
    fn validate(&self) -> Result<(), Error> {
        for (OptionInfo { name, values, .. }, access) in Self::INFO.options.iter().zip(Self::ACCESS)
        {
            let value = (access.get)(self);
            if !values.contains(value) {
                return Err(Error::InvalidArgument(format!(
                    "{name} must be {values}, not {value}"
                )));
            }
        }
        Ok(())
    }

    /// The game's row of the catalogue in this language.
    fn info(&self, language: Language) -> &'static GameInfo {
        &Self::INFOS[language as usize]
    }

    /// What players call the game: the title of the preset that has these options, or its own.
    fn title(&self, language: Language) -> &'static str {
        let (info, spec) = (self.info(language), self.spec(false));
        info.presets.iter().find(|preset| preset.spec == spec).map_or(info.title, |it| it.title)
    }

    /// The rules in brief under these options.
    fn rules(&self, language: Language) -> String {
        let value = |name: &str| {
            let index = Self::INFO.options.iter().position(|option| option.name == name);
            (Self::ACCESS[index.expect("the game has this option")].get)(self)
        };
        rules_under(Self::INFO.name, Chosen(&value), language)
    }

    /// The canonical spec, or with `full` the one that names every option.
    fn spec(&self, full: bool) -> String {
        let (mut implied, mut named) = (Self::default(), Vec::new());
        for (option, access) in Self::INFO.options.iter().zip(Self::ACCESS) {
            let value = (access.get)(self);
            if full || value != (access.get)(&implied) {
                named.push(format!("{}={value}", option.name));
                (access.set)(&mut implied, value);
            }
        }
        match named[..] {
            [] => Self::INFO.name.into(),
            _ => format!("{}({})", Self::INFO.name, named.join(",")),
        }
    }
}

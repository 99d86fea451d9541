//! Who plays: a person or a bot, as people type it and as records keep it.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt;

use crate::dynamic::{name_fault, same_name};
use crate::error::Error;
use crate::language::{Fault, LEVELS, Language, Quoted, Voice};
use crate::records::Record;

const USUAL_LEVEL: u8 = 3;

/// What PGN writes for a player whose name is not known.
const NO_NAME: &str = "?";

/// Who sits in one seat of a [`Referee`](crate::Referee).
///
/// `From<&str>` reads what people type. `bot0` to `bot5` are the computer's levels, and `bot` is
/// `bot3`. The word for the computer in any language works likewise, as in `počítač5`. Anything
/// else is a person's name, and so is `Bot`. `Display` writes the name, or `bot3`.
///
/// ```
/// use deskovky::Seat;
///
/// assert_eq!(Seat::from("počítač"), Seat::Bot(3));
/// assert_eq!(Seat::from("Bot"), Seat::Person("Bot".into()));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Seat {
    /// A person with any name. With an empty one, sentences use the game's own, such as White.
    Person(String),
    /// The computer at this level.
    Bot(u8),
}

impl Seat {
    /// The person's name. A bot has an empty one.
    pub fn name(&self) -> &str {
        match self {
            Self::Person(name) => name,
            Self::Bot(_) => "",
        }
    }

    /// The bot's level, or `None` for a person.
    pub fn level(&self) -> Option<u8> {
        match *self {
            Self::Person(_) => None,
            Self::Bot(level) => Some(level),
        }
    }

    pub(super) fn check(&self, voice: &Voice) -> Result<(), Error> {
        let fault = match *self {
            Self::Person(ref name) => name_fault(name),
            Self::Bot(level) => (usize::from(level) >= LEVELS).then(|| {
                Fault::NoSuchLevel(Quoted(&self.to_string()).to_string(), 0, LEVELS as u8 - 1)
            }),
        };
        fault.map_or(Ok(()), |fault| Err(Error::InvalidArgument(voice.say(&fault.into()))))
    }

    /// What a record's tags say of a seat. `tag` is the player's stable name, such as `White`.
    pub(super) fn of_tag(record: &Record, tag: &str) -> Option<Self> {
        let name = record.tag(tag).filter(|&name| name != NO_NAME)?;
        let is_person = record.tag(&format!("{tag}Type")) == Some("human");
        let seats = [Self::typed(name).filter(|_| !is_person), Some(Self::Person(name.into()))];
        seats.into_iter().flatten().find(|seat| seat.check(&Voice::default()).is_ok())
    }

    /// Makes the tags say who sits here. PGN's `WhiteType` tells a person called `bot3` from a bot.
    pub(super) fn write_tag(&self, record: &mut Record, tag: &str) -> Result<(), Error> {
        if Self::of_tag(record, tag).unwrap_or_default() == *self {
            return Ok(());
        }
        let (name, type_tag) = (self.to_string(), format!("{tag}Type"));
        record.set_tag(tag, if name.is_empty() { NO_NAME } else { &name })?;
        if record.tag(&type_tag).is_some() || Self::typed(self.name()).is_some() {
            record.set_tag(&type_tag, if self.level().is_some() { "program" } else { "human" })?;
        }
        Ok(())
    }

    /// The bot that a text names, at whatever level.
    fn typed(text: &str) -> Option<Self> {
        let word = text.trim_end_matches(|c: char| c.is_ascii_digit());
        let level = match &text[word.len()..] {
            "" if text == "Bot" => return None,
            "" => USUAL_LEVEL,
            digits => digits.parse().ok()?,
        };
        let word = word.trim_end_matches([':', '=']);
        let mut words = Language::ALL.iter().map(|language| language.computer()).chain(["bot"]);
        words.any(|known| same_name(word, known)).then_some(Self::Bot(level))
    }
}

/// A person with no name.
impl Default for Seat {
    fn default() -> Self {
        Self::Person(String::new())
    }
}

impl From<&str> for Seat {
    fn from(text: &str) -> Self {
        Self::typed(text).unwrap_or_else(|| Self::Person(text.into()))
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person(name) => f.pad(name),
            Self::Bot(level) => f.pad(&format!("bot{level}")),
        }
    }
}

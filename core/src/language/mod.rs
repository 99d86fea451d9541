//! What players read. A message is data until it is shown, and each language is one file.

mod catalogue;
mod czech;
mod english;
mod lesson;
mod message;
mod quoted;
mod raw_event;
mod record_fault;
mod ruling;
mod setup_fault;
mod tables_fault;
mod voice;

pub(crate) use catalogue::{Chosen, describe_game, describe_options, name_presets, rules_under};
pub(crate) use lesson::{Harm, Lesson, Merit, PuzzleText, Remark, Slip, Stake, Win};
pub(crate) use message::{Deed, Fault, Happening, Message, Role, Wanted, Why};
pub(crate) use quoted::Quoted;
pub(crate) use raw_event::RawEvent;
pub(crate) use record_fault::{JsonFault, Reading, RecordFault};
pub(crate) use ruling::Ruling;
pub(crate) use setup_fault::{Part, SetupFault};
pub(crate) use tables_fault::{Flaw, TablesFault};
pub(crate) use voice::Voice;

use alloc::string::String;
use core::fmt;

use catalogue::GameWords;

/// A language that the library speaks to players.
///
/// `Display` writes its tag, such as `cs`. `FromStr` takes that, or a locale such as `cs-CZ`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// `en`
    #[default]
    English,
    /// `cs`
    Czech,
}

pub(crate) const LANGUAGES: usize = Language::ALL.len();

/// The number of the bots' levels, each of which has a name.
pub(crate) const LEVELS: usize = 6;

impl Language {
    /// Every language. Later releases may add more.
    pub const ALL: &[Self] = &[Self::English, Self::Czech];

    /// The ISO 639-1 code.
    pub const fn tag(self) -> &'static str {
        self.wording().tag
    }

    pub(crate) const fn level_names(self) -> &'static [&'static str] {
        &self.wording().levels
    }

    pub(crate) const fn computer(self) -> &'static str {
        self.wording().computer
    }

    const fn wording(self) -> &'static Wording {
        match self {
            Self::English => &english::WORDING,
            Self::Czech => &czech::WORDING,
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.tag())
    }
}

/// All that a language's file provides.
struct Wording {
    tag: &'static str,
    games: &'static [GameWords],
    levels: [&'static str; LEVELS],
    role: fn(Role) -> &'static str,
    /// What stands for the den and for a predator on a board of text.
    den_letter: char,
    predator_letter: char,
    /// The word that seats a bot.
    computer: &'static str,
    say: fn(&Message, &Voice) -> String,
}

/// A list such as `a, b or c`, where `or` is the conjunction.
fn list(items: &[&str], conjunction: &str) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => {
            alloc::format!("{} {conjunction} {last}", others.join(", "))
        }
        _ => items.concat(),
    }
}

//! Serde forms of the small types. They use the stable text, never bitboards or numbers of squares.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;
use core::str::FromStr;

use serde::{Serialize, Serializer};

use crate::language::Quoted;
use crate::values::{Code, Die, EndReason, Move, Outcome, Square, with_code_sets};

/// Implements both traits for a type with two functions: to a simpler form, and from it.
macro_rules! serde_by {
    ($name:ty, $to:expr, $from:expr) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serde::Serialize::serialize(&$to(self), serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                $from(serde::Deserialize::deserialize(from)?).map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_by;

pub(crate) fn to_text(value: &impl Display) -> String {
    value.to_string()
}

pub(crate) fn from_text<T: FromStr>(text: String) -> Result<T, T::Err> {
    text.parse()
}

fn from_name<T: Code>(name: String) -> Result<T, String> {
    let code = T::ALL.iter().copied().find(|code| code.name() == name);
    code.ok_or_else(|| alloc::format!("this release has no code {}", Quoted(&name)))
}

macro_rules! serde_by_name {
    ($($set:ident)+) => { $(serde_by!(crate::values::$set, to_text, from_name);)+ };
}

with_code_sets!(serde_by_name);
serde_by!(Square, to_text, from_text);
serde_by!(Die, |die: &Die| die.pips(), |pips| Die::new(pips).ok_or("a die shows 1 to 6"));

/// As move text. Only a game can read it back: see [`Game::parse_move`](crate::Game::parse_move).
impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Outcome {
            reason: EndReason,
            winners: Vec<usize>,
            returns: Vec<f64>,
            coins: Option<Vec<u32>>,
        }
        let (reason, winners) = (self.reason(), self.winners());
        Outcome { reason, winners, returns: self.returns(), coins: self.coins() }
            .serialize(serializer)
    }
}

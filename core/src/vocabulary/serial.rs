//! Serde forms of the small types. They use the stable text, never bitboards or numbers of squares.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;
use core::str::FromStr;

use serde::{Deserialize, Serialize, Serializer};

use super::{Code, Configure, Die, EndReason, Error, Move, Outcome, Quoted, Rules, Square};

/// Starting a typed game from spec text, which takes the catalogue and so is done further up.
pub(crate) trait FromSpec: Sized {
    fn from_spec(spec: &str, position: Option<&str>) -> Result<Self, Error>;
}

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

/// Gives a game's `Move`, `Options` and `Position` their serde forms.
macro_rules! serde_forms {
    () => {
        const _: () = {
            use $crate::vocabulary::serial::*;
            serde_by!(Move, to_text, from_text);
            serde_by!(Options, to_spec, from_spec::<Position>);
            serde_by!(Position, PositionForm::of, PositionForm::read);
        };
    };
}
pub(crate) use serde_forms;

pub(crate) fn to_text(value: &impl Display) -> String {
    value.to_string()
}

pub(crate) fn from_text<T: FromStr>(text: String) -> Result<T, T::Err> {
    text.parse()
}

pub(crate) fn to_spec(options: &impl Configure) -> String {
    options.spec(true)
}

pub(crate) fn from_spec<R: Rules + FromSpec>(spec: String) -> Result<R::Options, Error> {
    Ok(R::from_spec(&spec, None)?.options())
}

pub(crate) fn from_name<T: Code>(name: String) -> Result<T, String> {
    let code = T::ALL.iter().copied().find(|code| code.name() == name);
    code.ok_or_else(|| alloc::format!("this release has no code {}", Quoted(&name)))
}

/// Position text means nothing without its options.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Position")]
pub(crate) struct PositionForm {
    spec: String,
    position: String,
}

impl PositionForm {
    pub fn of(position: &impl Rules) -> Self {
        Self { spec: to_spec(&position.options()), position: position.to_string() }
    }

    pub fn read<R: FromSpec>(self) -> Result<R, Error> {
        R::from_spec(&self.spec, Some(&self.position))
    }
}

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

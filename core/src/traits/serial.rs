//! Serde forms of a game's own types, through spec, position and move text.

use alloc::string::{String, ToString};

use serde::{Deserialize, Serialize};

use super::{Configure, Rules};
use crate::error::Error;

/// Starting a typed game from spec text, which takes the catalogue and so is done further up.
pub(crate) trait FromSpec: Sized {
    fn from_spec(spec: &str, position: Option<&str>) -> Result<Self, Error>;
}

/// Gives a game's `Move`, `Options` and `Position` their serde forms.
macro_rules! serde_forms {
    () => {
        const _: () = {
            use $crate::text::serial::*;
            use $crate::traits::serial::*;
            serde_by!(Move, to_text, from_text);
            serde_by!(Options, to_spec, from_spec::<Position>);
            serde_by!(Position, PositionForm::of, PositionForm::read);
        };
    };
}
pub(crate) use serde_forms;

pub(crate) fn to_spec(options: &impl Configure) -> String {
    options.spec(true)
}

pub(crate) fn from_spec<R: Rules + FromSpec>(spec: String) -> Result<R::Options, Error> {
    Ok(R::from_spec(&spec, None)?.options())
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

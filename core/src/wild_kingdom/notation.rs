//! Wild Kingdom's move text.

use core::fmt;
use core::str::FromStr;

use super::Move;
use crate::error::ParseError;
use crate::language::Wanted;
use crate::text::Field;
use crate::traits::Notation;
use crate::values::{Die, MoveKind, MoveParts, Subject};

const MOVE: Wanted = Wanted::MoveSuchAs(&["b2-e5", "g7>e5", "e5*e9", "roll4", "pass"]);

pub(super) fn read_die(field: Field<'_>) -> Result<Die, ParseError> {
    let die = field.as_number().and_then(|pips| Die::new(pips.try_into().ok()?));
    die.ok_or_else(|| field.instead_of(Wanted::Throw))
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let field = Field::new(Subject::Move, text);
        if text == "pass" {
            Ok(Self::Pass)
        } else if let Some(pips) = field.strip_prefix("roll") {
            Ok(Self::Roll(read_die(pips)?))
        } else if let Some((from, to)) = field.split_once('-') {
            Ok(Self::March { from: from.square()?, to: to.square()? })
        } else if let Some((from, to)) = field.split_once('>') {
            Ok(Self::Predator { from: from.square()?, to: to.square()? })
        } else if let Some((from, to)) = field.split_once('*') {
            Ok(Self::Shot { from: from.square()?, to: to.square()? })
        } else {
            Err(field.instead_of(MOVE))
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.parts().fmt(f)
    }
}

impl Notation for Move {
    #[inline(always)]
    fn parts(self) -> MoveParts {
        match self {
            Self::Roll(die) => MoveParts::roll(die),
            Self::March { from, to } => MoveParts::between(MoveKind::March, from, to),
            Self::Pass => MoveParts::bare(MoveKind::Pass),
            Self::Predator { from, to } => MoveParts::between(MoveKind::Predator, from, to),
            Self::Shot { from, to } => MoveParts::between(MoveKind::Shot, from, to),
        }
    }
}

//! Sheepfold's move text.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::{Move, Point};
use crate::error::ParseError;
use crate::language::Wanted;
use crate::text::Field;
use crate::traits::Notation;
use crate::values::{MoveKind, MoveParts, Subject};

const MOVE: Wanted = Wanted::MoveSuchAs(&["d4-d5", "c5xc3", "stop", "@d4"]);

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let field = Field::new(Subject::Move, text);
        if text == "stop" {
            Ok(Self::Stop)
        } else if let Some(point) = field.strip_prefix("@") {
            Ok(Self::Return(Point::read(point)?))
        } else if let Some((from, to)) = field.split_once('-') {
            Ok(Self::Step { from: Point::read(from)?, to: Point::read(to)? })
        } else if let Some((from, to)) = field.split_once('x') {
            Ok(Self::Jump { from: Point::read(from)?, to: Point::read(to)? })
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
            Self::Step { from, to } => {
                MoveParts::between(MoveKind::Step, from.square(), to.square())
            }
            Self::Jump { from, to } => {
                MoveParts::between(MoveKind::Jump, from.square(), to.square())
            }
            Self::Stop => MoveParts::bare(MoveKind::Stop),
            Self::Return(point) => MoveParts::onto(MoveKind::Return, point.square()),
        }
    }

    /// A chain may be written through all its points: `c5xc3xe3`.
    fn parse_compound(text: &str) -> Result<Vec<Self>, ParseError> {
        if text.matches('x').count() < 2 {
            return Ok(vec![text.parse()?]);
        }
        let points = Field::new(Subject::Move, text).split('x').map(Point::read);
        let points = points.collect::<Result<Vec<_>, _>>()?;
        Ok(points.windows(2).map(|pair| Self::Jump { from: pair[0], to: pair[1] }).collect())
    }
}

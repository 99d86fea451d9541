//! Mill's move text.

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

const MOVE: Wanted = Wanted::MoveSuchAs(&["d2", "d2-d3", "xf4"]);

fn read(field: Field<'_>) -> Result<Move, ParseError> {
    if let Some(point) = field.strip_prefix("x") {
        Ok(Move::Remove(Point::read(point)?))
    } else if let Some((from, to)) = field.split_once('-') {
        Ok(Move::Slide { from: Point::read(from)?, to: Point::read(to)? })
    } else {
        field.square().map_err(|_| field.instead_of(MOVE))?;
        Ok(Move::Place(Point::read(field)?))
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read(Field::new(Subject::Move, text))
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
            Self::Place(point) => MoveParts::onto(MoveKind::Place, point.square()),
            Self::Slide { from, to } => {
                MoveParts::between(MoveKind::Slide, from.square(), to.square())
            }
            Self::Remove(point) => MoveParts::off(MoveKind::Remove, point.square()),
        }
    }

    fn parse_compound(text: &str) -> Result<Vec<Self>, ParseError> {
        let field = Field::new(Subject::Move, text);
        match field.split_once('x') {
            Some((first, removed)) if !first.text.is_empty() => {
                Ok(vec![read(first)?, Self::Remove(Point::read(removed)?)])
            }
            _ => Ok(vec![read(field)?]),
        }
    }
}

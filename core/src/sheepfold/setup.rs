//! Sheepfold's start, its position text, and the conditions that a position must meet.

use core::fmt;

use super::board::{ALL, Points};
use super::position::{Due, FLOCK, PACK};
use super::{MissedJump, Options, Point, Position, Side};
use crate::common::Quiet;
use crate::error::ParseError;
use crate::language::Part;
use crate::language::SetupFault::*;
use crate::text::{Field, write_ranks};
use crate::traits::Begin;
use crate::values::Subject;

const FIELDS: [Part; 4] = [Part::Board, Part::SideToMove, Part::Due, Part::QuietCount];

impl Default for Position {
    fn default() -> Self {
        Self::start(Options::default())
    }
}

impl Begin<Options> for Position {
    fn start(options: Options) -> Self {
        Self {
            sheep: ALL & 0xFFFF_FFFF,
            wolves: 0b1_0100 << 32,
            sheep_left: FLOCK,
            due: Due::turn_of(options.first),
            quiet: Quiet::default(),
            options,
        }
    }

    fn read(options: Options, text: &str) -> Result<Self, ParseError> {
        let [board, side, due, quiet] = Field::new(Subject::Position, text).parts(' ', FIELDS)?;
        let [sheep, wolves]: [Points; 2] = (board.ranks(&Point::reading_order(), ['S', 'W'])?)
            .map(|squares| squares.into_iter().map(|square| Point::on(square).bit()).sum());
        let (sheep_left, wolves_left) = (sheep.count_ones() as u8, wolves.count_ones() as u8);
        board.require(sheep_left <= FLOCK, TooManySheep)?;
        board.require(wolves_left <= PACK, TooManyWolves)?;
        board.require(
            wolves_left == PACK || options.missed_jump == MissedJump::Huff,
            WolvesNeverLeave,
        )?;
        let side = [Side::Sheep, Side::Wolves][side.one_of(Part::SideToMove, &["s", "w"])?];
        let position = Self {
            sheep,
            wolves,
            sheep_left,
            due: match due.text {
                "-" => Due::turn_of(side),
                "@" => Due::Return,
                _ => Due::Chain(Point::read(due)?),
            },
            quiet: Quiet::parse(quiet)?,
            options,
        };
        match position.due {
            Due::SheepTurn | Due::WolvesTurn => return Ok(position),
            Due::Return => due.require(wolves_left < PACK, NoWolfOut)?,
            Due::Chain(wolf) => {
                due.require(wolves & wolf.bit() != 0, NoWolf(wolf.square()))?;
                due.require(position.jumps(wolf) != 0, WolfCannotJump(wolf.square()))?;
            }
        }
        due.require(side == Side::Wolves, SheepInMidTurn)?;
        due.require(sheep_left >= options.min_sheep, DueAfterEnd)?;
        Ok(position)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_ranks(f, &Point::reading_order(), |square| match Point::on(square).bit() {
            bit if self.sheep & bit != 0 => 'S',
            bit if self.wolves & bit != 0 => 'W',
            _ => '.',
        })?;
        match self.due {
            Due::SheepTurn => write!(f, " s - {}", self.quiet),
            Due::WolvesTurn => write!(f, " w - {}", self.quiet),
            Due::Chain(wolf) => write!(f, " w {wolf} {}", self.quiet),
            Due::Return => write!(f, " w @ {}", self.quiet),
        }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::traits::debug_position(self, f)
    }
}

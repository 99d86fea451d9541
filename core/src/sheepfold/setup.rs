//! Sheepfold's start, its position text, and the conditions that a position must meet.

use core::fmt;

use super::board::{ALL, Points};
use super::position::{Due, FLOCK, PACK};
use super::{MissedJump, Options, Point, Position, Side};
use crate::common::Quiet;
use crate::error::ParseError;
use crate::text::{Field, write_ranks};
use crate::traits::Begin;
use crate::values::Subject;

const FIELDS: [&str; 4] = ["the board", "the side to move", "what is due", "the quiet count"];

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
        board.require(sheep_left <= FLOCK, "there are more than twenty sheep")?;
        board.require(wolves_left <= PACK, "there are more than two wolves")?;
        board.require(
            wolves_left == PACK || options.missed_jump == MissedJump::Huff,
            "no wolf is ever out with missed_jump=illegal",
        )?;
        let side = [Side::Sheep, Side::Wolves][side.one_of("the side to move", &["s", "w"])?];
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
            Due::Return => due.require(wolves_left < PACK, "no wolf is out to come back")?,
            Due::Chain(wolf) => {
                due.require(wolves & wolf.bit() != 0, format_args!("no wolf stands on {wolf}"))?;
                due.require(
                    position.jumps(wolf) != 0,
                    format_args!("the wolf on {wolf} cannot jump"),
                )?;
            }
        }
        due.require(side == Side::Wolves, "only the wolves can be in the middle of a turn")?;
        due.require(
            sheep_left >= options.min_sheep,
            "a move is due, but the wolves have already won",
        )?;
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
